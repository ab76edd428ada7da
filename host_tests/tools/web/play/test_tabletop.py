"""The page's Python, without a browser."""

import json

import pytest

from arcade.rules.errors import IllegalMove
from support.programs import SAMPLES
from support.tabletop import Page, Storage
from web.play import entries

NEW = {
    "squares": (["", "Ann", "", "Bo"], [True, False, True, False]),
    "ten-thousand": (["Ann", "Bo"], True),
    "coin-dice": (),
}


def position(view):
    passing = ["move", "news", "clear", "redo", "marks", "turn_score", "prompt", "example"]
    passing += ["advice", "why", "awaits_typing"]
    return {key: value for key, value in view.items() if key not in passing}


@pytest.mark.parametrize("place", NEW)
def test_a_whole_game_is_undone_and_redone_and_played_again_it_has_the_same_dice(place):
    page = Page(place)
    views = [position(page.move("new", *NEW[place]))]
    while not page.view["over"]:
        views.append(position(page.play_on()))
    page = page.reloaded()
    for view in views[-2::-1]:
        assert position(page.move("undo")) == view
    assert page.move("undo")["refusal"] == "There is nothing to undo."
    page = page.reloaded()
    for view in views[1:20]:
        assert position(page.move("redo")) == view
    for view in views[20:]:
        assert position(page.play_on()) == view
    assert (page.view["redo"], page.saved()["history"]["spare"]) == ("", {})


def test_the_computer_keeps_its_dice_whatever_is_typed_or_shaded_instead():
    page = Page("squares")
    rolls = set()
    for roll in ("12", "13", "14", "15", "16"):
        page.move("enter", roll)
        page.play_on()
        rolls.add(page.saved()["rolls"][1])
        page.move("undo"), page.move("undo")
    assert len(rolls) == 1


def test_another_keep_rolls_the_same_dice_as_far_as_they_go():
    page = Page("ten-thousand")
    page.move("enter", "115234"), page.move("tick", 0)
    five = page.move("roll")["faces"][1:]
    page.move("undo"), page.move("tick", 1)
    assert page.move("roll")["faces"][2:] == five[:4]


def test_undo_leaves_the_switches_and_a_look_at_the_advice_as_they_are():
    page = Page("ten-thousand")
    page.move("enter", "115234"), page.move("set_strict", True), page.move("set_coach", False)
    view = page.move("undo")
    assert (view["strict"], view["coached"], page.saved()["advised"]) == (True, False, True)


@pytest.mark.parametrize("place", ["squares", "coin-dice"])
def test_a_game_stored_by_version_1_gets_the_moves_that_it_would_have_had(place):
    page = Page(place)
    page.move("new", *NEW[place])
    while not page.view["over"]:
        page.play_on()
    state = {key: value for key, value in page.saved().items() if key not in ("history", "queue")}
    older = Storage()
    older[f"pico-arcade/{place}"] = json.dumps({"version": 1, "state": state})
    migrated = Page(place, older)
    while page.view["undo"]:
        assert position(migrated.view) == position(page.view)
        page.move("undo"), migrated.move("undo")
    assert not migrated.view["undo"]


@pytest.mark.parametrize("other", [{"throws": 7}, {"throws": [0, [7]]}, {"lines": []}])
def test_a_damaged_move_is_refused_and_the_game_stays(other):
    page = Page("coin-dice")
    page.move("enter", "H36")
    state = page.saved()
    state["history"]["done"][0]["other"] = other
    page.storage["pico-arcade/coin-dice"] = json.dumps({"version": 2, "state": state})
    view = page.reloaded().move("undo")
    assert ("damaged" in view["refusal"], view["balances"]) == (True, [200, 210])


@pytest.mark.parametrize(
    "text", ["Heads 3 and 6", "h36", "3 & 6, heads", "HE: 3-6", "head, a 3 and a 6", "H 3+6"]
)
def test_a_throw_is_understood_as_people_say_it(text):
    assert entries.coin_and_dice(text) == (3, 6, True)


@pytest.mark.parametrize("text", ["36", "heads tails 36", "and 36", "hat 36", "H 3 and", "H 367"])
def test_a_throw_that_could_mean_anything_is_refused(text):
    with pytest.raises(IllegalMove):
        entries.coin_and_dice(text)


def test_what_the_computers_did_first_and_last_is_told_and_outlives_a_reload():
    page = Page("squares")
    news = page.move("new", ["", "", "Ann"], [True, True, False])["news"]
    assert [line[:3] for line in news] == ["A n", "{0}", "{1}"]
    assert page.reloaded().view["latest"] == page.view["story"] == news[1:]
    page.move("enter", "12"), page.play_on()
    assert [line[:3] for line in page.reloaded().view["latest"]] == ["{2}", "{0}", "{1}"]


def test_the_short_squares_is_played_out_against_the_computer_and_stays_short():
    page = Page("squares")
    page.move("new", ["Ann", ""], [False, True], True)
    page.play_on(), page.move("undo")
    page = page.reloaded()
    while not page.view["over"]:
        page.play_on()
    assert (len(page.view["boxes"]), len(page.view["lines"])) == (20, 49)
    assert sum(player["score"] for player in page.view["players"]) == 54


@pytest.mark.parametrize(
    ("names", "computers", "shown"),
    [
        (["Computer", "Player 1"], [False, False], ["Computer", "Player 1"]),
        (["Ann", "Bo", "ann "], [False] * 3, ["Ann (1)", "Bo", "ann (3)"]),
        (["Computer", ""], [False, True], ["Computer (1)", "Computer (2)"]),
        (["", "", ""], [True, False, True], ["Computer 1", "Player 2", "Computer 3"]),
    ],
)
def test_names_are_kept_as_typed_and_no_two_are_shown_alike(names, computers, shown):
    page = Page("squares")
    page.move("new", names, computers)
    players = page.reloaded().view["players"]
    assert [player["name"] for player in players] == shown
    assert [player["given"] for player in players] == [name.strip() for name in names]


def stored(name):
    storage = Storage()
    storage.update(json.loads((SAMPLES / name).read_text(encoding="utf-8")))
    return storage


def test_version_2s_waiting_rolls_records_and_names_come_through_whole():
    storage = stored("stored-v2-more-keys.json")
    page = Page("squares", storage)
    assert (page.view["queue"], page.frame["muted"]) == (["1 4", "1 5"], True)
    assert [player["given"] for player in page.view["players"]] == ["Zoë", "Computer"]
    view = page.send("open", "ten-thousand")
    assert view["prompt"].startswith("10,000 points in 2 turns! A new record!")
    assert view["records"] == "Record: 2 turns · Record with advice: 5 turns"
    assert (view["rules"]["title"], view["strict"]) == ("Original rules, to 10,000", True)
    assert view["players"][0]["given"] == ""
    assert storage == stored("stored-v2-more-keys.json")

    page.move("undo"), page.move("undo")
    page.move("enter", "223346")
    assert page.saved("records") == {"record": 4, "coached_record": 5}
    page.send("open", "device")
    page.move("choose", 23), page.hold("C", 60)
    assert (page.frame["display"], page.frame["notice"]) == ("on", "")


def test_what_version_3_stored_still_opens():
    page = Page("squares", stored("stored-v3.json"))
    assert (page.view["short"], page.view["queue"]) == (True, ["1 4", "2 6"])
    assert page.view["story"][0].startswith("{0} (")  # the computer began
    assert page.move("redo")["queue"] == ["2 6"]
    view = page.send("open", "ten-thousand")
    assert view["prompt"] == "5,000 points in 1 turn! A new record!"
    assert (view["rules"]["title"], view["records"]) == (
        "Your own rules, to 5,000",
        "Record: 1 turn",
    )
    assert page.move("undo")["why"] == "A straight (5,000)."
    assert page.send("open", "coin-dice")["balances"] == [200, 210]
    page.send("open", "device")
    page.move("choose", 23), page.hold("C", 60)
    assert (page.frame["display"], page.frame["muted"]) == ("on", True)


@pytest.mark.parametrize(
    ("game", "dice", "presses", "outcome"),
    [
        (6, [3, 4, 6, 6], "CCA", "You win 19 points."),
        (6, [3, 1], "C", "A 1: you lose this turn's points."),
        (19, [10, 9, 10, 8], "CCA", "You win, 19 to 18."),
        (19, [5, 10, 8], "CA", "The computer wins, 18 to 5."),
        (19, [10, 10, 6, 10], "CA", "You win: the computer is bust."),
        (19, [10, 10, 10], "CCC", "The computer wins: you are bust."),
        (5, [6, 6], "C", ""),
    ],
)
def test_the_device_says_in_words_who_won(game, dice, presses, outcome):
    page = Page("device")
    page.move("choose", game)
    page.app._device.device.dice.faces += dice
    for button in presses:
        assert "win" not in page.frame["outcome"]
        page.hold(button, 400, 2000)
    assert page.frame["outcome"] == outcome


def test_a_timed_hold_is_told_until_the_next_begins():
    page = Page("device")
    page.move("choose", 8)
    for ms, outcome in ((5000, "You win: 5 seconds."), (1000, "You lose: 1 second, not 5.")):
        page.hold("C", ms, 9000)
        assert page.frame["outcome"] == outcome
    page.send("contact", "C", True)
    assert page.frame["outcome"] == ""


def test_two_quick_taps_stand_for_a_in_a_game_picked_from_the_list():
    page = Page("device")
    page.move("choose", 6)
    page.app._device.device.dice.faces += [3, 4]
    page.hold("C", 400)
    page.hold("C", 60, 60), page.hold("C", 60)
    assert page.frame["outcome"] == "You win 7 points."


@pytest.mark.parametrize(
    ("game", "caption"),
    [(6, "You have 7 points so far in this turn."), (23, "Your balance is 210 points.")],
)
def test_a_number_on_the_digits_has_a_caption_until_the_next_roll_begins(game, caption):
    page = Page("device")
    page.move("choose", game)
    page.app._device.device.dice.faces += [3, 4]
    page.app._device.device.dice.coins += [True]
    page.hold("C", 400, 3000)
    assert page.frame["outcome"] == caption
    page.send("contact", "C", True)
    assert page.frame["outcome"] == ""


@pytest.mark.parametrize(
    ("die", "count", "faces", "name", "told"),
    [
        (2, 3, [4, 2, 6], "3d6", "4 + 2 + 6 = 12"),
        (6, 2, [20, 7], "2d20", "20 and 7"),
        (7, 1, [100], "d100", "100"),
        (1, 1, [3], "d4", "3"),
    ],
)
def test_game_25_names_its_dice_for_as_long_as_they_are_in_use(die, count, faces, name, told):
    page = Page("device")
    page.move("choose", 25)
    for button in "C" + "A" * die + "B" + "A" * (count - 1) + "B":
        page.hold(button, 60)
    assert page.frame["outcome"] == f"Ready to roll {name}."
    page.app._device.device.dice.faces += faces
    page.send("contact", "C", True)
    assert page.frame["outcome"] == f"Rolling {name}…"
    page.send("contact", "C", False, ms=400), page.send("wait", ms=20_000)
    assert page.frame["outcome"] == f"{name}: {told}"
    page.hold("A", 60)
    assert page.frame["outcome"] == "Choose a die."


def test_there_is_one_mute_for_the_icon_the_devices_menu_and_every_tab():
    page = Page("device")
    other = Page("squares", page.storage)

    def muted():
        other.send("follow")
        table = page.app._device.device.console.table
        return {
            page.frame["muted"],
            table.mute,
            other.frame["muted"],
            page.reloaded().frame["muted"],
        }

    page.hold("B", 1500), page.hold("A", 60)  # to the sound's menu, and on to "oF"
    assert muted() == {True}
    other.send("mute"), page.send("follow")
    assert muted() == {False}
    page.hold("B", 60), page.hold("A", 60)  # on to the brightness, which loads the saved sound
    assert muted() == {False}
    page.move("power")
    assert muted() == {False}

import json

import pytest
from playwright.sync_api import expect

from support.programs import SAMPLES

# What version 1 stored. Every later version must open it: add a new sample, never edit this one.
SAMPLE = json.loads((SAMPLES / "stored-v1.json").read_text(encoding="utf-8"))
SAMPLE_2 = json.loads((SAMPLES / "stored-v2.json").read_text(encoding="utf-8"))
# The device brings its own save up to date as it starts. All else is left until a move is made.
GAMES = {key: text for key, text in SAMPLE.items() if key != "pico-arcade/device"}
COIN = "pico-arcade/coin-dice"

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error('denied') }})"
NO_ROOM_TO_SET_ASIDE = """
const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key.includes("damaged")) throw Error("full");
  set.call(this, key, text);
};
"""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"


def offers_to_go_on_with_game_23(tab):
    tab["[data-game='23']"].click()
    tab.keys("c")
    return tab["#digits"].get_attribute("aria-label") == "Display: on"


def test_what_version_1_stored_still_opens(visit):
    tab = visit(stored=SAMPLE)
    assert offers_to_go_on_with_game_23(tab)
    assert tab.button("Mute").get_attribute("aria-pressed") == "true"
    tab.go("squares")
    assert tab.text("#prompt") == "Zoë: shade a side of any 3."
    assert tab.scores() == [0, 1]
    tab.go("ten-thousand")
    assert tab.scores() == [1000, 0]
    assert tab.text("#prompt") == "Score 200 now, or roll 3 dice."
    assert tab["#strict"].is_checked()
    tab.go("coin-dice")
    assert tab.text("#balance") == "185"
    assert GAMES.items() <= tab.storage().items()

    tab.undo()
    assert tab.text("#balance") == "210"
    tab.go("squares")
    assert len(tab.story()) == 9
    for _ in range(2):
        tab.undo()
    assert (tab.text("#prompt"), tab.scores()) == ("Bo: shade a side of any 1.", [0, 0])


def test_what_version_2_stored_still_opens(visit):
    tab = visit("squares", stored=SAMPLE_2)
    for place in ("squares", "ten-thousand", "coin-dice"):
        tab.go(place)
        told = tab.story()
        tab["#redo"].click()
        assert tab.text("#news").startswith("Redone")
        assert tab.story()[: len(told)] == told != []
        tab.undo()
        before, after = json.loads(SAMPLE_2[f"pico-arcade/{place}"])["state"], tab.saved(place)
        assert before["history"].items() <= after["history"].items()
        for key in before.keys() - {"history", "names", "waiting", "beaten"}:
            assert after[key] == before[key]
    tab.go("squares")
    assert tab["#players .name"].all_text_contents() == ["Computer 1", "Ann", "Computer 3", "Bo"]


def test_choosing_a_game_in_a_second_tab_ends_no_game_and_loses_no_save(visit):
    tab = visit()
    tab["[data-game='23']"].click()
    other = visit(beside=tab)
    other["[data-game='22']"].click()
    other.keys(*"cb")
    tab.page.wait_for_function("localStorage['pico-arcade/device'].includes('73717561726573')")
    tab.keys("c")
    assert tab.text("#title") == "23 Coin Dice"
    saves = json.loads(bytes.fromhex(tab.saved("device")["save.dat"]).partition(b"\n")[2])
    assert (saves["squares"], saves["coin_dice"][1]) == ([2, 0, []], 1)


def test_the_devices_own_saves_survive_a_reload_and_reach_another_tab(visit):
    tab = visit()
    other = visit(beside=tab)
    assert not offers_to_go_on_with_game_23(tab)
    other.page.wait_for_function("localStorage['pico-arcade/device']?.includes('636f696e')")
    assert offers_to_go_on_with_game_23(other)
    tab.reload()
    assert offers_to_go_on_with_game_23(tab)


def changed(place, **parts):
    stored = json.loads(SAMPLE[f"pico-arcade/{place}"])
    stored["state"].update(parts)
    return json.dumps(stored)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("damaged", {"device": "\0", "squares": '{"version": 1, "st', "coin-dice": "[" * 9999}),
        (
            "damaged",
            {
                "device": changed("device", **{"save.dat": 7}),
                "squares": changed("squares", lines=[0, 0, 0, 0]),
                "ten-thousand": changed("ten-thousand", faces=[6] * 6),
                "coin-dice": changed("coin-dice", throws=["H77"]),
            },
        ),
        ("damaged", {"coin-dice": '{"version": 2, "state": {"throws": [], "history": 7}}'}),
        ("newer", {"ten-thousand": '{"version": 5, "state": "who knows"}'}),
    ],
    ids=["no JSON", "no possible game", "no history", "newer"],
)
def test_what_cannot_be_read_is_set_aside_and_play_goes_on(visit, reason, texts):
    stored = {f"pico-arcade/{place}": text for place, text in texts.items()}
    earlier = {f"{key}/{reason}-1": "an earlier one" for key in stored}
    tab = visit(stored=stored | earlier)
    for place, text in texts.items():
        tab.go(place)
        assert reason in tab.text("#notice")
        tab.keys(*"ccaaabc" if place == "device" else "c")
        assert tab.saved(place)
        assert tab.storage()[f"pico-arcade/{place}/{reason}-2"] == text
    assert earlier.items() <= tab.storage().items()


def test_what_cannot_be_set_aside_is_not_overwritten(visit):
    tab = visit("coin-dice", stored={COIN: "?"}, script=NO_ROOM_TO_SET_ASIDE)
    tab.enter("H36")
    assert tab.storage() == {COIN: "?"}
    assert "not saving" in tab.text("#notice")


def test_without_storage_the_page_plays_and_says_that_it_cannot_save(visit):
    tab = visit("coin-dice", script=NO_STORAGE)
    tab.enter("H36", "H36")
    assert tab.text("#balance") == "220"
    assert "not saving" in tab.text("#notice")


def test_two_tabs_share_one_game(visit):
    tab = visit("coin-dice")
    other = visit("coin-dice", beside=tab)
    tab.enter("H36")
    expect(other["#balance"]).to_have_text("210")
    other.enter("H36")
    expect(tab["#balance"]).to_have_text("220")


def test_a_tab_that_missed_the_news_does_not_overwrite_it(visit):
    tab = visit("coin-dice")
    behind = visit("coin-dice", beside=tab, script=DEAF)
    tab.enter("H36")
    behind.page.wait_for_function(f"localStorage['{COIN}']?.includes('H36')")
    assert behind.text("#balance") == "200"
    behind.button("New game").click()
    expect(behind["#notice"]).to_contain_text("another tab")
    assert behind.text("#balance") == "210"
    assert behind.saved("coin-dice")["throws"] == ["H36"]


@pytest.mark.parametrize("place", ["squares", "coin-dice"])
def test_a_new_game_asks_before_it_replaces_an_unfinished_one(visit, place):
    tab = visit(place, stored=SAMPLE)
    for answer in ("Keep playing", "Start a new game"):
        assert GAMES.items() <= tab.storage().items()
        tab.button("New game").click()
        if place == "squares":
            tab.button("Start").click()
        tab.button(answer).click()
    expect(tab["#news"]).to_have_text("A new game.")
    assert not GAMES.items() <= tab.storage().items()

"""The page's Python following the real firmware's announcements, without a browser."""

import json
import re

import pytest

from arcade.rules.house_rules import FARKLE
from arcade.rules.ten_thousand import Game
from arcade.rules.ten_thousand_match import Match
from support.fake_usb import UsbDevice
from support.playing import leave, pause, read_on, roll, take, taps
from support.tabletop import Page
from web.play.followed import GAP


class Table:
    """A page, a Pico, and the cable between them."""

    def __init__(self, place, *names):
        self.page, self.pico = Page(place), UsbDevice()
        if names:
            self.page.move("new", list(names), [False] * len(names))
        self.connect()

    def connect(self):
        self.page.send("source", "pico")
        self.page.send("connect", "a port")
        return self.plug_in()

    def reload(self):
        """The page is away, but the Pico stays on."""
        self.page = self.page.reloaded()

    def listen(self, ms=600):
        text = self.pico.sent(ms)
        self.page.send("hear", text.split("\n"))
        if place := self.page.frame["answer"]:
            self.page.send("open", place)
        return self.page.view

    def plug_in(self):
        self.pico.usb.plugged = True
        self.pico.sent()
        self.page.send("plug", True)
        self.pico.usb.typed += b"?"
        return self.listen()

    def unplug(self):
        self.pico.usb.plugged = False
        return self.page.send("plug", False)

    def cut_the_power(self):
        self.unplug()
        self.pico.power()
        return self.plug_in()

    def start(self, game, presses=""):
        self.pico.choose(game)
        taps(self.pico, presses)
        return self.listen()

    def take_back(self):
        """`Un`, in the Pico's pause menu."""
        read_on(self.pico), pause(self.pico), taps(self.pico, "AAB")
        return self.listen(2500)

    def roll_unheard(self, dice, heads=True):
        read_on(self.pico)
        self.pico.dice.faces += map(int, dice)
        self.pico.dice.coins[:] = [heads]
        roll(self.pico)
        return self.pico.sent(2500)

    def roll(self, dice):
        self.page.send("hear", self.roll_unheard(dice).split("\n"))
        return self.page.view

    @property
    def rolls(self):
        return self.page.saved("squares")["rolls"]

    @property
    def doing(self):
        return self.page.frame["pico"]["doing"]


@pytest.fixture
def squares():
    table = Table("squares", "Ann", "Bo")
    table.start(22, "CB")
    return table


def test_undo_puts_a_roll_back_in_the_queue_and_it_is_played_again(squares):
    page = squares.page
    squares.roll("12"), page.play_on(), squares.roll("14")
    view = page.move("undo")
    assert (page.waiting, view["prompt"]) == (["1 4"], "{1}: play the Pico's 1 4, or drop it.")
    assert page.move("redo")["queue"] == []
    page.move("undo"), page.move("undo")
    view = page.move("shade", page.view["legal"][-1][0])
    assert (squares.rolls, view["queue"]) == (["12", "14"], [])
    assert view["prompt"] == "{1}: shade a side of any 3."


def test_waiting_rolls_stay_in_order_and_a_drop_can_be_undone(squares):
    for dice in ("12", "13", "14", "15"):
        squares.roll(dice)
    page = squares.page.reloaded()
    page.move("undo")
    assert page.waiting == ["1 2", "1 3", "1 4", "1 5"]
    view = page.move("drop", page.view["queue"][2][0])
    assert (view["news"], view["redo"]) == (["Dropped the roll 1 4 from the queue."], "")
    page.move("play_next")
    assert (squares.rolls, page.waiting) == (["12"], ["1 3", "1 5"])

    view = page.move("drop", None)
    assert (view["undo"], page.waiting) == ("dropping 2 rolls", [])
    page = page.reloaded()
    page.move("undo")
    assert page.waiting == ["1 3", "1 5"]
    page.move("undo"), page.move("undo")
    assert page.waiting == ["1 2", "1 3", "1 4", "1 5"]


def test_an_abandoned_games_rolls_are_not_played_in_the_next_but_undo_brings_them_back(squares):
    for dice in ("12", "13", "14"):
        squares.roll(dice)
    page = squares.page
    page.send("ask", True), page.move("new", ["Cy", "Di"], [False, False])
    assert page.view["news"] == ["A new game.", "Dropped 2 rolls from the queue."]
    page.send("ask", False)
    assert (squares.rolls, page.waiting) == ([], [])
    page.move("undo")
    assert page.waiting == ["1 3", "1 4"]


@pytest.mark.parametrize(("game", "presses"), [(5, ""), (22, "CB")])
@pytest.mark.parametrize("disconnected", [False, True])
def test_rolls_made_during_a_reload_are_played_once(game, presses, disconnected):
    table = Table("squares", "Ann", "Bo")
    table.start(game, presses), table.roll("12"), table.page.play_on()
    if disconnected:
        table.page.send("disconnect")
    table.reload()
    assert table.page.frame["pico"]["port"] == ("" if disconnected else "a port")
    table.roll_unheard("13"), table.roll_unheard("14"), table.connect()
    table.reload(), table.connect()
    assert (table.rolls, table.page.waiting, table.page.view["doubt"]) == (
        ["12", "13"],
        ["1 4"],
        "",
    )


def test_after_a_reload_no_rolls_are_made_up_for_a_game_with_other_dice():
    table = Table("squares")
    table.start(5), table.page.enter("66"), table.reload(), table.roll_unheard("12")
    table.page.send("connect", "a port"), table.plug_in()
    assert table.page.waiting == []


def test_rolls_from_before_a_game_has_the_picos_dice_do_not_count():
    table = Table("squares")
    table.start(5), table.page.send("disconnect"), table.roll_unheard("12"), table.connect()
    assert (table.rolls, table.page.waiting) == ([], [])


@pytest.mark.parametrize("shaded", [False, True])
@pytest.mark.parametrize("earlier", [[], ["66"]])
def test_un_on_the_pico_takes_its_last_roll_back_with_its_line(squares, earlier, shaded):
    for dice in earlier:
        squares.roll(dice), squares.page.play_on()
    squares.roll("12")
    if shaded:
        squares.page.play_on()
    view = squares.take_back()
    assert (view["news"], view["redo"]) == (["The Pico took back its roll, 1 2."], "")
    assert (squares.rolls, squares.page.waiting) == (earlier, [])
    assert (squares.roll("14")["doubt"], squares.rolls) == ("", [*earlier, "14"])


def test_un_on_the_pico_takes_a_waiting_roll_out_and_leaves_the_game_alone(squares):
    squares.roll("12"), squares.roll("13"), squares.take_back()
    assert (squares.rolls, squares.page.waiting) == (["12"], [])
    squares.roll("14"), squares.page.move("drop", None)
    assert "changes nothing here" in squares.take_back()["news"][0]
    assert squares.rolls == ["12"]


def test_an_un_that_a_power_cut_kept_from_the_page_is_followed_too(squares):
    squares.roll("12"), squares.page.play_on(), squares.roll("13")
    squares.unplug(), squares.take_back(), squares.cut_the_power(), squares.start(22, "CB")
    assert (squares.rolls, squares.page.waiting) == (["12"], [])


@pytest.mark.parametrize("set_up", ["", "B"])
def test_a_new_game_on_the_pico_neither_takes_back_nor_repeats_the_last_roll(squares, set_up):
    squares.roll("12"), squares.page.play_on()
    leave(squares.pico), squares.start(22, "CAB" + set_up)
    leave(squares.pico), squares.start(22, "CB")
    assert (squares.rolls, squares.page.waiting) == (["12"], [])


def test_un_on_the_pico_takes_the_last_score_out_of_ten_thousand():
    table = Table("ten-thousand")
    table.start(24, "C" + "AB" + "BBB")  # two players
    before = table.roll("111234")
    read_on(table.pico), table.pico.tap("B")
    assert table.listen(3000)["players"][0]["score"] == 1000
    view = table.take_back()
    assert (view["story"], view["players"]) == (before["story"], before["players"])
    assert view["latest"] == ["{0} rolled 1 1 1 2 3 4."]
    read_on(table.pico), table.pico.tap("B")
    assert table.listen(3000)["story"][1:] == ["{0} kept three 1s (1,000).", "{0} scored 1,000."]


def test_a_roll_in_game_5_waits_while_another_screen_is_open():
    table = Table("squares", "Ann", "Bo")
    table.start(5), table.page.send("open", "coin-dice"), table.roll("12")
    assert (table.rolls, table.doing) == ([], "The Pico is playing Dice. 1 roll waits in Squares.")
    table.page.send("open", "squares")
    assert table.rolls == ["12"]


def test_after_a_replug_in_game_5_the_page_asks_for_game_5():
    table = Table("squares")
    table.start(5)
    assert table.cut_the_power()["prompt"] == "Choose game 5 on the Pico to go on."


def test_a_game_under_way_keeps_its_source_and_the_picos_rolls_wait_for_it():
    table = Table("squares", "Ann", "Bo")
    table.page.enter("66"), table.page.play_on(), table.start(22, "CB")
    view = table.roll("12")
    assert (view["source"], view["doubt"]) == ("typed", "To play these, change Dice to Pico.")
    table.page.send("source", "pico")
    assert table.rolls == ["66", "12"]


def test_a_game_that_has_not_begun_takes_the_dice_of_a_pico_that_chooses_it():
    table = Table("squares")
    assert table.start(23)["source"] == "pico"
    assert table.roll("36")["balances"] == [200, 210]


def test_with_other_seats_than_the_picos_rolls_wait_until_the_seats_match():
    table = Table("squares")
    view = table.start(22, "CB")
    assert view["doubt"] == "The Pico is set for 2 players, but this game seats 1 person."
    table.roll("12")
    assert (table.roll("13")["match_seats"], table.rolls) == (2, [])
    view = table.page.move("new", ["Ann", "Bo"], [False, False])
    assert (view["doubt"], table.page.waiting, table.rolls) == ("", ["1 3"], ["12"])


def test_the_players_may_go_on_with_other_seats_and_are_not_asked_again():
    table = Table("squares")
    table.start(22, "CB"), table.roll("12")
    table.page.move("play_next"), table.page.play_on()
    assert (table.roll("13")["doubt"], table.rolls[::2]) == ("", ["12", "13"])


def test_computers_take_no_rolls_from_the_pico():
    table = Table("squares")
    table.page.move("new", ["", "Ann", "", "Bo"], [True, False, True, False])
    table.start(22, "CB")
    for dice in ("12", "13", "14"):
        table.roll(dice), table.page.play_on()
    assert table.rolls[1::2] == ["12", "13", "14"]


def test_no_roll_is_said_to_be_missing_after_play_again_or_after_a_drop(squares):
    page = squares.page
    squares.roll("12"), page.move("new", ["Ann", "Bo"], [False, False])
    assert squares.roll("13")["doubt"] == ""  # the Pico rolled it for its player 2
    squares.roll("66"), page.move("drop", None), page.play_on()
    assert (squares.roll("14")["doubt"], squares.rolls) == ("", ["13", "14"])


@pytest.mark.parametrize("new_game", [False, True])
def test_a_roll_made_while_a_dialog_is_open_goes_to_the_game_that_follows(squares, new_game):
    squares.page.send("ask", True)
    assert (squares.roll("12")["unfinished"], squares.rolls) == (False, [])
    if new_game:
        squares.page.move("new", ["Cy", "Di"], [False, False])
    squares.page.send("ask", False)
    assert squares.rolls == ["12"]


@pytest.mark.parametrize("unheard", [[], ["13"], ["13", "14"]])
def test_a_power_cut_repeats_no_roll_and_the_page_says_if_it_lost_one(squares, unheard):
    squares.roll("12"), squares.page.play_on(), squares.unplug()
    for dice in unheard:
        squares.roll(dice)
    squares.cut_the_power()
    assert squares.page.view["prompt"] == "Choose game 22 on the Pico to go on."
    view = squares.start(22, "CB")
    assert ("missed" in view["doubt"]) == (len(unheard) == 2)
    assert (squares.rolls + squares.page.waiting)[1:] == [[], ["13"], ["1 4"]][len(unheard)]


@pytest.mark.parametrize(("game", "presses"), [(5, ""), (22, "CB")])
def test_rolls_that_the_pico_has_forgotten_are_said_to_be_missed(game, presses):
    table = Table("squares", "Ann", "Bo")
    table.start(game, presses), table.unplug()
    for _ in range(24):
        table.roll("12")
    assert table.plug_in()["doubt"].startswith("The page missed some rolls before 1 2.")
    assert table.rolls == []


def test_nothing_is_said_to_be_missed_when_the_lost_lines_were_another_games():
    table = Table("coin-dice")
    table.start(23), table.roll("36"), table.unplug()
    leave(table.pico), table.start(5)
    for _ in range(24):
        table.roll("12")
    leave(table.pico), table.start(23, "CB"), table.plug_in()
    assert table.roll("36")["story"] == ["Heads, 3 and 6: won 10."] * 2


def test_the_picos_game_stays_through_a_power_cut_and_says_how_to_go_on():
    table = Table("coin-dice")
    table.page.send("source", "typed"), table.page.enter("T12"), table.page.send("source", "pico")
    table.start(23), table.roll("36")
    assert table.unplug()["prompt"] == "Plug the Pico in again to go on."
    view = table.cut_the_power()
    assert (view["prompt"], view["balances"]) == (
        "Choose game 23 on the Pico to go on.",
        [200, 210],
    )
    assert "hold C at “on”" in table.start(23)["prompt"]
    table.pico.tap("C"), take(table.pico)
    assert table.roll("36")["prompt"] == "220 points. Roll on the Pico."
    assert table.page.send("disconnect")["prompt"] == "Connect the Pico to go on."
    assert table.page.send("source", "page")["balances"] == [200, 193]


@pytest.mark.parametrize("unheard", [1, 2])
def test_a_throw_of_coin_dice_that_a_power_cut_lost_is_said_to_be_missed(unheard):
    table = Table("coin-dice")
    table.start(23), table.roll("36"), table.unplug()
    for _ in range(unheard):
        table.roll("36")
    table.cut_the_power()
    view = table.start(23)
    assert view["story"] == ([GAP] if unheard == 2 else ["Heads, 3 and 6: won 10."] * 2)
    assert view["balances"][-1] == 210 + 10 * unheard


def announce(page, game, *events):
    lines = [{"latest": 0}] + [{"n": n, **event} for n, event in enumerate(events, 1)]
    page.send("connect", "a port"), page.send("plug", True)
    return page.send("hear", [json.dumps({"run": 1, "game": game, **line}) for line in lines])


def test_house_rules_come_from_the_pico_and_two_games_share_no_list_of_moves():
    def saves(*rolls):
        match = Match(Game(2, rules=FARKLE.but(goal=5000)))
        for dice in rolls:
            match.roll(dice)
            yield {"save": "ten_thousand", "state": match.state()}
            match.play(next(move for move in match.moves() if move.bank))
            yield {"save": "ten_thousand", "state": match.state()}

    first = list(saves([2, 2, 3, 3, 4, 4], [1, 2, 3, 4, 5, 6]))
    view = announce(Page("ten-thousand"), 24, *first)
    assert view["rules"]["title"] == "Farkle rules, to 5,000"
    assert view["story"][-2:] == ["{1} kept a straight (1,500).", "{1} scored 1,500."]
    view = announce(Page("ten-thousand"), 24, *first, *saves([6, 6, 6, 2, 3, 4]))
    assert view["story"] == [GAP, "{0} kept three 6s (600).", "{0} scored 600."]


def test_a_whole_game_of_farkle_against_the_coach_is_told_move_by_move():
    table = Table("ten-thousand")
    table.start(24, "C" + "B" + "AB" + "AB" + "AAB")  # one player, Farkle, 5,000, against the coach
    assert table.page.view["rules"]["title"] == "Farkle rules, to 5,000"
    while not table.page.view["over"]:
        table.pico.hold("C", 60 if "skip" in table.pico.hint else 550)  # the first entry of a menu
        table.listen(300)
    story = table.page.view["story"]
    for seat, name in enumerate(["{0}", "Coach"]):
        scored = re.findall(re.escape(name) + r" scored ([\d,]+\d)", " ".join(story))
        assert (
            sum(int(points.replace(",", "")) for points in scored)
            == table.page.view["players"][seat]["score"]
        )
    assert GAP not in story


def test_a_game_file_with_its_own_rules_is_followed_too():
    rules = FARKLE.but(straight=1200)
    save = " ".join(map(str, ["ten_thousand", *rules.state()]))
    page = Page("ten-thousand")
    view = announce(page, 32, {"save": save, "state": Match(Game(rules=rules)).state()})
    assert (view["rules"]["values"], page.frame["answer"]) == (
        list(rules.values),
        "ten-thousand",
    )


def test_names_belong_to_the_seats_of_the_picos_game():
    match = Match(Game(2, rules=FARKLE))
    save = {"save": "ten_thousand", "state": match.state()}
    page = Page("ten-thousand")
    announce(page, 24, save)
    page.send("remember", ["", "Bo"], []), page.move("rename", ["", "Bo"])
    page.send("remember", ["Cy", "Di"], [])  # as when a game of Squares is started
    for view in (page.send("open", "ten-thousand"), announce(page.reloaded(), 24, save)):
        assert [player["name"] for player in view["players"]] == ["Player 1", "Bo"]


def test_the_picos_own_game_comes_back_after_a_reload():
    table = Table("coin-dice")
    table.start(23), table.roll("36"), table.reload(), table.roll_unheard("36")
    assert table.connect()["story"] == ["Heads, 3 and 6: won 10."] * 2

"""The page's Python following the real firmware's announcements, without a browser."""

import json
import re

import pytest

from arcade.rules.house_rules import FARKLE
from arcade.rules.ten_thousand import Game
from arcade.rules.ten_thousand_match import Match
from support.fake_usb import UsbDevice
from support.playing import leave, roll, take, taps
from support.tabletop import Page
from web.play.followed import GAP


class Table:
    """A page, a Pico, and the cable between them."""

    def __init__(self, place, *names):
        self.page, self.pico = Page(place), UsbDevice()
        if names:
            self.page.move("new", list(names), [False] * len(names))
        self.plug_in()

    def listen(self, ms=600):
        text = self.pico.sent(ms)
        self.page.send("hear", text.split("\n"))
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

    def roll(self, dice, heads=True):
        self.pico.dice.faces += map(int, dice)
        self.pico.dice.coins[:] = [heads]
        roll(self.pico)
        return self.listen(2500)

    @property
    def rolls(self):
        return self.page.saved("squares")["rolls"]

    @property
    def whose(self):
        return self.page.frame["pico"]["whose"]


@pytest.fixture
def squares():
    table = Table("squares", "Ann", "Bo")
    table.start(22, "CB")
    return table


def test_undo_puts_a_roll_back_in_the_queue_and_it_is_played_again(squares):
    page = squares.page
    squares.roll("12"), page.play_on(), squares.roll("14")
    view = page.move("undo")
    assert (view["queue"], view["prompt"]) == (["1 4"], "{1}: press C to play the Pico's 1 4.")
    assert page.move("redo")["queue"] == []
    page.move("undo"), page.move("undo")
    view = page.move("shade", page.view["legal"][-1][0])
    assert (squares.rolls, view["queue"]) == (["12", "14"], [])
    assert view["prompt"] == "{1}: shade a side of any 3."


def test_waiting_rolls_stay_in_view_and_in_order_and_can_be_dropped(squares):
    for dice in ("12", "13", "14", "15"):
        squares.roll(dice)
    assert squares.page.send("disconnect")["queue"] == ["1 3", "1 4", "1 5"]
    page = squares.page.reloaded()
    assert page.move("undo")["queue"] == ["1 2", "1 3", "1 4", "1 5"]
    view = page.move("drop", 2)
    assert (view["news"], view["redo"]) == (["Dropped the Pico's roll 1 4."], "")
    page.move("roll")
    assert (squares.rolls, page.view["queue"]) == (["12"], ["1 3", "1 5"])
    assert page.move("drop", None)["queue"] == []


def test_with_other_seats_than_the_picos_rolls_wait_until_the_seats_match():
    table = Table("squares")
    view = table.start(22, "CB")
    assert view["doubt"] == "The Pico is set for 2 players, but this game seats 1 person."
    table.roll("12")
    assert (table.roll("13")["match_seats"], table.rolls) == (2, [])
    view = table.page.move("new", ["Ann", "Bo"], [False, False])
    assert (view["doubt"], view["queue"], table.rolls) == ("", ["1 3"], ["12"])


def test_the_players_may_go_on_with_other_seats_and_are_not_asked_again():
    table = Table("squares")
    table.start(22, "CB"), table.roll("12")
    table.page.move("roll"), table.page.play_on()
    assert (table.roll("13")["doubt"], table.rolls[::2]) == ("", ["12", "13"])


def test_computers_take_no_rolls_from_the_pico():
    table = Table("squares")
    table.page.move("new", ["", "Ann", "", "Bo"], [True, False, True, False])
    table.start(22, "CB")
    for dice in ("12", "13", "14"):
        table.roll(dice), table.page.play_on()
    assert table.rolls[1::2] == ["12", "13", "14"]


def test_a_roll_for_the_wrong_player_waits(squares):
    squares.page.move("enter", "66"), squares.page.play_on()
    view = squares.roll("12")
    assert view["doubt"].startswith("The Pico rolled 1 2 for its player 1, but here it is {1}'s")
    squares.page.move("enter", "55"), squares.page.play_on()
    assert squares.rolls == ["66", "55", "12"]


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
    assert "Choose game 22 on the Pico to go on." in squares.whose
    view = squares.start(22, "CB")
    assert ("missed" in view["doubt"]) == (len(unheard) == 2)
    assert (squares.rolls + view["queue"])[1:] == [[], ["13"], ["1 4"]][len(unheard)]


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
    table.page.move("enter", "T12")
    assert table.whose.startswith("This is the browser's game. Choose 23")
    table.start(23), table.roll("36")
    assert table.unplug()["prompt"] == "Plug the Pico in again to go on."
    view = table.cut_the_power()
    assert (view["prompt"], view["balances"]) == (
        "Choose game 23 on the Pico to go on.",
        [200, 210],
    )
    assert table.whose.startswith("This is the Pico's game.")
    assert "hold C at “on”" in table.start(23)["prompt"]
    table.pico.tap("C"), take(table.pico)
    assert table.roll("36")["prompt"] == "220 points. Hold the Pico's C to roll."
    assert table.page.send("disconnect")["balances"] == [200, 193]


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
    page.send("plug", True)
    return page.send("hear", [json.dumps({"run": 1, "game": game, **line}) for line in lines])


def test_the_last_throw_is_shown_from_firmware_that_does_not_save_it():
    states = [{"save": "coin_dice", "state": state} for state in ([390, 9], None)]
    view = announce(Page("coin-dice"), 23, states[0], {"roll": [4, 4]}, {"heads": True}, states[1])
    assert view["prompt"] == "You win: 420 points in 10 rolls!"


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
    assert view["rules"]["title"] == "Farkle, to 5,000"
    assert view["story"][-2:] == ["{1} kept a straight (1,500).", "{1} scored 1,500."]
    view = announce(Page("ten-thousand"), 24, *first, *saves([6, 6, 6, 2, 3, 4]))
    assert view["story"] == [GAP, "{0} kept three 6s (600).", "{0} scored 600."]


def test_a_whole_game_of_farkle_against_the_coach_is_told_move_by_move():
    table = Table("ten-thousand")
    table.start(
        24, "C" + "AAAAAAB" + "AB" + "AB" + "B" + "AAB"
    )  # Farkle to 5,000, 1P and the coach
    assert table.page.view["rules"]["title"] == "Farkle, to 5,000"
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
    assert (view["rules"]["values"], page.frame["pico"]["place"]) == (
        list(rules.values),
        "ten-thousand",
    )

"""What holds for each game in the list, without its being named here."""

import random
import re

import pytest

from arcade.games import GAMES
from pico_arcade import catalog
from pico_arcade.sim.board import read_digits
from support.playing import device, leave, playing, seen, walk_to
from support.programs import ROOT

pytestmark = pytest.mark.parametrize("number", GAMES)


def at_random(game, presses, buttons="ABCCC"):
    """Press at random, and yield every picture."""
    luck = random.Random(1)
    for _ in range(presses):
        button = luck.choice(buttons)
        game.press(button)
        yield from game.watch(luck.choice([30, 30, 700]))
        game.release(button)
        yield from game.watch(luck.choice([30, 400, 9000]))


def test_it_opens_on_a_steady_go(number):
    game = playing(number)
    assert [read_digits(picture) for picture, _ in game.watch(60_000)] == ["Go"]


def test_it_can_be_chosen_and_played_with_c_alone(number):
    game = device()
    walk_to(game, number)
    assert (game.console.game, seen(game, 2000)) == (number, "Go")
    assert len({picture for picture, _ in at_random(game, 30, "C")}) > 2
    assert game.console.game == number


def test_it_survives_random_presses_and_shows_only_what_is_explained(number):
    game = playing(number)
    shown = {read_digits(picture) for picture, ms in at_random(game, 500) if ms > 150}
    assert game.console.game == number
    assert "error.txt" not in game.board.storage.names()
    words = {text for text in shown if not re.fullmatch(r"[\d ]+", text)}
    assert [word for word in words if not catalog.meaning(word, number)] == []


def test_every_press_of_c_is_seen_within_ten_ms(number):
    game = playing(number)
    luck = random.Random(2)
    for _ in range(150):
        game.press("C")
        assert len(game.watch(10)) > 1
        game.wait(luck.choice([20, 700]))
        game.release("C")
        game.wait(luck.choice([30, 400, 4000]))


def test_it_can_be_left_at_any_moment(number):
    for presses in range(12):
        game = playing(number)
        list(at_random(game, presses))
        leave(game)
        assert (seen(game, 2000), game.leds, game.board.hz) == ("00", [], 0)


def test_it_has_a_summary_and_a_section_in_the_players_page(number):
    assert catalog.entry(number).summary
    page = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    headings = re.findall(r"^## ([\d, ]+) \w", page, re.MULTILINE)
    assert str(number) in ", ".join(headings).split(", ")


def test_no_page_is_shorter_than_400_ms(number):
    pages = playing(number).console.table.pages
    lengths = set()

    def noting(*arguments):
        steps = pages(*arguments)
        lengths.update(ms for picture, ms in steps if picture & 0xFFFF)
        return steps

    game = device()
    game.console.table.pages = noting
    game.choose(number)
    list(at_random(game, 300))
    assert min(lengths) >= 400


@pytest.mark.parametrize(
    "config", ["DISPLAY = 'tm1637'\nDISPLAY_PINS = 26, 27", "SEGMENT_PINS = range(2, 9)"]
)
def test_it_plays_the_same_game_on_another_display(number, config):
    games = [playing(number), playing(number, config=config)]
    for game in games:
        luck = random.Random(3)
        for _ in range(60):
            game.hold(luck.choice("ABCCC"), luck.choice([30, 700]))
            game.wait(20_000)
    assert games[0].board.storage.files == games[1].board.storage.files
    assert games[0].dice.throw(8) == games[1].dice.throw(8)

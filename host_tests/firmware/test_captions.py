"""What each game tells the simulators and the pause menu."""

import pytest

from pico_arcade.sim.board import read_digits
from support.playing import playing, read_on


@pytest.mark.parametrize(
    ("number", "dice", "buttons", "caption"),
    [
        (6, [4, 5], "C", "You have 9 points so far in this turn."),
        (6, [4, 5], "CA", "You win 9 points."),
        (6, [4, 1], "C", "A 1: you lose this turn's points."),
        (7, [], "C", "You lose: you held it for 0, not 3 seconds."),
        (19, [10, 4], "CC", "Your total is 14."),
        (19, [10, 10, 2], "CCC", "The computer wins: you are bust with 22."),
        (19, [10, 10, 6, 6], "CA", "You win: the computer is bust."),
        (19, [1, 10, 10, 1], "CCA", "You win, 21 to 21."),
        (19, [10, 10, 1], "CA", "The computer wins, 21 to 10."),
        (22, [3, 6], "CBC", "Player 1 shades a 3. Then player 2 rolls."),
        (23, [3, 3], "C", "Your balance is 230."),
    ],
)
def test_a_caption_says_what_has_just_happened(number, dice, buttons, caption):
    game = playing(number, dice, [True])
    for button in buttons:
        read_on(game)
        game.tap(button)
    assert game.console.table.caption == caption


def test_a_timed_hold_that_wins_says_so():
    game = playing(8)
    game.hold("C", 5000)
    assert game.console.table.caption == "You win: 5 seconds."


@pytest.mark.parametrize(
    ("number", "dice", "buttons", "standing"),
    [
        (5, [3, 6], "C", "36"),
        (6, [4, 5], "C", "=9 45"),
        (19, [10, 4], "CC", "14"),
        (19, [10, 10, 8], "CA", "10 Co 18"),
        (22, [], "CB", "Go P1"),
        (22, [3, 6], "CBC", "Go P2 P1 36 d3"),
        (23, [3, 3], "C", "=2 30 HE 33"),
        (24, [1, 1, 1, 2, 3, 4], "CBBBBCB", "Go P1 P1 1.0 tn =1 11 12 34"),
        (24, [1, 1, 1, 1, 1, 1], "CBBABBCB", "En P1 8.0 tn =1 11 11 11"),
        (25, [4], "C", "d6 04"),
    ],
)
def test_the_pause_menu_is_told_how_each_game_stands(number, dice, buttons, standing):
    game = playing(number, dice, [True])
    for button in buttons:
        read_on(game)
        game.tap(button)
    table = game.console.table
    pages = [read_digits(picture) for picture, _ in table.pages(table.standing)]
    assert " ".join(pages).split() == standing.split()

import re

import pytest

from arcade.ui import tunes
from pico_arcade.sim.board import read_digits
from support.playing import heard, notes, playing, roll


def test_both_digits_tumble_and_click_while_c_is_down():
    game = playing(5)
    game.press("C")
    game.wait(5)
    assert game.board.hz
    shown = [read_digits(picture) for picture, _ in game.watch(2000)]
    assert all(re.fullmatch("[1-6]{2}", pair) for pair in shown)
    assert all(len({pair[side] for pair in shown}) == 6 for side in (0, 1))


@pytest.mark.parametrize("dice", [(3, 6), (4, 4)])
def test_a_roll_is_steady_within_400_ms_and_stays(dice):
    game = playing(5, dice)
    roll(game)
    assert game.display == "{}{}".format(*dice)
    assert heard(game, 2000) == []
    assert len(game.watch(60_000)) == 1


@pytest.mark.parametrize(("face", "tune"), [(6, tunes.WIN), (1, tunes.LOSE)])
def test_66_wins_and_11_loses(face, tune):
    game = playing(5, [face, face])
    game.hold("C", 200)
    assert heard(game, 2500) == notes(tune)


def test_66_shows_for_three_seconds_and_then_takes_turns_with_go():
    game = playing(5, [6, 6])
    game.hold("C", 200)
    shown = [(read_digits(picture), ms) for picture, ms in game.watch(5500)][3:]
    assert shown[:4] == [("66", 3000), ("Go", 750), ("66", 750), ("Go", 750)]


def test_a_press_does_not_wait_for_the_tune():
    game = playing(5, [1, 1, 2, 5])
    roll(game)
    game.hold("C", 30)
    assert heard(game, 1500) == []
    assert game.display == "25"


def test_no_two_rolls_in_a_row_tumble_or_settle_alike():
    game = playing(5, [3, 6] * 40)
    spins, settles = [], []
    for _ in range(40):
        game.press("C")
        spins.append(read_digits(game.watch(100)[1][0]))
        game.release("C")
        settles.append(tuple(read_digits(picture) for picture, _ in game.watch(400)[1:4]))
    assert len(set(spins)) > 15
    assert len(set(settles)) == 40
    assert all(len({settle[at] for settle in settles}) > 15 for at in range(3))

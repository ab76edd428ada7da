import doctest
import os
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from arcade.rules import coach, coach_worth, coin_dice
from arcade.rules.coach import FIRST, SECOND
from arcade.rules.house_rules import NAMES, ORIGINAL, STEP
from arcade.rules.ten_thousand import DICE, GOAL, keeps, score
from pico_arcade.cli import main
from pico_arcade.solver import coached, coached_duel, data_file, duel, duel_data, perfect, solo_data
from pico_arcade.solver.duel import ENOUGH, LEADER, MOVES, SEATS
from pico_arcade.solver.perfect import TOP
from support.portable import vector_rows
from support.programs import ROOT

ROLLS = [roll for dice in range(1, DICE + 1) for roll, _ in perfect.rolls(dice) if keeps(roll)]
OFFERS = {
    tuple(dict.fromkeys(zip(steps, left, strict=True))): index
    for index, (steps, left) in enumerate(
        zip(perfect.odds().steps.T.tolist(), perfect.odds().left.T.tolist(), strict=True)
    )
}
OFFER_OF = {roll: OFFERS[perfect.offer(roll)] for roll in ROLLS}

# Two players are solved here from 8,900 each. slow_solver.py solves the whole game.
CORNER = 178
STALE = f"run: pico-arcade solve --coach-data {coach_worth.FILE}"


def test_perfect_play_needs_the_listed_turns():
    rows = vector_rows("ten_thousand_turns.csv")
    assert len(rows) == 11
    for banked, turns in rows:
        assert f"{perfect.expected_turns()[int(banked) // STEP]:.6f}" == turns


def test_busts_have_the_listed_odds():
    busts = [4, 16, 60, 204, 600, 1440]
    assert perfect.odds().bust * 6 ** np.arange(1, 7) == pytest.approx(busts)
    assert perfect.odds().offers.sum(axis=1) + perfect.odds().bust == pytest.approx(1)


def test_more_points_never_need_more_turns():
    # The solver and the coach both pass over a keep that another of as many dice beats.
    assert (np.diff(perfect.expected_turns()) <= 0).all()


def test_the_shipped_solo_data_is_current():
    for table, solve in (
        (coach_worth.TURNS, solo_data.turns),
        (coach_worth.CURVE_FOR, solo_data.curve_for),
        (coach_worth.CURVES, solo_data.curves),
        (coach_worth.LAST_TURN, duel_data.last_turn),
    ):
        assert np.array_equal(solve(ORIGINAL).ravel(), data_file.shipped("original", table)), STALE


def test_the_coach_stays_within_31_bit_integers():
    for name in NAMES:
        curves = data_file.shipped(name, coach_worth.CURVES)
        rises = np.diff(curves.reshape(-1, len(coach_worth.SOLO_STAKES)))
        assert (abs(rises) * np.diff(coach_worth.SOLO_STAKES)).max() < 2**30
    for marks in *coach_worth.TOTALS, coach_worth.RIVALS, coach_worth.DUEL_STAKES:
        assert np.diff(marks).max() * coach_worth.WON < 2**30


def test_following_the_coach_loses_under_a_ten_thousandth_of_a_turn_from_any_score():
    loss = coached.expected_turns() - perfect.expected_turns()
    assert loss.min() > -1e-9
    assert loss.max() < 0.0001


def test_that_loss_is_worked_out_for_the_moves_that_advise_gives():
    if os.environ.get("COACH_EVERY_POSITION"):
        totals = {total: range(total + 1) for total in range(TOP)}
        rolls_at_each = len(ROLLS)
    else:
        near = random.Random(1)
        totals = {
            total: [total, max(total - near.randint(1, 20), 0), near.randint(0, total)]
            for total in range(TOP)
        }
        rolls_at_each = 50
    rng = random.Random(2)
    for total, scores in totals.items():
        reached, dice = (part.tolist() for part in coached.moves(total))
        for banked in scores:
            for roll in rng.sample(ROLLS, rolls_at_each):
                keep, bank = coach.advise(banked * STEP, (total - banked) * STEP, roll)
                offer = OFFER_OF[roll]
                assert min(total + score(keep) // STEP, TOP) == reached[offer][banked]
                assert (0 if bank else len(roll) - len(keep) or DICE) == dice[offer][banked]


def test_solve_reports_perfect_play_and_the_coach(capsys):
    assert main(["solve"]) == 0
    report = capsys.readouterr().out
    assert "takes 21.178077 turns" in report
    assert "coach takes 0.00001" in report
    assert report.splitlines()[-1].split()[:2] == [str(GOAL - STEP), "1.031847"]


def test_perfect_play_for_two_has_the_listed_chances():
    assert f"{1 - duel.chances(CORNER)[SECOND, 180, 180]:.4f}" == "0.4408"
    assert [f"{duel.last_turn()[by + 1, DICE]:.4f}" for by in (10, 20)] == ["0.4942", "0.2577"]


def test_a_higher_score_is_never_worse_against_a_rival():
    # So the best keep of each size is the only one to consider, as the digits assume.
    assert np.diff(duel.chances(CORNER)[:, CORNER:, CORNER:TOP], axis=1).min() >= 0
    assert np.diff(duel.last_turn(), axis=0).max() <= 0
    for seat in SEATS:
        worths = coached_duel.race(seat, np.zeros(TOP, int), np.arange(TOP))
        assert np.diff(worths[:, 0], axis=0).min() >= 0


def test_the_shipped_duel_data_is_current_near_the_goal():
    for seat in SEATS:
        solved = np.minimum.outer(coach_worth.TOTALS[seat], coach_worth.RIVALS) >= CORNER * STEP
        fresh = duel_data.sheets(seat, duel.chances(CORNER))
        assert np.array_equal(fresh[:, solved], coached_duel.shipped(seat)[:, solved]), STALE


def move_of(roll, total, advice):
    keep, bank = advice
    return (total + score(keep) // STEP) * MOVES + (0 if bank else len(roll) - len(keep) or DICE)


@pytest.mark.parametrize("seat", SEATS)
def test_the_win_rate_is_worked_out_for_the_moves_that_advise_gives(seat):
    rng = random.Random(seat)
    scores = [*range(TOP), *rng.choices(range(160, TOP), k=TOP)]
    own, rival = np.sort(scores), np.array(rng.sample(scores, len(scores)))
    ranks = coached_duel.ranked(coached_duel.race(seat, own, rival), ENOUGH[seat])
    for turn, (banked, other) in enumerate(zip(own.tolist(), rival.tolist(), strict=True)):
        rivals = {"to_play" if seat == FIRST else "played": [other * STEP]}
        for most in 5, 20, ENOUGH[seat]:
            total = rng.randrange(banked, min(banked + most, ENOUGH[seat]))
            moves = coached_duel.chosen(ranks[..., turn : turn + 1], total, 1)
            for roll in rng.sample(ROLLS, 8):
                advice = coach.advise(banked * STEP, (total - banked) * STEP, roll, **rivals)
                assert move_of(roll, total, advice) == moves[OFFER_OF[roll], 0]


def test_so_is_its_last_turn():
    rng = random.Random(3)
    ranks = coached_duel.ranked(coached_duel.last_worths(), LEADER + 1)
    for total in range(LEADER + 1):
        moves = coached_duel.chosen(ranks, total, 1)
        for roll in rng.sample(ROLLS, 10):
            advice = coach.advise(0, total * STEP, roll, played=[LEADER * STEP])
            assert move_of(roll, total, advice) == moves[OFFER_OF[roll], 0]


def test_perfect_play_in_the_coachs_place_wins_what_the_solver_says():
    corner = np.s_[:, CORNER:TOP, CORNER:TOP]
    followed = coached_duel.chances(None, CORNER)[corner]
    assert followed == pytest.approx(duel.chances(CORNER)[corner], abs=2e-5)


@pytest.mark.parametrize("seat", SEATS)
def test_near_the_goal_the_coach_gives_away_a_little_and_never_gains(seat):
    loss = (duel.chances(CORNER) - coached_duel.chances(seat, CORNER))[seat, CORNER:TOP, CORNER:TOP]
    assert loss.min() > -2e-5
    assert 2e-5 < loss.mean() < 0.001


def test_the_chance_in_the_last_turn_is_that_of_perfect_play_and_of_following_the_coach():
    exact = duel.last_turn()
    assert coached_duel.last_turn() == pytest.approx(exact[1:, DICE], abs=1e-6)
    for behind, dice in product(range(-1, 300), range(1, DICE + 1)):
        said = coach.chance(0, 15_000 - behind * STEP, dice, False, played=[15_000])
        assert abs(said - exact[behind + 1, dice]) < 0.0001


def test_solve_refuses_what_it_cannot_compute(capsys):
    assert main(["solve", "--against-coach"]) == 2
    assert "needs --players 2" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["solve", "--players", "3"])
    assert "invalid choice" in capsys.readouterr().err


def test_the_manual_has_the_current_figures_and_a_working_example():
    page = ROOT / "docs" / "coach.md"
    text = page.read_text(encoding="utf-8")
    worths = coached.worths()[1:, :, 0]
    bank_from = ((worths[:, 1:] <= worths[:, :1]).argmax(axis=0) + 1) * STEP
    assert f"| bank from | {' | '.join(map(str, bank_from))} |" in text
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8")[:2] == (0, 6)


def test_coin_dice_has_the_listed_odds_and_length():
    faces = range(1, 7)
    changes = Counter(coin_dice.change(*throw) for throw in product(faces, faces, (True, False)))
    assert Fraction(sum(changes.elements()), changes.total()) == Fraction(25, 72)

    # An absorbing Markov chain over the balances that are still in play.
    balances = np.arange(1, coin_dice.GOAL)
    step = sum(np.eye(len(balances), k=change) * n / 72 for change, n in changes.items())
    wins = sum((balances + change >= coin_dice.GOAL) * n / 72 for change, n in changes.items())
    visits = np.linalg.solve((np.eye(len(balances)) - step).T, balances == coin_dice.START)
    assert f"{visits @ wins:.6f} {visits.sum():.3f}" == "0.632471 160.790"

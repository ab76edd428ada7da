import random

import numpy as np
import pytest

from arcade.rules import coach, coach_worth
from arcade.rules.house_rules import GOALS, NAMES, SETS, STEP, ZILCH
from arcade.rules.ten_thousand import DICE, keeps, score
from pico_arcade.cli import main
from pico_arcade.solver import coached, duel, perfect
from support.programs import ROOT

HOUSES = NAMES[1:]
START = np.zeros(3, np.intp)


def test_the_highest_mean_of_one_turn_is_the_listed_one():
    points = np.arange(1000.0)[:, None] * STEP
    turns = [duel.turn(points, np.zeros(1), START[:1], 800, SETS[name]) for name in NAMES]
    means = [f"{turn[0, DICE, 0]:.6f}" for turn in turns]
    assert means == ["488.637902", "542.063244", "551.553999", "623.017489"]


def test_zilch_gives_matt_busches_points_a_turn_in_the_long_run():
    points = np.arange(1000.0) * STEP
    banking = np.tile(np.where(points < ZILCH.least, -1e9, points)[:, None], 3)
    worse = np.zeros(3)  # what each run of busts is worth, against none
    for _ in range(10):
        after_bust = np.append(worse[1:], -ZILCH.three_busts)
        means = duel.turn(banking, after_bust, START, 800, ZILCH)[0, DICE]
        worse = means - means[0]
    assert f"{means[0]:.3f}" == "620.855"


@pytest.mark.parametrize(
    ("name", "goal", "turns"),
    [
        ("original", 5000, "10.945247"),
        ("farkle", 10_000, "19.437993"),
        ("farkle", 5000, "10.213915"),
        ("folk", 10_000, "19.531645"),
        ("folk", 5000, "10.466121"),
        ("zilch", 10_000, "16.957254"),
        ("zilch", 5000, "8.903548"),
    ],
)
def test_solve_finds_the_listed_turns(name, goal, turns, capsys):
    assert main(["solve", "--rules", name.title(), "--goal", str(goal)]) == 0
    assert f"takes {turns} turns" in capsys.readouterr().out


@pytest.mark.parametrize("name", NAMES)
def test_following_the_coach_costs_little_from_any_score_as_the_manual_says(name):
    perfect_turns, coached_turns = [], []
    for goal in GOALS:
        rules = SETS[name].but(goal=goal)
        best, advised = perfect.expected_turns(rules), coached.expected_turns(rules)
        assert (advised - best).min() > -1e-9
        assert (advised - best).max() < (0.05 if rules.three_busts else 0.004)
        perfect_turns.append(best[0])
        coached_turns.append(advised[0])
    row = "| {} | {:.2f} ({:.2f}) | {:.2f} ({:.2f}) |"
    manual = (ROOT / "docs" / "coach.md").read_text(encoding="utf-8")
    assert row.format(name.title(), *perfect_turns, *coached_turns) in manual


@pytest.mark.parametrize(("name", "most"), [("original", 0.05), ("farkle", 0.11), ("folk", 0.11)])
def test_every_worth_that_cost_compares_is_within_the_stated_error(name, most):
    rules, top = SETS[name], perfect.TOP
    turns = perfect.expected_turns(rules)
    banking = np.broadcast_to(turns[:, None, None], (top + 1, 1, top))
    rolling = perfect.turns_if_rolling(turns[:top], rules)
    rolling[..., :1] = perfect.turns_if_rolling(turns[:1], rules, rules.opening // STEP)
    exact = turns[:top] - np.hstack([banking, rolling])
    total, dice, banked = np.indices(exact.shape)
    too_few = (dice == 0) & (banked == 0) & (total * STEP < rules.opening)
    error = (coached.worths(rules) / coach_worth.UNIT - exact)[(total > banked) & ~too_few]
    # A cost is one worth less another.
    assert error.max() - error.min() < most


@pytest.mark.parametrize("name", HOUSES)
def test_that_cost_is_worked_out_for_the_moves_that_advise_gives(name):
    rng, rules = random.Random(1), SETS[name]
    _, _, steps, left = perfect.odds(rules)
    offers = [
        tuple(dict.fromkeys(zip(*keeps, strict=True)))
        for keeps in zip(steps.T, left.T, strict=True)
    ]
    rolls = [roll for dice in range(1, 7) for roll, _ in perfect.rolls(dice) if keeps(roll, rules)]
    for total in range(perfect.top(rules)):
        reached, dice = coached.moves(total, rules)
        for banked in {0, min(max(total - rng.randrange(10), 0), perfect.TOP - 1)}:
            for roll in rng.sample(rolls, 5):
                keep, bank = coach.advise(banked * STEP, (total - banked) * STEP, roll, rules=rules)
                at = offers.index(perfect.offer(roll, rules)), banked
                assert min(total + score(keep, rules) // STEP, perfect.top(rules)) == reached[at]
                assert (0 if bank else len(roll) - len(keep) or DICE) == dice[at]


@pytest.mark.parametrize("name", HOUSES)
def test_the_chance_in_the_last_turn_is_that_of_perfect_play(name):
    exact = duel.last_turn(SETS[name])
    for behind in range(-1, 200):
        for dice in range(1, DICE + 1):
            said = coach.chance(50, 11_950 - behind * STEP, dice, False, [12_000], [], SETS[name])
            assert abs(said - exact[behind + 1, dice]) < 0.0001


def test_solve_refuses_rules_that_it_cannot_compute(capsys):
    for more in ["--rules", "folk"], ["--goal", "5000"]:
        assert main(["solve", "--players", "2", *more]) == 2
        assert "only for the original's rules" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["solve", "--rules", "yacht"])
    assert "farkle" in capsys.readouterr().err

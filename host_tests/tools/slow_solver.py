"""The whole game for two, and every byte of the data. It runs only when named: make test-solver."""

from pathlib import Path

import numpy as np

from arcade.rules import coach_worth
from arcade.rules.coach import FIRST
from pico_arcade.cli import main
from pico_arcade.solver import coached_duel, duel
from pico_arcade.solver.duel import ENOUGH
from pico_arcade.solver.perfect import TOP
from support.programs import ROOT


def test_the_shipped_data_is_current(tmp_path):
    fresh = tmp_path / "fresh.dat"
    assert main(["solve", "--coach-data", str(fresh)]) == 0
    same = fresh.read_bytes() == Path(coach_worth.FILE).read_bytes()
    assert same, f"run: pico-arcade solve --coach-data {coach_worth.FILE}"


def test_perfect_play_and_the_coach_both_bank_before_the_solver_makes_them():
    last, chances = ENOUGH[FIRST] - 1, duel.chances()[FIRST]
    rivals = np.arange(TOP)
    for banked in range(TOP):
        own = np.full(TOP, banked)
        worths = coached_duel.race(FIRST, own, rivals)[last]
        assert (worths[1:] <= worths[0]).all()
    # Rolling on tempts most where a bust loses least: from the highest score.
    moves = duel.turn(chances[:, :TOP], chances[TOP - 1, :TOP], own, ENOUGH[FIRST])[last]
    assert (moves[1:] <= moves[0]).all()


def test_the_coach_wins_nearly_half_as_the_manual_says(capsys):
    assert main(["solve", "--players", "2", "--against-coach"]) == 0
    lines = capsys.readouterr().out.splitlines()
    rows = [line.split() for line in lines]
    for listed in ["0", "0.4796"], ["9000", "0.4408"], ["500", "0.4942"], ["1000", "0.2577"]:
        assert listed in rows
    first, second, both = (float(word) for word in rows[-1] if word.startswith("0."))
    assert (first, second, both) == (0.4779, 0.5190, 0.4985)
    manual = (ROOT / "docs" / "coach.md").read_text(encoding="utf-8")
    assert f"it wins {both:.2%} of games" in manual

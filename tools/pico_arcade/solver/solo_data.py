"""The coach's tables for a player who is alone. `arcade.rules.coach_worth` says what each holds."""

import numpy as np
from numpy.typing import NDArray

from arcade.rules.coach_worth import SOLO_STAKES, UNIT
from arcade.rules.house_rules import ORIGINAL, STEP, Rules
from pico_arcade.solver.perfect import TOP, Floats, expected_turns, turns_if_rolling

Entries = NDArray[np.int64]

# The distances from the goal, in steps, that have curves of their own. Others use the nearest.
ORIGINAL_DISTANCES = np.array([*range(41), 44, 50, 60, 70, 80, 100])
HOUSE_DISTANCES = np.array([*range(13), 14, 16, 20, 24, 30, 40, 60])


def turns(rules: Rules) -> Entries:
    """This and the curves go by the distance from the goal, so they serve for both goals."""
    return _in_units(expected_turns(rules)[::-1])


def curve_for(rules: Rules) -> Entries:
    nearest: Entries = np.abs(np.arange(TOP + 1)[:, None] - _distances(rules)).argmin(axis=1)
    return nearest


def curves(rules: Rules) -> Entries:
    totals = TOP - _distances(rules)
    after_bust = expected_turns(rules)[totals, None] + np.array(SOLO_STAKES) / UNIT
    rolling = turns_if_rolling(after_bust.ravel(), rules).reshape(TOP + 1, -1, *after_bust.shape)
    saved = [after_bust[curve] - rolling[total, :, curve] for curve, total in enumerate(totals)]
    return _in_units(np.array(saved))


def opening(rules: Rules) -> Entries:
    """For a player whose score is 0, under rules that ask for an opening score."""
    lowest = rules.opening // STEP
    start = expected_turns(rules)[:1]
    saved = start - turns_if_rolling(start, rules, lowest)[:lowest]
    return _in_units(np.append(start, saved))


def _distances(rules: Rules) -> NDArray[np.intp]:
    return ORIGINAL_DISTANCES if rules == ORIGINAL else HOUSE_DISTANCES


def _in_units(turns: Floats) -> Entries:
    return np.rint(turns * UNIT).astype(np.int64)

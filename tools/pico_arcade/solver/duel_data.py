"""The coach's tables against a rival. `arcade.rules.coach_worth` says what each holds."""

import numpy as np

from arcade.rules.coach_worth import DUEL_STAKES, EVEN, LOST, MOST_BEHIND, RIVALS, TOTALS, UNIT, WON
from arcade.rules.house_rules import STEP, Rules
from pico_arcade.solver import duel
from pico_arcade.solver.perfect import Floats
from pico_arcade.solver.solo_data import Entries


def last_turn(rules: Rules) -> Entries:
    return _as_odds(duel.last_turn(rules)[: MOST_BEHIND + 2, 1:])


def sheets(seat: int, chances: Floats) -> Entries:
    """A seat's table, as [banking, then rolling on by dice and stake][total][rival]."""
    grid = np.meshgrid(TOTALS[seat], DUEL_STAKES, RIVALS, indexing="ij")
    total, stake, rival = grid[0].ravel() // STEP, grid[1].ravel(), grid[2].ravel() // STEP
    bust = 1 / (1 + np.exp(stake / UNIT - _log_odds(chances[seat, total, rival])))
    moves = duel.turn(chances[seat][:, rival], bust, total, duel.ENOUGH[seat])
    marked = moves[total, :, np.arange(len(total))].reshape(*grid[0].shape, duel.MOVES)
    banking, *rolling = _as_odds(marked).transpose(3, 1, 0, 2)
    return np.vstack([banking[:1], *rolling])  # Banking is worth the same at every stake.


def _log_odds(chance: Floats) -> Floats:
    chance = chance.clip(1e-12, 1 - 1e-12)
    return np.log(chance / (1 - chance))


def _as_odds(chance: Floats) -> Entries:
    # The two ends are left for what is certain.
    return np.rint(EVEN + _log_odds(chance) * UNIT).clip(LOST + 1, WON - 1).astype(np.int64)

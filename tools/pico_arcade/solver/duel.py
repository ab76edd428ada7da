"""Perfect play of Ten Thousand for two: the best chance of winning, with a tie as half a win.

Points are counted in steps of 50. Banking raises the sum of the two scores, so positions are
worked out from the highest sum downwards, all those of one sum at once. Only two busts in a row
lead back, and that is rare enough for a few rounds of iteration to settle it.
"""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from arcade.rules.coach import FIRST, SECOND
from arcade.rules.house_rules import ORIGINAL, Rules
from arcade.rules.ten_thousand import DICE
from pico_arcade.solver.perfect import TOP, Floats, odds

Steps = NDArray[np.intp]
Number = TypeVar("Number", np.float64, np.int64)

SEATS = (FIRST, SECOND)
MOVES = DICE + 1  # After a keep: 0 to bank, or the number of dice to roll.

# By seat, the total from which a player is taken to bank. The second has won at the goal. The
# first may roll on for a safer lead, but never this far: a test holds that.
ENOUGH = (TOP + 80, TOP)
TOTALS = ENOUGH[FIRST] + int(odds().steps.max())

# The last turn is worked out as if the leader had this many steps.
LEADER = TOTALS
LAST_BANKING = np.heaviside(np.arange(2 * TOTALS) - LEADER, 0.5)[:, None]


@cache
def last_turn(rules: Rules = ORIGINAL) -> Floats:
    """The chance of the game's last player, as [steps behind + 1, move], with no minimum."""
    moves = turn(LAST_BANKING, np.zeros(1), np.zeros(1, np.intp), LEADER + 2, rules)
    return moves[LEADER + 1 :: -1, :, 0]


@cache
def chances(lowest: int = 0) -> Floats:
    """The chance of a player who has just ended a turn, as [seat, own score, rival's score].

    Only scores from `lowest` up are worked out, which is quick near the goal.
    """
    grid = endings(last_turn()[1:, DICE])
    ended = grid[FIRST]
    for first, second in diagonals(lowest):
        guess = ended[first + 1, second] + ended[first, second + 1] - ended[first + 1, second + 1]
        ended[first, second] = guess.clip(0, 1)
        while len(first):
            before = ended[first, second]
            for seat, own, rival in sides(first, second):
                moves = turn(grid[seat][:, rival], grid[seat, own, rival], own, ENOUGH[seat])
                grid[1 - seat, rival, own] = 1 - moves[own, DICE, np.arange(len(own))]
            change = np.abs(ended[first, second] - before)
            unsettled = change > 1e-4 * before * (1 - before) + 1e-10
            first, second = first[unsettled], second[unsettled]
    grid.setflags(write=False)
    return grid


def endings(catching_up: Floats) -> Floats:
    """An array like `chances` with only the scores past the goal, given `catching_up[behind]`."""
    grid = np.zeros((len(SEATS), TOTALS, TOP + 1))
    grid[FIRST, TOP:] = 1 - catching_up[np.arange(TOP, TOTALS)[:, None] - np.arange(TOP + 1)]
    grid[SECOND, TOP:] = 1
    return grid


def diagonals(lowest: int) -> Iterator[tuple[Steps, Steps]]:
    """The two seats' scores in every position of one sum, from the highest sum down."""
    for both in reversed(range(2 * lowest, 2 * TOP - 1)):
        first = np.arange(max(lowest, both - TOP + 1), min(TOP - 1, both - lowest) + 1)
        yield first, both - first


def sides(first: Steps, second: Steps) -> list[tuple[int, Steps, Steps]]:
    """A diagonal as each seat sees it: (seat, own scores in rising order, the rival's)."""
    return [(FIRST, first, second), (SECOND, second[::-1], first[::-1])]


def turn(
    banking: Floats, bust: Floats, scores: Steps, enough: int, rules: Rules = ORIGINAL
) -> Floats:
    """The chance after each move of many perfect turns, as [total, move, turn].

    They start from `scores`, in rising order, and end with `banking[total, turn]` or `bust[turn]`.
    """
    moves = np.zeros((len(banking), MOVES, len(bust)))
    moves[:, 0] = banking
    best = np.repeat(banking[:, None], MOVES, axis=1)
    busting = np.outer(odds(rules).bust, bust)
    for total, turns in descend(scores, enough):
        rolling = odds(rules).offers @ best_keeps(best, total, turns, rules) + busting[:, :turns]
        moves[total, 1:, :turns] = rolling
        best[total, 1:, :turns] = np.maximum(rolling, banking[total, :turns])
    return moves


def descend(scores: Steps, enough: int) -> Iterator[tuple[int, int]]:
    """Each total that can roll on, highest first, and how many of `scores` can reach it."""
    totals = range(enough - 1, scores[0] - 1, -1)
    return zip(totals, np.searchsorted(scores, totals, "right").tolist(), strict=True)


def best_keeps(
    grid: NDArray[Number], total: int, turns: int, rules: Rules = ORIGINAL
) -> NDArray[Number]:
    """The most of `grid[total, move, turn]` that a keep can reach, as [offer, turn]."""
    ahead = grid[total:].reshape(-1, grid.shape[-1])[:, :turns]
    first, *others = _keeps(rules)
    best = ahead[first]
    for keeps in others:
        some = best[: len(keeps)]
        np.maximum(some, ahead[keeps], out=some)
    return best


@cache
def _keeps(rules: Rules) -> list[Steps]:
    """Each offer's first keep, then its second and so on, as `steps * MOVES + dice left`."""
    keeps = odds(rules).steps * MOVES + odds(rules).left
    lengths = np.array([len(set(offer)) for offer in keeps.T])
    return [keeps[rank, lengths > rank] for rank in range(DICE)]

"""How often the shipped coach beats perfect play, worked out over every position, not sampled."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade.rules import coach, coach_worth
from arcade.rules.coach import FIRST, SECOND
from arcade.rules.house_rules import ORIGINAL, STEP
from arcade.rules.ten_thousand import DICE
from pico_arcade.solver import data_file, duel
from pico_arcade.solver.duel import ENOUGH, LEADER, MOVES, TOTALS, Steps
from pico_arcade.solver.perfect import TOP, Floats, odds

Worths = NDArray[np.int64]


def chances(coachs_seat: int | None, lowest: int = 0) -> Floats:
    """As `duel.chances`, with the coach in one seat. The other plays as if both were perfect."""
    perfect = duel.chances(lowest)
    grid = duel.endings(last_turn() if coachs_seat == SECOND else duel.last_turn()[1:, DICE])
    for first, second in duel.diagonals(lowest):
        ends = []
        for seat, own, rival in duel.sides(first, second):
            if seat == coachs_seat:
                worths = race(seat, own, rival)
            else:
                bust = perfect[seat, own, rival]
                exact = duel.turn(perfect[seat][:, rival], bust, own, ENOUGH[seat])
                worths = (exact * 2**48).astype(np.int64)
            end = follow(worths, grid[seat][:, rival], own, ENOUGH[seat])
            ends.append(end[own, DICE, np.arange(len(own))])
        # A bust leaves the player what the rival's turn does not win: two equations to solve.
        (won, risk), (lost, rivals_risk) = ends[FIRST].T, ends[SECOND][::-1].T
        starting = (won + risk * (1 - lost - rivals_risk)) / (1 - risk * rivals_risk)
        grid[SECOND, second, first] = 1 - starting
        grid[FIRST, first, second] = 1 - lost - rivals_risk * (1 - starting)
    return grid


def last_turn() -> Floats:
    """The coach's chance as the game's last player, by the steps that it starts behind."""
    ends = follow(last_worths(), duel.LAST_BANKING, np.zeros(1, np.intp), LEADER + 1)
    return ends[LEADER::-1, DICE, 0, 0]


def follow(worths: Worths, banking: Floats, scores: Steps, enough: int) -> Floats:
    """How turns end for a player who takes the moves that are worth most. See `duel.turn`.

    As [total, move, turn, 2]: the chance of banking and then winning, and the risk of a bust.
    """
    ranks = ranked(worths, enough)
    ends = np.zeros((*worths.shape, 2))
    ends[:, 0, :, 0] = banking
    for total, turns in duel.descend(scores, enough):
        cells = chosen(ranks, total, turns) * len(scores) + np.arange(turns)
        after = ends.reshape(-1, 2).take(cells, axis=0).reshape(len(cells), -1)
        ends[total, 1:, :turns] = (odds().offers @ after).reshape(DICE, turns, 2)
        ends[total, 1:, :turns, 1] += odds().bust[:, None]
    return ends


def ranked(worths: Worths, enough: int) -> Worths:
    """For each keep, the better of banking and rolling on: its worth, then 13 bits that name it.

    So ties fall as in `coach.advise`: to the most points, to banking, and to the most dice.
    """
    cells = np.arange(len(worths) * MOVES).reshape(-1, MOVES, 1)
    ranks: Worths = worths << 13 | cells
    banks = worths <= worths[:, :1]
    banks[enough:] = True
    return np.where(banks, ranks[:, :1], ranks)


def chosen(ranks: Worths, total: int, turns: int) -> Worths:
    """The move for each roll, as `total reached * MOVES + move`, by [offer, turn]."""
    return duel.best_keeps(ranks, total, turns) & 2**13 - 1


def last_worths() -> Worths:
    """The coach's own figures for a last turn against `LEADER`, as [total, move, 1]."""
    totals = range(0, len(duel.LAST_BANKING) * STEP, STEP)
    with open(coach_worth.FILE, "rb") as file:
        turn = coach.Turn(file, 0, 0, [LEADER * STEP], (), ORIGINAL)
        worths = [[turn.worth(total, move) for move in range(MOVES)] for total in totals]
    return np.array(worths, np.int64)[..., None]


def race(seat: int, own: Steps, rival: Steps) -> Worths:
    """`Turn.worth` in many turns, as [total, move, turn]; a test holds the two together."""
    banking, rolling = _spread(seat)
    worths = np.zeros((TOTALS, MOVES, len(own)), np.int64)
    worths[:, 0] = banking[:, rival]
    totals = np.arange(own.min(), ENOUGH[seat])[:, None]
    stakes = banking[totals, rival] - banking[own, rival]
    below, past, gap = _place(coach_worth.DUEL_STAKES, stakes)
    low, high = rolling[:, below, totals, rival], rolling[:, below + 1, totals, rival]
    worths[totals[:, 0], 1:] = (low + (high - low) * past // gap).swapaxes(0, 1)
    if seat == SECOND:
        worths[TOP:, 0] = coach_worth.WON
    return worths


def shipped(seat: int) -> NDArray[np.int32]:
    """A seat's table, as `duel_data.sheets` gives it."""
    entries = data_file.shipped("original", coach_worth.DUELS[seat]).astype(np.int32)
    return entries.reshape(-1, len(coach_worth.TOTALS[seat]), len(coach_worth.RIVALS))


@cache
def _spread(seat: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The data for banking and rolling, filled in for every total and every rival's score."""
    grid: NDArray[Any] = shipped(seat)
    for along, count in (coach_worth.RIVALS, TOP), (coach_worth.TOTALS[seat], TOTALS):
        below, past, gap = _place(along, np.arange(count) * STEP)
        low = grid[..., below]
        grid = (low + (grid[..., below + 1] - low) * past // gap).swapaxes(1, 2)
    return grid[0], grid[1:].reshape(DICE, -1, TOTALS, TOP)


def _place(
    marks: tuple[int, ...], values: NDArray[np.integer]
) -> tuple[Steps, NDArray[np.int32], NDArray[np.int32]]:
    at = np.array(marks, np.int32)
    within = np.minimum(values, at[-1]).astype(np.int32)
    below = np.searchsorted(at[1:], within)
    return below, within - at[below], np.diff(at)[below]

"""The fewest turns that solo Ten Thousand takes on average, by dynamic programming.

Points are counted in steps of 50. A turn's total (the score plus the turn's points) only rises,
so totals are worked out from the goal downwards. Only a bust leads back, to the turns that the
score itself needs; Newton's method finds that fixed point. Where a third bust is punished, each
score is worked out three times: after no bust, after one, and after two.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.rules.house_rules import ORIGINAL, STEP, Rules
from arcade.rules.ten_thousand import DICE, GOAL, best_keeps, dice_after

TOP = GOAL // STEP

Floats = NDArray[np.float64]
Offer = tuple[tuple[int, int], ...]
# For each total, highest first: the turns needed after rolling on, and the risk of a bust.
Descent = Iterator[tuple[int, Floats, Floats]]


class Odds(NamedTuple):
    """What the dice can do. Rolls that give the same choice of points and dice are one offer.

    The offers with the most keeps come first.
    """

    bust: Floats  # [dice - 1]: its probability
    offers: Floats  # [dice - 1, offer]: its probability
    steps: NDArray[np.intp]  # [keep, offer]: what the keep scores
    left: NDArray[np.intp]  # [keep, offer]: the dice to roll after it


def rolls(dice: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each sorted roll of so many dice, with its probability."""
    for roll in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(roll).values()))
        yield roll, orders / 6**dice


def offer(roll: tuple[int, ...], rules: Rules = ORIGINAL) -> Offer:
    """(steps, dice left) for each keep that no other keep of as many dice beats."""
    keeps = best_keeps(roll, rules)
    return tuple((points // STEP, dice_after(keep, len(roll))) for keep, points in keeps)


@cache
def odds(rules: Rules = ORIGINAL) -> Odds:
    chances: dict[Offer, Floats] = {}
    for dice in range(1, DICE + 1):
        for roll, chance in rolls(dice):
            chances.setdefault(offer(roll, rules), np.zeros(DICE))[dice - 1] += chance
    bust = chances.pop(())
    offers = sorted(chances, key=len, reverse=True)
    # Repeating a keep changes no choice, and makes the offers equally long.
    steps, left = np.array([(keeps * DICE)[:DICE] for keeps in offers]).T
    return Odds(bust, np.array([chances[keeps] for keeps in offers]).T, steps, left)


def top(rules: Rules) -> int:
    """The total, in steps, at which any turn can bank and finish."""
    return (rules.goal + max(rules.least - STEP, 0)) // STEP


@cache
def expected_turns(rules: Rules = ORIGINAL) -> Floats:
    """The turns still needed from each score, in steps from 0 to the goal, after no bust."""
    scores = range(0, rules.goal, STEP)
    lowest = np.tile([(score + rules.minimum(score)) // STEP for score in scores], runs(rules))
    return settle(rules, lambda turns, after_bust: _descend(turns, after_bust, lowest, rules))


def runs(rules: Rules) -> int:
    """How many runs of busts the rules tell apart."""
    return 3 if rules.three_busts else 1


def settle(rules: Rules, descend: Callable[[Floats, Floats], Descent]) -> Floats:
    """The turns needed from each score by the player whose turns `descend` works out.

    It is given the turns needed after a bank, by total, and after a bust, by run and then score.
    """
    goal, count = rules.goal // STEP, runs(rules)
    punished = np.maximum(np.arange(goal) - rules.three_busts // STEP, 0)
    following = np.roll(np.eye(count), 1, axis=1)
    turns = np.zeros((count, top(rules) + 1))
    while True:
        guess = turns[:, :goal].copy()
        after_bust = np.append(guess[1:], guess[0, punished])
        for score, later, risk in descend(turns[0], after_bust):
            if score < goal:
                # Solves guess + change = 1 + later + risk * (the change for the following run).
                own = np.s_[DICE - 1, score::goal]
                slopes = np.eye(count) - risk[own][:, None] * following
                turns[:, score] += np.linalg.solve(slopes, 1 + later[own] - guess[:, score])
        if np.abs(turns[:, :goal] - guess).max() < 1e-10:
            turns.setflags(write=False)
            return turns[0, : goal + 1]


def turns_if_rolling(after_bust: Floats, rules: Rules = ORIGINAL, lowest: int = 0) -> Floats:
    """The turns needed after this one by a player who rolls on, and then plays perfectly.

    The axes are the total in steps (0 to the goal), the dice to roll less one, and `after_bust`:
    the turns that the player would need after a bust. No total under `lowest` is banked.
    """
    turns = expected_turns(rules)
    grid = np.empty((len(turns), DICE, len(after_bust)))
    grid[-1] = np.outer(odds(rules).bust, after_bust)
    for total, later, _ in _descend(turns, after_bust, np.array([lowest]), rules):
        grid[total] = later
    return grid


def _descend(turns: Floats, after_bust: Floats, lowest: NDArray[np.intp], rules: Rules) -> Descent:
    """Perfect turns: one for each of `after_bust`, which banks no total under its `lowest`.

    `turns[total]` is read only after that total has been yielded, so the caller may improve it.
    """
    bust, chances, steps, left = odds(rules)
    last = len(turns) - 1
    best = np.zeros((last + 1, DICE, len(after_bust)))
    best_risk = np.zeros_like(best)
    for total in reversed(range(last)):
        reached = np.minimum(total + steps, last)
        first, *others = zip(reached, left - 1, strict=True)
        outcome, outcome_risk = best[first], best_risk[first]
        for where in others:
            other = best[where]
            np.copyto(outcome_risk, best_risk[where], where=other < outcome)
            np.minimum(outcome, other, out=outcome)
        later = chances @ outcome + np.outer(bust, after_bust)
        risk = chances @ outcome_risk + bust[:, None]
        yield total, later, risk
        banking = np.where(total >= lowest, turns[total], np.inf)
        best[total] = np.minimum(later, banking)
        best_risk[total] = np.where(later < banking, risk, 0)

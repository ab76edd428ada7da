"""What following the shipped coach takes, worked out over every position and not sampled."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from arcade.rules import coach, coach_worth
from arcade.rules.house_rules import ORIGINAL, STEP, Rules
from arcade.rules.ten_thousand import DICE
from pico_arcade.solver.perfect import Descent, Floats, odds, runs, settle, top


@cache
def worths(rules: Rules = ORIGINAL) -> NDArray[np.int64]:
    """The coach's own figures, as [total, dice to roll or 0 to bank, score]."""
    goal, last = rules.goal // STEP, top(rules)
    grid = np.zeros((last + 1, DICE + 1, goal), np.int64)
    with open(coach_worth.FILE, "rb") as file:
        for score in range(goal):
            turn = coach.Turn(file, score * STEP, 0, (), (), rules)
            grid[score + 1 :, :, score] = [
                [turn.worth((total - score) * STEP, dice) for dice in range(DICE + 1)]
                for total in range(score + 1, last + 1)
            ]
    return grid


def moves(total: int, rules: Rules = ORIGINAL) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The total that the coach's keep reaches, and the dice it then rolls, as [offer, score].

    This is `coach.advise` for all scores and rolls at once; a test holds the two together.
    """
    _, _, steps, left = odds(rules)
    reached = np.minimum(total + steps, top(rules))
    # Banking the best keep goes first, because it wins ties.
    reached = np.vstack([reached[0], reached])
    dice = np.vstack([np.zeros_like(reached[0]), left])
    chosen = worths(rules)[reached, dice, : total + 1].argmax(axis=0)
    offers = np.arange(len(chosen))[:, None]
    return reached[chosen, offers], dice[chosen, offers]


@cache
def expected_turns(rules: Rules = ORIGINAL) -> Floats:
    """The turns that a player who always follows the coach needs from each score, in steps."""
    bust, chances, _, _ = odds(rules)
    chosen = [moves(total, rules) for total in range(top(rules))]

    def descend(turns: Floats, after_bust: Floats) -> Descent:
        # As [total, dice to roll or 0 to bank, score]: the chance that the turn ends in a bust,
        # and the turns needed later, counting only the endings that bank.
        risk = np.zeros(worths(rules).shape)
        later = np.zeros_like(risk)
        for total, (reached, dice) in reversed(list(enumerate(chosen))):
            where = reached, dice, np.arange(reached.shape[1])
            risk[total, 1:, : total + 1] = chances @ risk[where] + bust[:, None]
            later[total, 1:, : total + 1] = chances @ later[where]
            # The coach plays alike whatever the run of busts.
            risks = np.tile(risk[total, 1:], runs(rules))
            yield total, np.tile(later[total, 1:], runs(rules)) + risks * after_bust, risks
            later[total, 0] = turns[total]

    return settle(rules, descend)

"""Advice for Ten Thousand: the fewest turns when alone, and the best chance against rivals.

`to_play` has the scores of the rivals who get another turn even if this one reaches the goal, and
`played` those of the others. See docs/coach.md.
"""

from math import exp

from arcade import Any, Sequence
from arcade.rules.coach_worth import EVEN, FILE, LOST, RIVALS, TOTALS, UNIT, WON, Place, Tables
from arcade.rules.errors import IllegalMove, items, whole
from arcade.rules.house_rules import GOALS, NAMES, ORIGINAL, STEP, Rules, check_points
from arcade.rules.ten_thousand import (
    DICE,
    GOAL,
    MAX_PLAYERS,
    best_keeps,
    check_bank,
    check_keep,
    dice_after,
)

BANK = 0  # In place of the number of dice to roll.
FIRST, SECOND = 0, 1  # The seats of a game for two.
LEAD = 1000  # A fairly safe lead over a rival who has yet to play.


def knows(rules: Rules) -> bool:
    return rules.goal in GOALS and rules.set_like("goal", "ending") is not None


def check_known(rules: Rules) -> None:
    if not knows(rules):
        raise IllegalMove("the coach does not know these rules")


def advise(
    banked: int,
    turn_points: int,
    roll: "Sequence[int]",
    played: "Sequence[int]" = (),
    to_play: "Sequence[int]" = (),
    rules: Rules = ORIGINAL,
) -> tuple[tuple[int, ...], bool]:
    """The dice to keep, and whether to bank then. `turn_points` is before this keep."""
    with open(FILE, "rb") as file:
        turn = Turn(file, banked, turn_points, played, to_play, rules)
        options = best_keeps(roll, rules)
        if not options:
            raise IllegalMove("this roll is a bust: there is nothing to keep")
        keep, points = options[0]
        best_move = (keep, True)
        best_worth = turn.worth(points, BANK)
        for keep, points in options:
            worth = turn.worth(points, dice_after(keep, len(roll)))
            if worth > best_worth:
                best_move = (keep, False)
                best_worth = worth
        return best_move


def banks(
    banked: int,
    turn_points: int,
    dice_left: int,
    played: "Sequence[int]" = (),
    to_play: "Sequence[int]" = (),
    rules: Rules = ORIGINAL,
) -> bool:
    """Whether to bank after any keep, the coach's or not. `turn_points` includes that keep."""
    whole(dice_left, "the number of dice", 1, DICE)
    with open(FILE, "rb") as file:
        turn = Turn(file, banked, turn_points, played, to_play, rules)
        return turn.worth(0, BANK) >= turn.worth(0, dice_left)


def cost(
    banked: int,
    turn_points: int,
    roll: "Sequence[int]",
    keep: "Sequence[int]",
    bank: bool,
    played: "Sequence[int]" = (),
    to_play: "Sequence[int]" = (),
    rules: Rules = ORIGINAL,
) -> "float | None":
    """What this move loses against the coach's; None where that would be a guess.

    Alone it is in turns, and against rivals it is the chance of winning that is given up.
    """
    best_keep, best_bank = advise(banked, turn_points, roll, played, to_play, rules)
    points = check_keep(keep, roll, False, rules)
    if bank:
        check_bank(turn_points + points, rules.minimum(banked))
    if tuple(sorted(keep)) == best_keep and bank == best_bank:
        return 0.0
    best_points = check_keep(best_keep, roll, False, rules)
    with open(FILE, "rb") as file:
        turn = Turn(file, banked, turn_points, played, to_play, rules)
        measure = turn.chance if played or to_play else turn.turns_saved
        best = measure(best_points, BANK if best_bank else dice_after(best_keep, len(roll)))
        own = measure(points, BANK if bank else dice_after(keep, len(roll)))
    if best is None or own is None:
        return None
    return max(best - own, 0.0)


def chance(
    banked: int,
    turn_points: int,
    dice_left: int,
    bank: bool,
    played: "Sequence[int]" = (),
    to_play: "Sequence[int]" = (),
    rules: Rules = ORIGINAL,
) -> "float | None":
    """The chance of winning by banking, or by rolling on; None where it would be a guess.

    `turn_points` includes the keep, as for `banks`. A tie counts as half a win.
    """
    if not knows(rules):
        return None
    whole(dice_left, "the number of dice", 1, DICE)
    with open(FILE, "rb") as file:
        turn = Turn(file, banked, turn_points, played, to_play, rules)
        return turn.chance(0, BANK if bank else dice_left)


class Turn:
    """A player's turn, as the arguments of `advise` describe it, and what its moves are worth.

    A move keeps `points` more, and then rolls `dice` or banks. A `total` is the score with the
    turn's points. Worths are whole numbers, so that a Pico and a computer give the same advice.
    """

    def __init__(
        self,
        file: "Any",
        banked: int,
        turn_points: int,
        played: "Sequence[int]",
        to_play: "Sequence[int]",
        rules: Rules,
    ) -> None:
        check_points(banked, "the score")
        check_points(turn_points, "the turn's points")
        rivals = items(played, "the rivals' scores") + items(to_play, "the rivals' scores")
        whole(len(rivals), "the number of rivals", 0, MAX_PLAYERS - 1)
        self.leader = max([check_points(rival, "a rival's score") for rival in rivals], default=0)
        check_known(rules)
        name = rules.set_like("goal", "ending")
        self.tables = Tables(file, NAMES.index(name))
        self.rules = rules
        self.banked = banked
        self.total = banked + turn_points
        self.played = played
        self.to_play = to_play
        self.lowest = banked + rules.minimum(banked)  # the lowest total that may be banked
        self.is_last = self.leader >= rules.goal  # whether this is the player's last turn
        self.is_duel = name == "original" and len(rivals) > 0  # only that set is solved for two

    def worth(self, points: int, dice: int) -> int:
        """More is better."""
        total = self.total + points
        if dice == BANK and total < self.lowest:
            return -1
        if self.is_duel:
            # Among several rivals, a move is only as good as it is against the most dangerous.
            worth = WON
            if self.is_last:
                worth = self._last_turn(self.leader - total, dice)
            elif self.played:
                worth = self._duel(SECOND, total, dice, max(self.played))
            if self.to_play:
                worth = min(worth, self._duel(FIRST, total, dice, max(self.to_play)))
            return worth
        return self._with_no_duel(total, dice)

    def _with_no_duel(self, total: int, dice: int) -> int:
        """For a player who is alone, or whose rules are not solved for two."""
        targets = [self.lowest - STEP]
        targets += self.played
        targets += [rival + LEAD for rival in self.to_play]
        to_beat = max(targets)
        if self.is_last:
            return self._last_turn(to_beat - total, dice)
        # It plays as if alone, but to a goal well past a close rival, where the tables reach.
        goal = max(self.rules.goal, to_beat + STEP)
        return self._alone(min(goal, self.banked + self.rules.goal), total, dice)

    def turns_saved(self, points: int, dice: int) -> "float | None":
        """For a player who is alone: `worth` in turns, compared with a bust."""
        if self.rules.three_busts:
            return None  # That depends on the run of busts, which the coach is not told.
        return self.worth(points, dice) / UNIT

    def chance(self, points: int, dice: int) -> "float | None":
        """`worth` as the chance of winning, where the tables have it exactly."""
        total, goal = self.total + points, self.rules.goal
        if total < self.lowest:
            return None
        if dice == BANK and self.is_last and total < self.leader:
            return 0.0
        last_turn = self.is_last and self.banked < goal
        banks_the_goal = self.is_duel and dice == BANK and total >= goal
        if self.to_play or not (last_turn or banks_the_goal):
            return None
        worth = self.worth(points, dice)
        if worth == WON:
            return 1.0
        return 1 / (1 + exp((EVEN - worth) / UNIT))

    def _alone(self, goal: int, total: int, dice: int) -> int:
        """The turns that the move saves on the way to `goal`, compared with a bust."""
        has_opened = self.banked > 0 or not self.rules.opening
        if has_opened:
            after_bust = self.tables.turns((goal - self.banked) // STEP)
        elif total >= self.lowest:
            after_bust = self.tables.turns_from_start(goal)
        else:
            return self.tables.rolling_to_open(goal, total // STEP, dice)
        distance = max(goal - total, 0) // STEP
        stake = after_bust - self.tables.turns(distance)
        if dice == BANK:
            return stake
        return self.tables.rolling_alone(distance, dice, stake)

    def _last_turn(self, behind: int, dice: int) -> int:
        """The odds of passing a leader who has reached the goal, in this turn."""
        if dice != BANK:
            return self.tables.last_turn(behind // STEP, dice)
        if behind == 0:
            return EVEN
        return LOST if behind > 0 else WON

    def _duel(self, seat: int, total: int, dice: int, rival: int) -> int:
        """The odds of beating one rival who has yet to reach the goal."""
        if seat == SECOND and dice == BANK and total >= self.rules.goal:
            return WON
        head_start = GOAL - self.rules.goal  # The short game is the second half of the long one.
        own = Place(TOTALS[seat], head_start + total)
        theirs = Place(RIVALS, head_start + rival)
        banking = self.tables.banking_in_duel(seat, own, theirs)
        if dice == BANK:
            return banking
        # In the last turn, a bust is as bad as having no score at all.
        after_bust = Place(TOTALS[seat], 0 if self.is_last else head_start + self.banked)
        stake = banking - self.tables.banking_in_duel(seat, after_bust, theirs)
        return self.tables.rolling_in_duel(seat, own, theirs, dice, stake)

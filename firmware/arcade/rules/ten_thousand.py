"""Ten Thousand: roll six dice, keep some that score, then bank or roll the others."""

from arcade import Sequence
from arcade.rules import house_rules
from arcade.rules.errors import IllegalMove, face, flag, items, whole
from arcade.rules.house_rules import ORIGINAL, RUNS, Rules, check_points, total

GOAL = ORIGINAL.goal
DICE = 6
MAX_PLAYERS = 6


def score(dice: "Sequence[int]", rules: Rules = ORIGINAL) -> int:
    """The points for `dice` kept together from one roll, or 0 if any of them does not score."""
    return total(rules.parts(tuple(sorted(check_dice(dice)))))


def keeps(roll: "Sequence[int]", rules: Rules = ORIGINAL) -> list[tuple[int, ...]]:
    """Every valid keep as a sorted tuple: the most points first, and then the fewest dice."""
    return [keep for keep, _ in scored_keeps(roll, rules)]


def scored_keeps(
    roll: "Sequence[int]", rules: Rules = ORIGINAL
) -> list[tuple[tuple[int, ...], int]]:
    """(keep, points) for each of `keeps(roll)`, in that order."""
    roll = tuple(sorted(check_dice(roll)))
    found = _keeps_face_by_face(roll, rules)
    # Only in a run, or with the whole roll, do dice of different faces score together.
    together = [run for run in RUNS.values() if set(run).issubset(roll)]
    if len(roll) == DICE:
        together.append(roll)
    for keep in together:
        points = total(rules.parts(keep))
        if points:
            found[keep] = points
    # With a minus sign, a plain sort puts the most points first. A sort with a key would be
    # slow, because MicroPython calls the key again for every comparison.
    ranked = sorted([(-points, len(keep), keep) for keep, points in found.items()])
    return [(keep, found[keep]) for _, _, keep in ranked]


def _keeps_face_by_face(roll: tuple[int, ...], rules: Rules) -> dict[tuple[int, ...], int]:
    """The points of each keep that takes some scoring dice of one face or more."""
    found: dict[tuple[int, ...], int] = {}
    for die in sorted(set(roll)):
        of_lower_faces = list(found.items())
        for count in range(1, roll.count(die) + 1):
            alike = (die,) * count
            points = total(rules.parts(alike))
            if points:
                found[alike] = points
                for lower, lower_points in of_lower_faces:
                    found[lower + alike] = lower_points + points
    return found


def best_keeps(roll: "Sequence[int]", rules: Rules = ORIGINAL) -> list[tuple[tuple[int, ...], int]]:
    """Of `scored_keeps`, the best of each size. Fewer points from as many dice are never better."""
    best, sizes = [], []
    for keep, points in scored_keeps(roll, rules):
        if len(keep) not in sizes:
            sizes.append(len(keep))
            best.append((keep, points))
    return best


def dice_after(keep: "Sequence[int]", dice_left: int) -> int:
    """How many dice are free after a keep. Once all six have scored, all are free again."""
    return DICE if len(keep) == dice_left else dice_left - len(keep)


def check_keep(
    keep: "Sequence[int]", roll: "Sequence[int]", strict: bool = False, rules: Rules = ORIGINAL
) -> int:
    """The points for `keep`, if it can be kept from `roll`. Strict play allows a keep worth 0."""
    points = score(keep, rules)
    for die in keep:
        rolled = roll.count(die)
        if keep.count(die) > rolled:
            some = f"only {rolled}" if rolled else "none"
            raise IllegalMove(f"{some} of the dice just rolled showed a {die}")
    if points or strict:
        return points
    if not keep:
        raise IllegalMove("keep at least one die that scores")
    which = ": 1s, 5s, and three or more of a kind" if rules.name == "original" else ""
    raise IllegalMove("keep only dice that score" + which)


def check_bank(points: int, minimum: int) -> None:
    if points < minimum:
        raise IllegalMove(f"you need {minimum} to bank, and have only {points}")


def check_dice(dice: object) -> tuple[int, ...]:
    """Check for at most six faces."""
    faces = tuple([face(die) for die in items(dice, "the dice")])
    if len(faces) > DICE:
        raise IllegalMove(f"there are only {DICE} dice, not {len(faces)}")
    return faces


class Game:
    """A turn is roll(), keep(), and then bank() or roll() again."""

    def __init__(self, players: int = 1, strict: bool = False, rules: Rules = ORIGINAL) -> None:
        if not isinstance(rules, Rules):
            raise IllegalMove(f"rules must be Rules(...) or a set such as FARKLE, not {rules!r}")
        whole(players, "the number of players", 1, MAX_PLAYERS)
        self.scores = [0] * players
        self.turns = [0] * players  # How many each player has finished.
        self.busts = [0] * players  # Each player's busts in a row, where the rules count them.
        self.strict = bool(strict)
        self.rules = rules
        self.turn_points = 0
        self.rolled: tuple[int, ...] = ()  # The roll that awaits a keep.
        self.locked: tuple[int, ...] = ()  # In the order kept; empty again once all six scored.

    @property
    def player(self) -> int:
        """Whose turn it is, counted from 0."""
        return sum(self.turns) % len(self.turns)

    @property
    def banked(self) -> int:
        """That player's score, without the turn's points."""
        return self.scores[self.player]

    @property
    def dice_left(self) -> int:
        return DICE - len(self.locked)

    @property
    def minimum(self) -> int:
        """The least that this turn may bank."""
        return self.rules.minimum(self.banked)

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.rules.goal and self.ends_before(self.player)

    def ends_before(self, player: int) -> bool:
        """Once the goal is reached, whether the game ends when this player's turn comes."""
        if self.rules.ending == "round":
            return player == 0
        if self.rules.ending == "one more":
            return self.scores[player] >= self.rules.goal
        return True

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        best = max(self.scores)
        return [player for player, points in enumerate(self.scores) if points == best]

    def roll(self, dice: "Sequence[int]") -> bool:
        """Take what the free dice show. False is a bust, which ends the turn."""
        self._check_no_roll_awaits()
        dice = check_dice(dice)
        if len(dice) != self.dice_left:
            wanted = "1 die" if self.dice_left == 1 else f"{self.dice_left} dice"
            raise IllegalMove(f"roll {wanted}, not {len(dice)}")
        if scored_keeps(dice, self.rules):
            self.rolled = dice
            return True
        self._bust()
        return False

    def keep(self, dice: "Sequence[int]") -> int:
        """Lock `dice` and give their points. In strict play an invalid keep busts and gives 0."""
        self._check_not_over()
        if not self.rolled:
            raise IllegalMove("roll first")
        points = check_keep(dice, self.rolled, self.strict, self.rules)
        if not points:
            self._bust()
            return 0
        self.turn_points += points
        self.rolled = ()
        self.locked += tuple(dice)
        if len(self.locked) == DICE:
            self.locked = ()
        return points

    def bank(self) -> int:
        """Add the turn's points to the score, end the turn, and give those points."""
        self._check_no_roll_awaits()
        points = self.turn_points
        if not points:
            raise IllegalMove("there is nothing to bank: roll first")
        check_bank(points, self.minimum)
        self.scores[self.player] += points
        self.busts[self.player] = 0
        self._end_turn()
        return points

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMove("the game is over")

    def _check_no_roll_awaits(self) -> None:
        self._check_not_over()
        if self.rolled:
            raise IllegalMove("keep some dice from this roll first")

    def _bust(self) -> None:
        player, penalty = self.player, self.rules.three_busts
        if penalty:
            self.busts[player] += 1
            if self.busts[player] == 3:
                self.busts[player] = 0
                self.scores[player] = max(self.scores[player] - penalty, 0)
        self._end_turn()

    def _end_turn(self) -> None:
        self.turns[self.player] += 1
        self.turn_points = 0
        self.rolled = self.locked = ()

    def state(self) -> list[object]:
        """[strict, scores, turns, turn_points, locked, rolled]; house rules add [rules, busts]."""
        state: list[object] = [int(self.strict), list(self.scores), list(self.turns)]
        state += [self.turn_points, list(self.locked), list(self.rolled)]
        if self.rules != ORIGINAL:
            state += [self.rules.state(), list(self.busts)]
        return state


def restore(state: object) -> Game:
    """The game that `Game.state()` described."""
    parts = items(state, "a saved game")
    strict, scores, turns, turn_points, locked, rolled = items(parts[:6], "a saved game", 6)
    scores = items(scores, "the scores")
    players = len(scores)
    game = Game(players, flag(strict, "strict"))
    if len(parts) > 6:
        rules, busts = items(parts, "a saved game", 8)[6:]
        game.rules = house_rules.restore(rules)
        game.busts = [whole(n, "a run of busts", 0, 2) for n in items(busts, "busts", players)]
    game.scores = [check_points(points, "a score") for points in scores]
    game.turns = [whole(n, "a count of turns", 0) for n in items(turns, "the turns", players)]
    game.turn_points = check_points(turn_points, "the turn's points")
    game.locked = check_dice(locked)
    whole(game.dice_left, "the number of free dice", 1)
    roll = check_dice(rolled)
    if roll and not game.roll(roll):
        raise IllegalMove("a roll that awaits a keep must have one")
    return game

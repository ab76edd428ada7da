"""Squares without its grid, which may be on paper: whose turn it is, and what they rolled."""

from arcade import Sequence
from arcade.rules.errors import IllegalMove, face, items, whole

MAX_PLAYERS = 6


def difference(first: int, second: int) -> int:
    return abs(face(first) - face(second))


def check_roll(dice: object) -> tuple[int, ...]:
    first, second = items(dice, "a roll", 2)
    return face(first), face(second)


class Turns:
    """A turn is roll(), and then end_turn() once the line is shaded."""

    def __init__(self, players: int) -> None:
        self.players = whole(players, "the number of players", 2, MAX_PLAYERS)
        self.player = 0  # Whose turn it is, counted from 0.
        self.rolled: tuple[int, ...] = ()  # The roll that awaits its line.
        # The player and the roll that `take_back` goes back to.
        self._before: tuple[int, tuple[int, ...]] | None = None

    @property
    def difference(self) -> int:
        if not self.rolled:
            raise IllegalMove("roll first")
        return difference(*self.rolled)

    def roll(self, dice: "Sequence[int]") -> None:
        if self.rolled:
            raise IllegalMove("shade a line first")
        rolled = check_roll(dice)
        if self._before is None:  # After `end_turn`, both steps are taken back as one.
            self._before = (self.player, self.rolled)
        self.rolled = rolled

    def end_turn(self) -> None:
        self._before = (self.player, self.rolled)
        self.player = (self.player + 1) % self.players
        self.rolled = ()

    @property
    def can_take_back(self) -> bool:
        return self._before is not None

    def take_back(self) -> None:
        """Go back to the player and the roll from before the last roll. It works only once."""
        if self._before is None:
            raise IllegalMove("there is no roll to take back")
        self.player, self.rolled = self._before
        self._before = None

    def state(self) -> list[object]:
        """[players, player, rolled], and then the [player, rolled] that `take_back` would give."""
        state: list[object] = [self.players, self.player, list(self.rolled)]
        if self._before is not None:
            player, rolled = self._before
            state.append([player, list(rolled)])
        return state


def restore(state: object) -> Turns:
    """The turns that `Turns.state()` described."""
    parts = items(state, "a saved game")
    whole(len(parts), "the length of a saved game", 3, 4)
    turns = Turns(whole(parts[0], "the number of players", 2))
    turns.player, turns.rolled = _restore_turn(parts[1:3], turns.players)
    if len(parts) > 3:
        turns._before = _restore_turn(parts[3], turns.players)
    return turns


def _restore_turn(state: object, players: int) -> tuple[int, tuple[int, ...]]:
    player, rolled = items(state, "a turn", 2)
    roll = check_roll(rolled) if items(rolled, "a roll") else ()
    return whole(player, "the player", 0, players - 1), roll

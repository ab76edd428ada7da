"""A match of Coin Dice: the game against the house, and the throw that lies on the table."""

from arcade.rules import coin_dice
from arcade.rules.errors import face, flag, items


class Throw:
    """One flip and one roll."""

    def __init__(self, first: int, second: int, heads: bool) -> None:
        self.change = coin_dice.change(first, second, heads)
        self.dice = (first, second)
        self.heads = heads


class Match(coin_dice.Game):
    """A game that remembers its `last` throw."""

    def __init__(self) -> None:
        super().__init__()
        self.last: Throw | None = None

    def play(self, first: int, second: int, heads: bool) -> int:
        change = super().play(first, second, heads)
        self.last = Throw(first, second, heads)
        return change

    def state(self) -> list[int]:
        """[balance, rolls], and after a throw its left die, its right die, and 1 for heads."""
        state = super().state()
        if self.last:
            first, second = self.last.dice
            state += [first, second, int(self.last.heads)]
        return state


def restore(state: object) -> Match:
    """The match that `Match.state()` described."""
    parts = items(state, "a saved game")
    game = coin_dice.restore(parts[:2])
    match = Match()
    match.balance, match.rolls = game.balance, game.rolls
    if len(parts) > 2:
        first, second, heads = items(parts[2:], "the last throw", 3)
        match.last = Throw(face(first), face(second), flag(heads, "the coin"))
    return match

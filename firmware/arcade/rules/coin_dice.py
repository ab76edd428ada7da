"""Coin Dice: flip a coin and roll two dice against the house."""

from arcade.rules.errors import IllegalMove, face, items, whole

START = 200
GOAL = 400

# left die: (heads, tails)
PAYOUTS = {
    1: (2, -7),
    2: (6, -9),
    3: (10, -11),
    4: (14, -13),
    5: (18, -15),
    6: (20, -16),
}
DOUBLES = (30, -25)


def change(first: int, second: int, heads: bool) -> int:
    """The points won, or lost as a negative number. `first` is the left die."""
    double = face(first) == face(second)
    won, lost = DOUBLES if double else PAYOUTS[first]
    if heads not in (True, False):
        raise IllegalMove(f"a coin shows heads (True) or tails (False), not {heads!r}")
    return won if heads else lost


class Game:
    """The balance, which each call of play() changes."""

    def __init__(self) -> None:
        self.balance = START
        self.rolls = 0

    @property
    def won(self) -> bool:
        return self.balance >= GOAL

    @property
    def over(self) -> bool:
        return self.won or self.balance <= 0

    def play(self, first: int, second: int, heads: bool) -> int:
        """Settle one flip and roll, and give the change in the balance."""
        if self.over:
            raise IllegalMove("the game is over")
        points = change(first, second, heads)
        self.balance += points
        self.rolls += 1
        return points

    def state(self) -> list[int]:
        return [self.balance, self.rolls]


def restore(state: object) -> Game:
    """The game that `Game.state()` described."""
    balance, rolls = items(state, "a saved game", 2)
    game = Game()
    # The last roll can take the balance past either end, and a double takes it furthest.
    won, lost = DOUBLES
    game.balance = whole(balance, "the balance", 1 + lost, GOAL - 1 + won)
    game.rolls = whole(rolls, "the number of rolls", 0)
    return game

"""A match of Squares with its grid: the rolls, the lines that they shade, and the computers."""

from arcade import Callable, Sequence
from arcade.rules import squares, squares_bot
from arcade.rules.errors import IllegalMove, flag, items, whole
from arcade.rules.squares_turns import MAX_PLAYERS, check_roll, difference


class Turn:
    """A turn that has been played."""

    def __init__(self, player: int, roll: tuple[int, ...], line: "int | None", points: int) -> None:
        self.player = player
        self.roll = roll
        self.line = line  # None if the turn was lost
        self.points = points


class Match:
    """A turn is roll(), and then play() of one of moves()."""

    def __init__(self, computers: "Sequence[bool]", short: bool = False) -> None:
        """`computers` says for each seat whether the computer plays it."""
        self.players = whole(len(computers), "the number of players", 2, MAX_PLAYERS)
        self.computers = list(computers)
        self.game = squares.Game(self.players, short)
        self.rolled: tuple[int, ...] = ()  # The roll that awaits its line.
        self.history: list[Turn] = []

    @property
    def player(self) -> int:
        return self.game.player

    @property
    def difference(self) -> int:
        if not self.rolled:
            raise IllegalMove("roll first")
        return difference(*self.rolled)

    def roll(self, dice: "Sequence[int]") -> None:
        if self.game.over:
            raise IllegalMove("the game is over")
        if self.rolled:
            raise IllegalMove("shade a line first")
        self.rolled = check_roll(dice)

    def moves(self) -> "list[int | None]":
        """The lines that the roll may shade. With none free, the one move is None: a lost turn."""
        if not self.rolled:
            return []
        lines = self.game.lines_for(self.difference)
        return list(lines) if lines else [None]

    def play(self, line: "int | None") -> Turn:
        player = self.player
        points = self.game.play(self.difference, line)
        turn = Turn(player, self.rolled, line, points)
        self.history.append(turn)
        self.rolled = ()
        return turn

    @property
    def computers_turn(self) -> bool:
        return self.computers[self.player] and not self.game.over

    def reply(self, throw: "Callable[[int], Sequence[int]]") -> Turn:
        """Play a computer's turn, with a roll from `throw(count)`."""
        if not self.computers_turn:
            raise IllegalMove("it is not the computer's turn")
        if not self.rolled:
            self.roll(throw(2))
        return self.play(squares_bot.choose(self.game, self.difference))

    @property
    def person_won(self) -> bool:
        return any(not self.computers[player] for player in self.game.winners)

    def state(self) -> list[object]:
        """[computers, rolls, lines], then 1 if short. A roll more than the lines awaits its own."""
        computers = [int(computer) for computer in self.computers]
        rolls = [list(turn.roll) for turn in self.history]
        if self.rolled:
            rolls.append(list(self.rolled))
        state: list[object] = [computers, rolls, [turn.line for turn in self.history]]
        if self.game.short:
            state.append(1)
        return state


def restore(state: object) -> Match:
    """The match that `Match.state()` described. Its turns are played again, and so checked."""
    parts, short = squares.parts_and_short(state, 3)
    computers, rolls, lines = [items(part, "each part") for part in parts]
    whole(len(rolls) - len(lines), "the rolls that await a line", 0, 1)
    match = Match([flag(computer, "a computer") for computer in computers], short)
    for roll, line in zip(rolls, lines):
        match.roll(check_roll(roll))
        match.play(None if line is None else whole(line, "a line", 0))
    if len(rolls) > len(lines):
        match.roll(check_roll(rolls[-1]))
    return match

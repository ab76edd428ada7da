"""Squares: roll two dice, and shade a side of a box whose number is their difference.

Boxes are numbered in reading order, 0 to 71. So are lines: first the level ones, 0 to 80,
then the upright ones, 81 to 160. The short game uses the top left corner, under the same numbers.
"""

from arcade.rules.errors import IllegalMove, items, whole
from arcade.rules.squares_turns import difference as difference

GRID = (
    (1, 4, 2, 3, 3, 2, 4, 5, 0),
    (4, 5, 1, 0, 1, 5, 0, 2, 4),
    (3, 2, 5, 3, 2, 0, 3, 4, 5),
    (0, 5, 3, 4, 3, 2, 1, 5, 1),
    (2, 1, 0, 4, 0, 5, 0, 2, 3),
    (3, 4, 2, 1, 5, 4, 3, 0, 2),
    (0, 1, 0, 5, 3, 1, 2, 1, 4),
    (2, 5, 4, 1, 4, 5, 3, 1, 0),
)
SHORT_GRID = tuple(row[:5] for row in GRID[:4])
ROWS = len(GRID)
COLUMNS = len(GRID[0])
BOXES = ROWS * COLUMNS
_LEVEL_LINES = BOXES + COLUMNS
LINES = _LEVEL_LINES + BOXES + ROWS


def number(box: int) -> int:
    """The number printed in `box`, which is also what it scores."""
    row, column = divmod(whole(box, "a box", 0, BOXES - 1), COLUMNS)
    return GRID[row][column]


def sides(box: int) -> tuple[int, int, int, int]:
    """The lines above, below, left and right of `box`."""
    row, column = divmod(whole(box, "a box", 0, BOXES - 1), COLUMNS)
    above = row * COLUMNS + column
    left = _LEVEL_LINES + row * (COLUMNS + 1) + column  # A row has one more upright than boxes.
    return above, above + COLUMNS, left, left + 1


def ends(line: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """The two corners that `line` joins, each as (row, column) from the top left."""
    whole(line, "a line", 0, LINES - 1)
    if line < _LEVEL_LINES:
        row, column = divmod(line, COLUMNS)
        return (row, column), (row, column + 1)
    row, column = divmod(line - _LEVEL_LINES, COLUMNS + 1)
    return (row, column), (row + 1, column)


def boxes_beside(line: int) -> list[int]:
    """The two boxes that `line` is a side of, or one on the border."""
    (row, column), _ = ends(line)
    if line < _LEVEL_LINES:
        places = [(row - 1, column), (row, column)]  # above it and below it
    else:
        places = [(row, column - 1), (row, column)]  # to its left and to its right
    boxes = []
    for row, column in places:
        if 0 <= row < ROWS and 0 <= column < COLUMNS:
            boxes.append(row * COLUMNS + column)
    return boxes


class Game:
    """The grid and the scores. A turn is one call of play()."""

    def __init__(self, players: int, short: bool = False) -> None:
        self.short = short
        self.grid = SHORT_GRID if short else GRID
        self.boxes: list[int] = []
        for row, numbers in enumerate(self.grid):
            self.boxes += [row * COLUMNS + column for column in range(len(numbers))]
        self.lines = sorted({line for box in self.boxes for line in sides(box)})
        # With more players than lines, some could never shade one.
        whole(players, "the number of players", 2, len(self.lines))
        self.scores = [0] * players
        self.lost_turns = [0] * players
        self.owners: list[int | None] = [None] * BOXES  # Who closed each box.
        self.shaded: set[int] = set()
        self.moves: list[tuple[int, int | None]] = []  # Each turn's difference and line.

    @property
    def player(self) -> int:
        return len(self.moves) % len(self.scores)

    @property
    def over(self) -> bool:
        return len(self.shaded) == len(self.lines)

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        best = max(self.scores)
        return [player for player, points in enumerate(self.scores) if points == best]

    def boxes_beside(self, line: int) -> list[int]:
        """Those that are in play: the short game has fewer."""
        return [box for box in boxes_beside(line) if box in self.boxes]

    def free_sides(self, box: int) -> list[int]:
        return [line for line in sides(box) if line not in self.shaded]

    def lines_for(self, difference: int) -> list[int]:
        """The lines that a roll with this difference may shade, in order."""
        whole(difference, "the difference", 0, 5)
        boxes = [box for box in self.boxes if number(box) == difference]
        return sorted({line for box in boxes for line in self.free_sides(box)})

    def play(self, difference: int, line: "int | None") -> int:
        """Take the turn and give its points. `line` is None for a lost turn."""
        self._check(difference, line)
        player = self.player
        self.moves.append((difference, line))
        if line is None:
            self.lost_turns[player] += 1
            return 0
        self.shaded.add(line)
        points = 0
        for box in self.boxes_beside(line):
            if not self.free_sides(box):
                self.owners[box] = player
                points += number(box)
        self.scores[player] += points
        return points

    def _check(self, difference: int, line: "int | None") -> None:
        if self.over:
            raise IllegalMove("the game is over")
        whole(difference, "the difference", 0, 5)
        if line is None:
            if self.lines_for(difference):
                raise IllegalMove(f"a box with a {difference} has a free side: you must shade one")
        elif difference not in [number(box) for box in self.boxes_beside(line)]:
            raise IllegalMove(f"that line is not a side of a box with a {difference}")
        elif line in self.shaded:
            raise IllegalMove("that line is already shaded")

    def undo(self) -> tuple[int, "int | None"]:
        """Take back the last turn, and give its (difference, line)."""
        if not self.moves:
            raise IllegalMove("there is no turn to take back")
        difference, line = self.moves.pop()
        if line is None:
            self.lost_turns[self.player] -= 1
        else:
            self.shaded.remove(line)
            for box in boxes_beside(line):
                if self.owners[box] is not None:
                    self.owners[box] = None
                    self.scores[self.player] -= number(box)
        return difference, line

    def state(self) -> list[object]:
        """[players, turns], then 1 if short. A turn is [difference, line], or [difference]."""
        turns = []
        for rolled, line in self.moves:
            turns.append([rolled] if line is None else [rolled, line])
        state: list[object] = [len(self.scores), turns]
        if self.short:
            state.append(1)
        return state


def restore(state: object) -> Game:
    """The game that `Game.state()` described. Its turns are played again, and so checked."""
    (players, turns), short = parts_and_short(state, 2)
    game = Game(whole(players, "the number of players", 2), short)
    for turn in items(turns, "the turns"):
        numbers = [whole(part, "each part of a turn", 0) for part in items(turn, "a turn")]
        whole(len(numbers), "the length of a turn", 1, 2)
        line = numbers[1] if len(numbers) == 2 else None
        game.play(numbers[0], line)
    return game


def parts_and_short(state: object, count: int) -> tuple[tuple[object, ...], bool]:
    """A saved game's `count` parts, and whether the 1 that marks a short game follows them."""
    parts = items(state, "a saved game")
    if len(parts) == count + 1 and parts[-1] == 1:
        return parts[:count], True
    return items(parts, "a saved game", count), False

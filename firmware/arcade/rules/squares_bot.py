"""The computer's choice in Squares: the most points now, and then the smallest gift."""

from arcade.rules.squares import Game, number

_WAYS = (6, 10, 8, 6, 4, 2)  # Of the 36 rolls, how many give each difference.


def choose(game: Game, difference: int) -> "int | None":
    """The line to pass to `game.play`: None if the turn is lost."""
    lines = game.lines_for(difference)
    if not lines:
        return None
    return max(lines, key=lambda line: _merit(game, line))


def _merit(game: Game, line: int) -> tuple[int, int]:
    """More is better. Pairs are compared by their first part, and only then by their second."""
    points = gift = 0
    for box in game.boxes_beside(line):
        others = [side for side in game.free_sides(box) if side != line]
        if not others:
            points += number(box)
        elif len(others) == 1:
            # The next player can close this box with the number on either side of its last line.
            differences = {number(beside) for beside in game.boxes_beside(others[0])}
            gift += number(box) * sum(_WAYS[difference] for difference in differences)
    return points, -gift

"""How often the Squares computer beats a player who takes the most points and is otherwise random.

Run it as `python tools/benchmarks/squares_bot.py`.
"""

import argparse
import random
from collections import Counter

from rich.progress import track
from scipy.stats import binomtest

from arcade.rules import squares, squares_bot


def greedy(game: squares.Game, difference: int, rng: random.Random) -> int | None:
    points = {}
    for line in game.lines_for(difference):
        points[line] = game.play(difference, line)
        game.undo()
    most = max(points.values(), default=0)
    return rng.choice([line for line in points if points[line] == most]) if points else None


def outcome(seat: int, short: bool, rng: random.Random) -> str:
    game = squares.Game(2, short)
    while not game.over:
        difference = squares.difference(rng.randint(1, 6), rng.randint(1, 6))
        if game.player == seat:
            game.play(difference, squares_bot.choose(game, difference))
        else:
            game.play(difference, greedy(game, difference, rng))
    if len(game.winners) > 1:
        return "tied"
    return "won" if game.winners == [seat] else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="play on the short grid")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be 1 or more")
    rng = random.Random(args.seed)
    games = track(range(args.games), "Playing", transient=True)
    tally = Counter(outcome(game % 2, args.short, rng) for game in games)
    test = binomtest(tally["won"], args.games)
    low, high = test.proportion_ci(method="wilson")
    print(f"{tally['won']} won, {tally['tied']} tied, {tally['lost']} lost, in alternating seats")
    print(f"win rate {test.statistic:.1%} (95% Wilson interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()

"""How often the coach wins a table of players who follow its solo advice, blind to their rivals.

Run it as `python tools/benchmarks/coach.py`. Each game is played twice with the same dice for each
turn: with the coach in one seat, and with a blind player there. The seat moves on with every game.
"""

import argparse
import random
from itertools import product
from statistics import NormalDist, fmean, stdev

from rich.progress import track

from arcade.rules import coach
from arcade.rules.house_rules import CHOICES, GOALS, NAMES, SETS, Rules
from arcade.rules.ten_thousand import MAX_PLAYERS, Game
from arcade.rules.ten_thousand_match import Match


def share(rules: Rules, players: int, seat: int, seed: str, sees: bool) -> float:
    """The seat's share of one game's win. It `sees` the rivals' scores, or is blind like them."""
    game = Game(players, rules=rules)
    match = Match(game)
    while not game.over:
        player = game.player
        rng = random.Random(f"{seed} {sum(game.turns)}")
        while match.roll(rng.choices(range(1, 7), k=game.dice_left)):
            if sees and player == seat:
                move = match.advice()
            else:
                turn = game.scores[player], game.turn_points, game.rolled
                move = match.move(*coach.advise(*turn, rules=rules))
            match.play(move)
            if move.bank:
                break
    return (seat in game.winners) / len(game.winners)


def gain(rules: Rules, players: int, seat: int, seed: str) -> float:
    return share(rules, players, seat, seed, True) - share(rules, players, seat, seed, False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=NAMES, nargs="+", default=NAMES)
    parser.add_argument("--goals", type=int, choices=GOALS, nargs="+", default=GOALS)
    parser.add_argument("--ending", choices=CHOICES["ending"], help="in place of each set's own")
    parser.add_argument("--players", type=int, choices=range(2, MAX_PLAYERS + 1), default=2)
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 60 or args.games % 60:
        parser.error("--games must be a multiple of 60, so that every seat has as many")
    players = args.players
    for name, goal in product(args.rules, args.goals):
        rules = SETS[name].but(goal=goal, ending=args.ending or SETS[name].ending)
        games = track(range(args.games), f"{name} to {goal}", transient=True)
        gains = [gain(rules, players, game % players, f"{args.seed} {game}") for game in games]
        # Over all seats a blind player wins exactly 1 in `players`, so only the gain is sampled.
        wins = 1 / players + fmean(gains)
        margin = NormalDist().inv_cdf(0.975) * stdev(gains) / args.games**0.5
        print(
            f"{name} to {goal}: a blind player wins {1 / players:.1%}, and the coach {wins:.1%}"
            f" (95% interval {wins - margin:.1%} to {wins + margin:.1%})"
        )


if __name__ == "__main__":
    main()

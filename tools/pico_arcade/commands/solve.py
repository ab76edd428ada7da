import argparse
from pathlib import Path

from arcade.rules.coach import FIRST, SECOND
from arcade.rules.house_rules import GOALS, NAMES, ORIGINAL, SETS, STEP, Rules
from arcade.rules.ten_thousand import DICE, GOAL
from pico_arcade.errors import BadInput
from pico_arcade.solver import coached, coached_duel, data_file, duel, perfect


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=NAMES,
        default="original",
        help="the set of house rules (default: %(default)s)",
    )
    parser.add_argument(
        "--goal",
        type=int,
        choices=GOALS,
        default=GOAL,
        help="the score to reach (default: %(default)s)",
    )
    parser.add_argument(
        "--players",
        type=int,
        choices=(1, 2),
        default=1,
        help="1 for the fewest turns (the default), or 2 for the best chance against a rival",
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--against-coach",
        action="store_true",
        help="with --players 2, also compute how often the coach beats perfect play",
    )
    either.add_argument(
        "--coach-data",
        type=Path,
        metavar="FILE",
        help="in place of the report, write all the coach's tables to FILE; this takes a minute",
    )


def run(args: argparse.Namespace) -> int:
    if args.against_coach and args.players != 2:
        raise BadInput("--against-coach needs --players 2")
    rules = SETS[args.rules].but(goal=args.goal)
    if args.players == 2 and rules != ORIGINAL:
        raise BadInput("--players 2 is solved only for the original's rules, to 10000")
    if args.coach_data:
        args.coach_data.write_bytes(data_file.solve())
        print(f"Wrote {args.coach_data}")
    elif args.players == 1:
        _report_solo(rules)
    else:
        _report_duel()
        if args.against_coach:
            _report_coach_in_duel()
    return 0


def _report_solo(rules: Rules) -> None:
    best, advised = perfect.expected_turns(rules), coached.expected_turns(rules)
    print(f"The rules are {rules.name}, and the goal is {rules.goal:,}.")
    print(f"Perfect solo play of Ten Thousand takes {best[0]:.6f} turns on average.")
    print(f"Following the coach takes {advised[0] - best[0]:.6f} more.")
    print("\nbanked  turns to go  with the coach")
    for banked in (*range(0, rules.goal, 1000), rules.goal - STEP):
        print(f"{banked:6}  {best[banked // STEP]:11.6f}  {advised[banked // STEP]:14.6f}")


def _report_duel() -> None:
    print("Perfect play of Ten Thousand for two, with a tie as half a win. This takes a minute.")
    print("\nbehind  the last turn wins")
    for behind in 500, 1000, 2000, 4000:
        print(f"{behind:6}  {duel.last_turn()[behind // STEP + 1, DICE]:18.4f}")
    print("\n  each  the first seat wins", flush=True)
    for each in (*range(0, GOAL, 1000), GOAL - STEP):
        print(f"{each:6}  {1 - duel.chances()[SECOND, each // STEP, each // STEP]:19.4f}")


def _report_coach_in_duel() -> None:
    print("\nAgainst perfect play, the coach wins:", flush=True)
    first = 1 - coached_duel.chances(FIRST)[SECOND, 0, 0]
    second = coached_duel.chances(SECOND)[SECOND, 0, 0]
    print(f"{first:.4f} in the first seat, {second:.4f} in the second, ", end="")
    print(f"{(first + second) / 2:.4f} over both.")

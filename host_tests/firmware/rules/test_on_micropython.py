"""The test files named in PORTABLE also run under MicroPython, so they cannot import pytest."""

import re
from pathlib import Path

import pytest

from support import portable
from support.programs import run_micropython

PORTABLE = [
    *("coach", "kit", "notation"),
    *("coin_dice", "coin_dice_match"),
    *("squares", "squares_bot", "squares_match", "squares_turns"),
    *("house_coach", "house_games", "house_rules", "house_runs"),
    *("ten_thousand", "ten_thousand_match"),
]


@pytest.mark.parametrize("rules", PORTABLE)
def test_the_same_cases_pass_under_micropython(rules):
    path = Path(__file__).with_name(f"test_{rules}.py")
    cases = re.findall(r"^def (test_\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    assert run_micropython(portable.__file__, path, heap="4M").split() == sorted(cases)


def test_the_coach_answers_alike_under_both_interpreters(capsys):
    program = (
        "from arcade.rules import coach, coach_worth\n"
        "for banked in range(0, 10000, 350):\n"
        "    for points in range(0, 10000 - banked, 250):\n"
        "        for roll in (1, 5, 4), (1, 1, 5, 2, 3), (1, 2, 5, 2, 2, 6):\n"
        "            lost = coach.cost(banked, points, roll, [5], False) * coach_worth.UNIT\n"
        "            print(coach.advise(banked, points, roll), round(lost))"
    )
    exec(program, {})
    assert run_micropython("-c", program).splitlines() == capsys.readouterr().out.splitlines()


def test_the_coach_keeps_none_of_its_data_in_the_heap():
    program = (
        "import gc\n"
        "from arcade.rules import coach, house_rules\n"
        "gc.collect(); before = gc.mem_alloc()\n"
        "for rules in house_rules.SETS.values():\n"
        "    for rivals in (), (5000,):\n"
        "        coach.advise(500, 0, (1, 5, 2), rivals, rivals, rules)\n"
        "gc.collect(); print(gc.mem_alloc() - before)"
    )
    assert int(run_micropython("-c", program, heap="140K")) < 1000


DEEPEST_IMPORT = """
import builtins, sys
real, depth, deepest = builtins.__import__, 0, 0
def counted(name, *more):
    global depth, deepest
    is_new = name not in sys.modules
    depth += is_new
    deepest = max(deepest, depth)
    module = real(name, *more)
    depth -= is_new
    return module
import arcade.console
builtins.__import__ = counted
import arcade.games.ten_thousand
print(deepest)
"""


def test_ten_thousand_loads_in_three_levels_of_imports():
    """Each level takes over 500 bytes of a Pico's stack, and a file of house rules adds one."""
    assert int(run_micropython("-c", DEEPEST_IMPORT)) == 3

"""The firmware under MicroPython's unix port."""

import random
import re

import pytest

from arcade.games import GAMES
from pico_arcade.cli import main
from support.programs import ROOT, run_micropython

PROGRAMS = ROOT / "host_tests" / "firmware" / "on_micropython"
# A Pico has 230K, but here pointers are twice as wide, and every game is loaded at once.
PICO_HEAP = "300K"


def same_output(script, capsys):
    assert main(["play", "--script", str(script), "--seed", "1"]) == 0
    printed = capsys.readouterr()
    assert (run_micropython(PROGRAMS / "run_script.py", script), "") == (printed.out, printed.err)
    return printed.out


def test_the_sample_script_prints_the_same(capsys):
    assert '"Go"' in same_output(ROOT / "host_tests" / "samples" / "roll.txt", capsys)


@pytest.mark.parametrize("number", GAMES)
def test_random_presses_print_the_same_in_every_game(number, tmp_path, capsys):
    luck = random.Random(number)
    lines = [f"tap {button}" for button in "C" * (number // 10) + "A" * (number % 10) + "B"]
    for _ in range(400):
        button = luck.choice("ABCCC")
        for verb in ("press", "release"):
            lines += [
                f"{verb} {button}",
                f"wait {luck.choice([20, 90, 400, 700, 2100, 5500])}",
                "show",
            ]
    script = tmp_path / "script.txt"
    script.write_text("\n".join(lines), encoding="utf-8")
    assert len(set(re.findall(r'"display": "(.*?)"', same_output(script, capsys)))) > 3


def test_waiting_and_tumbling_allocate_nothing():
    passed = run_micropython(PROGRAMS / "no_allocation.py").split()
    assert passed == [str(number) for number in sorted(GAMES)]


def test_a_power_cut_in_any_write_leaves_the_old_save_or_the_new():
    cuts, old, new, erases = map(int, run_micropython(PROGRAMS / "power_cuts.py").split())
    assert cuts == old + new
    assert min(old, new, erases) > 20


def test_a_full_littlefs_shows_its_code_once_and_keeps_the_old_save():
    first, second, last = run_micropython(PROGRAMS / "full_disk.py").splitlines()
    assert first.startswith("E3 HE 12")
    assert second.startswith("HE 12 =2 06")
    assert last == "202"


def test_a_crash_keeps_micropythons_own_traceback():
    program = (
        "from support.playing import playing, seen\n"
        "from arcade.games import dice\n"
        "dice.show_roll = None\n"
        "game = playing(5)\n"
        "game.tap('C')\n"
        "print(seen(game, 3000), game.board.storage.read('error.txt').decode())"
    )
    assert re.match(r"(?s)E1 00 Traceback.*dice\.py.*TypeError", run_micropython("-c", program))


def test_a_short_soak_finds_nothing():
    printed = run_micropython(PROGRAMS / "soak.py", 20_000, heap=PICO_HEAP)
    assert re.match(r"20000 events, [1-9]\d* wraps", printed)


def test_a_pico_keeps_only_the_last_games_code():
    program = (
        "import sys\n"
        "from support.playing import device, leave, seen\n"
        "from arcade import games\n"
        "class rp2: platform, modules = 'rp2', sys.modules\n"
        "import arcade; arcade.sys = rp2\n"
        "game = device()\n"
        "for number in (24, 23, 23, 7, 8, 24):\n"
        "    game.choose(number)\n"
        "    loaded = [m for m in sys.modules if 'games.' in m or m == 'arcade.rules.coach']\n"
        "    print(seen(game, 900), *sorted(loaded))\n"
        "    leave(game)\n"
    )
    large = "Go arcade.games.ten_thousand arcade.games.ten_thousand_setup arcade.rules.coach"
    small = ["Go arcade.games.coin_dice"] * 2 + ["Go arcade.games.timed_hold"] * 2
    assert run_micropython("-c", program).splitlines() == [large, *small, large]

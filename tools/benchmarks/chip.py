"""Measures the firmware and a tutorial's program on the chip emulator.

Every figure is chip time. The exit status is 1 if the firmware misses a target.
"""

import argparse
import json
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from arcade.games import GAMES
from benchmarks import presses, starting
from benchmarks.presses import COUNTER, TAPS, Figures
from emulator.chip import Chip
from pico_arcade import bundle
from pico_arcade.errors import UserError
from pico_arcade.image import runtime, uf2

PROGRAMS = Path(__file__).with_name("chip_programs")
PARTS = ("start", "inside", "latency", "taps", "refresh")
INSTALLS = ("as one UF2", "by flash")

Job = Callable[[], Figures]


def refresh(image: bytes, number: int | None) -> Figures:
    """Steadily, and then through a collection and a save."""
    panel = presses.boot(image, number)
    start = len(panel.flashes)
    panel.chip.run(200)
    steady = panel.flashes[start : start + (len(panel.flashes) - start) // 2 * 2]
    lit_ms = [[f.end_ms - f.start_ms for f in steady if f.digit == digit] for digit in (0, 1)]
    left, right = map(statistics.mean, lit_ms)
    files = panel.chip.files()
    panel.tap("C" if number else "A", 15, 100)
    if panel.chip.files() == files:
        raise RuntimeError("nothing was saved, so the gap would prove nothing")
    usual_ms, longest_ms = (
        max(b.start_ms - a.end_ms for a, b in pairwise(flashes))
        for flashes in (steady, panel.flashes[start:])
    )
    return {
        "hz": 1000 * (len(steady) - 2) / 2 / (steady[-2].start_ms - steady[0].start_ms),
        "balance": 100 * abs(left - right) / left,
        "usual gap": usual_ms,
        "longer gap": longest_ms / usual_ms,
    }


def inside(image: bytes) -> Figures:
    """What can only be measured by a program on the chip."""
    chip = Chip(image)
    chip.run_until(lambda: chip.files().get("probe.json"), 20_000, 100)
    return dict(json.loads(chip.files()["probe.json"]))


def latency(image: bytes, number: int | None) -> Figures:
    times = presses.latencies(image, number)
    median, worst = statistics.median(times), max(times)
    name = f"game {number}" if number else "tutorial"
    print(f"{name}: median {median:.1f}, worst {worst:.1f} ms")
    return {"worst": worst} | ({"median": median} if number in (5, None) else {})


def jobs(stock: runtime.Runtime) -> dict[str, tuple[list[Job], list[Job]]]:
    """For each of PARTS, the runs of our firmware and those of the tutorial's program."""
    join, files = stock.joined_with, bundle.files()
    ours = join(files)
    tutorial = join({"main.py": (PROGRAMS / "tutorial.py").read_bytes()})
    probe = {"main.py": (PROGRAMS / "probe.py").read_bytes(), "config.py": starting.LARGEST}
    installs: list[Callable[[dict[str, bytes]], bytes]]
    installs = [join, partial(starting.as_flashed, stock)]
    starts: list[Job] = [
        partial(starting.lit, f"{name}, {how}", install(files | {"config.py": config}), config)
        for name, config in starting.CONFIGS.items()
        for how, install in zip(INSTALLS, installs, strict=True)
    ]
    counted = (presses.from_power_on, presses.in_slow_work)
    alone: list[Callable[[bytes], Figures]]
    alone = [presses.with_saves, presses.in_the_coachs_turn, presses.holds]
    taps: list[Job] = [partial(job, ours, COUNTER) for job in counted]
    return {
        "start": (starts, [partial(starting.lit, "the default, as one UF2", tutorial)]),
        "inside": ([partial(inside, join(files | probe))], []),
        "latency": ([partial(latency, ours, n) for n in GAMES], [partial(latency, tutorial, None)]),
        "taps": (
            taps + [partial(job, ours) for job in alone],
            [partial(job, tutorial, None) for job in counted],
        ),
        "refresh": ([partial(refresh, ours, 23)], [partial(refresh, tutorial, None)]),
    }


def measure(stock: runtime.Runtime, parts: list[str]) -> tuple[Figures, Figures]:
    """Ours and the tutorial's. Where several runs give one figure, the largest counts."""
    own: Figures = {}
    theirs: Figures = {}
    with ProcessPoolExecutor() as pool:
        runs = [
            (figures, pool.submit(job))
            for part, sides in jobs(stock).items()
            if part in parts
            for figures, side in zip((own, theirs), sides, strict=True)
            for job in side
        ]
        for figures, run in runs:
            for key, value in run.result().items():
                figures[key] = max(value, figures.get(key, value))
    if "median" in own:
        own["lead"] = theirs["median"] - own["median"]
    return own, theirs


ANY = float("inf")
# key, name, and the least and the most that ours may be
ROWS: list[tuple[str, str, float, float]] = [
    ("median", "press to digits, median in game 5, ms", 0, 3),
    ("lead", "that median's lead over the tutorial's, ms", 0.01, ANY),
    ("worst", "press to digits, worst of any game, ms", 0, 6),
    *(
        (f"{name}, {how}", f"power-on to 00 with {name}, {how}, ms", 0, 160)
        for name in starting.CONFIGS
        for how in INSTALLS
    ),
    ("steady", f"taps counted of {TAPS}, at ten a second", TAPS, TAPS),
    ("early", "the same, from the moment that 00 is lit", TAPS, TAPS),
    ("loading", "the same, while the largest game loads", TAPS, TAPS),
    ("collecting", "the same, each within a garbage collection", TAPS, TAPS),
    ("saving", "the same, with a save after each", TAPS, TAPS),
    ("stalled", "the same, in a 400 ms stall with no interrupts", TAPS, TAPS),
    ("coached", "taps counted of 2, from the start of the coach's turn", 2, 2),
    ("holds", "timed holds right of 2, across that stall", 2, 2),
    ("bounces", f"presses counted of {TAPS} that bounce for 5 ms each way", TAPS, TAPS),
    ("glitches", "glitches of 0.99 ms taken for a press, of 24", 0, 0),
    ("hz", "refresh, Hz", 1990, ANY),
    ("balance", "difference of the digits' times, %", 0, 1),
    ("usual gap", "dark gap between digits, ms", 0, ANY),
    ("longer gap", "longest gap in a collection and a save, times that", 0, 1.1),
    ("load", "loading the largest game behind Go, ms", 0, ANY),
    ("collection", "a garbage collection, ms", 0, ANY),
    ("save", "a save, without the flash chip's own time, ms", 0, ANY),
    ("original", "the coach's slowest answer, ms", 0, 100),
    ("farkle", "the same under Farkle's rules, ms", 0, 100),
    ("heap", "free heap with the largest game and config, kB", 140, ANY),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock", type=Path, help="MicroPython's UF2 for the Pico")
    parser.add_argument("part", nargs="?", choices=PARTS, help="measure only this")
    arguments = parser.parse_args()
    stock = runtime.load(arguments.stock)
    if stock.image.family != uf2.RP2040:
        raise UserError("the figures are an RP2040's: name the image for the original Pico.")
    own, theirs = measure(stock, [arguments.part] if arguments.part else list(PARTS))
    rows = [row for row in ROWS if row[0] in own or not arguments.part]
    missed = [key for key, _, least, most in rows if not least <= own[key] <= most]
    table = Table("", "target", "Pico Arcade", "tutorial", box=box.MARKDOWN)
    for key, name, least, most in rows:
        target = f"{most:g}" if most != ANY else f"{least:g}" if least else ""
        cells = [f"{side[key]:.4g}" if key in side else "" for side in (own, theirs)]
        table.add_row(name, target, cells[0] + " MISSED" * (key in missed), cells[1])
    Console(width=120).print(table)
    return bool(missed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(str(error))

"""How soon and how surely a press is heard on the chip emulator, for chip.py.

Each takes a UF2 image, and a game's number or None for the tutorial's program.
"""

import random
from collections.abc import Callable
from functools import cache
from itertools import cycle, pairwise

from emulator.chip import Chip
from emulator.panel import Panel

PRESSES = 12
TAPS = 4  # as many as there is time for in the longest stall
# The buttons that are timed, over and over, in games where A and B have a use.
ROUTES = {6: "CCA", 19: "CCA", 22: "CABCCC", 24: "CBBBAB" + "CCACB" * 2, 25: "AABABCCC"}
COUNTER = 20

Figures = dict[str, float]


@cache
def ready(image: bytes) -> Panel:
    """A chip that rests on `00`. Each job is a process of its own, with its own copy of it."""
    panel = Panel(Chip(image))
    panel.wait_ready()
    return panel


def boot(image: bytes, number: int | None = None) -> Panel:
    panel = ready(image)
    if number:
        panel.choose(number)
    return panel


def latencies(panel: Panel, number: int | None) -> list[float]:
    """From a contact's closing to the first flash of a digit that shows something new."""
    luck = random.Random(number or 0)
    route = cycle(ROUTES.get(number or 0, "C"))
    times: list[float] = []
    button = next(route)
    while len(times) < PRESSES:
        # Spread evenly over the millisecond, because the firmware looks on its tick.
        panel.chip.run(-panel.chip.ms % 1 + luck.randrange(10) + (len(times) + 0.5) / PRESSES)
        pressed_ms, seen = panel.chip.ms, len(panel.flashes)
        last = {flash.digit: flash.segments for flash in panel.flashes[-2:]}
        panel.tap(button, 30, 0)
        new = [flash for flash in panel.flashes[seen:] if flash.segments != last[flash.digit]]
        if button != "C" and panel.display != "__":
            new = []  # where A and B have no use, the digits may still move on
        if new:
            times.append(new[0].start_ms - pressed_ms)
        elif button == "C":
            times.append(float("inf"))  # C always has a use; A may have nothing to take
        panel.pass_time(400 if button == "C" else 150)  # past the work that a move causes
        panel.wait_idle()
        button = next(route) if new else "C"
    return times


def _counted(panel: Panel, number: int | None, act: Callable[[], object], times: int) -> int:
    """How many presses `act` made, done so many times: by game 20's count, or by new rolls."""
    if number:
        before = -1 if panel.display == "Go" else int(panel.display)
        for _ in range(times):
            act()
        panel.chip.stalled = False
        panel.chip.run(60)
        return (int(panel.display.replace("Go", "-1")) - before) % 8
    shown = [panel.display]
    for _ in range(times):
        act()
        shown.append(shown[-1] if panel.chip.stalled else panel.display)
    panel.chip.stalled = False
    panel.chip.run(250)  # its pause after a roll
    shown.append(panel.display)
    return sum(before != after for before, after in pairwise(shown))


def from_power_on(image: bytes, number: int | None) -> Figures:
    panel = Panel(Chip(image))
    panel.chip.run_until(lambda: panel.display == "00", 1000, 0.25)
    if not number:
        return {"early": _counted(panel, None, lambda: panel.tap("C", 50, 50), TAPS)}
    for _ in range(TAPS):
        panel.tap("A", 50, 50)
    panel.wait_idle()
    early = int(panel.display)

    for button in "CC" + "A" * ((4 - early) % 10):
        panel.tap(button)
    panel.tap("B", 15, 15)  # any sooner, and C would count as pressed together with it
    for _ in range(TAPS):  # the first asks how many play, and the others count them up
        panel.tap("C", 50, 50)
    panel.wait_idle()
    return {"early": early, "loading": int(panel.display[0].replace("G", "0"))}


def in_slow_work(image: bytes, number: int | None) -> Figures:
    panel = boot(image, number)
    chip = panel.chip

    def tap() -> None:
        panel.tap("C", 50, 50)

    def tap_in_a_collection() -> None:
        # Ours collects 12 ms after any release; the tutorial's does while A is down.
        if number:
            panel.tap("A", 20, 14)
        else:
            panel.press("A")
            chip.run(34)
        cycles = chip.cycles
        panel.tap("C", 3, 0)
        if number and chip.cycles - cycles < 3 * 124_000:
            raise RuntimeError("the core rested during that tap, so it would prove nothing")
        panel.release("A")
        chip.run(63)

    def bounce() -> None:
        for last in (panel.press, panel.release):
            for _ in range(5):
                panel.tap("C", 0.5, 0.5)
            last("C")
            chip.run(120)

    figures: Figures = {"steady": _counted(panel, number, tap, TAPS)}
    figures["collecting"] = _counted(panel, number, tap_in_a_collection, TAPS)
    figures["bounces"] = _counted(panel, number, bounce, TAPS)
    glitches = [_counted(panel, number, lambda: panel.tap("C", 0.99, 17.3), 6) for _ in range(4)]
    figures["glitches"] = sum(glitches)
    chip.stalled = True
    return figures | {"stalled": _counted(panel, number, tap, TAPS)}


def with_saves(image: bytes) -> Figures:
    """In the menu of brightness each tap is a step and a save. From 8, the first gives 1."""
    panel = boot(image)
    panel.press("B")
    panel.pass_time(900)
    panel.release("B")
    panel.pass_time(50)
    panel.tap("B")
    panel.pass_time(50)
    for _ in range(TAPS):
        panel.tap("C", 50, 50)
    panel.wait_idle()
    return {"saving": panel.chip.saved()["brightness"]}


def in_the_coachs_turn(image: bytes) -> Figures:
    """The first tap skips the story of its turn, and the second is the player's next roll."""
    panel = boot(image, 24)
    for button in "CBBBAAB":
        panel.tap(button)
    panel.tap("C", 15, 100)
    panel.tap("C", 15, 100)
    panel.tap("B", 15, 0)  # banks, or skips a bust
    panel.chip.run_until(lambda: panel.display == "oP", 2000, 0.5)
    for _ in range(2):
        panel.tap("C", 50, 50)
    panel.wait_idle()
    _, _, turns, _, _, rolled = panel.chip.saved()["ten_thousand"][2]
    return {"coached": 2 if rolled or turns[0] == 2 else int(panel.display == "P1")}


def holds(image: bytes) -> Figures:
    """Game 7. Timed from when Python saw the edges, each would round the other way."""
    panel = boot(image, 7)
    chip = panel.chip
    right = 0
    for stalls, shown in (((True, 400), (False, 2150)), "03"), (((False, 2300), (True, 150)), "02"):
        panel.press("C")
        for chip.stalled, ms in stalls:
            (chip.run if chip.stalled else panel.pass_time)(ms)
        panel.release("C")
        chip.run(250)
        chip.stalled = False
        chip.run(60)
        right += panel.display == shown
    return {"holds": right}

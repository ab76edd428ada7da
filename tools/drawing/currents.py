"""The page of simulated currents, and the battery life that is calculated from them."""

from dataclasses import dataclass

from drawing import limits, spice
from drawing.spice import CORNERS, TYPICAL
from drawing.tables import GENERATED, table
from hardware.circuit import (
    ANODE_DISPLAY,
    BUILDS,
    CATHODE_DISPLAY,
    DIGIT_NETS,
    LED_NETS,
    SEGMENT_NETS,
    full_build,
)

# Each digit's share of the time at BRIGHTNESS = 8.
DIGIT_SHARE = 16 / 38
# Published measurements of a bare Pico with 5 V on VSYS: see sources.md.
MEASURED_VOLTS, AWAKE_MA, ASLEEP_MA = 5, 21, 0.99
CAPACITY_MAH = 2500  # cells of 3000 mAh, not run quite flat
VSYS_VOLTS = 3.3  # 1.2 V a cell over its life, less 0.3 V in the diode
EFFICIENCY = 0.85
SEGMENTS_LIT = 5
AWAKE_MS_A_SECOND = 10
# How far two versions of ngspice may disagree.
SLACK = 0.001


@dataclass(frozen=True)
class Drain:
    """Currents in mA: the lights' from 3V3, the others from the cells."""

    lights: float
    playing: float
    dark: float


def drain(segment_ma: float, base_ma: float, led_ma: float) -> Drain:
    """Adds up the power, with the regulator's loss on the lights, and divides it by VSYS."""
    lights = (SEGMENTS_LIT * segment_ma + base_ma) * len(DIGIT_NETS) * DIGIT_SHARE + led_ma
    awake_mw, asleep_mw = AWAKE_MA * MEASURED_VOLTS, ASLEEP_MA * MEASURED_VOLTS
    playing_mw = awake_mw + lights * TYPICAL.supply_volts / EFFICIENCY
    dark_mw = asleep_mw + (awake_mw - asleep_mw) * AWAKE_MS_A_SECOND / 1000
    return Drain(lights, playing_mw / VSYS_VOLTS, dark_mw / VSYS_VOLTS)


@dataclass(frozen=True)
class Results:
    cases: dict[str, list[limits.Check]]
    no_transistors: dict[str, list[limits.Check]]
    typical_pin_ma: dict[str, float]


def simulate(ngspice: str) -> Results:
    def cases(
        transistors: bool, moments: tuple[spice.Moment, ...]
    ) -> dict[str, list[limits.Check]]:
        displays = {"common cathode": CATHODE_DISPLAY, "common anode": ANODE_DISPLAY}
        builds = {name: full_build(display, transistors) for name, display in displays.items()}
        return {
            name: limits.checks(spice.simulate(parts, CORNERS, ngspice, moments))
            for name, parts in builds.items()
        }

    return Results(
        cases(True, spice.MOMENTS),
        cases(False, spice.SINGLE_SEGMENTS),
        spice.simulate(BUILDS["full"], [TYPICAL], ngspice)[0].pin_ma,
    )


def results_table(results: Results, nudge: float) -> str:
    """Each check's worst result, over both polarities of display."""
    rows = []
    for first in results.cases["common cathode"]:
        row = [
            first.name,
            f"at {'least' if first.is_floor else 'most'} {first.limit:g} {first.unit}",
        ]
        for cases in (results.cases, results.no_transistors):
            found = [c for checks in cases.values() for c in checks if c.name == first.name]
            worst = (min if first.is_floor else max)(found, key=lambda c: c.worst, default=None)
            mark = " **fails**" if worst and not worst.passed else ""
            row.append(f"{worst.worst * nudge:.2f}{mark}" if worst else "")
        rows.append(row)
    return table(["worst case", "limit", "with transistors", "without"], rows)


def page(results: Results, nudge: float = 1) -> str:
    pins = (SEGMENT_NETS["a"], DIGIT_NETS["left"], LED_NETS["red"])
    segment, base, led = (results.typical_pin_ma[pin] * nudge for pin in pins)
    cells = drain(segment, base, led)
    hours, days = CAPACITY_MAH / cells.playing, CAPACITY_MAH / cells.dark / 24
    return f"""{GENERATED}
# Currents and battery life

Nothing here was measured on a board. [Sources](sources.md) says where the inputs come from.

## Battery life: a calculation

This is the full build on a Pico, with three alkaline AA cells and at full brightness.
There is no figure for other Picos, whose sleep depends on their version of MicroPython.

| | from the cells | lasts about |
|---|---|---|
| Playing | {cells.playing:.0f} mA | {hours:.0f} hours |
| Dark, in light sleep | {cells.dark:.1f} mA | {days:.0f} days |

Others have measured a Pico on {MEASURED_VOLTS} V at {AWAKE_MA} mA awake and {ASLEEP_MA} mA asleep.
In the simulation, {SEGMENTS_LIT} segments a digit and one LED add {cells.lights:.0f} mA.
We assume cells of {CAPACITY_MAH} mAh that give {VSYS_VOLTS} V after the diode, a regulator that is
{EFFICIENCY:.0%} efficient, and {AWAKE_MS_A_SECOND} ms awake in each dark second.
The piezo is left out.

Sleep current varies from board to board, so switch off when you put the console away.

## Simulated currents

`make hardware` gives the full build to ngspice, with every light on and every button down. The
table has the worst result for either polarity of display, over {len(CORNERS)} mixes of the
tolerances in [spice.py](../tools/drawing/spice.py). These are steady currents, and say nothing of
switching times.

{results_table(results, nudge)}

With typical parts, a lit segment carries {segment:.1f} mA for {DIGIT_SHARE:.0%} of the time,
which is meant for indoors. Four digits, or a 74HC595 on 3V3, load a pin no more than two do.
"""


def is_current(old: str, results: Results) -> bool:
    """Whether `old` is the page for these results, allowing for another ngspice's rounding."""
    pages = [page(results, nudge).split() for nudge in (1 - SLACK, 1, 1 + SLACK)]
    words = old.split()
    return all(len(words) == len(new) for new in pages) and all(
        word in choices for word, *choices in zip(words, *pages, strict=True)
    )

"""The parts themselves, typed apart from the generator.

The transistor's legs are from onsemi's 2N3904 sheet, revision 8, and the diode from General
Instrument's 1N5817 sheet. The piezo is from TDK's PS series sheet of May 2011, but for its height.
That height, and which side of a transistor or an LED is flat, are from KiCad's footprints. The
holder is from a builder's note on the SBH-331AS, and the plug from a quotation of the Micro-USB
specification. tools/drawing/pcb/footprints.py has the sources of the rest.

Each is seen from above its own top, in mm from the middle of its legs, with y upwards.
"""

from typing import NamedTuple


class Sheet(NamedTuple):
    legs: list  # (x, y, its name in circuit.py)
    lead: float  # the thickest, across its corners
    bodies: list  # (width, depth or None if round, bottom, top), at their largest


def row(names, y=0.0, pitch=2.54):
    names = names.split()
    return [(pitch * (n - (len(names) - 1) / 2), y, name) for n, name in enumerate(names)]


# Lying with its USB socket on the left.
PICO_FAR = (
    "VBUS VSYS GND EN 3V3 VREF GP28 GND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16"
)
PICO_NEAR = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
BOOTSEL, USB_MOUTH = (-13.5, -3.5), (-26.8, 0)
PICO_TOP = 8.5 + 2.5 + 1  # the socket strip, the header's plastic and the Pico's own board

SHEETS = {
    "Pico": Sheet(
        row(PICO_FAR, 8.89) + row(PICO_NEAR, -8.89),
        0.91,
        [(51.5, 21, 0, PICO_TOP + 1.6)],
    ),
    # Dots at the bottom.
    "display": Sheet(
        row("a b left right f", 7.62) + row("c dot e d g", -7.62), 0.6, [(25.3, 19.3, 0, 8.5)]
    ),
    # Flat face towards the reader, legs spread, and standing 2.5 mm off the board.
    "transistor": Sheet(row("E B C"), 0.73, [(6.5, 6, 0, 7.9)]),
    # Flat on the left.
    "LED": Sheet(row("K A"), 0.78, [(5.9, None, 0, 1.2), (5.2, None, 0, 9)]),
    # Band on the left.
    "diode": Sheet(row("K A", pitch=10.16), 0.86, [(11, 2.7, 0, 3.5)]),
    "resistor": Sheet(row("1 2", pitch=10.16), 0.6, [(11, 2.5, 0, 3.5)]),
    "piezo": Sheet(row("1 2", pitch=5), 0.7, [(12.7, None, 0, 7)]),
    "button": Sheet(row("1 1", 2.5, 12.5) + row("2 2", -2.5, 12.5), 1.1, [(14.3, 12.2, 0, 4.5)]),
    "battery holder": Sheet(row("+ -", pitch=4.6), 0.9, []),
}
CAPS = {"SWA": (9.7, None), "SWB": (9.7, None), "SWC": (12.2, 12.2)}
# Above the board. Omron's drawing is quoted as giving 10.0 for the square cap and 11.5 for the
# round one. We have not seen it, so the case must suit either height on any button.
CAP_TOPS, CAP_TOLERANCE, TRAVEL = (10.0, 11.5), 0.4, 0.5
HOLDER = (48, 69, 19)
PLUG = (10.6, 8.5)

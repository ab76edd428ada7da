"""What the board adds to circuit.py: each part's footprint and place, and the printed words.

Places are in mm from the top left corner, seen from the front. Pads lie on or near the
router's grid of 1.27 mm.
"""

from dataclasses import replace
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from hardware.circuit import BUILDS, BUTTON, DISPLAY_PINS, PICO, PICO_PINS, Item, Part

NAME = "pico-arcade"
WIDTH, HEIGHT, THICKNESS = 93.98, 78.74, 1.6
SCREWS = [(x, y) for x in (4.5, WIDTH - 4.5) for y in (4.5, HEIGHT - 4.5)]

# A breadboard's 6 mm button would not reach through the lid.
BIG_BUTTON = Item(
    "button", "12 x 12 mm tactile, 7.3 mm tall, square plunger", "Omron B3F-4055", dollars=2
)
GROUND_PINS = {str(number): net for number, net in PICO_PINS.items() if net == "GND"}


def on_the_board(part: Part) -> Part:
    if part.item == PICO:
        return replace(part, legs=part.legs | GROUND_PINS)
    return replace(part, item=BIG_BUTTON) if part.item == BUTTON else part


PARTS = [on_the_board(part) for part in BUILDS["full"]]


class Package(NamedTuple):
    symbol: str
    footprint: str
    pins: tuple[str, ...]  # circuit.py's names for them, from pin 1


PACKAGES = {
    "Pico": Package(f"{NAME}:Pico", f"{NAME}:Pico_on_sockets", tuple(map(str, PICO_PINS))),
    "display": Package(f"{NAME}:5621AS", f"{NAME}:5621AS", tuple(DISPLAY_PINS.values())),
    "button": Package("Switch:SW_Push", f"{NAME}:B3F-4055", ("1", "2")),
    "resistor": Package(
        "Device:R", "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal", ("1", "2")
    ),
    "transistor": Package(
        "Transistor_BJT:2N3904", "Package_TO_SOT_THT:TO-92_Inline_Wide", ("E", "B", "C")
    ),
    "piezo": Package(
        "Device:Buzzer", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm", ("1", "2")
    ),
    "LED": Package("Device:LED", "LED_THT:LED_D5.0mm", ("K", "A")),
    "diode": Package(
        "Device:D_Schottky", "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal", ("K", "A")
    ),
    "battery holder": Package(
        "Device:Battery",
        "Connector_Wire:SolderWire-0.5sqmm_1x02_P4.6mm_D0.9mm_OD2.1mm_Relief",
        ("+", "-"),
    ),
}


class Place(NamedTuple):
    x: float  # of the point midway between the pads
    y: float
    label: tuple[float, float]  # from there to the part's name
    degrees: int = 0
    back: bool = False


PLACES = {
    # On sockets it stands 15 mm tall. On the front it would hold the lid above the buttons.
    "U1": Place(21.59, 27.94, (0, 27.6), back=True),
    "DS1": Place(46.99, 15.24, (0, -11.2)),
    **{f"R{n}": Place(21.59, 5.08 * n, (0, -2.4), 180) for n in range(1, 11)},
    **{f"D{n}": Place(26.67 + 10.16 * n, 33.02, (0, -4.4)) for n in (1, 2, 3)},
    "Q1": Place(40.64, 45.72, (0, -4)),
    "Q2": Place(53.34, 45.72, (0, -4)),
    "BZ1": Place(74.89, 15.24, (0, -7.8)),
    **{f"R{11 + n}": Place(74.93, 27.94 + 5.08 * n, (0, -2.4)) for n in range(4)},
    "SWA": Place(22.86, 64.77, (0, -7.4)),
    "SWB": Place(43.18, 64.77, (0, -7.4)),
    "SWC": Place(72.39, 60.96, (0, -7.4)),
    "D4": Place(5.08, 19.05, (3, 0), 270),
    "BT1": Place(5.5, 36.83, (0, -5.2)),
}

# Beside a part: (right, down, words, their height), as seen from the front.
Words = dict[str, list[tuple[float, float, str, float]]]
FRONT_WORDS: Words = {
    "U1": [(0, 26.6, "Pico and sockets: ON THE BACK", 1)],
    "DS1": [(0, 3.2, "DOTS AT THE BOTTOM", 1)],
    **{f"D{n}": [(-2.6, 4.2, "flat", 1), (2.6, 4.2, "long", 1)] for n in (1, 2, 3)},
    **{ref: [(2.54 * n - 2.54, 3.2, "EBC"[n], 1) for n in range(3)] for ref in ("Q1", "Q2")},
    "BZ1": [(0, 3, "either way", 1)],
    "SWA": [(0, 0, "A", 3), (0, 8.2, "A: NEXT", 1.6), (0, 11, "hold A+B: games", 1)],
    "SWB": [(0, 0, "B", 3), (0, 8.2, "B: TAKE", 1.6), (0, 11, "start, bank", 1)],
    "SWC": [(0, 0, "C", 3), (0, 9, "C: ROLL", 2.4), (0, 12.4, "tap: next   hold: take", 1)],
    "D4": [(0, -7.6, "band", 1)],
    "BT1": [(-2.25, -3.2, "+", 1.4), (2.25, -3.2, "-", 1.4), (0, 16, "+ is red", 1)],
}
BACK_WORDS: Words = {
    "U1": [(0, -26.5, "USB THIS END", 1.1), (0, 30, "sockets and Pico on THIS side", 1.1)],
    "BT1": [(-2.3, 15.6, "red", 1), (2.3, 15.6, "black", 1)],
    "DS1": [
        (14, 34.4, "PICO ARCADE", 3),
        (14, 38, "All other parts go on the other side.", 1.1),
    ],
}


def reference(part: Part) -> str:
    """KiCad wants a number at the end, so SWA is SWA1."""
    return part.ref if part.ref[-1].isdigit() else f"{part.ref}1"


def value(part: Part) -> str:
    """As printed on the board."""
    if part.item.ohms:
        return part.item.value.replace(" Ω", "").replace(" kΩ", "k")
    if part.item.kind in ("display", "transistor", "diode"):
        return part.item.example
    return "3xAA" if part.role == "batteries" else part.role.removesuffix(" LED")


def nets(part: Part) -> dict[str, str]:
    """The net of each pin that has one, by the pin's number."""
    pins = PACKAGES[part.item.kind].pins
    return {str(pins.index(leg) + 1): net for leg, net in part.legs.items()}


def uuid(*names: object) -> str:
    """The same in every run. A part's joins its footprint to its symbol."""
    return str(uuid5(NAMESPACE_URL, f"{NAME} {names}"))

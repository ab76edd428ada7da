"""The KiCad schematic: a row for each pin of the Pico, with its parts from left to right."""

import re
from pathlib import Path

from drawing.pcb import design
from drawing.pcb.design import NAME, PACKAGES, PARTS, uuid
from hardware.circuit import DISPLAY_PINS, PICO_PINS, SEGMENT_NETS, Part

LIBRARIES = Path("/usr/share/kicad/symbols")
ROW, TOP, STUB = 7.62, 30.48, 5.08
FONT = "(font (size 1.27 1.27))"
ROWS: dict[str, float] = {net: row for row, net in enumerate(SEGMENT_NETS.values())}
ROWS |= {"GP10": 10, "GP11": 13, "GP13": 16, "GP14": 17.5, "GP15": 19, "GP16": 21}
ROWS |= {"GP18": 23, "GP19": 24.5, "GP20": 26, "VSYS": 28}
PICO_X, FIRST_X, SECOND_X = 50.8, 96.52, 139.7
DEGREES = {"resistor": 90, "LED": 180, "battery holder": 90}
Point = tuple[float, float]


def box_symbol(name: str, prefix: str, rows: float, pins: list[tuple[int, str, int, float]]) -> str:
    """A pin is its number, its name, its side (-1 is the left) and its distance down."""
    drawn = "".join(
        f"      (pin passive line (at {15.24 * side:g} {-down:g} {90 + 90 * side}) (length 5.08)"
        f' (name "{words}" (effects {FONT})) (number "{number}" (effects {FONT})))\n'
        for number, words, side, down in pins
    )
    return f"""  (symbol "{name}" (in_bom yes) (on_board yes)
    (property "Reference" "{prefix}" (id 0) (at 0 7.62 0) (effects {FONT}))
    (property "Value" "{name}" (id 1) (at 0 5.08 0) (effects {FONT}))
    (symbol "{name}_1_1"
      (rectangle (start -10.16 2.54) (end 10.16 {-rows * ROW - 2.54:g})
        (stroke (width 0.254) (type default) (color 0 0 0 0)) (fill (type background)))
{drawn}    )
  )
"""


def library() -> str:
    """The two symbols that KiCad 6 lacks."""
    pico = [
        (n, name, 1, ROWS[name] * ROW) if name in ROWS else (n, name, -1, (n - 1) * 5.08)
        for n, name in PICO_PINS.items()
    ]
    display = [
        (n, name, -1, ROWS[SEGMENT_NETS[name]] * ROW)
        if name in SEGMENT_NETS
        else (n, name, 1, (14 - n) * ROW)
        for n, name in DISPLAY_PINS.items()
    ]
    symbols = box_symbol("Pico", "U", ROWS["VSYS"], pico) + box_symbol("5621AS", "DS", 7, display)
    return f"(kicad_symbol_lib (version 20211014) (generator pico_arcade)\n{symbols})\n"


def symbol(name: str) -> str:
    folder, entry = name.split(":")
    text = library() if folder == NAME else (LIBRARIES / f"{folder}.kicad_sym").read_text("utf-8")
    start = text.index(f'\n  (symbol "{entry}" ')
    return text[start : text.index("\n  )\n", start) + 4].replace(f'"{entry}"', f'"{name}"', 1)


def place(part: Part) -> Point:
    if part.item.kind in ("Pico", "display"):
        return PICO_X if part.ref == "U1" else SECOND_X, TOP
    row = next(ROWS[n] for p in PARTS if p.role == part.role for n in p.legs.values() if n in ROWS)
    x = FIRST_X if ROWS.keys() & part.legs.values() else SECOND_X
    drop = 2.54 * (part.role == "piezo")  # its pins are one above the other
    return x, TOP + row * ROW + drop


def pins(part: Part) -> dict[str, tuple[Point, Point]]:
    """For each pin's number: its tip, and the end of a short wire that leads away from it."""
    pattern = r'(?s)\(pin \w+ \w+ \(at (\S+) (\S+) (\d+)\).*?\(number "(\d+)"'
    centre, found = complex(*place(part)), {}
    turn = 1j ** (DEGREES.get(part.item.kind, 0) // 90)
    for x, y, degrees, number in re.findall(pattern, symbol(PACKAGES[part.item.kind].symbol)):
        # A symbol's y runs up, and the sheet's runs down.
        tip = centre + (complex(float(x), float(y)) * turn).conjugate()
        away = -(1j ** (int(degrees) // 90) * turn).conjugate()
        end = tip + away * (STUB if away.real else 2.54)
        found[number] = (
            (round(tip.real, 2), round(tip.imag, 2)),
            (round(end.real, 2), round(end.imag, 2)),
        )
    return found


def instance(part: Part) -> str:
    (x, y), package = place(part), PACKAGES[part.item.kind]
    degrees = DEGREES.get(part.item.kind, 0)
    beside = part.item.kind in ("transistor", "piezo")
    up = 2.54 if part.item.kind == "resistor" else 5.08
    fields = [
        ("Reference", design.reference(part), (x + 9, y - 2) if beside else (x - 4, y - up), ""),
        ("Value", design.value(part), (x + 9, y) if beside else (x + 4, y - up), ""),
        ("Footprint", package.footprint, (x, y), " hide"),
    ]
    properties = "".join(
        f'\n    (property "{name}" "{words}" (id {n}) (at {u:g} {v:g} {degrees % 180})'
        f" (effects {FONT}{hide}))"
        for n, (name, words, (u, v), hide) in enumerate(fields)
    )
    return (
        f'(symbol (lib_id "{package.symbol}") (at {x:g} {y:g} {degrees}) (unit 1)'
        f" (in_bom yes) (on_board yes) (uuid {uuid(part.ref)}){properties})"
    )


def wire(net: str, start: Point, end: Point, label: Point) -> str:
    (x, y), (u, v) = start, end
    corner = f"{'right' if u < x else 'left'} {'top' if v > y else 'bottom'}"
    return (
        f"(wire (pts (xy {x:g} {y:g}) (xy {u:g} {v:g})) (uuid {uuid('wire', start)}))\n"
        f'  (label "{net}" (at {label[0]:g} {label[1]:g} {180 * (u < x)})'
        f" (effects {FONT} (justify {corner})) (uuid {uuid('label', start)}))"
    )


def sheet() -> str:
    items = [instance(part) for part in PARTS]
    ends: dict[str, list[tuple[Point, Point]]] = {}
    for part in PARTS:
        for number, (tip, end) in pins(part).items():
            if net := design.nets(part).get(number):
                ends.setdefault(net, []).append((tip, end))
            else:
                items.append(f"(no_connect (at {tip[0]:g} {tip[1]:g}) (uuid {uuid(tip)}))")
    for net, stubs in ends.items():
        tips = sorted(tip for tip, _ in stubs)
        if len(tips) == 2 and tips[0][1] == tips[1][1]:
            items.append(wire(net, tips[0], tips[1], (tips[0][0] + 2 * STUB, tips[0][1])))
        else:
            items += [wire(net, tip, end, end) for tip, end in stubs]
    symbols = "".join(symbol(package.symbol) for package in PACKAGES.values())
    paths = "".join(
        f'\n    (path "/{uuid(part.ref)}" (reference "{design.reference(part)}") (unit 1)'
        f' (value "{design.value(part)}") (footprint "{PACKAGES[part.item.kind].footprint}"))'
        for part in PARTS
    )
    body = "\n  ".join(items)
    return f"""(kicad_sch (version 20211123) (generator pico_arcade) (uuid {uuid("sheet")})
  (paper "A4" portrait)
  (title_block (title "Pico Arcade") (comment 1 "Made from circuit.py by `make hardware`"))
  (lib_symbols{symbols}
  )
  {body}
  (sheet_instances (path "/" (page "1")))
  (symbol_instances{paths}
  )
)
"""

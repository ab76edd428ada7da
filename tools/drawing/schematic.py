"""The schematics, drawn by following each net out from the Pico."""

import re
from collections.abc import Callable
from typing import Literal

import schemdraw
from schemdraw import elements

from drawing.layout import Point
from hardware.circuit import DIGIT_NETS, SEGMENT_NETS, Part, pico_pin

ROW = 1.3
# How far schemdraw moves a label from where it is asked for.
LABEL_OFFSET = 0.1
PICO_WIDTH = 5.5
DISPLAY_LEFT, DISPLAY_RIGHT = 11.5, 17.5
SYMBOLS: dict[str, Callable[[], elements.Element2Term]] = {
    "resistor": elements.Resistor,
    "button": elements.Button,
    "piezo": elements.Crystal,
    "LED": elements.LED,
    "diode": elements.Schottky,
    "battery holder": elements.Battery,
}
RAILS: dict[str, Callable[[], elements.Element]] = {"GND": elements.Ground, "3V3": elements.Vdd}


class Sheet:
    """A drawing that keeps where each leg and wire is, so that a test can trace it."""

    def __init__(self, parts: list[Part]) -> None:
        # Outlines of letters would depend on the fonts and packages that are installed.
        schemdraw.svgconfig.text = "text"
        self.drawing = schemdraw.Drawing(canvas="svg", show=False)
        self.drawing.config(fontsize=12, font="sans-serif", lw=1.5, bgcolor="white", margin=0.6)
        self.parts = parts
        self.legs: dict[str, Point] = {}
        self.wires: list[tuple[Point, ...]] = []
        self.rails: list[tuple[str, Point]] = []

    def part(self, ref: str) -> Part:
        return next(part for part in self.parts if part.ref == ref)

    def on(self, net: str, but: Part | None = None) -> Part:
        return next(p for p in self.parts[1:] if net in p.legs.values() and p is not but)

    def text(
        self,
        at: Point,
        words: str,
        align: Literal["left", "center", "right"] = "center",
        size: int = 12,
    ) -> None:
        # Placed by the baseline, the one alignment on which all viewers agree.
        lines = words.splitlines()
        for n, line in enumerate(lines):
            y = at[1] - size / 100 + 0.45 * ((len(lines) - 1) / 2 - n)
            label = elements.Label().at((at[0] - LABEL_OFFSET, y - LABEL_OFFSET)).theta(0)
            label.label(line, halign=align, valign="base", ofst=0, fontsize=size)
            self.drawing.add(label)

    def box(self, low: Point, high: Point, dashed: bool = False) -> None:
        box = elements.Rect(low, high).at((0, 0)).theta(0)
        self.drawing.add(box.linestyle("--" if dashed else "-"))

    def wire(self, *points: Point) -> None:
        self.wires.append(points)
        for n in range(1, len(points)):
            self.drawing.add(elements.Line().endpoints(points[n - 1], points[n]))

    def rail(self, net: str, at: Point) -> None:
        self.rails.append((net, at))
        self.drawing.add(RAILS[net]().at(at).theta(0))
        if net != "GND":
            self.text((at[0], at[1] + 0.75), net)

    def two_legs(self, part: Part, start: Point, end: Point) -> None:
        """A part with its first leg (an anode, say) at `start`."""
        for leg, at in zip(part.legs, (start, end), strict=True):
            self.legs[f"{part.ref}.{leg}"] = at
        symbol = SYMBOLS[part.item.kind]().endpoints(start, end)
        self.drawing.add(symbol.flip() if end[0] < start[0] else symbol)
        words = {"resistor": part.item.value, "diode": part.item.example}
        height = {"resistor": 0.55, "LED": 1.1}.get(part.item.kind, 0.8)
        at = ((start[0] + end[0]) / 2, start[1] + height)
        self.text(at, f"{part.ref}: {words.get(part.item.kind, part.role)}")

    def transistor(self, part: Part, base: Point) -> Point:
        """A transistor with its emitter on a rail. Gives the end of its collector."""
        kind, side = (elements.BjtNpn, -1) if part.item.value == "NPN" else (elements.BjtPnp, 1)
        symbol = self.drawing.add(kind(circle=True).at(base).theta(0))
        for leg, anchor in (("B", "base"), ("C", "collector"), ("E", "emitter")):
            leg_x, leg_y = symbol.absanchors[anchor]
            self.legs[f"{part.ref}.{leg}"] = (leg_x, leg_y)
        collector, emitter = (self.legs[f"{part.ref}.{leg}"] for leg in "CE")
        x, y = collector[0], base[1]
        self.rail(part.legs["E"], emitter)
        self.text((x + 0.7, y), f"{part.ref}\n{part.item.example}", "left")
        self.text((base[0] - 0.2, y + 0.3), "B", size=10)
        self.text((x + 0.3, y - side * 0.72), "C", size=10)
        self.text((x + 0.3, y + side * 0.72), "E", size=10)
        return collector

    def pin(self, ref: str, name: str, at: Point, outwards: Point) -> Point:
        """A numbered pin on the edge of a box. Gives its outer end."""
        (x, y), (dx, dy) = at, outwards
        number = pico_pin(name) if ref == "U1" else self.part(ref).item.number(name)
        end = (x + dx, y + dy)
        self.wire(at, end)
        self.legs[f"{ref}.{number if ref == 'U1' else name}"] = at
        if dx:
            self.text((x - 0.25 * dx, y), name, "right" if dx > 0 else "left")
            self.text((x + 0.45 * dx, y + 0.28), str(number or ""), size=10)
        else:
            self.text((x, y - 0.4 * dy), name)
            self.text((x + 0.2, y + 0.4 * dy), str(number or ""), "left", 10)
        return end

    def svg(self) -> str:
        text = self.drawing.get_imagedata("svg").decode()
        # The last digits of a sine differ between platforms.
        text = re.sub(r"-?\d+\.\d+(e-?\d+)?", lambda n: _tidy(n[0]), text)
        # Some viewers ignore the background style that schemdraw sets.
        x, y, width, height = re.findall(r'viewBox="([^"]+)"', text)[0].split()
        paper = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>'
        return text.replace(">", f">{paper}", 1).replace("><path", ">\n<path") + "\n"


def _tidy(number: str) -> str:
    return f"{round(round(float(number), 6), 2) + 0.0:g}"


def draw_display(sheet: Sheet, side: int) -> None:
    """Segments in rows about height 0; the digits' transistors above (side 1) or below (-1)."""
    display = sheet.on("a")
    sheet.box((DISPLAY_LEFT, -4.5 * ROW), (DISPLAY_RIGHT, 4.5 * ROW))
    polarity = display.item.value.rpartition(", ")[2]
    sheet.text((DISPLAY_LEFT + 3.5, 0), f"{display.ref}: {display.item.example}\n{polarity}")
    for n, net in enumerate(SEGMENT_NETS.values()):
        y, resistor = (3.5 - n) * ROW, sheet.on(net)
        start = sheet.pin("U1", net, (PICO_WIDTH, y), (1, 0))
        end = sheet.pin(display.ref, resistor.legs["2"], (DISPLAY_LEFT, y), (-1, 0))
        sheet.two_legs(resistor, start, end)
    for n, net in enumerate(DIGIT_NETS.values()):
        y, resistor = side * (7.7 + 2.5 * n), sheet.on(net)
        transistor = sheet.on(resistor.legs["2"], but=resistor)
        base = (DISPLAY_LEFT + 0.5 + 3.6 * n, y)
        end = (DISPLAY_LEFT - 1, y)
        sheet.two_legs(resistor, sheet.pin("U1", net, (PICO_WIDTH, y), (1, 0)), end)
        sheet.wire(end, base)
        collector = sheet.transistor(transistor, base)
        at = (collector[0], side * 4.5 * ROW)
        sheet.wire(sheet.pin(display.ref, transistor.legs["C"], at, (0, side)), collector)


def draw_chain(sheet: Sheet, net: str, y: float) -> None:
    """The parts in series from one pin on the Pico's left to ground."""
    at, part = sheet.pin("U1", net, (0, y), (-1, 0)), None
    while net != "GND":
        part = sheet.on(net, but=part)
        end = (at[0] - 3, y)
        sheet.two_legs(part, at, end)
        at, net = end, list(part.legs.values())[1]
    sheet.rail(net, at)


def signals(title: str, parts: list[Part]) -> Sheet:
    sheet = Sheet(parts)
    pico = parts[0]
    side = 1 if "3V3" in pico.legs.values() else -1
    low, high = sorted((side * 11.4, -side * 4.5 * ROW))
    sheet.box((0, low), (PICO_WIDTH, high))
    sheet.text((PICO_WIDTH / 2, side * 5.8), f"{pico.ref}\nPico")
    draw_display(sheet, side)
    drawn = {*SEGMENT_NETS.values(), *DIGIT_NETS.values()}
    others = [net for net in pico.legs.values() if net.startswith("GP") and net not in drawn]
    for n, net in enumerate(sorted(others)):
        draw_chain(sheet, net, high - ROW - 2.4 * n)
    sheet.rail("GND", sheet.pin("U1", "GND", (PICO_WIDTH / 2, low), (0, -1)))
    if side == 1:
        sheet.rail("3V3", sheet.pin("U1", "3V3", (PICO_WIDTH / 2, high), (0, 1)))
    sheet.text((DISPLAY_RIGHT / 2 - 2, high + 2.2 + side), title, size=18)
    note = "Small numbers are physical pin numbers. Power has a drawing of its own."
    sheet.text((DISPLAY_RIGHT / 2 - 2, low - 2.4), note)
    return sheet


def power(title: str, parts: list[Part]) -> Sheet:
    sheet = Sheet(parts)
    diode = sheet.on("VSYS")
    holder = sheet.on(diode.legs["A"], but=diode)
    sheet.text((7.5, 8), title, size=18)
    sheet.box((-2, -0.6), (4, 5.3), dashed=True)
    sheet.text((1, 5.7), f"{holder.ref}: holder with switch")
    sheet.drawing.add(SYMBOLS[holder.item.kind]().endpoints((0, 4), (0, 0)))
    sheet.drawing.add(elements.Switch().endpoints((0, 4), (4, 4)))
    sheet.text((0.7, 2), "3 x AA\n3 to 4.8 V", "left")
    sheet.text((-0.5, 2.9), "+")
    sheet.legs |= {f"{holder.ref}.+": (4, 4), f"{holder.ref}.-": (0, 0)}
    sheet.box((9, -0.6), (18.5, 7))
    sheet.text((14, 0), f"{parts[0].ref}: all this is on the Pico")
    sheet.two_legs(diode, (4, 4), sheet.pin("U1", "VSYS", (9, 4), (-1, 0)))
    sheet.wire((0, 0), sheet.pin("U1", "GND", (9, 0), (-1, 0)))
    sheet.wire((10.5, 4), (12, 4), (12, 2), (13, 2))
    sheet.drawing.add(elements.Dot().at((12, 4)))
    sheet.drawing.add(SYMBOLS["diode"]().endpoints((15.5, 5.8), (12, 5.8)))
    sheet.wire((12, 5.8), (12, 4))
    sheet.text((15.7, 5.8), "USB, 5 V\n(VBUS)", "left")
    sheet.box((13, 1.3), (15.8, 2.7))
    sheet.text((14.4, 2), "regulator")
    sheet.wire((15.8, 2), (16.6, 2))
    sheet.text((16.8, 2), "3V3", "left")
    return sheet

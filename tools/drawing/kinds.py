"""The schematics of the other displays."""

from drawing.schematic import PICO_WIDTH, RAILS, ROW, Sheet, draw_chain
from hardware.circuit import Part, pico_pin
from hardware.other_displays import Kind

BOX_WIDTH, GAP = 6.5, 8


def draw_box(sheet: Sheet, part: Part, left: float, bottom: float) -> None:
    """A part with many pins: 3V3 comes in at the top, and ground at the bottom."""
    width = PICO_WIDTH if part.ref == "U1" else BOX_WIDTH
    sheet.box((left, bottom - ROW), (left + width, ROW))
    for net, y, side in (("3V3", ROW, 1), ("GND", bottom - ROW, -1)):
        legs = [leg for leg in part.legs if part.legs[leg] == net]
        for n, leg in enumerate(legs, start=1):
            at = (left + width * n / (len(legs) + 1), y)
            sheet.rail(net, sheet.pin(part.ref, net if part.ref == "U1" else leg, at, (0, side)))
    words = "Pico" if part.ref == "U1" else part.item.example
    polarity = part.item.value.partition(", common")[2]
    words += f"\ncommon{polarity}" if polarity else ""
    sheet.text((left + width / 2 + 0.3 * bool(polarity), bottom / 2), f"{part.ref}\n{words}")


def draw(kind: Kind) -> Sheet:
    """One row for each pin of the display, followed back to the Pico or the register."""
    sheet = Sheet(kind.parts)
    display = sheet.part("DS1")
    register = next((part for part in kind.parts if part.item.kind == "register"), None)
    middle = PICO_WIDTH + 3
    left = (middle + BOX_WIDTH if register else PICO_WIDTH) + GAP

    def source(net: str, y: float) -> tuple[float, float]:
        if register and not pico_pin(net):
            leg = next(leg for leg in register.legs if register.legs[leg] == net)
            return sheet.pin(register.ref, leg, (middle + BOX_WIDTH, y), (1, 0))
        return sheet.pin("U1", net, (PICO_WIDTH, y), (1, 0))

    if register:
        draw_box(sheet, register, middle, -7 * ROW)
        inputs = [leg for leg, net in register.legs.items() if net.startswith("GP")]
        for n, leg in enumerate(inputs):
            end = sheet.pin(register.ref, leg, (middle, -n * ROW), (-1, 0))
            sheet.wire(source(register.legs[leg], -n * ROW), end)
    y = ROW
    for leg, net in display.legs.items():
        if net in RAILS:
            continue
        y -= ROW + (3 if register and leg == "first" else 0)
        end = sheet.pin(display.ref, leg, (left, y), (-1, 0))
        if pico_pin(net):
            sheet.wire(source(net, y), end)
            continue
        part = sheet.on(net, but=display)
        if part.item.kind == "transistor":
            y -= 1
            base = (left - 3.5, y)
            collector = sheet.transistor(part, base)
            sheet.wire(end, (collector[0], end[1]), collector)
            part, end = sheet.on(part.legs["B"], but=part), base
            y -= 0.6  # room for the emitter's ground
        sheet.two_legs(part, source(part.legs["1"], end[1]), end)
    bottom = min(y, -2 * ROW)
    draw_box(sheet, kind.parts[0], 0, bottom)
    draw_box(sheet, display, left, bottom)
    draw_chain(sheet, sheet.part("SWC").legs["1"], 0)
    centre = (left + BOX_WIDTH - 4) / 2
    sheet.text((centre, 4.4), f"Pico Arcade: {kind.title}", size=18)
    sheet.text((centre, bottom - 3.7), "Small numbers are physical pin numbers.")
    return sheet

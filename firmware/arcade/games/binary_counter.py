"""Count from 0 to 7, on the digits and in binary on the LEDs."""

from arcade.rules.kit import after, bits
from arcade.table import Table, Wait
from arcade.ui.glyphs import GREEN, RED, YELLOW


def play(table: Table) -> "Wait[None]":
    count = 0
    while True:
        # These are made before the press, so that its answer is quick.
        text = f"0{count}"
        fours, twos, ones = bits(count)
        leds = fours * RED + twos * YELLOW + ones * GREEN
        yield from table.press("press C to count")
        table.show(text, leds=leds)
        table.click()
        count = after(count)

"""How a win and a loss look and sound, in every game."""

from arcade import Callable, Item, Sequence, Wait
from arcade.ui import tunes
from arcade.ui.buttons import C
from arcade.ui.controls import Controls
from arcade.ui.glyphs import GREEN, RED

RESULT_MS = 3000


def announce(table: Controls, won: bool, *items: "Item", first: "Sequence[Item]" = ()) -> None:
    """As `table.show`, with the winning tune and green or the losing tune and red."""
    table.show(*items, first=first, leds=GREEN if won else RED)
    table.asking = False
    table.play(tunes.WIN if won else tunes.LOSE)


def tell_result(table: Controls, won: bool, *items: "Item") -> "Wait[None]":
    """As `table.tell`, with that tune and that LED."""
    table.play(tunes.WIN if won else tunes.LOSE)
    return table.tell(*items, leds=GREEN if won else RED)


def show_roll(table: Controls, text: str, best: bool, worst: bool) -> None:
    """A roll stays. The best and the worst get a tune, then take turns with `Go`."""
    if best or worst:
        announce(table, best, "Go", text, first=[(text, RESULT_MS)])
    else:
        table.show(text)


def rest_on_ending(table: Controls, seen: "Callable[[], None]") -> "Wait[None]":
    """Show the ending until C is pressed. A game stays saved until `seen` is called."""
    table.hint = "press C for a new game"
    pressed = yield from table.linger(C)
    seen()
    if not pressed:
        yield from table.press(table.hint)

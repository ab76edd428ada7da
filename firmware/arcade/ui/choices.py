"""The questions that games ask, each of which can be answered with C alone."""

from arcade import Callable, Item, Sequence, Wait
from arcade.ui.buttons import ANY, TOGETHER_MS, A, B, C
from arcade.ui.controls import Controls
from arcade.ui.text import pages
from arcade.ui.tumble import Tumble

TAKE_MS = 500
TAP_MS = 300
DOUBLE_TAP_MS = 300

_HINT = "tap C or A: next; hold C or B: take it"
_BANK_HINT = "tap C or A: next; hold C: take it; B: bank"

# A bar that rises under the finger: the press is seen at once, and a hold is seen coming.
_PRESSED = pages(["__"])
_RISING = pages([("__--", TAP_MS)])


def menu(
    table: Controls,
    entries: "Sequence[Sequence[Item]]",
    first: "Sequence[Item]" = (),
    start: int = 0,
    tried: "Callable[[int], None] | None" = None,
    bank: "int | None" = None,
) -> "Wait[int]":
    """Show one entry at a time, after `first`, and return the index of the one taken.

    `tried` is told of each entry that the player steps to. B takes the entry shown, or
    the `bank` entry if there is one.
    """
    index = int(start)
    if first:
        yield from table.tell(*first)
    while True:
        table.show(*entries[index])
        table.hint = _HINT if bank is None else _BANK_HINT
        button = yield from table.wait_alone(ANY)
        if button == C:
            table.pictures.play(_RISING)
            table.click()
            taken = yield from table.held(C, TAKE_MS)
            # A press that is too long for a tap and too short for a hold could be either.
            if table.buttons.together & C or not (taken or table.buttons.held_ms < TAP_MS):
                continue
        elif not (yield from _tapped(table, button)):
            continue
        elif button == B and bank is not None:
            return bank
        else:
            taken = button == B
        if taken:
            return index
        index = (index + 1) % len(entries)
        if tried:
            tried(index)


def players(table: Controls, fewest: int) -> "Wait[int]":
    """How many are playing, from `fewest` to 6."""
    return fewest + (yield from menu(table, [[f"{count}P"] for count in range(fewest, 7)]))


def go_on(table: Controls) -> "Wait[bool]":
    """True to go on with an unfinished game, False to start a new one."""
    return (yield from menu(table, [["on"], ["nE"]])) == 0


def again(table: Controls, look: Tumble, other: str = "stop") -> "Wait[bool]":
    """True after one more tumble with C, False if the player takes the `other` way with A."""
    buttons = table.buttons
    while True:
        has_a = buttons.ever_pressed & ~buttons.down & A  # one that stays down is stuck
        table.hint = (
            "C: one more; A: " if has_a else "C: one more; A or two quick taps of C: "
        ) + other
        if (yield from table.wait_alone(A | C)) == A:
            before = table.pictures.rest()
            if (yield from _tapped(table, A)):
                return False
            table.pictures.play(*before)
        elif (yield from table.tumble(look)):
            if has_a or buttons.held_ms > TAP_MS:
                return True
            # The result stays hidden until no second tap can come, so it cannot be peeked at.
            return (yield from table.wait(A | C, DOUBLE_TAP_MS)) != C


def _tapped(table: Controls, button: int) -> "Wait[bool]":
    """A and B act on release, and only if no other button has come down with them."""
    table.pictures.play(_PRESSED)
    table.click()
    yield from table.let_go(button, TOGETHER_MS)
    return not table.buttons.together & button

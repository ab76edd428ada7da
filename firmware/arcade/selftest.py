"""The wiring test: every output in turn, then the buttons. It ends by itself, or at a hold of C."""

from arcade import Any, Callable
from arcade.table import Table, Wait
from arcade.ui.buttons import STILL_HELD, TIME_UP, A, B, C
from arcade.ui.glyphs import GREEN, RED, YELLOW

SEGMENT_MS = 700
STEP_MS = 1500
ECHO_MS = 8000
END_MS = 500
END_ECHO_MS = 2000  # longer, for there C is pressed to be looked at
BEEP_HZ = 4000  # where a piezo is loudest

LETTERS = ((A, "A"), (B, "b"), (C, "C"))
SEGMENTS = ("a", "b", "c", "d", "e", "f", "g", "dot")
PLACES = {2: ("left", "right"), 4: ("first", "second", "third", "fourth")}


def steps(digits: int = 2, dots: bool = True) -> "list[tuple[str, Any, int, int]]":
    """Each is (name, picture or text, Hz, ms). The host knows it, and the display, by that name."""
    four = " four" if digits == 4 else ""
    bars = "" if dots else " bars"
    eights: Any = ("8." if dots else "8") * digits
    found = [("all" + four + bars, eights, 0, STEP_MS)]
    for digit, place in enumerate(PLACES[digits]):
        for bit, segment in enumerate(SEGMENTS if dots else SEGMENTS[:-1]):
            found.append((f"{place} {segment}", _one_segment(digits, digit, bit), 0, SEGMENT_MS))
    return found + [
        ("order" + four, "1234"[:digits], 0, STEP_MS),
        ("red", RED, 0, STEP_MS),
        ("yellow", YELLOW, 0, STEP_MS),
        ("green", GREEN, 0, STEP_MS),
        ("piezo", 0, BEEP_HZ, SEGMENT_MS),
        ("buttons", "--", 0, ECHO_MS),
    ]


def _one_segment(digits: int, digit: int, bit: int) -> "int | tuple[int, int]":
    lit = 1 << bit
    if digit % 2:
        lit <<= 8  # the right digit of its pair
    if digits == 2:
        return lit
    return (lit, 0) if digit < 2 else (0, lit)


def selftest(table: Table, report: "Callable[[str], None] | None" = None) -> "Wait[None]":
    """Run the steps, and tell `report` the name of each as it begins."""
    for name, picture, hz, ms in steps(table.digits, table.dots):
        table.hint = f"self-test: {name}; hold C to end it"
        if report:
            report(name)
        if isinstance(picture, str):
            table.show(picture)
        else:
            table.pictures.play([(picture, ms)])
        table.sounds.play([(hz, ms), (0, 1)])  # even when muted
        ended = yield from _wait(table, ms, echo=name == "buttons")
        if ended:
            return


def _wait(table: Table, ms: int, echo: bool) -> "Wait[bool]":
    """True if C is pressed and held. The hold that began the test is no press, so it goes on."""
    buttons = table.buttons
    table.start_timer(ms)
    while True:
        if echo:
            letters = [letter for button, letter in LETTERS if buttons.down & button]
            table.show("".join(letters) or "--")
        event = yield
        if event == C:
            buttons.time_hold(END_ECHO_MS if echo else END_MS)
        elif event in (STILL_HELD, TIME_UP):
            return event == STILL_HELD

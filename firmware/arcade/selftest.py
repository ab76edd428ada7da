"""The wiring test: every output in turn, then the buttons. It always ends by itself."""

from arcade import Any, Callable
from arcade.table import Table, Wait
from arcade.ui.buttons import TIME_UP, A, B, C
from arcade.ui.glyphs import GREEN, RED, YELLOW

SEGMENT_MS = 700
STEP_MS = 1500
ECHO_MS = 8000
BEEP_HZ = 4000  # where a piezo is loudest

SEGMENTS = ("a", "b", "c", "d", "e", "f", "g", "dot")
PLACES = {2: ("left", "right"), 4: ("first", "second", "third", "fourth")}


def steps(digits: int = 2, dots: bool = True) -> "list[tuple[str, Any, int, int]]":
    """Each is (name, picture or text, Hz, ms). The host knows it, and the display, by that name."""
    four = " four" if digits == 4 else ""
    eights: Any = ("8." if dots else "8") * digits
    found = [("all" + four + ("" if dots else " bars"), eights, 0, STEP_MS)]
    for at, place in enumerate(PLACES[digits]):
        for bit, segment in enumerate(SEGMENTS if dots else SEGMENTS[:-1]):
            lit = 1 << (at % 2 * 8 + bit)
            picture = lit if digits == 2 else (lit, 0) if at < 2 else (0, lit)
            found.append((f"{place} {segment}", picture, 0, SEGMENT_MS))
    return found + [
        ("order" + four, "1234"[:digits], 0, STEP_MS),
        ("red", RED, 0, STEP_MS),
        ("yellow", YELLOW, 0, STEP_MS),
        ("green", GREEN, 0, STEP_MS),
        ("piezo", 0, BEEP_HZ, SEGMENT_MS),
        ("buttons", "--", 0, ECHO_MS),
    ]


def selftest(table: Table, report: "Callable[[str], None] | None" = None) -> "Wait[None]":
    """Run the steps, and tell `report` the name of each as it begins."""
    for name, picture, hz, ms in steps(table.digits, table.dots):
        table.hint = "self-test: " + name
        if report:
            report(name)
        if isinstance(picture, str):
            table.show(picture)
        else:
            table.pictures.play([(picture, ms)])
        table.sounds.play([(hz, ms), (0, 1)])  # even when muted
        yield from _echo(table, ms) if name == "buttons" else table.wait(0, ms)


def _echo(table: Table, ms: int) -> "Wait[int]":
    table.buttons.set_alarm(table.buttons.ms, ms)
    while True:
        down = table.buttons.down
        letters = [letter for button, letter in ((A, "A"), (B, "b"), (C, "C")) if down & button]
        table.show("".join(letters) or "--")
        if (yield) == TIME_UP:
            return 0

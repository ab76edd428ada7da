"""Choosing a game by its number."""

from arcade.games import GAMES
from arcade.table import Table, Wait
from arcade.ui.buttons import ANY, TIME_UP, A, B, C
from arcade.ui.debouncer import UP

# Which button does what. This assignment is ours; the kit's may differ.
ONES = A
START = B
TENS = C

NAMES = {A: "A", B: "B", C: "C"}
HINT = (
    f"{NAMES[ONES]}: ones; tap {NAMES[TENS]}: tens; {NAMES[START]}: start; "
    + f"hold C: walk the games; hold {NAMES[START]}: sound, light"
)

FIRST_GAME = 5
WALK_AFTER_MS = 600
WALK_STEP_MS = 800
NO_GAME_MS = 1000
ADJUST_AFTER_MS = 800
ADJUST = 0  # the number that no game has


def select(table: Table) -> "Wait[int]":
    """Return the number of the game that the player starts."""
    while (number := (yield from _choose(table))) == ADJUST:
        from arcade.preferences import adjust

        yield from adjust(table)
    return number


def last_game(table: Table) -> int:
    number = table.saves.get("last", int)
    return number if number in GAMES else FIRST_GAME


def _choose(table: Table) -> "Wait[int]":
    tens = ones = 0
    table.show("00")
    while True:
        table.hint = HINT
        button = yield from table.wait(ANY)
        number = tens * 10 + ones
        if button == START:
            if number in GAMES:
                return number
            tens = ones = 0
            table.show("00", first=[("--", NO_GAME_MS)])
            if number == ADJUST and (yield from table.let_go(START, ADJUST_AFTER_MS)) == TIME_UP:
                table.show("Ad")
                if (yield from table.let_go(START)) == START << UP:
                    return ADJUST
            continue
        if button == ONES:
            ones = (ones + 1) % 10
        elif button == TENS:
            tens = (tens + 1) % (max(GAMES) // 10 + 1)
        table.show(f"{tens}{ones}")
        table.click()
        if button == C and (yield from table.held(C, WALK_AFTER_MS)):
            return (yield from _walk(table, number or last_game(table)))


def _walk(table: Table, start: int) -> "Wait[int]":
    numbers = sorted(GAMES)
    passed = len([number for number in numbers if number < start])
    table.hint = "release C to start the game shown"
    while True:
        for number in numbers[passed:] + numbers[:passed] + [ADJUST]:
            table.show("Ad" if number == ADJUST else f"{number:02d}")
            table.click()
            if not (yield from table.held(C, WALK_STEP_MS)):
                return number

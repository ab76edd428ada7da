"""The questions that games ask, each of which can be answered with C alone."""

from arcade import Any, Callable, Item, Sequence, Table, Wait
from arcade.ui.buttons import ANY, TOGETHER_MS, A, B, C
from arcade.ui.text import faces, pages
from arcade.ui.tumble import Tumble

TAKE_MS = 500
TAP_MS = 300
DOUBLE_TAP_MS = 300
MOST_PLAYERS = 6

MENU_HINT = "tap C or A: next; hold C or B: take it"
BANK_HINT = "tap C or A: next; hold C: take it; B: bank"
KEEP_HINT = "hold C or B: keep this die; tap C or A: roll it again"

# A bar that rises under the finger: the press is seen at once, and a hold is seen coming.
PRESSED = pages(["__"])
RISING = pages([("__--", TAP_MS)])


def menu(
    table: "Table",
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
        answer = yield from _ask(table, entries[index], MENU_HINT if bank is None else BANK_HINT)
        if answer == B and bank is not None:
            return bank
        if answer != A:
            return index
        index = (index + 1) % len(entries)
        if tried:
            tried(index)


def move(
    table: "Table",
    entries: "Sequence[Sequence[Item]]",
    rolls: "Sequence[int]" = (),
    bank: "int | None" = None,
) -> "Wait[int]":
    """As `menu`, for a move that counts: it is made only when C comes up.

    So a player can hold on into the pause menu to see the scores, and then choose again.
    The digits tumble meanwhile for the entries in `rolls`, which `table.roll_on` is to follow.
    """
    index = 0
    while True:
        index = yield from menu(table, entries, start=index, bank=bank)
        if index >= len(entries) or not table.buttons.down & C:  # B took it
            return index
        if index in rolls:
            table.spin()
        else:
            table.show(*entries[index])
            table.hint = "release C to take it"
        table.looked = False
        yield from table.stays_down(C)
        table.play(())
        if not table.looked:
            return index


def keep(table: "Table", dice: "Sequence[int]") -> "Wait[list[int]]":
    """Show the dice, ask of each whether to hold it, and return those held.

    The last question is whether to roll the others, so `table.roll_on` is to follow.
    """
    while True:
        yield from table.tell(faces(dice))
        kept = []
        for die in dice:
            question = [f"h{die}"] if die < 10 else ["h-", faces([die])]
            answer = yield from _ask(table, question, KEEP_HINT)
            if answer != A:
                kept.append(die)
        to_roll = len(dice) - len(kept)
        roll = [f"r{to_roll}", faces(kept)] if kept else [f"r{to_roll}"]
        choice = yield from move(table, [roll, ["Un"]], rolls=[0] if to_roll else [])
        if choice == 0:
            return kept


def players(table: "Table", fewest: int) -> "Wait[int]":
    """How many are playing, from `fewest` to 6."""
    counts = range(fewest, MOST_PLAYERS + 1)
    index = yield from menu(table, [[f"{count}P"] for count in counts])
    return counts[index]


def resume(table: "Table", key: str, restore: "Any" = None) -> "Wait[Any]":
    """Wait for C at `Go`. Give the match saved under `key` if the players go on with it, or None.

    It stays saved until the game saves another in its place.
    """
    match = table.saves.get(key, restore)
    if table.taken_back:  # the game has been begun again, and the players are in the middle of it
        table.taken_back = False
        return match
    yield from table.press()
    if match is None or getattr(match, "over", False):  # then its ending has yet to be seen
        return match
    choice = yield from menu(table, [["on"], ["nE"]])
    if choice == 0:
        return match
    table.saves.announce(key, None)
    return None


def again(table: "Table", look: Tumble, other: str = "stop") -> "Wait[bool]":
    """True after one more tumble with C, False if the player takes the `other` way with A."""
    buttons = table.buttons
    while True:
        has_a = buttons.ever_pressed & A and not buttons.down & A  # one that stays down is stuck
        way = "A" if has_a else "A or two quick taps of C"
        table.hint = f"C: roll; {way}: {other}"
        button = yield from table.wait_alone(A | C)
        if button == A:
            before = table.pictures.place()
            if (yield from _tapped(table, A)):
                return False
            table.pictures.go_to(before)
        elif (yield from table.tumble(look)):
            if has_a or buttons.held_ms > TAP_MS:
                return True
            # The result stays hidden until no second tap can come, so it cannot be peeked at.
            second = yield from table.wait(A | C, DOUBLE_TAP_MS)
            return second != C


def _ask(table: "Table", entry: "Sequence[Item]", hint: str) -> "Wait[int]":
    """Show the entry until it is answered: with C if that is held, with B, or with A.

    A tap of C stands for A.
    """
    table.asking = True
    while True:
        table.show(*entry)
        table.hint = hint
        button = yield from table.wait_alone(ANY)
        if button != C:
            if (yield from _tapped(table, button)):
                return button
            continue
        table.pictures.play(RISING)
        table.click()
        held = yield from table.stays_down(C, TAKE_MS)
        if table.buttons.together & C:
            continue
        if held:
            return C
        # A press that is too long for a tap and too short for a hold could be either.
        if table.buttons.held_ms < TAP_MS:
            return A


def _tapped(table: "Table", button: int) -> "Wait[bool]":
    """A and B act on release, and only if no other button has come down with them."""
    table.pictures.play(PRESSED)
    table.click()
    yield from table.let_go(button, TOGETHER_MS)
    return not table.buttons.together & button

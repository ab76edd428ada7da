"""The pause menu, which every game has with no code of its own.

A long hold of C shows `PA`, and letting go then opens the menu. The game is told of none of it.
To the game it is one long hold, which ends when the players go on.
"""

from arcade import Item, Table, Wait
from arcade.ui import tunes
from arcade.ui.buttons import ANY, STILL_HELD, TIME_UP, C
from arcade.ui.choices import MENU_HINT, menu
from arcade.ui.track import FOREVER

PAUSE_AFTER_MS = 5000
PAUSE_AFTER_TIMED_MS = 15_000  # where the length of the hold is the game
OFFER_MS = 2000
GO_ON_AFTER_MS = 4000

GO_ON: "list[Item]" = ["on"]
TAKE_BACK: "list[Item]" = ["Un"]
LEAVE: "list[Item]" = ["00"]


def pausable(table: "Table", game: "Wait[None]") -> "Wait[bool]":
    """Pass each event on to the game until it ends or is left, or gives True for `Un`."""
    event = None
    while True:
        try:
            game.send(event)  # type: ignore[arg-type]  # None starts a generator
        except StopIteration:
            return False
        if event == C:
            table.buttons.time_hold(PAUSE_AFTER_MS)
        event = yield
        if event == STILL_HELD:
            choice = yield from _pause(table)
            if choice is not GO_ON:
                return choice is TAKE_BACK
            event = 0


def _pause(table: "Table") -> "Wait[list[Item]]":
    buttons = table.buttons
    if table.timing_hold and buttons.held_ms < PAUSE_AFTER_TIMED_MS:
        buttons.time_hold(PAUSE_AFTER_TIMED_MS)
        return GO_ON

    scene = Scene(table)
    table.show("PA")
    table.sounds.play(tunes.SILENCE)
    table.hint = "release C to pause"
    still_down = yield from table.stays_down(C, OFFER_MS)
    if still_down:
        scene.bring_back(0)
        return GO_ON

    held_ms, paused_at_ms = buttons.held_ms, table.clock_ms()
    choice = yield from _ask(table)
    if choice is GO_ON:
        table.show(*GO_ON)
        yield from table.stays_down(C)
        scene.bring_back(table.clock_ms() - paused_at_ms)
        buttons.put_back_release(held_ms)
    return choice


def _ask(table: "Table") -> "Wait[list[Item]]":
    def look(_: int) -> None:
        table.looked = True

    table.asking = True
    table.show(*GO_ON)
    table.hint = MENU_HINT
    button = yield from table.wait_alone(ANY, GO_ON_AFTER_MS)
    if not button:
        return GO_ON  # it was only a child who likes the tumble
    table.buttons.put_back(button)

    standing = table.standing if isinstance(table.standing, list) else [table.standing]
    entries = [GO_ON]
    if standing:
        entries.append(standing)
    if table.take_back:
        entries.append(TAKE_BACK)
    entries.append(LEAVE)
    index = 0
    while True:
        index = yield from menu(table, entries, start=index, tried=look)
        if entries[index] is not standing:  # that one is only to be read
            return entries[index]


class Scene:
    """What the game was showing, playing and waiting for."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._pictures = table.pictures.place()
        self._sounds = table.sounds.place()
        self._hint = table.hint
        self._asking = table.asking
        self._alarm_ms = table.buttons.alarms.get(TIME_UP)

    def bring_back(self, paused_ms: int) -> None:
        """For the game, no time has passed while the menu was open."""
        table = self._table
        table.pictures.go_to(self._pictures)
        table.sounds.go_to(self._sounds)
        table.hint = self._hint
        table.asking = self._asking
        table.start_ms += paused_ms
        if self._alarm_ms is None:
            table.buttons.set_alarm(0, FOREVER)
        else:
            table.buttons.set_alarm(self._alarm_ms, paused_ms)

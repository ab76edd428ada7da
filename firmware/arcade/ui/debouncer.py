"""Turns the edges of bouncing contacts into presses and releases.

It goes by the time on each edge, never by when Python got round to it. So after slow work it
gives just the events that it would have given without.
"""

from arcade import Board

# A glitch under 1 ms can be sampled as a little more. The closed time need not be in one
# piece, so a press that is still bouncing gets through sooner.
PRESS_US = 1100
RELEASE_US = 12_000  # longer than any bounce

UP = 3  # a press is its button's bit, and a release is that bit << UP
TICKS = 0x3FFFFFFF  # the clocks wrap after this


def ticks_diff(later: int, earlier: int) -> int:
    """As MicroPython's own, which CPython lacks: right across the wrap of a clock."""
    difference = (later - earlier) & TICKS
    if difference > TICKS >> 1:  # more than half-way round: `later` is really the earlier
        return difference - TICKS - 1
    return difference


class Contact:
    """A contact is `closed` or not at each instant, but its button is `down` only once sure."""

    def __init__(self, button: int, closed: bool) -> None:
        self.button = button
        self.closed = closed
        self.down = closed
        self.first_edge_us = 0  # where its press or release began
        self.last_edge_us = 0
        self.wait_us = 0  # for how long after the last edge it must stay as it is
        self.to_press_us = PRESS_US  # how much closed time a press still needs

    def move(self, us: int) -> None:
        self.closed = not self.closed
        if self.down:
            self.wait_us = 0 if self.closed else RELEASE_US
        elif self.closed:
            self.wait_us = self.to_press_us
        else:
            self.to_press_us -= ticks_diff(us, self.last_edge_us)
            self.wait_us = RELEASE_US
        self.last_edge_us = us


class Debouncer:
    def __init__(self, board: "Board") -> None:
        self._board = board
        _, self.at_power_on = board.edge() or (0, 0)
        self._contacts = [Contact(bit, bool(self.at_power_on & bit)) for bit in (1, 2, 4)]
        self._edge: tuple[int, int] | None = None  # taken from the board, and not yet used
        self.unsettled: list[Contact] = []
        self.ms = board.ticks_ms()  # the time of the event taken; with none, how far that is sure

    def take(self) -> int:
        """The next press or release, or 0 if there is none yet."""
        board = self._board
        while True:
            now_us = board.ticks_us()  # first, so that no edge can slip in before it
            edge = self._edge = self._edge or board.edge()
            # Nothing moved until the next edge. With no edge, nothing has moved until now.
            contact = self._settled_by(edge[0] if edge else now_us)
            if contact:
                if contact.closed != contact.down:  # or it was only a glitch
                    return self._event(contact, now_us)
            elif edge:
                self._edge = None
                self._move(edge[0], edge[1])
            else:
                if not self.unsettled:
                    self.ms = board.ticks_ms()
                return 0

    def _settled_by(self, us: int) -> "Contact | None":
        """Take a contact that has by then stayed still for long enough."""
        for contact in self.unsettled:
            if ticks_diff(us, contact.last_edge_us) >= contact.wait_us:
                self.unsettled.remove(contact)
                contact.to_press_us = PRESS_US
                return contact
        return None

    def _event(self, contact: Contact, now_us: int) -> int:
        contact.down = contact.closed
        age_ms = ticks_diff(now_us, contact.first_edge_us) // 1000
        self.ms = (self._board.ticks_ms() - age_ms) & TICKS
        return contact.button if contact.down else contact.button << UP

    def _move(self, us: int, closed: int) -> None:
        for contact in self._contacts:
            if contact.closed != (closed & contact.button != 0):
                if contact not in self.unsettled:
                    self.unsettled.append(contact)
                    contact.first_edge_us = us
                contact.move(us)

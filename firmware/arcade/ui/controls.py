"""The digits, the piezo and the buttons, as a game uses them.

A method that waits is a generator, called with `yield from`; each `yield` takes one event from
the console. All other methods return at once.
"""

from arcade import Board, Item, Sequence, Step, Steps, Wait
from arcade.ui import tunes
from arcade.ui.buttons import ANY, TIME_UP, Buttons, C
from arcade.ui.debouncer import TICKS, UP
from arcade.ui.glyphs import DIGITS
from arcade.ui.text import Layout
from arcade.ui.track import FOREVER, Track
from arcade.ui.tumble import DICE, Tumble

TELL_MS = 550
LINGER_MS = 3000


class Controls:
    def __init__(self, board: "Board", buttons: Buttons, layout: Layout) -> None:
        self.buttons = buttons
        self.pictures = Track(self._draw)
        self.sounds = Track(board.tone)
        self.hint = ""  # what the buttons do now; simulators print it
        self.mute = False
        self.pages = layout.pages
        self.digits, self.dots = layout.digits, layout.dots
        self._lit = 0
        self._board = board
        self._luck = 0

    def reset(self) -> None:
        """For the console, before each game: leave nothing behind of the last."""
        self.caption = ""  # what has just happened, in a sentence; simulators print it too
        self.asking = False  # a menu has been opened since the last roll or result
        self.timing_hold = False  # the game is waiting in `held`
        self.start_ms = self.buttons.ms
        self._settling: list[Step] = []  # a roll just released, shown ahead of what comes next
        self._unseen = False  # something has been shown or played since the last wait
        self.light(0)
        self.sounds.play(tunes.SILENCE)
        self.buttons.set_alarm(0, FOREVER)

    def advance(self, elapsed_ms: int) -> None:
        """For the console: time has passed."""
        self.pictures.advance(elapsed_ms)
        self.sounds.advance(elapsed_ms)

    def see_out(self, game: "Wait[None]") -> "Wait[None]":
        """For the console: play a game, and let whatever its last line showed or played be seen."""
        self._unseen = False
        yield from game
        if self._unseen:
            self.pictures.play(self.pictures.one_round())
            yield from self.linger()

    def clock_ms(self) -> int:
        """A clock, which gives the moment at which the last wait ended. Subtract two readings."""
        return (self.buttons.ms - self.start_ms) & TICKS

    def show(self, *items: Item, first: "Sequence[Item]" = (), leds: int = 0) -> None:
        """Show `first` once, then `items` over and over; see `text.pages` for their kinds.

        The LEDs are lit for `first` if there is one, and otherwise throughout.
        """
        if first:
            once = self._settling + self.pages(first, leds)
            loop = self.pages(items)
        else:
            once = self._settling
            loop = self.pages(items or ("",), leds)
        if len(loop) == 1:  # it simply stays, so the console need not wake for it
            self.pictures.play(once + loop)
        else:
            self.pictures.play(once, loop)
        self._unseen = True

    def tell(self, *items: Item, leds: int = 0) -> "Wait[None]":
        """Show `items` once, and wait until they have been seen. A press only skips forward."""
        self.hint = "any button: skip forward"
        self.pictures.play(self._settling + self.pages(items, leds, TELL_MS))
        self._settling = []
        self._unseen = False
        while self.pictures.left_ms != FOREVER:
            event = yield
            if event & ANY and not event & self.buttons.together:
                break

    def linger(self, buttons: int = ANY) -> "Wait[int]":
        """Wait until all that is showing and playing has had its turn. Returns an earlier press."""
        pictures_ms = sum([ms for _, ms in self.pictures.one_round()])
        sounds_ms = sum([ms for _, ms in self.sounds.one_round()])
        return self.wait_alone(buttons, max(pictures_ms, sounds_ms, LINGER_MS))

    def settle(self) -> "Wait[None]":
        """Wait for the roll to settle, so that no move is made on dice that nobody has seen."""
        return self.tell()

    def light(self, leds: int) -> None:
        """Keep these LEDs lit, whatever is shown."""
        if leds != self._lit:
            self._lit = leds
            self.pictures.refresh()

    def play(self, tune: "Steps") -> None:
        """Start a tune."""
        notes = tunes.playable(tune)
        self._unseen = True
        if not self.mute:
            self.sounds.play(tunes.SETTLE + notes if self._settling else notes)

    def click(self) -> None:
        if not self.mute:
            self.sounds.play(tunes.CLICK)

    def start_timer(self, ms: int) -> None:
        """For a loop that takes the events itself: TIME_UP comes `ms` from now."""
        self.buttons.set_alarm(self._board.ticks_ms(), ms)

    def wait(self, buttons: int = C, ms: int = FOREVER) -> "Wait[int]":
        """Wait for a press of one of `buttons` and return which, or 0 when `ms` have passed."""
        event = yield from self._until(buttons, self._board.ticks_ms(), ms)
        return event & ANY

    def wait_alone(self, buttons: int, ms: int = FOREVER) -> "Wait[int]":
        """As `wait`, but it ignores a press that joins another, as under a palm."""
        while True:
            button = yield from self.wait(buttons, ms)
            if not button & self.buttons.together:
                return button

    def held(self, button: int = C, ms: int = FOREVER) -> "Wait[bool]":
        """Wait for `button` to come up (False), or to stay down for `ms` more (True)."""
        self.timing_hold = True
        still_down = yield from self.stays_down(button, ms)
        self.timing_hold = False
        return still_down

    def stays_down(self, button: int, ms: int = FOREVER) -> "Wait[bool]":
        """As `held`, where the hold's length is not the game: the pause menu is not put off."""
        buttons = self.buttons
        start_ms = buttons.ms
        while buttons.down & button:
            event = yield from self._until(button << UP, start_ms, ms)
            if event == TIME_UP:
                return True
        return False

    def let_go(self, button: int, ms: int = FOREVER) -> "Wait[int]":
        """As `held`, for a button that may be stuck: another press ends the wait, and is kept.

        Returns the event that ended it.
        """
        event = yield from self._until(button << UP | ANY, self.buttons.ms, ms)
        if event & ANY:
            self.buttons.put_back(event)
        return event

    def press(self, hint: str = "press C to start") -> "Wait[None]":
        """Wait for a press of C."""
        self.hint = str(hint)
        yield from self.wait_alone(C)

    def tumble(self, look: Tumble = DICE) -> "Wait[bool]":
        """Tumble while C is down. False if another button came with it: that is no roll."""
        before = self.pictures.place()
        self.spin(look)
        was_down = self.buttons.down & C
        yield from self.stays_down(C)
        if was_down and self.buttons.together & C:
            self.pictures.go_to(before)
            self.play(())
            return False
        self.asking = False
        # Luck for show only, stirred by the player's own timing. The dice's is not spent on it.
        self._luck = (self._luck * 75 + 74 + self.buttons.held_ms) % 65537
        self._settling = look.settling(self._luck)
        self.pictures.play(self._settling)
        self.play(())
        return True

    def spin(self, look: Tumble = DICE) -> None:
        """Start the pictures and the clicks of a tumble."""
        self.pictures.play(look.start(self._luck, self.pictures.value), look.spin)
        if not self.mute:
            self.sounds.play((), tunes.CLICK)
        self.hint = "release C to settle"
        self.caption = ""

    def _draw(self, picture: "int | tuple[int, int]") -> None:
        if isinstance(picture, tuple):
            self._board.show(picture[0] | self._lit, picture[1])
        elif self.digits == 4:  # two digits go in the middle of four
            left = picture & 0xFF
            right = picture >> 8 & 0xFF
            leds = picture & ~DIGITS
            self._board.show(left << 8 | leds | self._lit, right)
        else:
            self._board.show(picture | self._lit)

    def _until(self, events: int, start_ms: int, ms: int) -> "Wait[int]":
        """Drop every event up to one of `events`, or TIME_UP at `ms` after `start_ms`."""
        self.buttons.set_alarm(start_ms, ms)
        self._settling = []
        self._unseen = False
        event = 0
        while not event & (events | TIME_UP):
            event = yield
        if ms != FOREVER:
            self.buttons.set_alarm(0, FOREVER)
        return event

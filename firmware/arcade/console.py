"""The one loop: take events, advance the game, drive the outputs."""

from arcade import Board, Settings, faults, games
from arcade.announcer import Announcer
from arcade.dice import Dice, Entropy
from arcade.saves import Saves
from arcade.selection import last_game, select
from arcade.table import Table, Wait
from arcade.ui import tunes
from arcade.ui.buttons import ANY, LEAVE, UP, Buttons, C
from arcade.ui.debouncer import ticks_diff
from arcade.ui.glyphs import RED
from arcade.ui.text import Layout
from arcade.ui.track import FOREVER

CODE_MS = 2000


class Console:
    def __init__(self, board: "Board", settings: "Settings", dice: "Dice | None" = None) -> None:
        if not hasattr(board, "edge"):
            from arcade.polled import Polled

            board = Polled(board)
        self.board = board
        self.buttons = Buttons(board)
        self.saves = Saves(board.storage)
        dice = dice or Dice(Entropy(board.noise).next_byte)
        self._announcer: Announcer | None = None
        if serial := getattr(board, "serial", None):
            dice = self._announcer = Announcer(serial, dice)  # type: ignore[assignment]
            self.saves.watcher = self._announcer.saved
        layout = Layout(settings.digits, settings.dots)
        self.table = Table(board, self.buttons, dice, self.saves, settings["MUTE"], layout)
        self.game: int | None = None  # the number being played
        self.asleep = False
        self._idle_limit_ms: int = settings["IDLE_SECONDS"] * 1000
        self.table.load_preferences(settings["BRIGHTNESS"])
        if self.buttons.down & C:
            from arcade.selftest import selftest

            self.start(selftest(self.table))
        else:
            self.start(self._arcade())
        for problem in settings.problems:
            board.log("config.py: " + problem)
        if settings.problems:
            self._show_code(faults.BAD_CONFIG)

    def start(self, activity: "Wait[None]") -> None:
        """Drop whatever is running for `activity`. Selection follows when it ends."""
        self.game = None
        self._use_saves(self.saves)
        if self._announcer:
            self._announcer.chosen(None)
        self.table.reset()
        self.activity = activity
        self._due_ms = self._idle_ms = 0
        self._then = self.board.ticks_ms()
        self._resume(None)

    def step(self) -> None:
        """Call this every millisecond, or at least as often as `quiet_ms` asks."""
        board = self.board
        elapsed_ms = ticks_diff(board.ticks_ms(), self._then)
        if elapsed_ms >= self._due_ms or board.has_edge():
            try:
                self._advance(elapsed_ms)
            except Exception as error:  # as when a game has left the console no memory
                self._crash(error)
        elif not (self._announcer and self._announcer.send()) and self.asleep:
            board.nap()

    def quiet_ms(self) -> int:
        """How long nothing will happen if no contact moves. Simulators skip that far."""
        if self.board.has_edge():
            return 1
        return max(self._due_ms - ticks_diff(self.board.ticks_ms(), self._then), 1)

    def _advance(self, elapsed_ms: int) -> None:
        board, buttons, table = self.board, self.buttons, self.table
        if not self.asleep:
            self._idle_ms = min(self._idle_ms + elapsed_ms, self._idle_limit_ms)
            table.advance(elapsed_ms)
        events = 0
        while event := buttons.take():
            events |= event
            self._give(event)
        if not self.asleep:
            self._resume(0)
        self._write(self.saves)
        self._write(table.saves)
        if self._announcer and self._announcer.heard:
            self._announcer.compose()
        if events & ANY << UP:
            board.tidy()  # often, or the heap fills and is collected in the middle of an answer

        # Pictures and tunes stand still during all that work, so none of them is cut short.
        self._then = board.ticks_ms()
        self._due_ms = min(buttons.quiet_ms(), FOREVER - 1)
        if self._idle_limit_ms and not buttons.down & C and not buttons.alarms:
            if self._idle_ms < self._idle_limit_ms:
                self._due_ms = min(self._due_ms, self._idle_limit_ms - self._idle_ms)
            elif not self.asleep:
                self.asleep = True
                buttons.sleep()
                table.sounds.play(tunes.SILENCE)
                board.show(0)
        if not self.asleep:
            self._due_ms = min(self._due_ms, table.pictures.left_ms, table.sounds.left_ms)

    def _give(self, event: int) -> None:
        self._idle_ms = 0
        if self.asleep:
            self.asleep = False
            self.table.pictures.refresh()
        if event == LEAVE:
            self.start(self._arcade())
        else:
            self._resume(event)

    def _resume(self, event: "int | None") -> None:
        try:
            self.activity.send(event)  # type: ignore[arg-type]  # None starts a generator
        except StopIteration:
            self.start(self._arcade())
        except Exception as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
            self._crash(error)

    def _crash(self, error: Exception) -> None:
        self.start(self._arcade())
        self._show_code(faults.CRASH)
        faults.record(self.board, error)

    def _arcade(self) -> "Wait[None]":
        table = self.table
        number = self.game = yield from select(table)
        table.show("Go")  # before the import, which takes a moment
        if number != last_game(table):
            self.saves.put("last", number)
        if self._announcer:
            self._announcer.chosen(number)
        table.unseen = False
        game = games.begin(number, table)
        if name := games.own_name(number):
            self._use_saves(Saves(self.board.storage, name))
        yield from game
        if table.unseen:  # the game's last line showed or played something
            table.pictures.play(table.pictures.one_round())
            yield from table.linger()

    def _use_saves(self, saves: Saves) -> None:
        """Hand the table these saves. Those of a game of your own leave the heap as it ends."""
        if saves is not self.table.saves:
            self._write(self.table.saves)
            saves.watcher = self.table.saves.watcher
            self.table.saves = saves

    def _write(self, saves: Saves) -> None:
        if saves.changed:
            saves.write()
        if saves.fault:
            self._show_code(saves.fault)
            saves.fault = ""

    def _show_code(self, code: str) -> None:
        self.table.pictures.interrupt(self.table.pages([(code, CODE_MS)], RED))

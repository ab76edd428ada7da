"""A game in full view: saved after every move, and rolled with button C of a device of its own."""

from arcade import Any, Wait
from arcade.rules.errors import IllegalMove
from arcade.settings import Settings
from arcade.table import ROLL_HINT
from pico_arcade.sim.device import Device
from web.play.board import PageBoard
from web.play.browser import Browser
from web.play.history import History
from web.play.older import upgraded
from web.play.sheet import Sheet
from web.play.slot import Slot
from web.play.words import sentence

VERSION = 3
REFUSED_ENTRY = "the refused entry"


class Place:
    """What a stored game and a game on the real Pico have in common."""

    outcome = notice = ""
    sheet: "Sheet"

    def __init__(self, browser: "Browser") -> None:
        settings = Settings()
        settings.values["IDLE_SECONDS"] = 0  # waking it would swallow a roll
        self.board = PageBoard(browser)
        self.device = Device(self.board, settings)
        self._table = self.device.console.table
        self._event: dict[str, Any] | None = None  # what the page has yet to be told
        self.device.console.start(self._roll_with_c())

    def follow(self) -> bool:
        return False

    def move(self, name: str, *arguments: "Any") -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._event = {}
        self.sheet.show(self._table)

    def take_view(self) -> "dict[str, Any] | None":
        """What to draw, if anything has happened since the last call."""
        event, self._event = self._event, None
        return None if event is None else dict(self._view(), **event)

    def _view(self) -> "dict[str, Any]":
        return self.sheet.view()

    def _refuse(self, move: str, error: IllegalMove) -> None:
        self._event = {"move": move, "refusal": sentence(str(error))}

    def _roll_with_c(self) -> "Wait[None]":
        while True:
            yield from self._table.press(ROLL_HINT)
            try:
                self.sheet.check_roll()
            except IllegalMove as error:
                self._refuse("roll", error)
                continue
            yield from self._table.tumble()
            self.move("roll")


class SheetPlace(Place):
    def __init__(self, browser: "Browser", name: str, kind: "type[Sheet]") -> None:
        super().__init__(browser)
        self._slot = Slot(browser, name, VERSION)
        self._browser = browser
        self._name, self._kind = name, kind
        self._entry_refused = False
        self.sheet = self._load() or self._fresh()

    def follow(self) -> bool:
        """Take up what another tab has saved, if it has."""
        if not self._slot.stale:
            return False
        self.sheet = self._load() or self.sheet
        self.redraw()
        self.notice = self.notice or "This game has moved on in another tab."
        return True

    def move(self, name: str, *arguments: "Any") -> None:
        if self.follow():
            return  # the move was meant for a position that is gone
        after_refusal = self._entry_refused
        self._entry_refused = after_refusal and name == "hear"  # which no player here asked for
        try:
            if name == "undo" and after_refusal:
                news = ["The refused entry is cleared. No move is taken back."]
            elif name in ("undo", "redo"):
                news = self._travel(back=name == "undo")
            else:
                news = self._play(name, *arguments)
        except IllegalMove as error:
            self._entry_refused = name == "enter"
            self._refuse(name, error)
        else:
            self._event = {"move": name, "news": news, "clear": name == "undo" and after_refusal}
            self._save()
        self.sheet.show(self._table)
        if self.sheet.tune:
            self._table.play(self.sheet.tune)
        self.sheet.tune = ()

    def _play(self, name: str, *arguments: "Any") -> list[str]:
        sheet = self.sheet
        if name not in sheet.MOVES:
            raise IllegalMove("this game has no such move")
        before = sheet.position()
        step = getattr(sheet, name)(*arguments)
        news = sheet.news
        if step:
            sheet.note(step, before)
        elif name == "new":
            sheet.history = History(news)  # the computers' opening is no move to undo
            news = ["A new game."] + news
        sheet.news = []
        return news

    def _travel(self, back: bool) -> list[str]:
        left, reached = self.sheet, self._fresh()
        reached.history = history = left.history
        try:
            reached.restore(dict(history.beside(left.position(), back), **left.settings()))
        except (TypeError, LookupError, AttributeError):
            raise IllegalMove("that move was damaged in this browser's storage")
        name = history.cross(left.position(), reached.position(), back)
        reached.revisited()
        self.sheet = reached
        return [f"{'Undone' if back else 'Redone'}: {name}."]

    def _view(self) -> "dict[str, Any]":
        history = self.sheet.history
        undo, redo = [
            steps[-1]["name"] if steps else "" for steps in (history.done, history.undone)
        ]
        undo = REFUSED_ENTRY if self._entry_refused else undo
        view = dict(self.sheet.view(), undo=undo, redo=redo)
        return dict(view, story=history.story(), latest=history.latest())

    def _fresh(self) -> "Sheet":
        return self._kind(self.device.dice, self._browser)

    def _state(self) -> "dict[str, Any]":
        sheet = self.sheet
        return dict(sheet.position(), history=sheet.history.state(), **sheet.settings())

    def _save(self) -> None:
        self._slot.save(self._state())
        self.notice = self._slot.notice

    def _load(self) -> "Sheet | None":
        sheet = self._slot.load(
            lambda state: self._restored(upgraded(self._name, state), history=False),
            lambda state: self._restored(upgraded(self._name, state)),
            self._restored,
        )
        self.notice = self._slot.notice
        return sheet

    def _restored(self, state: "dict[str, Any]", history: bool = True) -> "Sheet":
        sheet = self._fresh()
        if history:
            sheet.restore(state)
            sheet.history.restore(state["history"], sheet.SYMBOLS)
        else:
            sheet.retrace(state)
            sheet.tune = ()
        return sheet

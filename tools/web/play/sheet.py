"""What the three games on the page have in common."""

from arcade import Any, Sequence, Steps
from arcade.dice import Dice
from arcade.rules.errors import IllegalMove
from arcade.table import Table
from web.play.browser import Browser
from web.play.history import History
from web.play.names import check_names, labels
from web.play.sources import PAGE, check_source


class Sheet:
    """The page's view of one match from `arcade.rules`, which decides all that happens in it.

    A move is a method named in MOVES. One that raises IllegalMove has changed nothing. One that
    returns a name, such as "the roll 3 6", can be undone. Text names a player as `who(seat)`.
    """

    MOVES: "tuple[str, ...]" = ("new", "roll", "enter", "set_source")
    SYMBOLS = "123456"

    def __init__(self, dice: Dice, browser: "Browser") -> None:
        self.dice = dice
        self.source = PAGE
        self.history = History()
        self.names: list[str] = []  # as they were typed
        self.news: list[str] = []  # what the last move brought about
        self.remarks: list[str] = []  # said once, after the news, and not kept with the move
        self.tune: Steps = ()

    @property
    def computers(self) -> list[bool]:
        """For each seat, whether the computer plays it."""
        return []

    @property
    def unfinished(self) -> bool:
        """Whether the game has begun, and is not over."""
        raise NotImplementedError

    def set_source(self, source: object) -> None:
        self.source = check_source(source)

    def rename(self, names: object) -> None:
        self.names = check_names(names, len(self.computers))

    def check_roll(self) -> None:
        """Raise IllegalMove if this is no time to roll."""
        raise NotImplementedError

    def show(self, table: Table) -> None:
        """Put the position on the digits and the LEDs."""
        raise NotImplementedError

    def view(self) -> "dict[str, Any]":
        """All that the page draws."""
        raise NotImplementedError

    def position(self) -> "dict[str, Any]":
        """What moves change, in lists that later moves leave alone."""
        raise NotImplementedError

    def settings(self) -> "dict[str, Any]":
        """What an undo leaves as it is."""
        return {}

    def restore(self, state: "dict[str, Any]") -> None:
        """On a fresh sheet: take up a position and the settings, given as one dictionary."""
        raise NotImplementedError

    def retrace(self, state: "dict[str, Any]") -> None:
        """As `restore`, for a game stored without its history: make up what it allows."""
        self.restore(state)

    def revisited(self, dice_taken_back: bool) -> None:
        """An undo or a redo has led to this sheet."""

    def note(self, name: str, before: "dict[str, Any]") -> None:
        """Add the move just made to the history."""
        self.history.add(name, self.news, before, self.position())
        self.news = []

    def _players(self, game: "Any", details: "Sequence[str]") -> "list[dict[str, Any]]":
        return [
            {
                "name": label,
                "given": self.names[seat],
                "computer": self.computers[seat],
                "score": game.scores[seat],
                "detail": details[seat],
                "playing": seat == game.player and not game.over,
                "winner": seat in game.winners,
            }
            for seat, label in enumerate(labels(self.names, self.computers))
        ]


def check_not_over(over: bool) -> None:
    if over:
        raise IllegalMove("this game is over: start a new one")

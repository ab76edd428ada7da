"""Says in words what a game on the device shows, of which the digits give a page at a time."""

from arcade import Any
from arcade.console import Console
from arcade.games import GAMES
from arcade.rules import any_die, kit
from arcade.ui.glyphs import GREEN, RED
from web.play.words import counted


class Captions:
    """Listens in on the table's `show` and `tumble`."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._text, self._game = "", console.game
        self._before: Any = None  # what was last shown, but for the computer's "Co"
        table: Any = console.table
        show, tumble = table.show, table.tumble

        def shown(*items: "Any", first: "Any" = (), leds: int = 0) -> None:
            show(*items, first=first, leds=leds)
            self._game, self._text = console.game, self._in_words(list(first) + list(items), leds)

        def tumbled(*look: "Any") -> "Any":
            self._text = f"Rolling {self._dice()[1]}…" if self._module == "any_die" else ""
            return tumble(*look)

        table.show, table.tumble = shown, tumbled

    @property
    def text(self) -> str:
        return self._text if self._game == self._console.game else ""

    @property
    def _module(self) -> str:
        return str(GAMES.get(self._console.game or 0, ("", ""))[1])

    def _in_words(self, items: "list[Any]", leds: int) -> str:
        module, won, ended = self._module, leds == GREEN, leds in (GREEN, RED)
        number = next((item for item in items if isinstance(item, int)), None)
        if module == "risk_and_reward" and ended:
            return f"You win {number} points." if won else "A 1: you lose this turn's points."
        if module == "risk_and_reward" and number is not None:
            return f"You have {number} points so far in this turn."
        if module == "coin_dice" and number is not None:
            return f"Your balance is {counted(number, 'point')}."
        if module == "timed_hold" and ended:
            held = counted(kit.seconds(self._console.buttons.held_ms), "second")
            wanted = GAMES[self._console.game or 0][2]
            return f"You win: {held}." if won else f"You lose: {held}, not {wanted}."
        if module == "twenty_one":
            return self._twenty_one(items[0], won, ended)
        if module == "any_die":
            return self._any_die(items, number)
        return ""

    def _twenty_one(self, shown: "Any", won: bool, ended: bool) -> str:
        if not ended:
            self._before = self._before if shown == "Co" else shown
            return ""
        if int(shown) > kit.BEST:
            return "You win: the computer is bust." if won else "The computer wins: you are bust."
        own = int(self._before)
        return f"You win, {own} to {shown}." if won else f"The computer wins, {shown} to {own}."

    def _any_die(self, items: "list[Any]", total: "int | None") -> str:
        pages = items[0] if isinstance(items[0], list) else items
        pages = [page[0] if isinstance(page, tuple) else page for page in pages]
        if pages[0] == "Go":  # it also comes before the first choice, when no dice are in use
            return f"Ready to roll {self._dice()[1]}." if self.text else ""
        if not pages[0].isdigit():
            return "Choose a die." if pages[0][0] == "d" else "Choose how many to roll."
        count, name = self._dice()
        faces = [str(int(page) or 100) for page in pages[:count]]
        told = " and ".join(faces) if total is None else f"{' + '.join(faces)} = {total}"
        return f"{name}: {told}"

    def _dice(self) -> tuple[int, str]:
        """How many dice game 25 rolls, and what role-players call them."""
        count, sides = self._console.saves.get("any_die", any_die.restore) or (1, 6)
        return count, f"{count if count > 1 else ''}d{sides}"

"""The real Pico at the table: where each of its announcements goes, and what to say of it."""

from arcade import Any, Callable
from arcade.games import GAMES
from arcade.rules.errors import whole
from web.play.browser import Browser
from web.play.listener import Listener
from web.play.pico_rolls import DICE, SQUARES, PicoRolls
from web.play.slot import Slot
from web.play.sources import PICO
from web.play.words import counted

GAME_OF = {"squares": SQUARES, "coin-dice": 23, "ten-thousand": 24}


class Pico:
    """A link lasts from Connect until Disconnect, through unpluggings and reloads."""

    def __init__(self, browser: "Browser", sheet: "Callable[[str], Any]") -> None:
        """`sheet(name)` gives the place of the browser's own game."""
        self._browser = browser
        self._sheet = sheet
        self._slot = Slot(browser, "pico")
        self._connected = self._plugged = False
        self._load()

    def _load(self) -> None:
        """The Pico sends its last lines again, which rebuilds all that is not stored."""
        self._followed: dict[str, Any] = {}
        self._game_of = dict(GAME_OF)
        self._just_chosen = False
        self._offered: Any = None  # the saved game that the Pico offers to go on with
        self._port = ""
        self._opened = ""  # the place that was last opened for the Pico
        self._listener = Listener()
        self._rolls = PicoRolls()
        self._slot.load(self._restore)

    def connect(self, port: str) -> None:
        """`port` is how the page will know the port again."""
        self._load()  # another tab may have had the link meanwhile
        if self._sheet("squares").sheet.source != PICO:
            self._forget_place()
        self._port = port
        self._connected = True
        self._save()

    def disconnect(self) -> None:
        self._connected = False
        self.plug(False)
        self._port = self._opened = ""
        if not self._sheet("squares").needs_the_pico:
            self._forget_place()
        self._save()

    def _forget_place(self) -> None:
        """No game here waits for the rolls that are made while the page is not listening."""
        self._listener = Listener()
        self._rolls = PicoRolls()

    def plug(self, plugged: bool) -> None:
        self._plugged = plugged
        self._listener.greeted = False
        self._tell_seats()

    def hear(self, lines: list[str]) -> str:
        """Gives the place to open, if a game has just been chosen on the Pico."""
        for line in lines:
            if event := self._listener.hear(line):
                try:
                    self._deliver(event)
                except (ValueError, TypeError, LookupError):
                    continue  # garbled. The next move will show the gap.
        self._tell_seats()
        opening = ""
        if self._listener.greeted and self._playing != self._opened:
            opening = self._opened = self._playing
        if opening:
            self._offer_dice(opening)
        self._save()
        return opening

    def followed(self, name: str) -> "Any":
        """The place that shows the Pico's own Coin Dice or Ten Thousand."""
        from web.play.followed import FollowedPlace

        if name not in self._followed:
            self._followed[name] = FollowedPlace(self._browser, name)
        return self._followed[name]

    def detour(self, name: str) -> str:
        """What must be done before the Pico can make a move in this place."""
        game = self._rolls.game if name == "squares" else self._game_of[name]
        if not self._connected:
            return "Connect the Pico to go on."
        if not self._plugged:
            return "Plug the Pico in again to go on."
        if self._listener.game != game:
            return f"Choose game {game} on the Pico to go on."
        if self._offered:
            return "On the Pico, tap C, hold C at “on”, and play on."
        return ""

    def status(self, shown: str) -> "dict[str, Any]":
        greeted = self._listener.greeted
        return {"port": self._port, "greeted": greeted, "doing": greeted and self._doing(shown)}

    def _doing(self, shown: str) -> str:
        game = self._listener.game
        if game is None:
            return "Choose game 22, 23 or 24 on the Pico."
        title = GAMES[game][0] if game in GAMES else f"game {game}"
        doing = f"The Pico is playing {title}."
        if self._playing == shown and self._sheet(shown).sheet.source != PICO:
            return doing + " To follow it, change Dice to Pico."
        if game in (DICE, SQUARES) and shown != "squares" and self._sheet("squares").queue:
            rolls = counted(len(self._sheet("squares").queue), "roll waits", "rolls wait")
            return f"{doing} {rolls} in Squares."
        return doing

    @property
    def _playing(self) -> str:
        """The place for the game that the Pico is playing, if there is one."""
        return self._place_of(self._listener.game)

    def _place_of(self, game: "int | None") -> str:
        for place, number in GAME_OF.items():
            if game in (number, self._game_of[place]):
                return place
        return ""

    def _offer_dice(self, name: str) -> None:
        """A game takes the Pico's dice unasked only if it is not under way with others."""
        place = self._sheet(name)
        place.follow()
        if place.sheet.source != PICO and not place.sheet.unfinished:
            place.tell("set_source", PICO)

    def _tell_seats(self) -> None:
        playing = self._plugged and self._listener.game == SQUARES
        self._sheet("squares").expect(self._rolls.players if playing else 0)

    def _deliver(self, event: "dict[str, Any]") -> None:
        self._note_offer(event)
        game = event["game"]
        if str(event.get("save")).split(" ")[0] == "ten_thousand":
            self._game_of["ten-thousand"] = game  # it may be a game file with its own rules
        if game in (DICE, SQUARES):
            if move := self._rolls.hear(event):
                self._sheet("squares").tell(*move)
        elif place := self._place_of(game):
            self._game_of[place] = game
            self.followed(place).hear(event)

    def _note_offer(self, event: "dict[str, Any]") -> None:
        """A game begins by loading its save, and offers to go on with it until a move is made."""
        state = event.get("state")
        self._offered = state if self._just_chosen or state == self._offered else None
        self._just_chosen = not any(key in event for key in ("save", "roll", "heads", "undo"))

    def _restore(self, state: "dict[str, Any]") -> None:
        run = None if state["run"] is None else whole(state["run"], "the run", 0)
        self._listener = Listener(run, whole(state["reached"], "the line", 0))
        self._rolls.restore(state["rolls"])
        self._port = str(state["port"])
        self._opened = str(state["opened"])

    def _save(self) -> None:
        self._slot.save(
            {
                "port": self._port,
                "opened": self._opened,
                "run": self._listener.run,
                "reached": self._listener.reached,
                "rolls": self._rolls.state(),
            }
        )

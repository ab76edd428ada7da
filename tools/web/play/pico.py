"""The real Pico at the table: where each of its announcements goes, and what to say of it."""

from arcade import Any
from arcade.games import GAMES
from arcade.rules import squares_turns
from arcade.ui.text import faces
from web.play.browser import Browser
from web.play.followed import FollowedPlace
from web.play.listener import Listener
from web.play.names import Names
from web.play.roll_queue import SquaresPlace

DICE, SQUARES = 5, 22
GAME_OF = {"squares": SQUARES, "coin-dice": 23, "ten-thousand": 24}


class Pico:
    """One for each press of Connect. It lasts through any number of unpluggings."""

    def __init__(self, browser: "Browser", names: Names, squares: SquaresPlace) -> None:
        self.followed: dict[str, FollowedPlace] = {}  # these stand in for the browser's own games
        self._browser, self._names, self._squares = browser, names, squares
        self._listener = Listener()
        self._game_of = dict(GAME_OF)
        self._plugged = True
        self._just_chosen = self._offers_to_go_on = False
        self._turns: squares_turns.Turns | None = None  # what game 22 last saved
        self._turns_heard = False
        self._skipped = 0  # lines of game 22 lost since then

    def plug(self, plugged: bool) -> None:
        self._plugged, self._listener.greeted = plugged, False
        self._tell_places()

    def hear(self, lines: list[str], at_squares: bool) -> None:
        for line in lines:
            if event := self._listener.hear(line):
                try:
                    self._deliver(event, at_squares)
                except (ValueError, TypeError, LookupError):
                    continue  # from other firmware, perhaps. The next move will show the gap.
        self._tell_places()

    def status(self, shown: str) -> "dict[str, Any]":
        game = self._listener.game or 0
        return {
            "greeted": self._listener.greeted,
            "title": GAMES.get(game, (f"game {game}",))[0] if game else "",
            "place": self._place_of(game),
            "whose": self._whose(shown),
        }

    def _whose(self, shown: str) -> str:
        if shown in self.followed:
            return "This is the Pico's game. Disconnect brings back this browser's."
        if shown == "squares":
            detour = "" if self._plugged and self._listener.game == DICE else self._detour(SQUARES)
            return "This game is kept in the browser. " + (detour or "The Pico rolls for it.")
        if game := GAME_OF.get(shown):
            return f"This is the browser's game. Choose {game} on the Pico to see the Pico's."
        return ""

    def _place_of(self, game: "int | None") -> "str | None":
        return next(
            (place for place in GAME_OF if game in (GAME_OF[place], self._game_of[place])), None
        )

    def _detour(self, game: int) -> str:
        """What must be done before the Pico can make a move in this game."""
        if not self._plugged:
            return "Plug the Pico in again to go on."
        if self._listener.game != game:
            return f"Choose game {game} on the Pico to go on."
        if self._offers_to_go_on:
            return "On the Pico, tap C, hold C at “on”, and play on."
        return ""

    def _tell_places(self) -> None:
        playing = self._plugged and self._listener.game == SQUARES
        self._squares.expect(self._turns.players if playing and self._turns else 0)
        for name, place in self.followed.items():
            place.say(self._detour(self._game_of[name]))

    def _deliver(self, event: "dict[str, Any]", at_squares: bool) -> None:
        game = event["game"]
        # A game begins by loading its save. If it finds one, it asks whether to go on with it.
        if "save" in event or "roll" in event:
            self._offers_to_go_on = self._just_chosen and bool(event.get("state"))
        self._just_chosen = not ("save" in event or "roll" in event or "heads" in event)
        if str(event.get("save")).startswith("ten_thousand "):  # a game file with its own rules
            self._game_of["ten-thousand"] = game
        if game == SQUARES:
            self._skipped += event["skipped"]
            if event.get("save") == "squares":
                self._hear_turns(event)
        elif place := self._place_of(game):
            self._game_of[place] = game
            if place not in self.followed:
                self.followed[place] = FollowedPlace(self._browser, place, self._names)
            self.followed[place].hear(event)
        elif game == DICE and at_squares and "roll" in event and not event["earlier"]:
            self._queue(squares_turns.check_roll(event["roll"]), 0, 0, event["skipped"] > 0)

    def _hear_turns(self, event: "dict[str, Any]") -> None:
        """Game 22's save, not its roll: if a power cut stops the line, the save comes again."""
        turns = squares_turns.restore(event["state"]) if event["state"] else None
        before, news = self._turns, self._turns_heard and not event["earlier"]
        if news and turns and turns.rolled and not (before and before.state() == turns.state()):
            due = (before.player + bool(before.rolled)) % turns.players if before else 0
            gap = turns.player != due or self._skipped > 1  # a turn is a roll's line and a save's
            self._queue(turns.rolled, turns.players, turns.player, gap)
        if self._turns_heard:
            self._skipped = 0
        self._turns, self._turns_heard = turns, True

    def _queue(self, dice: tuple[int, ...], players: int, player: int, gap: bool) -> None:
        self._squares.hear({"dice": faces(dice), "players": players, "player": player, "gap": gap})

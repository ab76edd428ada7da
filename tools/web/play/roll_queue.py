"""Squares with a real Pico's rolls. They are facts, so they wait in one queue until played.

A roll leaves the queue only for the game, or because the players drop it. Undo puts it back.
Each is {"dice": "36", "players", "player", "gap"}: how many the Pico seats and who rolled, both
0 in game 5, and whether rolls before it were missed.
"""

from arcade import Any
from arcade.rules.errors import IllegalMove, whole
from arcade.ui.text import faces
from web.play import entries
from web.play.browser import Browser
from web.play.sheet import Sheet
from web.play.sheet_place import SheetPlace
from web.play.squares import Squares
from web.play.words import counted, spaced, who

FITS = (0, 0, 0)


class SquaresPlace(SheetPlace):
    sheet: Squares

    def __init__(self, browser: "Browser") -> None:
        self._queue: list[dict[str, Any]] = []
        self._pico_players = 0
        self._allowed = FITS  # the last `_difference` that the players let pass
        self._asking = self._put_off = False
        super().__init__(browser, "squares", Squares)

    def hear(self, roll: "dict[str, Any]") -> None:
        self.follow()  # first, or `move` would take the roll to be meant for an older position
        self.move("hear", roll)

    def expect(self, players: int) -> None:
        """How many the Pico now seats in game 22, or 0 if it is not playing that."""
        if players != self._pico_players:
            self._pico_players = players
            self._event = self._event or {}

    def ask(self, asking: bool) -> None:
        """While a dialog is open, rolls wait for whichever game is there when it closes."""
        self._asking = asking
        if self._put_off and not asking:
            self.move("resume")

    def _play(self, name: str, *arguments: "Any") -> list[str]:
        news = []
        if name == "drop":
            return self._drop(*arguments)
        if name == "hear":
            self._queue.append(arguments[0])
        elif name == "roll" and self._queue:
            self.sheet.check_roll()
            self._allowed = self._difference()
            news = self._play_next()
        elif name != "resume":
            news = super()._play(name, *arguments)
        if name == "new":
            self._allowed = FITS
        if name != "rename":
            self._put_off = self._asking and bool(self._queue)
            while self._queue and self.sheet.can_roll and not (self._asking or self._doubt()):
                news = news + self._play_next()
        return news

    def _play_next(self) -> list[str]:
        roll = self._queue.pop(0)
        news = super()._play("enter", roll["dice"])
        self.sheet.history.done[-1]["heard"] = dict(roll, gap=False)
        return news

    def _drop(self, place: "int | None") -> list[str]:
        """Drop one roll, or with None all of them."""
        if place is not None and not 0 <= place < len(self._queue):
            raise IllegalMove("that roll is no longer waiting")
        gone = "waiting rolls" if place is None else "roll " + spaced(self._queue[place]["dice"])
        self._queue = [roll for at, roll in enumerate(self._queue) if place not in (None, at)]
        history = self.sheet.history
        if any("heard" in step for step in history.undone):
            history.undone = []  # Redo would need the roll
        return [f"Dropped the Pico's {gone}."]

    def _travel(self, back: bool) -> list[str]:
        news, history = super()._travel(back), self.sheet.history
        if roll := (history.undone if back else history.done)[-1].get("heard"):
            self._queue = [roll] + self._queue if back else self._queue[1:]
        return news

    def _difference(self) -> tuple[int, int, int]:
        """(the Pico's players, the people here, how many turns it is ahead), or FITS."""
        match, roll = self.sheet.match, self._queue[0] if self._queue else None
        players = roll["players"] if roll else self._pico_players
        people, ahead = match.computers.count(False), 0
        if roll and players == people > 0:
            ahead = (roll["player"] - match.computers[: match.player].count(False)) % players
        return (players, people, ahead) if ahead or players not in (0, people) else FITS

    def _doubt(self) -> str:
        """Why the next roll might not be for the player whose turn it is."""
        players, people, ahead = difference = self._difference()
        new = difference != self._allowed
        if new and players != people:
            here = counted(people, "person", "people")
            return f"The Pico is set for {players} players, but this game seats {here}."
        if not (self._queue and self.sheet.can_roll):
            return ""
        roll = self._queue[0]
        dice = spaced(roll["dice"])
        if roll["gap"]:
            return f"The page missed some rolls before {dice}. If you know them, type them first."
        if new and ahead:
            return (
                f"The Pico rolled {dice} for its player {roll['player'] + 1}, but here it is "
                f"{who(self.sheet.match.player)}'s turn. Type the missing roll, or drop this one."
            )
        return ""

    def _view(self) -> "dict[str, Any]":
        view, name = super()._view(), who(self.sheet.match.player)
        players, people, _ = self._difference()
        doubt = self._doubt()
        if self.sheet.can_roll and self._queue:
            view["prompt"] = f"{name}: press C to play the Pico's {spaced(self._queue[0]['dice'])}."
        elif self.sheet.can_roll and self._pico_players:
            view["prompt"] = f"{name}: roll on the Pico."
        view["queue"] = [spaced(roll["dice"]) for roll in self._queue]
        return dict(view, doubt=doubt, match_seats=players if doubt and players != people else 0)

    def _state(self) -> "dict[str, Any]":
        return dict(super()._state(), queue=self._queue)

    def _restored(self, state: "dict[str, Any]", history: bool = True) -> Sheet:
        sheet = super()._restored(state, history)
        for step in sheet.history.done + sheet.history.undone:
            if "heard" in step:
                step["heard"] = _checked(step["heard"])
        self._queue = [_checked(roll) for roll in state["queue"]]
        return sheet


def _checked(roll: "dict[str, Any]") -> "dict[str, Any]":
    return {
        "dice": faces(entries.dice(roll["dice"], 2)),
        "players": whole(roll["players"], "the players", 0),
        "player": whole(roll["player"], "the player", 0),
        "gap": roll["gap"] is True,
    }

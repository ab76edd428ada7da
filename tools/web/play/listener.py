"""Reads the real Pico's lines (docs/announcements.md), and gives each event once and in order."""

import json

from arcade import Any
from arcade.rules.errors import whole


class Listener:
    def __init__(self, run: "int | None" = None, reached: int = 0) -> None:
        """With the `run` and `reached` of an earlier listener, this one goes on from there."""
        self.game: int | None = None
        self.greeted = False  # until it is, the page keeps asking
        self.run = run
        self._earlier = reached  # lines up to this one are no news
        self._taken = 0
        self._first = False  # the next line is the oldest that the Pico still has

    @property
    def reached(self) -> int:
        """The last line of this run that has been dealt with."""
        return max(self._taken, self._earlier)

    def hear(self, text: str) -> "dict[str, Any] | None":
        """The event, if this line is the next one, with two more keys.

        "earlier" is whether it is from before the first Connect, or was dealt with before a reload.
        "skipped" is how many lines before it the Pico had forgotten by the time that it was asked.
        """
        try:
            line: dict[str, Any] = json.loads(text)
            run = whole(line["run"], "the run", 0)
            game = None if line["game"] is None else whole(line["game"], "the game", 0)
            number = whole(line["latest" if "latest" in line else "n"], "the number", 0)
        except (ValueError, TypeError, LookupError, RuntimeError):
            return None  # a boot message, or half a line
        if "latest" in line:
            self._greet(run, game, number)
            return None

        first = self._first
        self._first = False
        if run != self.run or (number > self._taken + 1 and not first):
            self.greeted = False
        if not self.greeted or number <= self._taken:
            return None
        skipped = max(number - self.reached - 1, 0)
        self._taken = number
        if number > self._earlier:
            self.game = game
        return dict(line, earlier=number <= self._earlier, skipped=skipped)

    def _greet(self, run: int, game: "int | None", latest: int) -> None:
        if run != self.run:
            self._earlier = latest if self.run is None else 0
            self._taken = 0
            self.run = run
        self.game = game
        self.greeted = True
        self._first = True

"""Reads the real Pico's lines (docs/announcements.md), and gives each event once and in order."""

import json

from arcade import Any
from arcade.rules.errors import whole


class Listener:
    def __init__(self) -> None:
        self.game: int | None = None
        self.greeted = False  # until it is, the page keeps asking
        self._run: int | None = None
        self._taken = 0
        self._earlier = 0  # lines up to this one are from before the press of Connect
        self._first = False  # the next line is the oldest that the Pico still has

    def hear(self, text: str) -> "dict[str, Any] | None":
        """The event, if this line is the next one, with two more keys.

        "earlier" is whether it is from before the press of Connect. "skipped" is how many lines
        before it the Pico had forgotten by the time that it was asked.
        """
        try:
            line: dict[str, Any] = json.loads(text)
            run = whole(line["run"], "the run", 0)
            game = None if line["game"] is None else whole(line["game"], "the game", 0)
            number = whole(line["latest" if "latest" in line else "n"], "the number", 0)
        except (ValueError, TypeError, LookupError, RuntimeError):
            return None  # a boot message, or half a line
        if "latest" in line:
            if run != self._run:
                self._earlier = number if self._run is None else 0
                self._run, self._taken = run, 0
            self.game, self.greeted, self._first = game, True, True
            return None
        first, self._first = self._first, False
        if run != self._run or (number > self._taken + 1 and not first):
            self.greeted = False
        if not self.greeted or number <= self._taken:
            return None
        skipped = max(number - max(self._taken, self._earlier) - 1, 0)
        self._taken = number
        if number > self._earlier:
            self.game = game
        return dict(line, earlier=number <= self._earlier, skipped=skipped)

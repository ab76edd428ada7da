"""One key of the browser's storage, which holds {"version": ..., "state": ...} as JSON."""

import json

from arcade import Any, Callable, T
from arcade.rules.errors import whole
from web.play.browser import Browser

UNREADABLE = {
    "damaged": "The saved game is damaged, so it is set aside in this browser's storage.",
    "newer": "A newer version saved this game, so it is set aside in this browser's storage.",
}
CANNOT_SAVE = "This browser is not saving. You can play on, but a reload will lose the game."


class Slot:
    def __init__(self, browser: "Browser", name: str, version: int = 1) -> None:
        self.notice = ""  # what the player should know about this slot
        self._browser = browser
        self._key = "pico-arcade/" + name
        self._version = version
        self._seen = ""
        self._unreadable = ""  # why the stored text must be copied before it is replaced

    @property
    def stale(self) -> bool:
        """Whether another tab has written here since this one last looked."""
        return self._browser.read(self._key) not in ("", self._seen)

    def load(self, *restore: "Callable[[Any], T]") -> "T | None":
        """The stored state, through the `restore` for its version. None if that refuses it."""
        self._seen = self._browser.read(self._key)
        self._unreadable = self.notice = ""
        if not self._seen:
            return None
        try:
            stored = json.loads(self._seen)
            version = whole(stored["version"], "the version", 1)
            if version <= self._version:
                return restore[version - 1](stored["state"])
            self._unreadable = "newer"
        except Exception:  # the text could be anything, and so could the failure
            self._unreadable = "damaged"
        self.notice = UNREADABLE[self._unreadable]
        return None

    def save(self, state: object) -> None:
        text = json.dumps({"version": self._version, "state": state})
        if self._set_aside() and self._browser.write(self._key, text):
            self._seen = text
            self.notice = ""
        else:
            self.notice = CANNOT_SAVE

    def _set_aside(self) -> bool:
        # Not done by `load`: the newer version may be playing that game in another tab.
        if self._unreadable and self._browser.read(self._key):
            number = 1
            while self._browser.read(f"{self._key}/{self._unreadable}-{number}"):
                number += 1
            if not self._browser.copy(self._key, f"{self._key}/{self._unreadable}-{number}"):
                return False
        self._unreadable = ""
        return True

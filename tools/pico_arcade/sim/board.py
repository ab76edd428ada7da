"""A board made of variables, on a virtual clock."""

import os
import sys

from arcade import Storage
from arcade.ui.glyphs import DOT, GLYPHS, GREEN, RED, YELLOW

TICKS_PERIOD = 1 << 30
LEDS = (("red", RED), ("yellow", YELLOW), ("green", GREEN))

_CHARACTERS = {segments: character for character, segments in GLYPHS.items()}


def read_digits(picture: int, more: "int | None" = None) -> str:
    """What a person would read: a character a digit, each with its dot. `?` is no known shape."""
    text = ""
    for pair in (picture,) if more is None else (picture, more):
        for segments in (pair & 0xFF, pair >> 8 & 0xFF):
            text += _CHARACTERS.get(segments & ~DOT, "?") + ("." if segments & DOT else "")
    return text


def read_leds(picture: int) -> list[str]:
    return [name for name, bit in LEDS if picture & bit]


class Memory:
    """Storage that lasts as long as the simulator does."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(self.files)

    def read(self, name: str) -> bytes:
        return self.files[name]

    def write(self, name: str, data: bytes) -> None:
        self.files[name] = data

    def rename(self, old: str, new: str) -> None:
        self.files[new] = self.files.pop(old)


class SimBoard:
    def __init__(self, seed: "int | None" = None, storage: "Storage | None" = None) -> None:
        self.storage: Storage = Memory() if storage is None else storage
        self.brightness = 8
        self._closed = 0
        self.picture = 0
        self.more = 0  # the third and fourth digits
        self.dots = True
        self.hz = 0
        self.ticks = 0
        self.logged: list[str] | None = None  # a list here collects the log instead
        self._seed = seed
        self._draws = 0
        self.edges = [(0, 0)]

    def power(self) -> None:
        """Go dark and silent, and begin the queue of edges afresh."""
        self.show(0)
        self.tone(0)
        self.edges = [(self.ticks_us(), self._closed)]

    @property
    def closed(self) -> int:
        """The contacts that are closed, as A | B | C. Setting it queues an edge."""
        return self._closed

    @closed.setter
    def closed(self, contacts: int) -> None:
        if contacts != self._closed:
            self._closed = contacts
            self.edges.append((self.ticks_us(), contacts))

    def has_edge(self) -> bool:
        return bool(self.edges)

    def edge(self) -> "tuple[int, int] | None":
        return self.edges.pop(0) if self.edges else None

    def dim(self, brightness: int) -> None:
        self.brightness = brightness

    def show(self, picture: int, more: int = 0) -> None:
        unwired = 0 if self.dots else DOT | DOT << 8
        self.picture, self.more = picture & ~unwired, more & ~unwired

    def tone(self, hz: int) -> None:
        self.hz = hz

    def ticks_ms(self) -> int:
        return self.ticks

    def ticks_us(self) -> int:
        return self.ticks * 1000 % TICKS_PERIOD

    def noise(self) -> bytes:
        if self._seed is None:
            return os.urandom(32)
        self._draws += 1
        return f"{self._seed} {self._draws}".encode()

    def log(self, text: str) -> None:
        if self.logged is None:
            print(text, file=sys.stderr)
        else:
            self.logged.append(text)

    def tidy(self) -> None:
        """The host's collector needs no prompting."""

    def nap(self) -> None:
        """There is no power to save."""

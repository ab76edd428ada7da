"""What the tests of the rules use in place of pytest, so that MicroPython can run them too.

As a script, this runs the tests in the file that it is given and prints their names.
"""

import json
import sys

from arcade.rules.errors import IllegalMove

_VECTORS = __file__[: -len("support/portable.py")] + "samples/vectors/"


def vector_lines(name):
    with open(_VECTORS + name, encoding="utf-8") as file:
        return [line.strip() for line in file]


def vector_rows(name):
    return [line.split(",") for line in vector_lines(name)[1:]]


def dice(digits):
    return tuple(int(digit) for digit in digits)


def refused(reason, call, *arguments):
    """Asserts that the call raises IllegalMove, with `reason` in its message."""
    try:
        call(*arguments)
    except IllegalMove as error:
        assert reason in str(error), (reason, error, arguments)
    else:
        raise AssertionError(("not refused", reason, arguments))


def refused_move(game, reason, call, *arguments):
    """As `refused`, and the game must not change."""
    before = snapshot(game)
    refused(reason, call, *arguments)
    assert snapshot(game) == before


def snapshot(value):
    """A copy of all that is in a game or a match, which can be compared."""
    if isinstance(value, list):
        return [snapshot(part) for part in value]
    if isinstance(value, set):
        return set(value)
    if value is None or isinstance(value, (bool, int, str, tuple)):
        return value
    return {name: snapshot(part) for name, part in value.__dict__.items()}


def saved_and_restored(game, restore):
    """A copy of the game by way of JSON, which must match it in every field."""
    copy = restore(json.loads(json.dumps(game.state())))
    assert snapshot(copy) == snapshot(game)
    return copy


class Luck:
    """A seeded generator. Unlike `random`, it gives both interpreters the same games."""

    def __init__(self, seed):
        self._state = seed

    def pick(self, choices):
        self._state = (self._state * 1664525 + 1013904223) % 2**32
        return choices[self._state * len(choices) >> 32]

    def roll(self, count):
        return tuple(self.pick(range(1, 7)) for _ in range(count))


if __name__ == "__main__":
    names = {}
    with open(sys.argv[1], encoding="utf-8") as source:
        exec(source.read(), names)
    for name in sorted(names):
        if name.startswith("test_"):
            names[name]()
            print(name)

"""Up to version 2, all games shared `save.dat`. This hands on what games of one's own kept there.

Nothing tells whose a value was. So they all move to one file, in which a game looks for a key
that it has not saved since. Each line is a JSON list: the key, its value, and the names of the
games that may have it, or null for any.
"""

import json

from arcade import Any, Storage, games

FILE = "save-earlier.dat"
BUILT_IN_KEYS = (
    "any_die",
    "brightness",
    "coached_record",
    "coin_dice",
    "last",
    "mute",
    "record",
    "squares",
    "ten_thousand",
    "ten_thousand_setup",
)
SETS_OF_RULES = ("original", "farkle", "folk", "zilch")


def move_out(values: "dict[str, Any]", storage: "Storage") -> None:
    """Leave only the built-in games' keys in `values`."""
    own_games = [name for name in map(games.own_name, games.GAMES) if name]
    lines = []
    for key in list(values):
        if not _is_built_in(key):
            lines.append(json.dumps([key, values.pop(key), None]).encode())
        elif own_games:  # one of these may have chosen the same key, but no later game has
            lines.append(json.dumps([key, values[key], own_games]).encode())
    if lines:
        # The file is already there if an old backup has been restored, or the power was cut.
        lines += [line for line in _lines(storage) if line not in lines]
        storage.write(FILE, b"\n".join(lines))


def find(storage: "Storage", game: str, wanted: str) -> "Any":
    """What `game` may have kept under that key, or None."""
    for line in _lines(storage):
        try:
            key, value, owners = json.loads(line)
        except ValueError:
            continue  # a damaged line costs no other
        if key == wanted and (owners is None or game in owners):
            return value
    return None


def _lines(storage: "Storage") -> list[bytes]:
    return storage.read(FILE).split(b"\n") if FILE in storage.names() else []


def _is_built_in(key: str) -> bool:
    words = key.split(" ")
    if len(words) == 3:  # as in "record farkle 5000"
        return words[0] in ("record", "coached_record") and words[1] in SETS_OF_RULES
    return key in BUILT_IN_KEYS

"""Loads a game of your own from its file, whatever program saved it there."""

import os
import sys

from arcade import Any, Table, Wait, decode

MAX_BYTES = 16_000  # a Pico must hold the whole text, and have room to compile it


class GameFile:
    """Stands in for the game's module."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.names = _run_bytecode(path) if path.lower().endswith(".mpy") else _run_source(path)

    def play(self, table: "Table") -> "Wait[None]":
        # A traceback cannot lead to the file for these mistakes, so the message names it.
        if not callable(self.names.get("play")):
            raise TypeError(self.path + " needs a `def play(table):`")
        try:
            playing = self.names["play"](table)
        except TypeError as error:
            if "argument" not in str(error):
                raise
            raise TypeError(f"{self.path} needs a `def play(table):` that waits: {error}")
        if not hasattr(playing, "send"):
            raise TypeError(f"`play` in {self.path} never waits: it has no `yield from`")
        try:
            yield from playing
        except SystemExit:
            return  # `sys.exit()` ends the game, not the console


def load(path: str) -> "Any":
    if path not in sys.modules:
        try:
            game: Any = GameFile(path)
        except SystemExit:
            raise ImportError(path + " exits as it is loaded")
        sys.modules[path] = game  # where it is forgotten as any other game is
    return sys.modules[path]


def _run_source(path: str) -> "dict[str, Any]":
    with open(path, "rb") as file:
        code = compile(decode(file.read()), path, "exec")
    names = {"__name__": path, "__file__": path}
    exec(code, names)
    return names


def _run_bytecode(path: str) -> "dict[str, Any]":
    folder, _, name = path.rpartition("/")
    # Only `import` loads bytecode, and it needs the ending in small letters, and no other dot.
    stem = name[:-4].replace(".", "_")
    if stem + ".mpy" not in os.listdir(folder):
        os.rename(path, f"{folder}/{stem}.mpy")
    sys.path.insert(0, folder)
    try:
        return __import__(stem).__dict__
    except ValueError as error:  # as for another MicroPython's bytecode, with no name or line
        if ".mpy" not in str(error):
            raise
        raise ValueError(f"{path}: {error}")
    finally:
        sys.path.remove(folder)

"""The Pico Arcade firmware, and the few names that all its layers share.

They lie together because a Pico takes some 10 ms to find each file.
"""

import sys

# MicroPython has no `typing` and ignores annotations. So only the type checker reads the first
# branch. When the code runs, each name is None, and the annotations that use them are quoted.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Sequence
    from typing import Any, TypeVar

    from arcade.board import Board, Display, Serial, Storage
    from arcade.settings import Settings
    from arcade.table import Table
    from arcade.ui.text import Die, Dropped, Thousands

    T = TypeVar("T")
    Wait = Generator[None, int, T]  # what is called with `yield from`, and gives a T
    # What the digits can show. Lists may hold any of these.
    Item = str | int | Thousands | Die | Dropped | tuple[str, int] | list[Any]
    Step = tuple[Any, int]  # a picture or a tone, and the milliseconds that it lasts
    Steps = Sequence[Step]
else:
    Any = Callable = Iterable = Sequence = T = Wait = Item = Step = Steps = None
    Board = Display = Serial = Settings = Storage = Table = None


def forget(name: str) -> None:
    """Give the memory of an imported module back. Only a Pico is short of it."""
    # A built-in module has no file, and stays: see `_allow_imports_from_flash` in game_file.py.
    if sys.platform == "rp2" and hasattr(sys.modules[name], "__file__"):
        package, _, child = name.rpartition(".")
        del sys.modules[name]
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)

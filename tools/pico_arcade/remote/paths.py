"""Which file on a Pico is what, by its path."""

from arcade import games

FIRMWARE = "arcade"
MAIN = "main.py"
CONFIG = "config.py"
GAMES = games.FOLDER.lstrip("/")
# A change is prepared in this folder. firmware/main.py knows its name too.
WORKPLACE = "pico-arcade.tmp"
# The replaced firmware is not moved into that folder, but renamed where it is. After a cut in a
# move between folders, littlefs can hide the next file until the next write: here, config.py.
OLD_FIRMWARE = "arcade.replaced.tmp"


def game_number(path: str) -> int | None:
    """The number of the owner's game at this path, if it is one."""
    folder, _, name = path.rpartition("/")
    return games.number_of(name) if folder == GAMES else None


def save_of(game: str) -> str:
    """Where the game at this path keeps its values."""
    name = game.rpartition("/")[2]
    return "save-" + name.rpartition(".")[0] + ".dat"


def is_owners(path: str) -> bool:
    """Whether this is the config, a save, or anything among the games."""
    parts = path.split("/")
    if any(part in ("", ".", "..") for part in parts) or "\n" in path or path.endswith(".pyc"):
        return False
    if len(parts) > 1:
        return parts[0] == GAMES
    return path == CONFIG or (path.startswith("save") and path.endswith(".dat"))


def copy_name(path: str, number: int) -> str:
    """The first copy of main.py is main.py.bak, and the second is main.py.bak2."""
    return path + ".bak" + (str(number) if number > 1 else "")


def free_copy_name(path: str, taken: list[str]) -> str:
    number = 1
    while copy_name(path, number) in taken:
        number += 1
    return copy_name(path, number)


def original_of(path: str) -> str:
    """The file of which this is a copy, or "" if it is none that can be brought back."""
    original, _, number = path.rpartition(".bak")
    if number and not number.isdigit():
        return ""
    return original if original == MAIN or is_owners(original) else ""

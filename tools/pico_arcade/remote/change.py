"""The one way in which files get on to a Pico: all together or not at all, and with none lost.

New files are written into a folder of ours and checked, and then one command renames them into
place. Whatever they replace is kept as a copy beside itself, and no copy is ever replaced.
"""

from arcade import Any, Callable
from pico_arcade import receipt
from pico_arcade.errors import UserError
from pico_arcade.remote import paths
from pico_arcade.remote.disk import Disk
from pico_arcade.remote.paths import CONFIG, FIRMWARE, GAMES, MAIN, OLD_FIRMWARE, WORKPLACE
from pico_arcade.remote.repl import NoAnswer, Unplugged


class Change:
    """Use it with `async with`, say what is to change, and then call `carry_out`."""

    def __init__(self, disk: Disk, say: "Callable[[str], None]", to_text: "Any") -> None:
        """`await to_text(data)` reads a file in another encoding, and gives None for no text."""
        self.disk = disk
        self.say = say
        self.present: dict[str, str] = {}  # the digests of main.py and the owner's files
        self.listed: set[tuple[str, str]] = set()  # the receipt
        self.files: dict[str, bytes] = {}  # what is to be written
        self.replaced: list[str] = []  # the owner's files of which only a copy will be left
        self._to_text = to_text
        self._leaving: dict[str, str] = {}  # each with the name of its copy
        self._notes: list[str] = []

    async def __aenter__(self) -> "Change":
        await self._clear_workplace()
        self.present = await owners_files(self.disk)
        if await self.disk.sizes(receipt.PATH):
            self.listed = receipt.decode(await self.disk.read(receipt.PATH))
        return self

    async def __aexit__(self, kind: "Any", error: "Any", traceback: "Any") -> None:
        still_answers = isinstance(error, UserError) and kind not in (NoAnswer, Unplugged)
        if error is None or still_answers:
            await self._clear_workplace()

    async def put(self, path: str, data: bytes, keep_copy: bool = True) -> None:
        if self.present.get(path) == receipt.digest(data):
            return
        if keep_copy and path in self.present:
            await self.copy(path)
        self.files[path] = data

    async def take_away(self, path: str) -> None:
        """Leave only a copy of this file."""
        if path in self.present and path not in self._leaving:
            self._leaving[path] = await self.copy(path)

    async def copy(self, path: str) -> str:
        """Keep a copy of a file that is on the Pico, and give its name."""
        name = self.add_copy(path, await self.disk.read(path))
        self.replaced.append(path)
        self._notes.append(f"The Pico's own {path} is kept as {name}.")
        return name

    def add_copy(self, path: str, data: bytes) -> str:
        """Keep these bytes as a copy of `path`, unless one has them already. Give its name."""
        digests = dict(self.present)
        digests.update(receipt.entries(self.files))
        for name, sha256 in digests.items():
            if paths.original_of(name) == path and sha256 == receipt.digest(data):
                return name
        name = paths.free_copy_name(path, list(digests))
        self.files[name] = data
        return name

    def stays(self, path: str) -> bool:
        """Whether the change, so far, leaves this file alone."""
        return path not in self.files and path not in self._leaving

    def rivals(self, path: str) -> list[str]:
        """The other files that must go before this one can be played."""
        if GAMES in self.present and path.startswith(GAMES + "/"):
            return [GAMES]  # That is a file, where a folder is needed.
        number = paths.game_number(path)
        if number is None:
            return []
        others = [other for other in sorted(self.present) if other != path]
        return [other for other in others if paths.game_number(other) == number]

    async def as_utf8(self, path: str, data: bytes) -> bytes:
        """A config or a game as the firmware reads it. If that differs, the original is kept."""
        if not needs_converting(path, data):
            return data
        text = await self._to_text(data)
        if text is None:
            return data
        name = self.add_copy(path, data)
        self._notes.append(f"{path} is now in UTF-8, which the Pico reads. The original is {name}.")
        return str(text).encode()

    async def carry_out(self, last_moves: "list[tuple[str, str]] | None" = None) -> None:
        # A file's copy is in place before the file goes, and main.py comes after all that it uses.
        copies = [path for path in sorted(self.files) if ".bak" in path]
        others = [path for path in sorted(self.files) if path not in copies and path != MAIN]
        if MAIN in self.files:
            others.append(MAIN)
        for path in copies + others:
            await self.disk.write(prepared(path), self.files[path])
        moves = [(prepared(path), path) for path in copies]
        moves += self._leaving.items()
        moves += [(prepared(path), path) for path in others]
        await self.disk.rename(moves + (last_moves or []))
        for note in self._notes:
            self.say(note)

    async def _clear_workplace(self) -> None:
        # After a cut between an update's last two renames, the Pico's only firmware is in there.
        # Its receipt is written last, so with that it is whole.
        sizes = await self.disk.sizes(prepared(receipt.PATH))
        if any(sizes.values()) and FIRMWARE not in await self.disk.top_names():
            await self.disk.rename([(prepared(FIRMWARE), FIRMWARE)])
        await self.disk.remove(WORKPLACE)
        await self.disk.remove(OLD_FIRMWARE)


def prepared(path: str) -> str:
    """Where a file waits for the switch."""
    return WORKPLACE + "/" + path


async def owners_files(disk: Disk) -> dict[str, str]:
    """The digests of main.py, the config, the saves and the games, and of their copies."""
    names = []
    for name in await disk.top_names():
        is_copy = paths.original_of(name) or name.startswith(GAMES + ".bak")
        if name in (MAIN, GAMES) or paths.is_owners(name) or is_copy:
            names.append(name)
    return await disk.digests(*names)


def needs_converting(path: str, data: bytes) -> bool:
    """Whether this is a config or a game's source, and not in UTF-8."""
    is_game = paths.game_number(path) and path.lower().endswith(".py")
    try:
        if is_game or path == CONFIG:
            data.decode()
    except UnicodeError:
        return True
    return False

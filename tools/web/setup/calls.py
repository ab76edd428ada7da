"""What js/setup/pico.js asks for. Requests and answers are JSON.

A backup goes through the page's own file system: in JSON, a large one would exhaust the heap.
"""

import json
import os

from arcade import Any, faults
from arcade import selftest as wiring_test
from arcade.settings import WIRING, parse
from arcade.ui.glyphs import encode
from pico_arcade.errors import UserError
from pico_arcade.remote import backup, checks, games, paths, restore, selftest
from pico_arcade.remote.change import Change
from pico_arcade.remote.install import DarkConfig, install
from pico_arcade.remote.repl import NoAnswer, Repl, Unplugged
from pico_arcade.remote.visit import Visit


class Pico:
    def __init__(self, ask: "Any", tell: "Any") -> None:
        """`ask` waits for what only the page can do, and `tell` gives it news of a job."""
        self._question = ask
        self._news = tell
        self._repl = Repl(self._exchange)
        self._visit = Visit(self._repl, self._say)
        self._disk = self._visit.disk

    async def call(self, request: str) -> str:
        name, *arguments = json.loads(request)
        try:
            return json.dumps({"value": await getattr(self, name)(*arguments)})
        except UserError as error:
            return json.dumps({"error": str(error)})

    async def take_over(self, to_install: bool) -> tuple[str, int]:
        await self._visit.take_over(to_install)
        return self._visit.version, self._visit.mpy_version

    async def restart(self) -> None:
        await self._visit.restart()

    async def install(self, firmware: "Any", config: str, replace_config: bool) -> "Any":
        files = {path: bytes.fromhex(text) for path, text in firmware["files"].items()}
        files[paths.CONFIG] = config.encode()
        try:
            async with self._change() as change:
                return {"kept": await install(change, files, replace_config, self._progress)}
        except DarkConfig as error:
            return {"refusal": str(error)}

    async def selftest(self, chosen_config: str) -> None:
        settings = await selftest.prepare(self._visit)
        chosen = parse(chosen_config.encode())
        names = [setting.name for setting in WIRING]
        # The Pico's values came through JSON, where a tuple turns into a list.
        if any(json.dumps(settings[name]) != json.dumps(chosen[name]) for name in names):
            self._tell("otherWiring")
        steps = [
            {
                "name": name,
                "sight": selftest.SIGHTS[name],
                "advice": selftest.advice(name, settings),
                "digits": _digits(picture, settings.digits),
            }
            for name, picture, _, _ in wiring_test.steps(settings.digits, settings.dots)
        ]
        self._tell("steps", steps)
        await selftest.run(self._repl, lambda name: self._tell("step", name))

    async def back_up(self, path: str) -> list[str]:
        files = await backup.take(self._disk)
        _grow_the_heap()
        with open(path, "wb") as file:
            file.write(backup.encode(files))
        return sorted(files)

    async def look_into(self, path: str) -> list[str]:
        """The files in a backup. This needs no port."""
        return sorted(_backup_at(path))

    async def restore(self, path: str) -> None:
        async with self._change() as change:
            await restore.restore(change, _backup_at(path), self._agrees)

    async def copies(self) -> list[str]:
        return await restore.copies(self._disk)

    async def bring_back(self, copy: str) -> None:
        async with self._change() as change:
            await restore.bring_back(change, copy)

    async def games(self) -> dict[str, list[str]]:
        """The names of the games, and of their copies."""
        found: dict[str, list[str]] = {"games": [], "copies": []}
        for path in sorted(await self._disk.sizes(paths.GAMES)):
            if paths.game_number(path):
                found["games"].append(_name(path))
            elif paths.game_number(paths.original_of(path)):
                found["copies"].append(_name(path))
        return found

    async def read_game(self, name: str) -> str:
        text = await self._to_text(await self._disk.read(await self._existing(name)))
        if text is None:
            raise UserError(f"that file, {name}, is not plain text.")
        return text

    async def remove_game(self, name: str) -> None:
        await self._disk.remove(await self._existing(name))

    async def in_the_way(self, name: str, text: str, place: str) -> "Any":
        await checks.require_this_version(self._repl)
        async with self._change() as change:
            others = games.in_the_way(change, _game_path(name), text.encode(), place)
            return {"others": [_name(path) for path in others], "free": games.free_number(change)}

    async def send_game(self, name: str, text: str, place: str) -> None:
        async with self._change() as change:
            await games.send(change, _game_path(name), text.encode(), place)

    async def last_crash(self) -> str | None:
        if faults.ERROR_FILE not in await self._disk.top_names():
            return None
        return await self._to_text(await self._disk.read(faults.ERROR_FILE))

    async def _existing(self, name: str) -> str:
        path = paths.GAMES + "/" + name
        if path not in await self._disk.sizes(paths.GAMES):
            raise UserError(f"this Pico has no game {name}.")
        return path

    def _change(self) -> Change:
        return Change(self._disk, self._say, self._to_text)

    async def _exchange(self, text: str, endings: list[str], seconds: float) -> str:
        arrived = await self._ask("exchange", text, endings, seconds)
        if not arrived:
            raise Unplugged() if arrived is None else NoAnswer()
        return str(arrived)

    async def _to_text(self, data: bytes) -> str | None:
        text: str | None = await self._ask("toText", list(data))
        return text

    async def _agrees(self, replaced: list[str]) -> bool:
        return bool(await self._ask("agrees", replaced))

    async def _ask(self, *question: "Any") -> "Any":
        return json.loads(await self._question(json.dumps(question)))

    def _say(self, line: str) -> None:
        self._tell("say", line)

    def _progress(self, path: str, done: int, total: int) -> None:
        self._tell("progress", path, done, total)

    def _tell(self, *news: "Any") -> None:
        self._news(json.dumps(news))


def _name(path: str) -> str:
    return path.split("/")[-1]


def _game_path(name: str) -> str:
    path = paths.GAMES + "/" + name
    if not paths.game_number(path):
        raise UserError("a game needs a name such as 26_sevens.py.")
    return path


def _grow_the_heap() -> None:
    """The WebAssembly build refuses an object that is larger than its heap, and only then grows."""
    try:
        bytes(backup.MAX_BYTES)
    except MemoryError:
        pass


def _backup_at(path: str) -> dict[str, bytes]:
    _grow_the_heap()
    with open(path, "rb") as file:
        return backup.decode(file.read(os.stat(path)[6]))  # its size


def _digits(picture: "Any", count: int) -> list[int]:
    """The lit segments of each digit. A number holds two digits, with the left one lowest."""
    if isinstance(picture, str):
        blank = [0] * ((count - len(encode(picture))) // 2)
        return blank + encode(picture) + blank
    pairs = picture if isinstance(picture, tuple) else (picture, 0)
    return [pair >> shift & 0xFF for pair in pairs for shift in (0, 8)][:count]

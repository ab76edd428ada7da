"""The page as one more board: the simulator's, with the browser's noise and storage."""

from arcade import Storage
from pico_arcade.sim.board import Memory, SimBoard
from web.play.browser import Browser
from web.play.slot import Slot


class PageBoard(SimBoard):
    def __init__(self, browser: "Browser", storage: "Storage | None" = None) -> None:
        super().__init__(storage=storage)
        # (tick, Hz). A click is shorter than a frame, so the page replays them on time.
        self.tones: list[tuple[int, int]] = []
        self._browser = browser

    def tone(self, hz: int) -> None:
        super().tone(hz)
        self.tones.append((self.ticks, hz))

    def noise(self) -> bytes:
        return bytes.fromhex(self._browser.noise())


class Flash(Memory):
    """The device's files, kept in a slot as {name: bytes in hexadecimal}."""

    def __init__(self, slot: "Slot") -> None:
        super().__init__()
        self.slot = slot
        self.load()

    def load(self) -> None:
        self.files = self.slot.load(_files) or {}

    def write(self, name: str, data: bytes) -> None:
        super().write(name, data)
        self._save()

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        self._save()

    def _save(self) -> None:
        self.slot.save({name: data.hex() for name, data in self.files.items()})


def _files(state: dict[str, str]) -> dict[str, bytes]:
    return {name: bytes.fromhex(data) for name, data in state.items()}

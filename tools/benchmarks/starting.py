"""How soon `00` is lit on the chip emulator, whatever the config, for chip.py."""

import posixpath
from pathlib import Path

from littlefs import LittleFS, UserContext

from arcade.settings import parse
from emulator.chip import Chip
from emulator.panel import Panel
from pico_arcade import bundle, receipt
from pico_arcade.image import uf2
from pico_arcade.image.filesystem import BLOCK_BYTES
from pico_arcade.image.runtime import Runtime
from pico_arcade.remote.change import prepared
from pico_arcade.remote.install import CHECKER
from pico_arcade.remote.paths import CONFIG, FIRMWARE, MAIN, WORKPLACE

ROOT = Path(__file__).parents[2]
DEFAULT = bundle.DEFAULT_CONFIG.read_bytes()
READY = {path.name: path.read_bytes() for path in sorted(ROOT.glob("hardware/configs/*.py"))}
# It takes the most memory: two drivers' files, and 32 slots in a frame.
LARGEST = READY["shift_register.py"]
WITH_A_SLIP = LARGEST + b"MUTE = false\n"


def as_flashed(stock: Runtime, files: dict[str, bytes]) -> bytes:
    """An image whose files came as `flash` sends them: a folder is a log of its changes."""
    flash = UserContext(len(stock.drive))
    blocks = len(stock.drive) // BLOCK_BYTES
    sizes = {"read_size": 32, "prog_size": 256, "cache_size": 1024}  # as MicroPython has them
    disk = LittleFS(flash, block_size=BLOCK_BYTES, block_count=blocks, **sizes)

    def write(path: str, data: bytes) -> None:
        disk.makedirs("/" + posixpath.dirname(path), exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(data)

    ours = sorted(path for path in files if path.startswith(FIRMWARE + "/"))
    ours.sort(key=lambda path: (not path.startswith(CHECKER), path == receipt.PATH))
    for path in [*ours, CONFIG, MAIN]:
        write(prepared(path), files[path])
    for path in (CONFIG, MAIN, FIRMWARE):
        disk.rename(prepared(path), path)
    disk.remove(WORKPLACE)
    for path in sorted(files.keys() - {*ours, CONFIG, MAIN}):
        write(path, files[path])

    pages = dict(stock.image.pages)
    for at in range(0, len(stock.drive), uf2.PAGE_BYTES):
        pages[stock.drive.start + at] = bytes(flash.buffer[at : at + uf2.PAGE_BYTES])
    return uf2.encode(pages, stock.image.family)


def lit(key: str, image: bytes, config: bytes = b"") -> dict[str, float]:
    """The buttons are queued from before this moment: see "early" in presses.py."""
    panel = Panel(Chip(image), parse(config))
    panel.chip.run_until(lambda: panel.display.strip() == "00", 1000, 0.5)
    return {key: panel.chip.ms}

"""How soon `00` is lit on the chip emulator, whatever the config and the install, for chip.py."""

import posixpath

from littlefs import LittleFS, UserContext

from arcade.settings import parse
from emulator.chip import Chip
from emulator.panel import Panel
from pico_arcade import bundle
from pico_arcade.image import uf2
from pico_arcade.image.filesystem import BLOCK_BYTES
from pico_arcade.image.runtime import Runtime

DEFAULT = bundle.DEFAULT_CONFIG.read_bytes()
# The most work before `00`, and the most memory: two drivers' files, and 32 slots in a frame.
LARGEST = b"""
DISPLAY = "74hc595"
DISPLAY_PINS = (2, 3, 4)
DIGIT_PINS = (10, 11, 12, 17)
DIGIT_TRANSISTORS = False
"""
# Each but the first is the whole default file, with more lines at its end.
CONFIGS = {
    "the default": DEFAULT,
    "a TM1637": DEFAULT + b'DISPLAY = "tm1637"\nDISPLAY_PINS = (26, 27)\n',
    "a 74HC595": DEFAULT + LARGEST,
    "a 74HC595 and a slip": DEFAULT + LARGEST + b"MUTE = false\n",
}


def as_flashed(stock: Runtime, files: dict[str, bytes]) -> bytes:
    """An image whose files came one by one, as `flash` sends them. They take longer to find."""
    flash = UserContext(len(stock.drive))
    blocks = len(stock.drive) // BLOCK_BYTES
    disk = LittleFS(flash, block_size=BLOCK_BYTES, block_count=blocks, prog_size=256)
    for path in sorted(files, key=lambda path: (path != "config.py", path == "main.py", path)):
        disk.makedirs("/" + posixpath.dirname(path), exist_ok=True)
        with disk.open("upload.tmp", "wb") as file:
            file.write(files[path])
        disk.rename("upload.tmp", path)
    pages = dict(stock.image.pages)
    for at in range(0, len(stock.drive), uf2.PAGE_BYTES):
        pages[stock.drive.start + at] = bytes(flash.buffer[at : at + uf2.PAGE_BYTES])
    return uf2.encode(pages, stock.image.family)


def lit(key: str, image: bytes, config: bytes = b"") -> dict[str, float]:
    """The buttons are queued from before this moment: see "early" in presses.py."""
    panel = Panel(Chip(image), parse(config))
    panel.chip.run_until(lambda: panel.display.strip() == "00", 1000, 0.5)
    return {key: panel.chip.ms}

"""The files that the set-up page fetches: its Python, the Pico's files, wires and pictures."""

import io
import json
import sys
import zipfile
import zlib
from pathlib import Path

from pico_arcade import bundle, segments
from pico_arcade.remote.backup import MAX_BYTES

TOOLS = Path(__file__).resolve().parents[1]
# What the page's MicroPython needs besides python.bin.
PYTHON = (
    "pico_arcade/errors.py",
    "pico_arcade/receipt.py",
    "pico_arcade/remote/*.py",
    "web/setup/*.py",
)


def files() -> dict[str, bytes]:
    if str(TOOLS.parent) not in sys.path:
        sys.path.append(str(TOOLS.parent))  # for hardware/, which no package installs
    from web import setup_wires

    sources = {
        path.relative_to(TOOLS).as_posix(): path.read_text(encoding="utf-8")
        for pattern in PYTHON
        for path in sorted(TOOLS.glob(pattern))
    }
    digit = {
        "bars": segments.BARS,
        "dot": {"cx": segments.DOT_X, "cy": segments.DOT_Y, "r": segments.DOT_RADIUS},
        "pitch": segments.PITCH,
    }
    facts = setup_wires.description() | {"digit": digit, "largestBackup": MAX_BYTES}
    compiled = bundle.files()
    return {
        "setup/python.bin": _packed(sources),
        "setup/bytecode.bin": _firmware(compiled),
        "setup/sources.bin": _firmware(bundle.files(source=True)),
        "setup/pico-arcade.zip": _zipped(compiled),
        "setup/facts.json": json.dumps(facts).encode(),
    } | {f"setup/{path.name}": path.read_bytes() for path in setup_wires.pictures()}


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode(), 9)


def _firmware(files: dict[str, bytes]) -> bytes:
    return _packed(
        {
            "files": {path: data.hex() for path, data in files.items()},
            "mpy": next((data[1] for path, data in files.items() if path.endswith(".mpy")), None),
        }
    )


def _zipped(files: dict[str, bytes]) -> bytes:
    """For a browser with no Web Serial. The page offers its config.py beside this."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(files.keys() - {"config.py"}):
            entry = zipfile.ZipInfo(path)  # with no date, so that each build is the same
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    return data.getvalue()

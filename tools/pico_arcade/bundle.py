"""The files that go on the Pico, by their paths there."""

import subprocess
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import arcade
from pico_arcade import config_file, receipt
from pico_arcade.errors import BadInput

PACKAGE = Path(arcade.__file__).parent
_IN_WHEEL = Path(__file__).parent / "firmware"
TOP_FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent
DEFAULT_CONFIG = TOP_FOLDER / "config.py"

# What Python, editors and file managers leave lying in a checkout.
_LITTER = (".*", "*~", "*.bak", "*.mpy", "*.orig", "*.pyc", "py.typed", "Thumbs.db")
_FOR_THE_TYPE_CHECKER = "arcade/board.py"


def files(
    config: Path | None = None, source: bool = False, games: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """Everything to install. For a quick start the package is compiled, where it can be.

    The user's `games` stay sources, which any later MicroPython can still load.
    """
    source = source or not can_compile()
    bundle = {"config.py": config_file.load(config or DEFAULT_CONFIG)}
    for name, data in sources().items():
        if name.endswith(".py") and name != "main.py" and not source:
            bundle[name.removesuffix(".py") + ".mpy"] = bytecode(name, data)
        else:
            bundle[name] = data
    bundle |= games or {}
    bundle[receipt.PATH] = receipt.encode(receipt.entries(bundle))
    return bundle


def sources() -> dict[str, bytes]:
    """The program as it is written: the package, then main.py."""
    paths = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in PACKAGE.rglob("*")
        if path.is_file() and not any(path.match(pattern) for pattern in _LITTER)
    }
    paths.pop(_FOR_THE_TYPE_CHECKER, None)
    paths["main.py"] = TOP_FOLDER / "main.py"
    return {name: path.read_bytes() for name, path in sorted(paths.items())}


def loads_on(bundle: dict[str, bytes], mpy_version: int) -> bool:
    """Whether a MicroPython with this version of the .mpy format can import the bundle."""
    # Bytecode has no machine code in it, so neither the sub-version nor the chip matters.
    return all(data[1] == mpy_version for name, data in bundle.items() if name.endswith(".mpy"))


@cache
def can_compile() -> bool:
    """Whether mpy-cross is installed and runs: it is not built for every computer."""
    try:
        import mpy_cross

        return bool(mpy_cross.run("--version", stdout=subprocess.DEVNULL).wait() == 0)
    except (ImportError, OSError, SystemExit):  # It exits if its program is missing.
        return False


def bytecode(name: str, source: bytes) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        compiler = mpy_cross.run(
            "-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            detail = complaint.decode(errors="replace").strip().replace("in.py", name)
            raise BadInput(f"MicroPython cannot compile {name}:\n{detail}")
        return Path(folder, "out.mpy").read_bytes()

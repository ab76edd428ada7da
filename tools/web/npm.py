"""The packages that package-lock.json pins."""

import json
import shutil
import subprocess
from pathlib import Path

from pico_arcade.errors import UserError

HERE = Path(__file__).resolve().parent


def installed() -> Path:
    """The folder of the packages, which npm fetches whenever the lock file has changed."""
    folder = HERE / "node_modules"
    lock, installed_from = (HERE / "package-lock.json").read_bytes(), folder / ".installed-from"
    if not installed_from.is_file() or installed_from.read_bytes() != lock:
        run("ci", "--ignore-scripts")
        installed_from.write_bytes(lock)
    return folder


def read(path: str) -> bytes:
    """A file of one of the packages."""
    return (installed() / path).read_bytes()


def run(*arguments: str) -> bytes:
    """What npm prints, given these arguments."""
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(
            "Node.js is missing: its npm command fetches MicroPython's WebAssembly build. "
            "Install Node.js and try again. Nothing else in Pico Arcade needs it."
        )
    done = subprocess.run([npm, *arguments], cwd=HERE, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise UserError(f"`npm {' '.join(arguments)}` failed; its reason is above.")
    return done.stdout


def licences() -> bytes:
    """The licence of each package that may go into the site, where the package has one."""
    packages = json.loads((HERE / "package-lock.json").read_bytes())["packages"]
    return b"".join(
        f"\n\n==== {name.removeprefix('node_modules/')} ====\n\n".encode() + path.read_bytes()
        for name, package in packages.items()
        if name and not package.get("dev")
        for path in (HERE / name).glob("LICENSE*")
    )

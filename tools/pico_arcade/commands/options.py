"""Options that several commands share."""

import argparse
import os
from pathlib import Path

from pico_arcade.errors import BadInput
from pico_arcade.remote import backup

MAX_CONFIG_BYTES = 1_000_000


def config_path(name: str | Path) -> Path:
    """The path of a config.py, unless it is too large to be one. It is not read here."""
    path = Path(name)
    if os.path.isfile(path) and path.stat().st_size > MAX_CONFIG_BYTES:
        raise BadInput(f"{path} is too large to be a config.py: {path.stat().st_size:,} bytes")
    # A device tells no size, and may have no end.
    if (path.is_char_device() or path.is_block_device()) and str(path) != os.devnull:
        raise BadInput(f"{path} is a device, not a config.py")
    return path


def refuse_to_overwrite(out: Path, flag: str, *inputs: Path | None) -> None:
    for given in inputs:
        if given and out.exists() and out.samefile(given):
            raise BadInput(f"that would overwrite {given}. Give {flag} another name.")


def read_backup(path: Path) -> dict[str, bytes]:
    try:
        with path.open("rb") as file:
            return backup.decode(file.read(backup.MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error


def add_config(parser: argparse.ArgumentParser, summary: str) -> None:
    parser.add_argument("--config", type=config_path, metavar="FILE", help=summary)


def add_games(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="add a game of your own, such as 26_sevens.py; may be repeated",
    )


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", help="the Pico's serial port, such as /dev/ttyACM0 or COM3 (default: find it)"
    )


def add_bundle(parser: argparse.ArgumentParser, config_help: str = "your own config.py") -> None:
    add_config(parser, config_help)
    add_games(parser)
    parser.add_argument(
        "--source",
        action="store_true",
        help="use .py files, which you can edit on the Pico, not the quicker-starting .mpy",
    )

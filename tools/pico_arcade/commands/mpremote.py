"""`pico-arcade mpremote`: MicroPython's own tool, which by itself leaves the console stopped."""

import argparse
import subprocess
import sys

from pico_arcade.commands import options
from pico_arcade.usb import ports
from pico_arcade.usb.link import connect


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)
    parser.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="COMMAND", help="such as: cat error.txt"
    )


def run(args: argparse.Namespace) -> int:
    port = args.port or ports.find()
    try:
        return subprocess.call([sys.executable, "-m", "mpremote", "connect", port, *args.words])
    finally:
        with connect(port):
            pass  # Every visit ends with a restart.

"""`pico-arcade copies`: lists the copies of replaced files on a Pico, or brings one back."""

import argparse

from pico_arcade.commands import options
from pico_arcade.remote import restore
from pico_arcade.usb.link import connect, finish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "copy", nargs="?", metavar="COPY", help="the one to bring back, such as save.dat.bak"
    )
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    with connect(args.port) as link:
        if args.copy:
            link.change(lambda change: restore.bring_back(change, args.copy))
        elif copies := finish(restore.copies(link.disk)):
            print("\n".join(copies))
            print(
                "A higher number is a later copy. To bring one back, add its name to this command."
            )
        else:
            print("The Pico has no copies.")
    return 0

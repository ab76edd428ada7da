"""The firmware behind a serial port: runs each line of its input, and prints what USB carried."""

import json
import sys

from support import playing
from support.fake_usb import UsbDevice

names = dict(playing.__dict__, pico=UsbDevice())
while line := sys.stdin.readline():
    exec(line, names)
    print(json.dumps(names["pico"].sent(0)))

"""`play --script FILE --seed 1`, for an interpreter that has no host packages."""

import sys

from pico_arcade.sim import script
from pico_arcade.sim.board import SimBoard
from pico_arcade.sim.device import Device

with open(sys.argv[1], encoding="utf-8") as file:
    for line in script.run(script.parse(file.read()), Device(SimBoard(1))):
        print(line)

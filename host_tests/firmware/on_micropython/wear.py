"""Flash wear: saves on littlefs as a Pico W has it, and prints the erases. wear.py SAVES"""

import sys

from arcade.files import Files
from arcade.saves import Saves
from support.flash_chip import Flash

SAVES_A_POWER_ON = 500

flash = Flash(212)
count = int(sys.argv[1])
for turn in range(count):
    if turn % SAVES_A_POWER_ON == 0:
        flash.mount()
        saves = Saves(Files("/flash"))
        saves.put("squares", [6, 5, [3, 6]])
        saves.put("coin_dice", [200, 100, 3, 6, 1])
        for key in ("last", "record", "coached_record", "mute", "brightness"):
            saves.put(key, 24)
    saves.put("ten_thousand", [1, 1, [0, [9950] * 6, [20] * 6, turn, [1, 5], [1, 2, 3, 4]]])
    saves.write()
print(f"{count} saves: {sum(flash.erases)} erases, at most {max(flash.erases)} of one block")

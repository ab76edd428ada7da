"""Plays Coin Dice on a littlefs with no free block, and prints what the digits show."""

from arcade.files import Files
from arcade.saves import Saves
from support.flash_chip import Flash
from support.playing import playing, seen

flash = Flash(8)
flash.mount()
device = playing(23, [1, 2] * 3, [True] * 3, storage=Files("/flash"))
device.hold("C", 100)
device.wait(4000)
# Small files need no block of their own, so it takes many to fill the last record.
for size in (4000, 200, 0):
    try:
        for number in range(1000):
            with open(f"/flash/filler-{size}-{number}", "wb") as file:
                file.write(bytes(size))
    except OSError:
        pass
for _ in range(2):
    device.hold("C", 100)
    print(seen(device, 4000))
flash.mount()
print(Saves(Files("/flash")).get("coin_dice")[0])

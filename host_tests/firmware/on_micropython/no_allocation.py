"""Runs each game's waiting and tumbling with the heap locked, and prints the games that pass."""

import micropython

from arcade.games import GAMES
from support.playing import playing


def locked(device, ms):
    board, console = device.board, device.console
    activity = console.activity
    pictures = console.table.pictures
    for _ in range(ms):
        # The game moves on when the last page of a story is over, and may then allocate.
        telling = "skip" in device.hint and pictures._index == len(pictures._steps)
        moves_on = telling and console.quiet_ms() == 1
        board.ticks = 0 if board.ticks == 0x3FFFFFFF else board.ticks + 1
        if moves_on:
            console.step()
        else:
            micropython.heap_lock()
            console.step()
            micropython.heap_unlock()
    assert console.activity is activity, "the game crashed"


for number in sorted(GAMES):
    device = playing(number, config="IDLE_SECONDS = 12")
    device.board.ticks = 0x3FFFFFFF - 5000 * (number % 3 + 1)  # it wraps in a wait or in a tumble
    device.power()
    device.choose(number)
    for _ in range(6):
        locked(device, 9000)
        device.press("C")
        device.wait(700)
        locked(device, 2000)
        device.release("C")
        device.wait(400)
    locked(device, 13_000)
    assert device.console.asleep
    print(number)

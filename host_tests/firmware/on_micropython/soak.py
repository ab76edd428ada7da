"""Random presses, bounce, sleep and power cycles over every game: soak.py EVENTS [SEED].

An event is one edge of a contact with its bounce, or a power cycle. The run fails on a
crash, an error code, a heap that grows, or a selection that cannot be reached.
"""

import gc
import random
import sys

from arcade import games
from pico_arcade.sim.board import TICKS_PERIOD
from support import playing

EVENTS_PER_VISIT = 250
PAUSES_MS = (
    1,
    5,
    20,
    40,
    60,
    60,
    100,
    100,
    250,
    550,
    900,
    4000,
    5500,
)  # the last can open the pause
# Saved games come and go, and the records of each set and goal add up.
SLACK_BYTES = 4096


def fail(text):
    raise AssertionError(text)


def edge(device, button):
    for _ in range(random.choice((1, 1, 1, 3, 9))):
        device.board.closed ^= button
        device.wait(1)


def visit(device, number):
    """Play one game for a while. True if the clock wrapped."""
    if random.getrandbits(1):
        device.board.ticks = TICKS_PERIOD - random.randint(1, 20_000)
        device.power()
    device.choose(number)
    assert device.console.game == number
    start = device.board.ticks
    for _ in range(EVENTS_PER_VISIT // 2):
        luck = random.randint(1, 400)
        if luck == 1:
            device.power()
        elif luck == 2:
            device.wait(400_000)
        elif device.console.game is None and not device.board.closed and luck < 100:
            playing.leave(device)
            device.choose(number)
        button = random.choice((1, 2, 2, 4, 4, 4, 4))
        for _ in range(2):
            edge(device, button)
            device.wait(random.choice(PAUSES_MS))
            if luck > 392:  # another button joins in
                button = random.choice((1, 2, 4))
        if luck < 200:
            device.board.closed = 0
            device.wait(15)
    wrapped = device.board.ticks < start
    device.board.closed = 0
    device.wait(50)
    playing.leave(device)
    assert (device.display, device.console.game) == ("00", None), "selection cannot be reached"
    assert device.board.storage.names() == ["save.dat"] or number == 5
    return wrapped


def heap(device):
    device.ms = 0
    gc.collect()
    return gc.mem_alloc()


def soak(events, seed):
    random.seed(seed)
    device = playing.device(seed=seed)
    device.board.log = fail
    numbers = sorted(games.GAMES)
    for number in [24] + numbers:  # the largest first, before compiling has broken up the heap
        gc.collect()
        games.module(number)
    __import__("arcade.selftest")
    for number in numbers:
        visit(device, number)
    first = heap(device)
    visits = -(-events // EVENTS_PER_VISIT)
    wraps = 0
    # A stale word on the stack can keep a whole console from the collector for a while. A leak
    # raises every reading, so the least of the last quarter is the one that counts.
    last = sys.maxsize
    for count in range(visits):
        wraps += visit(device, numbers[count % len(numbers)])
        if count >= visits * 3 // 4:
            last = min(last, heap(device))
    print(f"{visits * EVENTS_PER_VISIT} events, {wraps} wraps of the clock")
    print(f"heap in use: {first} bytes at first, and {last} towards the end")
    assert last <= first + SLACK_BYTES, "the heap grew"


soak(int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)

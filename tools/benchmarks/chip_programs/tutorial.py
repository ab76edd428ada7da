"""The baseline: a dice program as tutorials write it, on the same pins.

It multiplexes in a Python loop and debounces with a 200 ms pause. The refresh goes on
during that pause, which is kinder to it than most tutorials are.
"""

import gc
import random
import time

from machine import Pin

SHAPES = (0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D)
segments = [Pin(pin, Pin.OUT) for pin in range(2, 10)]
digits = [Pin(pin, Pin.OUT) for pin in (10, 11)]
button = Pin(15, Pin.IN, Pin.PULL_UP)
# Only for the benchmark: button A collects garbage and saves, to show what that does.
probe = Pin(13, Pin.IN, Pin.PULL_UP)
dice = [0, 0]


def refresh() -> None:
    for digit, face in zip(digits, dice):
        for bit, segment in enumerate(segments):
            segment.value(SHAPES[face] >> bit & 1)
        digit.value(1)
        time.sleep_ms(5)
        digit.value(0)


while True:
    refresh()
    if not probe.value():
        gc.collect()
        with open("last.txt", "w") as file:
            file.write(str(dice))
    if not button.value():
        # Never the same left die twice, so that the benchmark can see every roll.
        dice = [(dice[0] + random.randint(0, 4)) % 6 + 1, random.randint(1, 6)]
        pause = time.ticks_ms()
        while time.ticks_diff(time.ticks_ms(), pause) < 200:
            refresh()

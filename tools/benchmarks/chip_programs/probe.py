"""Takes the place of main.py on a chip with a 74HC595, and writes figures to probe.json."""

import gc
import json
import sys
import time

from rp2 import StateMachine

from arcade import Callable, games
from arcade.console import Console
from arcade.pico import start
from arcade.pico.board import PicoBoard
from arcade.pico.contacts import Contacts
from arcade.pico.shift_register import Display


def ms(call: "Callable[..., object]", *arguments: object) -> float:
    start_us = time.ticks_us()
    call(*arguments)
    return time.ticks_diff(time.ticks_us(), start_us) / 1000


def tap(button: str) -> None:
    for closed in (1 << "ABC".index(button), 0):
        edges.append((board.ticks_us(), closed))
        for _ in range(14):
            time.sleep_ms(1)
            console.step()


def save(turn: int) -> float:
    console.saves.put("coin_dice", [200, turn])
    return ms(console.saves.write)


settings = start.read_settings()
display = Display(settings)
# Nobody looks at the digits, and so fast a state machine would slow the emulator tenfold.
StateMachine(0).active(0)
display.show = lambda picture, more=0: None  # type: ignore[method-assign]
board = PicoBoard(settings, display, Contacts(settings))
edges = [(0, 0)]
board.has_edge = lambda: bool(edges)
board.edge = lambda: edges.pop(0) if edges else None
console = Console(board, settings)
for number in games.GAMES:
    if number != 24:
        games.begin(number, console.table)
figures = {"load": ms(games.begin, 24, console.table)}

# Ten Thousand for five and the coach, advised, at its first menu, after every other game.
# Each set of rules is played in turn, so whatever one leaves behind counts against the next.
heaps = []
for house in range(4):
    console.saves.put("ten_thousand", None)
    console.saves.put("ten_thousand_setup", [4, 3, house, 0])
    console.start(games.begin(24, console.table))
    for button in "CB":
        tap(button)
    while "bank" not in console.table.hint:
        tap("C")
    figures["collection"] = ms(gc.collect)
    heaps.append(gc.mem_free())
figures["heap"] = min(heaps) / 1000
figures["save"] = max(map(save, range(16)))

# To import these sooner would have shortened the load.
advise = sys.modules["arcade.rules.coach"].advise
sets = sys.modules["arcade.rules.house_rules"].SETS
rolls = ((1, 1, 1, 5, 5, 5), (1, 1, 2, 2, 2, 5), (1, 1, 1, 1, 5, 5), (1, 1, 5, 5, 3))
stakes = ((0, 0), (0, 7000), (5000, 300), (9950, 2000))
tables = (((), ()), ((9950, 9000, 100), (9950, 50)))
for name in ("original", "farkle"):
    times, rules = [], sets[name]
    for played, to_play in tables:
        for banked, points in stakes:
            times += [ms(advise, banked, points, roll, played, to_play, rules) for roll in rolls]
    figures[name] = max(times)

with open("probe.json", "w") as file:
    json.dump(figures, file)

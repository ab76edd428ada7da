"""The coach's one file of tables, in the layout that `arcade.rules.coach_worth` describes."""

from pathlib import Path

import numpy as np

from arcade.rules import coach_worth
from arcade.rules.coach_worth import TABLE_COUNT
from arcade.rules.house_rules import NAMES, SETS
from pico_arcade.solver import duel, duel_data, solo_data
from pico_arcade.solver.solo_data import Entries

ENTRY = ">u2"  # two bytes, the high one first


def solve() -> bytes:
    """The whole file. A table that a set does not need is left empty."""
    tables = []
    for name in NAMES:
        solved = _tables(name)
        tables += [np.ravel(solved.get(table, [])) for table in range(TABLE_COUNT)]
    lengths = [len(table) for table in tables]
    index = np.cumsum([len(tables), *lengths[:-1]])
    return np.concatenate([index, *tables]).astype(ENTRY).tobytes()


def shipped(name: str, table: int) -> Entries:
    """One of a set's tables, as the coach has it."""
    entries = np.frombuffer(Path(coach_worth.FILE).read_bytes(), ENTRY).astype(np.int64)
    tables = np.split(entries, entries[: len(NAMES) * TABLE_COUNT])[1:]
    return tables[NAMES.index(name) * TABLE_COUNT + table]


def _tables(name: str) -> dict[int, Entries]:
    rules = SETS[name].but(three_busts=0)  # The coach ignores the run of busts.
    opened = rules.but(opening=0)
    tables = {
        coach_worth.TURNS: solo_data.turns(opened),
        coach_worth.CURVE_FOR: solo_data.curve_for(opened),
        coach_worth.CURVES: solo_data.curves(opened),
        coach_worth.LAST_TURN: duel_data.last_turn(rules),
    }
    if rules.opening:
        for goal, table in coach_worth.OPENINGS.items():
            tables[table] = solo_data.opening(rules.but(goal=goal))
    if name == "original":
        for seat, table in enumerate(coach_worth.DUELS):
            tables[table] = duel_data.sheets(seat, duel.chances())
    return tables

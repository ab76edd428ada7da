"""Reads what moves in Ten Thousand are worth from coach_worth.dat, which the solver writes.

That file is too large for a Pico's heap, so each number is read when it is needed. Every number
takes two bytes, the high one first. First comes an index, which says for each set of house rules
where each of its tables starts. Then come the tables, row after row.
"""

from arcade import Any

FILE = __file__.rpartition(".")[0] + ".dat"

# The tables, in the order of the index. A distance from the goal is counted in steps of 50 points.
TURNS = 0  # [distance]: the turns that perfect play needs
CURVE_FOR = 1  # [distance]: which of CURVES to use
CURVES = 2  # [curve][dice][stake]: the turns that rolling on saves, compared with a bust
LAST_TURN = 3  # [steps behind the leader, from -1][dice]: the odds of rolling on
OPENINGS = {10_000: 4, 5000: 5}  # the turns needed from the start, then [steps][dice] as CURVES
DUELS = (6, 7)  # by seat, [banking, then each dice and stake][total][rival]: the odds of winning
TABLE_COUNT = 8

UNIT = 2048  # Turns are counted in these parts of a turn.
LOST, EVEN, WON = 0, 32768, 65535  # Odds are EVEN + UNIT * their logarithm.
MOST_BEHIND = 200  # steps. From further back, the chance is under 1 in 10,000.
_DICE = 6  # A table by [dice] has an entry for each of 1 to 6.

# The marks at which the tables have entries. They crowd where the worth bends most.
SOLO_STAKES = (0, 256, 512, 1024, 2048, 3072, 5120, 10240, 20480, 45056)
DUEL_STAKES = (0, 368, 616, 1536, 4096, 9472)
RIVALS = (0, 3000, 6000, 8250, 9200, 9550, 9750, 9950)
_TO_GOAL = (0, 3000, 6000, 8000, 8900, 9300, 9500, 9650, 9800, 9950)
# By seat. Only the first plays on past the goal.
TOTALS = (_TO_GOAL + (10_000, 10_200, 10_400, 11_250, 13_950), _TO_GOAL)


class Place:
    """Where a value lies between two marks."""

    def __init__(self, marks: tuple[int, ...], value: int) -> None:
        value = min(value, marks[-1])
        below = 0
        while marks[below + 1] < value:
            below += 1
        self.below = below  # which mark comes before it
        self._past = value - marks[below]
        self._gap = marks[below + 1] - marks[below]

    def between(self, low: int, high: int) -> int:
        """The worth here, on a straight line from `low` at the one mark to `high` at the next."""
        return low + (high - low) * self._past // self._gap


class Tables:
    """The tables of one set of house rules, by its number, in FILE once that is open."""

    def __init__(self, file: "Any", set_number: int) -> None:
        self._file = file
        file.seek(2 * TABLE_COUNT * set_number)
        self._starts = [_number(file.read(2)) for _ in range(TABLE_COUNT)]

    def turns(self, distance: int) -> int:
        return self._read(TURNS, distance)

    def rolling_alone(self, distance: int, dice: int, stake: int) -> int:
        """The turns that rolling on saves, where banking would save `stake`."""
        row = self._read(CURVE_FOR, distance) * _DICE + dice - 1
        return self._along(CURVES, row * len(SOLO_STAKES), Place(SOLO_STAKES, stake))

    def turns_from_start(self, goal: int) -> int:
        """The turns that a player needs who has yet to make the opening score."""
        return self._read(OPENINGS[goal], 0)

    def rolling_to_open(self, goal: int, steps: int, dice: int) -> int:
        """The turns that rolling on saves that player, with too few points to bank."""
        return self._read(OPENINGS[goal], 1 + steps * _DICE + dice - 1)

    def last_turn(self, steps_behind: int, dice: int) -> int:
        """The odds of passing the leader by rolling on. Any lead is as good as any other."""
        row = 1 + min(max(steps_behind, -1), MOST_BEHIND)
        return self._read(LAST_TURN, row * _DICE + dice - 1)

    def banking_in_duel(self, seat: int, total: Place, rival: Place) -> int:
        return self._across(seat, 0, total, rival)

    def rolling_in_duel(self, seat: int, total: Place, rival: Place, dice: int, stake: int) -> int:
        """The odds of rolling on, where a bust is worth `stake` less than banking."""
        place = Place(DUEL_STAKES, stake)
        sheet = 1 + (dice - 1) * len(DUEL_STAKES) + place.below
        low = self._across(seat, sheet, total, rival)
        high = self._across(seat, sheet + 1, total, rival)
        return place.between(low, high)

    def _across(self, seat: int, sheet: int, total: Place, rival: Place) -> int:
        """Read a sheet of a duel, which has a row for each total and a column for each rival."""
        row = sheet * len(TOTALS[seat]) + total.below
        low = self._along(DUELS[seat], row * len(RIVALS), rival)
        high = self._along(DUELS[seat], (row + 1) * len(RIVALS), rival)
        return total.between(low, high)

    def _along(self, table: int, row_start: int, place: Place) -> int:
        """Read a row at `place`, which lies between two of its entries."""
        self._file.seek(2 * (self._starts[table] + row_start + place.below))
        low = _number(self._file.read(2))
        high = _number(self._file.read(2))
        return place.between(low, high)

    def _read(self, table: int, entry: int) -> int:
        self._file.seek(2 * (self._starts[table] + entry))
        return _number(self._file.read(2))


def _number(two_bytes: bytes) -> int:
    return int.from_bytes(two_bytes, "big")

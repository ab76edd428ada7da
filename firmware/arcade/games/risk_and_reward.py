"""Roll on to add points, or take them with A; a 1 loses them."""

from arcade.rules.kit import add
from arcade.table import Table, Wait
from arcade.ui.choices import again
from arcade.ui.results import RESULT_MS, announce
from arcade.ui.text import faces
from arcade.ui.tumble import DICE


def play(table: Table) -> "Wait[None]":
    while True:
        points = 0
        roll = yield from table.roll(2)
        while True:
            yield from table.settle()
            points = add(points, *roll)
            if not points:
                announce(table, False, "Go", first=[(faces(roll), RESULT_MS)])
                break
            table.show(points, first=[faces(roll)])
            if not (yield from again(table, DICE)):
                announce(table, True, "Go", first=[points] * 3)
                break
            roll = table.dice.throw(2)

"""Roll two dice for any table game."""

from arcade.table import Table, Wait
from arcade.ui.results import show_roll
from arcade.ui.text import faces


def play(table: Table) -> "Wait[None]":
    while True:
        dice = yield from table.roll(2)
        roll = faces(dice)
        show_roll(table, roll, best=roll == "66", worst=roll == "11")
        table.standing = [roll]

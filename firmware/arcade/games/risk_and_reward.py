"""Roll on to add points, or take them with A; a 1 loses them.

[Go] It is the next player's turn. Press C to roll two dice.
[36] You rolled a 3 and a 6.
[=15] You have 15 points this turn.
Press C to roll again and add more. If a die shows 1, you lose them all!
Or press A to take the points, and write them down. If there is no A, tap C twice, quickly.
"""

from arcade.rules.kit import add
from arcade.table import Table, Wait
from arcade.ui.choices import again
from arcade.ui.results import RESULT_MS, tell_result
from arcade.ui.text import faces
from arcade.ui.tumble import DICE


def play(table: Table) -> "Wait[None]":
    while True:
        yield from _turn(table)
        table.show("Go")


def _turn(table: Table) -> "Wait[None]":
    points = 0
    dice = yield from table.roll(2)
    while True:
        points = add(points, dice[0], dice[1])
        table.standing = [points, faces(dice)]
        if not points:
            table.caption = "A 1: you lose this turn's points."
            yield from tell_result(table, False, (faces(dice), RESULT_MS))
            return
        table.caption = f"You have {points} points so far in this turn."
        yield from table.tell(faces(dice))
        table.show(points)
        rolls_on = yield from again(table, DICE, "take the points")
        if not rolls_on:
            table.caption = f"You win {points} points."
            yield from tell_result(table, True, points, points, points)
            return
        dice = table.dice.throw(2)

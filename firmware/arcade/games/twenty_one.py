"""C takes a card and A stands; get nearer 21 than the computer."""

from arcade.rules.kit import BEST, RANKS, computer_total, player_wins, total
from arcade.table import Table, Wait
from arcade.ui.choices import again
from arcade.ui.results import announce
from arcade.ui.tumble import Tumble

WORDS = {"Co": "the computer's total; 22 means that it went over"}

SHUFFLE = Tumble("_--_ -_ -  _")


def play(table: Table) -> "Wait[None]":
    def draw() -> int:
        return table.dice.roll(RANKS)

    while True:
        cards = yield from table.roll(1, RANKS, SHUFFLE)
        while True:
            points = total(cards)
            yield from table.settle()
            if points > BEST:
                announce(table, False, f"{points}")
                break
            table.show(f"{points:02d}")
            if not (yield from again(table, SHUFFLE, "stand")):
                table.show("Co")  # at once: the computer's hand takes a few milliseconds
                computer = computer_total(draw)
                yield from table.tell("Co")
                announce(table, player_wins(points, computer), f"{computer}", "Co")
                break
            cards.append(draw())

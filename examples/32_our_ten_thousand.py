"""Ten Thousand to 5,000, by our own house rules."""

from arcade.games import ten_thousand
from arcade.rules.house_rules import Rules
from arcade.table import Table, Wait

RULES = Rules(goal=5000, opening=350, straight=1200, three_pairs=600, ending="one more")


def play(table: Table) -> "Wait[None]":
    yield from ten_thousand.play(table, RULES)

"""The rules of the kit's small games."""

from arcade import Callable
from arcade.rules.errors import face, whole

# Risk and Reward


def add(points: int, first: int, second: int) -> int:
    """The turn's points after a roll of two dice. A 1 on either loses them all, and gives 0."""
    whole(points, "the turn's points", 0)
    if 1 in (face(first), face(second)):
        return 0
    return points + first + second


# Timed hold

LONGEST_SECONDS = 99  # what two digits can show


def seconds(held_ms: int) -> int:
    """The time held, to the nearest second. A half goes up."""
    whole(held_ms, "the time held", 0)
    return min((held_ms + 500) // 1000, LONGEST_SECONDS)


# Twenty-One. A card is its rank: 1 is the ace, and 11 to 13 are the court cards.

RANKS = 13
BEST = 21
BUST = 22
COMPUTER_STANDS = 17


def total(cards: list[int]) -> int:
    """A court card is 10. An ace is 11 where that does not bust, and 1 otherwise."""
    points = 0
    for card in cards:
        whole(card, "a card", 1, RANKS)
        points += min(card, 10)
    if 1 in cards and points + 10 <= BEST:
        points += 10
    return points


def computer_total(draw: "Callable[[], int]") -> int:
    """Play the computer's hand with cards from `draw`. Any bust is 22."""
    cards: list[int] = []
    while total(cards) < COMPUTER_STANDS:
        cards.append(draw())
    return min(total(cards), BUST)


def player_wins(player: int, computer: int) -> bool:
    """Ties go to the player."""
    return player <= BEST and (computer > BEST or player >= computer)


# Binary counter


def after(count: int) -> int:
    """The next count, from 0 to 7 and round again."""
    whole(count, "the count", 0, 7)
    return (count + 1) % 8


def bits(count: int) -> tuple[int, int, int]:
    """The fours, the twos and the ones."""
    whole(count, "the count", 0, 7)
    return count // 4, count // 2 % 2, count % 2

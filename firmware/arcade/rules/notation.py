"""Rolls as role-players write them, such as "d20+5", "2d20kh1" and "4d6dl1"."""

import re

from arcade import Sequence
from arcade.rules.errors import IllegalMove, items, whole

MOST_DICE = 12
MOST_SIDES = 100
MOST_MODIFIER = 99

_SPACES = " \t\r\n\xa0"  # The last is the no-break space, which comes with text from a web page.
_LONGEST = 20  # characters. Matching a longer text could fill a Pico's stack.
_PATTERN = re.compile(
    "([0-9]*)d([0-9]+|%)"  # how many dice, and their sides
    "(?:(kh|kl|dh|dl|k)([0-9]*))?"  # perhaps keep or drop so many of the highest or lowest
    "([-+][0-9]+)?$"  # perhaps a modifier
)


class Roll:
    """Some dice of one kind, which of them count, and a modifier. `name` is for the digits."""

    def __init__(self, text: str, name: str = "") -> None:
        try:
            if not (isinstance(text, str) and isinstance(name, str)):
                raise IllegalMove('put its text and name in quotes, as in Roll("d20+5", "Hi")')
            self.name = name
            self.text = "".join([letter for letter in text.lower() if letter not in _SPACES])
            self._read()
        except IllegalMove as reason:
            raise IllegalMove(f"{text!r} is not a roll: {reason}")

    def _read(self) -> None:
        found = _PATTERN.match(self.text) if len(self.text) <= _LONGEST else None
        if not found:
            raise IllegalMove("write it like d20, 3d6+2, 2d20kh1 or 4d6dl1")
        count, sides, choice, chosen, modifier = [found.group(n) for n in range(1, 6)]

        self.count = whole(int(count or 1), "the number of dice", 1, MOST_DICE)
        self.sides = 100 if sides == "%" else whole(int(sides), "the sides", 2, MOST_SIDES)
        self.modifier = whole(int(modifier or 0), "the modifier", -MOST_MODIFIER, MOST_MODIFIER)
        if not choice:
            self.kept = self.count
        elif choice in ("dh", "dl"):
            self.kept = self.count - whole(int(chosen or 1), "the dice dropped", 0, self.count - 1)
        else:
            self.kept = whole(int(chosen or 1), "the dice kept", 1, self.count)
        self.keeps_highest = choice in ("k", "kh", "dl")

    def dropped(self, faces: "Sequence[int]") -> list[int]:
        """The places, from 0, of the dice that do not count. Of equal dice, the last go."""
        for face in items(faces, f"the dice of {self.text}", self.count):
            whole(face, "a face", 1, self.sides)
        best_first = sorted(faces, reverse=self.keeps_highest)
        to_keep = best_first[: self.kept]
        places = []
        for place, face in enumerate(faces):
            if face in to_keep:
                to_keep.remove(face)
            else:
                places.append(place)
        return places

    def total(self, faces: "Sequence[int]") -> int:
        """The dice that count, and the modifier."""
        lost = [faces[place] for place in self.dropped(faces)]
        return sum(faces) - sum(lost) + self.modifier

"""The small pieces of the page's sentences."""

from arcade import Sequence

NUMBERS = ("", "a", "two", "three", "four", "five", "six")


def who(seat: int) -> str:
    """The page puts the name here, so that a new name holds for the earlier moves too."""
    return "{" + str(seat) + "}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(parts: "Sequence[str]") -> str:
    return parts[0] if len(parts) == 1 else ", ".join(parts[:-1]) + " and " + parts[-1]


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "."


def spaced(dice: "Sequence[object]") -> str:
    return " ".join(map(str, dice))


def named(dice: "Sequence[int]") -> str:
    """Such as "a 1 and three 5s", in which no face can be taken for a count."""
    counts = [(dice.count(face), face) for face in sorted(set(dice))]
    return listed([f"{NUMBERS[count]} {face}{'s' * (count > 1)}" for count, face in counts])


def result(scores: "Sequence[int]", winners: "Sequence[int]") -> str:
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{listed([who(seat) for seat in winners])} {verb} with {max(scores):,} points!"

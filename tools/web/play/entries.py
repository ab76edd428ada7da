"""The rolls that players type, from a real device or real dice."""

from arcade.rules.errors import IllegalMove, face
from web.play.words import counted

# As the device shows them, in full, or by the first letter.
HEADS = ("he", "heads", "head", "h")
TAILS = ("ta", "tails", "tail", "t")
FILLERS = ("and", "a")


def dice(text: str, count: int) -> list[int]:
    """The faces in "36", "3, 6" or "3 and 6"."""
    faces = []
    for character in text.lower().replace("and", " "):
        if character in "0123456789":
            faces.append(face(int(character)))
        elif character not in " \t,.-+&:;/":
            raise IllegalMove(f"“{character}” is not a die: type figures from 1 to 6")
    if not faces:
        raise IllegalMove(f"roll {counted(count, 'die', 'dice')}, and type the roll in the field")
    if len(faces) != count:
        raise IllegalMove(f"type {counted(count, 'die', 'dice')}, not {len(faces)}")
    return faces


def coin_and_dice(text: str) -> tuple[int, int, bool]:
    """(left die, right die, heads) from "H36", "36 tails" or "Heads, 3 and 6"."""
    letters = "".join([character if character.isalpha() else " " for character in text.lower()])
    words = [word for word in letters.split() if word not in FILLERS]
    if len(words) != 1 or words[0] not in HEADS + TAILS:
        raise IllegalMove("give the coin as H or T, with the dice: H 36")
    figures = "".join([character for character in text if not character.isalpha()])
    first, second = dice(figures, 2)
    return first, second, words[0] in HEADS

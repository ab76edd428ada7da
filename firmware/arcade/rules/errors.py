"""How the rules refuse something, and the checks that they share.

Each check gives back the value that it was given, or raises IllegalMove.
"""


class IllegalMove(ValueError):
    """A move or an argument that the rules do not allow. The message is for the player."""


def whole(value: object, name: str, low: int, high: "int | None" = None) -> int:
    """Check for a whole number from `low` to `high`. `name` is what the message calls it."""
    # Not isinstance(): CPython would let True pass for 1, and MicroPython would not.
    if type(value) is int and low <= value and (high is None or value <= high):
        return value
    span = f"{low} or more" if high is None else f"from {low} to {high}"
    raise IllegalMove(f"{name} must be a whole number, {span}, not {value!r}")


def flag(value: object, name: str) -> bool:
    """Check for the 0 or 1 that a saved game has in place of False or True."""
    return whole(value, name, 0, 1) == 1


def face(value: object) -> int:
    """Check for a number that a die can show."""
    if type(value) is int and 1 <= value <= 6:
        return value
    raise IllegalMove(f"a die shows 1 to 6, not {value!r}")


def items(value: object, name: str, length: "int | None" = None) -> "tuple[object, ...]":
    """Check for a list or a tuple, of this `length` if one is given. It comes back as a tuple."""
    if not isinstance(value, (list, tuple)):
        raise IllegalMove(f"{name} must be a list, not {value!r}")
    if length is not None and len(value) != length:
        raise IllegalMove(f"{name} must have a length of {length}, not {len(value)}")
    return tuple(value)

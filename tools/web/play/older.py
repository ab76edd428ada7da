"""Brings a game that versions 1 and 2 stored up to version 3."""

from arcade import Any
from web.play.names import stand_in


def upgraded(place: str, state: "dict[str, Any]") -> "dict[str, Any]":
    if place == "squares":
        waiting = state.get("waiting", ())
        queue = [{"dice": dice, "players": 0, "player": 0, "gap": False} for dice in waiting]
        return dict(state, names=_as_typed(state, state["computers"]), short=False, queue=queue)
    if place == "ten-thousand":
        strict, _, turns = state["game"][:3]
        advised = state.get("advised", state["coached"] and any(state["faces"]))
        key, beaten = "coached_record" if advised else "record", state.get("beaten")
        return dict(
            state,
            names=_as_typed(state, [False] * len(turns)),
            strict=state.get("strict", bool(strict)),
            advised=advised,
            opponent=state.get("opponent", False),
            record=None if beaten is None else [key, turns[0], beaten],
            bust_undone=False,
            typed=False,
        )
    return state


def _as_typed(state: "dict[str, Any]", computers: list[bool]) -> list[str]:
    """Those versions stored a stand-in, such as "Player 1", for a seat that had no name."""
    names = enumerate(state["names"])
    return ["" if name == stand_in(seat, computers) else name for seat, name in names]

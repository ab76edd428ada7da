"""Finds the rolls for Squares among the announcements of the Pico's games 5 and 22."""

from arcade import Any
from arcade.rules.errors import whole
from arcade.rules.squares_turns import Turns, check_roll, restore
from arcade.ui.text import faces

DICE = 5
SQUARES = 22
LINES_IN_A_TURN = 2  # in game 22: the roll, and then the save


class PicoRolls:
    def __init__(self) -> None:
        self.game = SQUARES  # the one of the two that was played last
        self.players = 0  # in game 22, once it is set up
        self._turns: Turns | None = None  # what game 22 last saved
        self._save_heard = False
        self._skipped = 0  # lines of game 22 lost since then

    def hear(self, event: "dict[str, Any]") -> "tuple[Any, ...] | None":
        """The move of `SquaresPlace` that this event calls for, if any."""
        self.game = event["game"]
        if self.game == SQUARES:
            self._skipped += event["skipped"]
            # Its save, not its roll or its undo: if a power cut stops a line, the save comes again.
            return self._hear_save(event) if event.get("save") == "squares" else None
        if "roll" in event and not event["earlier"]:
            return "hear", faces(check_roll(event["roll"])), 0, event["skipped"] > 0
        return None

    def _hear_save(self, event: "dict[str, Any]") -> "tuple[Any, ...] | None":
        turns = restore(event["state"]) if event["state"] else None
        move = None
        if turns and self._save_heard and not event["earlier"]:
            move = self._move_to(turns)
        self.players = turns.players if turns else 0
        self._turns = turns or self._turns  # the Pico keeps a game until the next is set up
        self._save_heard = True
        self._skipped = 0
        return move

    def _move_to(self, turns: Turns) -> "tuple[Any, ...] | None":
        before = self._turns or Turns(turns.players)
        if (turns.player, turns.rolled) == (before.player, before.rolled):
            return None  # the same turn, saved or loaded again
        if self.players and before.can_take_back:
            earlier = restore(before.state())
            earlier.take_back()
            if turns.state() == earlier.state():
                return "take_back", faces(before.rolled)
        if not turns.rolled:
            return None  # a new game
        due = (before.player + 1) % turns.players if before.rolled else 0
        gap = turns.player != due or self._skipped >= LINES_IN_A_TURN
        return "hear", faces(turns.rolled), turns.players, gap

    def state(self) -> "dict[str, Any]":
        return {
            "game": self.game,
            "players": self.players,
            "turns": self._turns and self._turns.state(),
            "save_heard": self._save_heard,
        }

    def restore(self, state: "dict[str, Any]") -> None:
        self.game = whole(state["game"], "the game", DICE, SQUARES)
        self.players = whole(state["players"], "the players", 0)
        self._turns = state["turns"] and restore(state["turns"])
        self._save_heard = state["save_heard"] is True

"""The solo records of Ten Thousand, which outlive any game, and one game's claim to one."""

from arcade import Any
from arcade.rules.errors import items, whole
from arcade.rules.house_rules import ORIGINAL
from arcade.rules.ten_thousand_match import AUTHORS_RECORD, Match, restore_record
from web.play.browser import Browser
from web.play.slot import Slot
from web.play.words import counted


class Records:
    """Undo and Redo never come here, so looking back changes no record."""

    def __init__(self, browser: "Browser") -> None:
        self.bust_undone = False  # the game went on without a bust that it had rolled
        self._claim: tuple[str, int, int] | None = None  # key, turns, and the turns beaten or 0
        self._slot = Slot(browser, "records")

    def enter(self, match: Match) -> None:
        """Store the match's turns, if they are a record. A game sets at most one."""
        records, key, turns = self._load(), match.record_key, match.game.turns[0]
        if match.beats(records.get(key)) and not (self._claim or self.bust_undone):
            self._claim = (key, turns, records.get(key, 0))
            records[key] = turns
            self._slot.save(records)

    def withdraw(self) -> None:
        """Take this game's record back, unless a better game has been played since."""
        if self._claim:
            records, (key, turns, beaten), self._claim = self._load(), self._claim, None
            if records.get(key) == turns:
                records[key] = beaten
                self._slot.save({key: turns for key, turns in records.items() if turns})

    def cheer(self, match: Match) -> str:
        """What to add to a solo game's result."""
        cheer = ""
        if self._claim and self._claim[1] == match.game.turns[0]:
            advised = self._claim[0].startswith("coached")
            cheer = " A new record, with advice!" if advised else " A new record!"
        if self.bust_undone:
            return cheer or " No record: a bust was taken back."
        if match.game.rules == ORIGINAL and match.beats(AUTHORS_RECORD):
            cheer += f" That beats the {AUTHORS_RECORD} turns of the game's author!"
        return cheer

    def summary(self, match: Match) -> str:
        """The two records for this match's rules and goal."""
        records, held, alike = self._load(), [], Match(match.game)
        if self._slot.notice:
            return "The stored records cannot be read, so they start afresh."
        for advised, title in ((False, "Record"), (True, "Record with advice")):
            alike.advised = advised
            if turns := records.get(alike.record_key):
                held.append(f"{title}: {counted(turns, 'turn')}")
        return " · ".join(held)

    def state(self) -> "dict[str, Any]":
        """What is stored with the game."""
        return {"record": self._claim, "bust_undone": self.bust_undone}

    def restore(self, state: "dict[str, Any]") -> None:
        self.bust_undone = state["bust_undone"] is True
        if state["record"] is not None:
            key, turns, beaten = items(state["record"], "a record", 3)
            self._claim = (str(key), restore_record(turns), whole(beaten, "a record", 0))

    def _load(self) -> dict[str, int]:
        # Read each time: another tab may have set one.
        return self._slot.load(_restore) or {}


def _restore(state: dict[str, object]) -> dict[str, int]:
    return {key: restore_record(turns) for key, turns in state.items()}

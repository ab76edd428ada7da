"""Coin Dice, with the payouts and every balance so far in view."""

from arcade import Any
from arcade.dice import Dice
from arcade.rules import coin_dice
from arcade.rules.coin_dice_match import Match
from arcade.table import Table
from arcade.ui import tunes
from arcade.ui.glyphs import GREEN, RED
from arcade.ui.text import faces
from web.play import entries
from web.play.browser import Browser
from web.play.sheet import Sheet, check_not_over
from web.play.sources import HOW_TO_ROLL
from web.play.words import counted, sentence

PAYOUTS = [(str(die), coin_dice.PAYOUTS[die]) for die in sorted(coin_dice.PAYOUTS)]
PAYOUTS.append(("Double", coin_dice.DOUBLES))


class CoinDice(Sheet):
    SYMBOLS = Sheet.SYMBOLS + "HT"

    def __init__(self, dice: "Dice", browser: "Browser") -> None:
        super().__init__(dice, browser)
        self.new()

    def new(self) -> None:
        self.match = Match()
        self.throws: list[str] = []  # as they would be typed
        self.balances = [self.match.balance]

    @property
    def unfinished(self) -> bool:
        return bool(self.throws) and not self.match.over

    def check_roll(self) -> None:
        check_not_over(self.match.over)

    def roll(self) -> str:
        self.check_roll()
        fresh = ("H" if self.dice.flip() else "T") + faces(self.dice.throw(2))
        return self.enter(self.history.draw(self.match.rolls, fresh))

    def enter(self, text: str) -> str:
        self.check_roll()
        return self._take(*entries.coin_and_dice(text))

    def _settle(self, first: int, second: int, heads: bool) -> int:
        change = self.match.play(first, second, heads)
        self.throws.append(f"{'H' if heads else 'T'}{first}{second}")
        self.balances.append(self.match.balance)
        return change

    def _take(self, first: int, second: int, heads: bool) -> str:
        change = self._settle(first, second, heads)
        side, verb = ("Heads", "won") if heads else ("Tails", "lost")
        self.news.append(f"{side}, {first} and {second}: {verb} {abs(change)}.")
        if self.match.over:
            self.tune = tunes.WIN if self.match.won else tunes.LOSE
        return f"{side}, {first} and {second}"

    def show(self, table: "Table") -> None:
        if self.match.over:
            table.show("Hi" if self.match.won else "Lo", leds=GREEN if self.match.won else RED)
        elif last := self.match.last:
            table.show(faces(last.dice), leds=GREEN if last.heads else RED)
        else:
            table.show("Go")

    def view(self) -> "dict[str, Any]":
        match = self.match
        throw = None
        if last := match.last:
            first, second = last.dice
            row = "Double" if first == second else str(first)
            throw = {"dice": last.dice, "heads": last.heads, "row": row, "change": last.change}
        return {
            "prompt": self._prompt(),
            "over": match.over,
            "lost": match.over and not match.won,
            "can_roll": not match.over,
            "example": "H 36",
            "payouts": PAYOUTS,
            "goal": coin_dice.GOAL,
            "balances": self.balances,
            "rolls": match.rolls,
            "throw": throw,
        }

    def _prompt(self) -> str:
        match = self.match
        if not match.over:
            return f"{counted(match.balance, 'point')}. {sentence(HOW_TO_ROLL[self.source])}"
        if match.won:
            return f"You win: {match.balance} points in {match.rolls} rolls!"
        return f"The house wins, after {match.rolls} rolls."

    def position(self) -> "dict[str, Any]":
        return {"throws": list(self.throws)}

    def restore(self, state: "dict[str, Any]") -> None:
        for throw in state["throws"]:
            self._settle(*entries.coin_and_dice(throw))

    def retrace(self, state: "dict[str, Any]") -> None:
        for throw in state["throws"]:
            before = self.position()
            self.note(self.enter(throw), before)

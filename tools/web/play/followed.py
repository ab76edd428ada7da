"""Coin Dice and Ten Thousand as the real Pico plays them. Nothing here is stored.

The Pico announces each state. Where one move leads to it from the last, that move is told.
Otherwise a new list of moves begins, so that two games never share one.
"""

from arcade import Any
from arcade.rules import coin_dice_match, ten_thousand_match
from arcade.rules.errors import IllegalMove
from arcade.rules.ten_thousand import DICE, check_dice
from arcade.rules.ten_thousand_match import Match, Move
from web.play import turn_story
from web.play.browser import Browser
from web.play.coin_dice import CoinDice
from web.play.names import Names
from web.play.sheet_place import Place
from web.play.ten_thousand import FREE, LOCKED, TenThousand
from web.play.words import who

NOT_HERE = "this game is played on the Pico. Disconnect it to go back to this browser's"
GAP = "Some of the Pico's moves were missed, so the list starts again here."
SAME_GAME, NEW_GAME, MISSED = range(3)


class FollowedCoinDice(CoinDice):
    SAVE = "coin_dice"

    def check_roll(self) -> None:
        raise IllegalMove(NOT_HERE)

    def hear(self, state: "Any", rolls: "list[tuple[int, ...]]", heads: bool) -> int:
        """Take up a saved state, given the rolls and the coin announced since the last."""
        if state is None:
            if rolls and not self.match.over:  # older firmware does not save the last throw
                self._take(rolls[-1][0], rolls[-1][1], heads)
            if self.match.over:
                return SAME_GAME  # a result stays until the next game
            self._clear()
            return NEW_GAME
        match, link = coin_dice_match.restore(state), SAME_GAME
        if match.state() == self.match.state():
            return link
        if match.rolls == 1:
            self._clear()
            link = NEW_GAME
        last, own = match.last, self.match
        follows = not own.over and own.rolls + 1 == match.rolls
        if last and follows and own.balance + last.change == match.balance:
            self._take(last.dice[0], last.dice[1], last.heads)
            return link
        self.match, self.balances = match, [match.balance]
        return MISSED

    def _prompt(self) -> str:
        return super()._prompt().replace("Hold C", "Hold the Pico's C")


class FollowedTenThousand(TenThousand):
    SAVE = "ten_thousand"
    _begun = False

    def check_roll(self) -> None:
        raise IllegalMove(NOT_HERE)

    def hear(self, state: "Any", rolls: "list[tuple[int, ...]]", heads: bool) -> int:
        before, begun, self._begun = self.match, self._begun, state is not None
        if state is None:
            if before.game.over:
                return SAME_GAME  # a result stays until the next game
            self.new([""])
            return NEW_GAME
        self.match = match = ten_thousand_match.restore(state)
        game, self.coached = match.game, match.advised
        self.faces = (list(game.locked + (game.rolled or match.bust)) + [0] * DICE)[:DICE]
        self.marks = [LOCKED if place < len(game.locked) else FREE for place in range(DICE)]
        if not (sum(game.turns) or game.rolled or game.turn_points):
            return NEW_GAME
        if begun and match.state() == before.state():
            return SAME_GAME
        self.news = _story(before, match, rolls) if begun else []
        return SAME_GAME if self.news else MISSED

    def _prompt(self) -> str:
        if self.game.over:
            return super()._prompt()
        if not self._begun:
            return "Set up the game on the Pico."
        if self.match.coachs_turn:
            return "The coach plays next."
        return f"{self._name}: {'choose a move' if self.game.rolled else 'roll'} on the Pico."


def _story(before: Match, after: Match, rolls: "list[tuple[int, ...]]") -> list[str]:
    """The one move, or the one turn of the coach's, that leads to `after`. Empty if none does."""
    thrown = iter(rolls + [()])  # a roll that was not heard has no dice, which is refused
    moves: list[Move | None] = [] if before.coachs_turn else list(before.moves())
    for move in moves or [None]:
        trial = ten_thousand_match.restore(before.state())
        name = who(trial.game.player)
        try:
            if trial.coachs_turn:
                story = [turn_story.coachs_turn(trial, lambda _: next(thrown))]
            else:
                story = turn_story.play(trial, move, name) if move else []
                if not (move and move.bank):
                    story.append(turn_story.roll(trial, after.game.rolled or after.bust, name))
        except IllegalMove:
            continue
        if trial.state() == after.state():
            return story
    return []


class FollowedPlace(Place):
    sheet: "FollowedCoinDice | FollowedTenThousand"

    def __init__(self, browser: "Browser", name: str, names: Names) -> None:
        super().__init__(browser)
        kind = FollowedCoinDice if name == "coin-dice" else FollowedTenThousand
        self.sheet = kind(self.device.dice, browser)
        self._names = names
        self._story: list[str] = []
        self._rolls: list[tuple[int, ...]] = []
        self._heads = self._heard = False
        self._detour = ""

    def hear(self, event: "dict[str, Any]") -> None:
        sheet = self.sheet
        if "roll" in event:
            self._rolls.append(check_dice(event["roll"]))
        elif "heads" in event:
            self._heads = event["heads"] is True
        else:
            rolls, self._rolls = self._rolls, []
            if str(event.get("save")).split(" ")[0] == sheet.SAVE:  # its rules may follow the name
                link = sheet.hear(event["state"], rolls, self._heads)
                news, sheet.news = sheet.news, []
                if link == MISSED and self._heard and not event["earlier"]:
                    news = [GAP]
                self._story = self._story + news if link == SAME_GAME else news
                self._heard = True
                self.redraw()
                self._event = {"move": "hear" if rolls else "", "news": news}

    def say(self, detour: str) -> None:
        """What to do before the game can go on. It takes the place of the prompt."""
        if detour != self._detour:
            self._detour = detour
            self._event = self._event or {}

    def move(self, name: str, *arguments: "Any") -> None:
        if name == "rename":
            self.redraw()  # the names come from those remembered
        else:
            self._refuse(name, IllegalMove(NOT_HERE))

    def _view(self) -> "dict[str, Any]":
        seats = len(self.sheet.computers)
        self.sheet.rename((self._names.known() + [""] * seats)[:seats])
        view = self.sheet.view()
        view.update(story=self._story, latest=self._story[-1:], undo="", redo="", records="")
        view.update(can_roll=False, unfinished=False, followed=True)
        if self._detour and not view["over"]:
            view["prompt"] = self._detour
        return view

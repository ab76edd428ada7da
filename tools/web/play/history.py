"""The moves of one game: what each brought about, and how to take it back and make it again."""

from arcade import Any, Sequence
from arcade.rules.errors import IllegalMove, items, whole

# A position's lists that grow with the game. A step holds only where they differ.
LONG = ("rolls", "lines", "throws")


class History:
    """A step is {"name", "news", "drawn", "other"}: `other` leads to the position across it."""

    def __init__(self, opening: "Sequence[str]" = ()) -> None:
        self.opening = list(opening)  # what computers did before a person's first move
        self.done: list[dict[str, Any]] = []
        self.undone: list[dict[str, Any]] = []
        self._spare: dict[str, str] = {}  # by turn: dice that were rolled and then taken back
        self._drawn: list[list[str]] = []  # [turn, dice] for the move being made

    def draw(self, turn: int, fresh: str) -> str:
        """`fresh` dice, but for those that this turn has rolled before: they come again."""
        dice = self._spare.get(str(turn), "")[: len(fresh)]
        dice += fresh[len(dice) :]
        self._drawn.append([str(turn), dice])
        self._spend(self._drawn[-1:])
        return dice

    def add(
        self, name: str, news: list[str], before: "dict[str, Any]", after: "dict[str, Any]"
    ) -> None:
        other = _way(after, before)
        self.done.append({"name": name, "news": news, "drawn": self._drawn, "other": other})
        self.undone, self._drawn = [], []

    def beside(self, position: "dict[str, Any]", back: bool) -> "dict[str, Any]":
        """The position one step back, or one step on."""
        steps = self.done if back else self.undone
        if not steps:
            raise IllegalMove(f"there is nothing to {'undo' if back else 'redo'}")
        other = steps[-1]["other"]
        reached = {}
        for key in position:
            if key in LONG:
                reached[key] = position[key][: other[key][0]] + other[key][1]
            else:
                reached[key] = other[key]
        return reached

    def cross(
        self, left: "dict[str, Any]", reached: "dict[str, Any]", back: bool
    ) -> "dict[str, Any]":
        """Note that the game has gone to the position that `beside` gave. Gives that step."""
        step = (self.done if back else self.undone).pop()
        (self.undone if back else self.done).append(step)
        step["other"] = _way(reached, left)
        if back:
            for turn, dice in reversed(step["drawn"]):
                self._spare[turn] = dice + self._spare.get(turn, "")
        else:
            self._spend(step["drawn"])
        return step

    def story(self) -> list[str]:
        return self.opening + [line for step in self.done for line in step["news"]]

    def latest(self) -> list[str]:
        """What the last move brought about."""
        return list(self.done[-1]["news"] if self.done else self.opening)

    def state(self) -> "dict[str, Any]":
        return {
            "opening": self.opening,
            "done": self.done,
            "undone": self.undone,
            "spare": self._spare,
        }

    def restore(self, state: "dict[str, Any]", symbols: str) -> None:
        """`symbols` are the characters that this game's dice are written in."""
        self.done, self.undone = list(state["done"]), list(state["undone"])
        self._spare = dict(state["spare"])
        self.opening = list(state.get("opening", ()))
        dice, texts = list(self._spare.values()), list(self.opening)
        for step in self.done + self.undone:
            texts += [step["name"]] + list(items(step["news"], "the news"))
            whole(len(step["other"]), "the parts of a position", 1)
            dice += [drawn for _, drawn in step["drawn"]]
        if not all(isinstance(text, str) for text in texts):
            raise IllegalMove("a move is told in words")
        if "".join(dice).strip(symbols):
            raise IllegalMove("these are not dice")

    def _spend(self, drawn: list[list[str]]) -> None:
        for turn, dice in drawn:
            if rest := self._spare.pop(turn, "")[len(dice) :]:
                self._spare[turn] = rest


def _way(start: "dict[str, Any]", end: "dict[str, Any]") -> "dict[str, Any]":
    """`end`, with each long list as [how much of `start`'s it shares, the rest]."""
    way = dict(end)
    for key in LONG:
        if key in end:
            shared = min(len(start[key]), len(end[key]))  # a move only ever adds to one
            way[key] = [shared, end[key][shared:]]
    return way

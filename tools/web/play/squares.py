"""Squares on its grid: roll, then shade a line. Computers reply at once."""

from arcade import Any, Sequence
from arcade.dice import Dice
from arcade.rules import squares, squares_match
from arcade.rules.errors import IllegalMove, items
from arcade.table import Table
from arcade.ui import tunes
from arcade.ui.glyphs import GREEN, YELLOW
from arcade.ui.text import faces
from web.play import entries
from web.play.browser import Browser
from web.play.names import check_names
from web.play.sheet import Sheet, check_not_over
from web.play.sources import HOW_TO_ROLL
from web.play.words import counted, result, spaced, who

SIDE_NAMES = ("top", "bottom", "left", "right")  # in the order of `squares.sides`
ENDS = [squares.ends(line) for line in range(squares.LINES)]
BOX_CLOSED = ((2637, 60), (3520, 90))


class Squares(Sheet):
    MOVES = Sheet.MOVES + ("shade", "rename")

    def __init__(self, dice: "Dice", browser: "Browser") -> None:
        super().__init__(dice, browser)
        self._lost: list[Sequence[int]] = []  # a roll that the digits have yet to show
        self._seat(["", ""], [False, True], short=False)

    def new(self, names: object, computers: object, short: bool = False) -> None:
        self._seat(names, computers, short)
        self._let_computers_play()

    @property
    def computers(self) -> list[bool]:
        return self.match.computers

    @property
    def unfinished(self) -> bool:
        """Computers may have opened, which no person has to give up."""
        begun = any(not self.computers[turn.player] for turn in self.match.history)
        return (begun or bool(self.match.rolled)) and not self.game.over

    @property
    def can_roll(self) -> bool:
        return not (self.game.over or self.match.rolled)

    def check_roll(self) -> None:
        check_not_over(self.game.over)
        if self.match.rolled:
            raise IllegalMove("shade one of the lit lines first")

    def roll(self) -> str:
        self.check_roll()
        return self._take(self._throw(2))

    def enter(self, text: str) -> str:
        self.check_roll()
        return self._take(entries.dice(text, 2))

    def shade(self, line: "int | None") -> str:
        check_not_over(self.game.over)
        name = f"{self._name}'s line"
        self._tell(self.match.play(line))
        self._let_computers_play()
        return name

    def _seat(self, names: object, computers: object, short: bool) -> None:
        seats = [seat is True for seat in items(computers, "the computers")]
        given = check_names(names, len(seats))
        self.match = squares_match.Match(seats, short is True)
        self.names = given

    def _throw(self, count: int) -> list[int]:
        dice = self.history.draw(len(self.match.history), faces(self.dice.throw(count)))
        return entries.dice(dice, count)

    @property
    def game(self) -> squares.Game:
        return self.match.game

    @property
    def _name(self) -> str:
        return who(self.match.player)

    def _take(self, roll: "Sequence[int]") -> str:
        name = f"{self._name}'s roll, {spaced(roll)}"
        self.match.roll(roll)
        if self.match.moves() == [None]:
            self._lost = [roll]
            self.shade(None)
        else:
            self.news.append(f"{self._name} rolled {roll[0]} and {roll[1]}.")
        return name

    def _let_computers_play(self) -> None:
        while self.match.computers_turn:
            self._tell(self.match.reply(self._throw))

    def _tell(self, turn: squares_match.Turn) -> None:
        name, by_computer = who(turn.player), self.match.computers[turn.player]
        first, second = turn.roll
        number, owners = squares.difference(first, second), self.game.owners
        player = f"{name} ({first}, {second})" if by_computer else name  # its roll was not shown
        if turn.line is None:
            self.news.append(f"{name} rolled {first} and {second}: no free {number}, turn lost.")
        elif closed := sum(owners[box] is not None for box in self.game.boxes_beside(turn.line)):
            boxes = "a box" if closed == 1 else "two boxes"
            self.news.append(f"{player} closed {boxes} for {counted(turn.points, 'point')}.")
        else:
            self.news.append(f"{player} shaded a side of a {number}.")
        if self.game.over:
            self.tune = tunes.WIN if self.match.person_won else tunes.LOSE
        elif turn.points and not by_computer:
            self.tune = BOX_CLOSED

    def show(self, table: "Table") -> None:
        if self.game.over:
            table.show("En", leds=GREEN)
        elif self.match.rolled:
            table.show(faces(self.match.rolled), leds=YELLOW)
        else:
            table.show("Go", first=[faces(roll) for roll in self._lost])
        self._lost = []

    def view(self) -> "dict[str, Any]":
        match, game = self.match, self.game
        return {
            "prompt": self._prompt(),
            "over": game.over,
            "lost": game.over and not match.person_won,
            "can_roll": self.can_roll,
            "example": "36",
            "players": self._players(game, [counted(n, "lost turn") for n in game.lost_turns]),
            "room": 2 + sum(match.computers),
            "short": game.short,
            "boxes": [
                divmod(box, squares.COLUMNS) + (squares.number(box), game.owners[box])
                for box in game.boxes
            ],
            "ends": [(line, ENDS[line]) for line in game.lines],
            "lines": [
                (turn.line, turn.player, at >= len(match.history) - match.players)
                for at, turn in enumerate(match.history)
                if turn.line is not None
            ],
            "difference": match.difference if match.rolled else None,
            "legal": [(line, self._describe(line)) for line in match.moves() if line is not None],
        }

    def _prompt(self) -> str:
        if self.game.over:
            return result(self.game.scores, self.game.winners)
        if not self.match.rolled:
            return f"{self._name}: {HOW_TO_ROLL[self.source]}."
        return f"{self._name}: shade a side of any {self.match.difference}."

    def _describe(self, line: int) -> str:
        """Where a legal line is and what it does, for a player who cannot see the grid."""
        beside = self.game.boxes_beside(line)
        box = next(box for box in beside if squares.number(box) == self.match.difference)
        row, column = divmod(box, squares.COLUMNS)
        side = SIDE_NAMES[squares.sides(box).index(line)]
        text = f"Row {row + 1}, column {column + 1}, {side}"
        for box in beside:
            others = len(self.game.free_sides(box)) - 1
            if others < 2:
                text += f", {'leaves one side of' if others else 'closes'} a {squares.number(box)}"
        return text

    def position(self) -> "dict[str, Any]":
        match = self.match
        rolls = [turn.roll for turn in match.history] + [match.rolled]
        return {
            "rolls": [faces(roll) for roll in rolls if roll],
            "lines": [turn.line for turn in match.history],
        }

    def settings(self) -> "dict[str, Any]":
        return {"names": self.names, "computers": self.computers, "short": self.game.short}

    def restore(self, state: "dict[str, Any]") -> None:
        self._seat(state["names"], state["computers"], state["short"])
        seats = [int(computer) for computer in self.match.computers]
        rolls = [entries.dice(roll, 2) for roll in state["rolls"]]
        saved = [seats, rolls, state["lines"]]
        if self.game.short:
            saved.append(1)
        self.match = squares_match.restore(saved)
        if self.match.computers_turn or self.match.moves() == [None]:
            raise IllegalMove("the page would wait for a move that nobody can make")

    def retrace(self, state: "dict[str, Any]") -> None:
        self.restore(state)
        stored = self.match
        self.match = match = squares_match.Match(stored.computers)
        turns = iter(stored.history)

        def replies() -> None:
            while match.computers_turn:
                turn = next(turns)
                match.roll(turn.roll)
                self._tell(match.play(turn.line))

        replies()
        self.history.opening, self.news = self.news, []
        for turn in turns:
            before, name = self.position(), f"{self._name}'s roll, {spaced(turn.roll)}"
            if turn.line is None:
                match.roll(turn.roll)
            else:
                self.note(self._take(turn.roll), before)
                before, name = self.position(), f"{self._name}'s line"
            self._tell(match.play(turn.line))
            replies()
            self.note(name, before)
        if stored.rolled:
            before = self.position()
            self.note(self._take(stored.rolled), before)

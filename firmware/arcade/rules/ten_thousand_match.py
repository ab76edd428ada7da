"""A match of Ten Thousand: the moves on offer, the coach's part, the end and the records."""

from arcade import Callable, Sequence
from arcade.rules import coach, ten_thousand
from arcade.rules.errors import IllegalMove, flag, items, whole
from arcade.rules.house_rules import ORIGINAL
from arcade.rules.ten_thousand import DICE, Game, best_keeps, check_bank, check_keep, dice_after

AUTHORS_RECORD = 14  # the fewest turns that the original's author took


class Move:
    """Keep these dice, and then bank the stake or risk it on another roll."""

    def __init__(self, keep: "Sequence[int]", dice: int, stake: int) -> None:
        self.keep = tuple(keep)
        self.dice = dice  # how many to roll next; 0 banks
        self.bank = dice == 0
        self.stake = stake  # the turn's points, with this keep

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.__dict__ == other.__dict__


class Match:
    """A turn is roll() and then play() of a move, over and over, until it banks or busts."""

    def __init__(self, game: Game, advised: bool = False, opponent: bool = False) -> None:
        if opponent and len(game.scores) < 2:
            raise IllegalMove("the coach needs someone to play against")
        if advised or opponent:
            coach.check_known(game.rules)
        self.game = game
        self.advised = advised  # the coach puts its move first
        self.opponent = opponent  # the coach has the last seat
        self.bust: tuple[int, ...] = ()  # the roll that ended the last turn, until the next roll
        self._before_bank: list[object] = []  # the game's state before a bank, until the next roll

    def roll(self, dice: "Sequence[int]") -> bool:
        """Take what the free dice show. False is a bust, which ends the turn."""
        scored = self.game.roll(dice)
        self.bust = () if scored else tuple(dice)
        self._before_bank = []
        return scored

    @property
    def busted(self) -> "int | None":
        """The player who rolled `bust`."""
        if not self.bust:
            return None
        return (self.game.player - 1) % len(self.game.scores)

    @property
    def penalty(self) -> int:
        """What the rules take for `bust`, if it was that player's third in a row."""
        player = self.busted
        # The count starts again at the third bust, so only then is it 0 after one.
        if player is not None and self.game.busts[player] == 0:
            return self.game.rules.three_busts
        return 0

    def moves(self) -> list[Move]:
        """The moves worth making: bank the best keep, or roll on with the best of each size.

        Between a keep and its roll they keep nothing more. Before a turn there are none.
        The first is a sensible move: the coach's, if it advises.
        """
        game = self.game
        if not (game.rolled or game.turn_points):
            return []
        options = best_keeps(game.rolled, game.rules) if game.rolled else [((), 0)]
        moves = [self._move(keep, points, bank=False) for keep, points in options]
        richest = moves[0]
        moves.sort(key=lambda move: len(move.keep), reverse=True)
        if richest.stake >= game.minimum:
            bank = Move(richest.keep, 0, richest.stake)
            moves.insert(0 if self._bank_comes_first(bank, richest.dice) else 1, bank)
        if self.advised:
            advice = self.advice()
            moves = [advice] + [move for move in moves if move.dice != advice.dice]
        return moves

    def _bank_comes_first(self, bank: Move, dice_left: int) -> bool:
        """A rule of thumb for a player with no coach: bank with few dice left, or at the goal."""
        if self.advised or self.outcome(bank) == "loss":
            return False
        return dice_left <= 2 or self.game.banked + bank.stake >= self.game.rules.goal

    def move(self, keep: "Sequence[int]", bank: bool) -> Move:
        """The move that keeps any dice of the roll, if the rules allow it."""
        game = self.game
        if not game.rolled:
            raise IllegalMove("roll first")
        points = check_keep(keep, game.rolled, game.strict, game.rules)
        if bank and points:
            check_bank(game.turn_points + points, game.minimum)
        return self._move(keep, points, bank)

    def _move(self, keep: "Sequence[int]", points: int, bank: bool) -> Move:
        dice = 0 if bank else dice_after(keep, self.game.dice_left)
        return Move(keep, dice, self.game.turn_points + points)

    def play(self, move: Move) -> bool:
        """Make the move, up to its roll. False is strict play's bust for an invalid keep."""
        game, rolled = self.game, self.game.rolled
        # The coach would only bank again, so its bank cannot be taken back.
        before = game.state() if move.bank and not self.coachs_turn else []
        if rolled or move.keep:
            self.move(move.keep, move.bank)  # This refuses a bad bank before any dice are kept.
            if not game.keep(move.keep):
                self.bust = rolled
                return False
        if move.bank:
            game.bank()
            self._before_bank = before
        return True

    @property
    def can_take_back(self) -> bool:
        """Whether a person has banked, and no dice have been rolled since."""
        return bool(self._before_bank)

    def take_back(self) -> None:
        """Go back to the roll that awaited that bank. `game` is then a new object."""
        if not self.can_take_back:
            raise IllegalMove("there is no bank to take back")
        self.game = ten_thousand.restore(self._before_bank)
        self._before_bank = []

    def outcome(self, move: Move) -> "str | None":
        """For a bank that settles this player's game: "win", "tie" or "loss". Otherwise None."""
        played, to_play = self._rivals()
        total = self.game.banked + move.stake
        leader = max(played, default=0)
        if not move.bank or max(total, leader) < self.game.rules.goal:
            return None
        if total < leader:
            return "loss"
        if to_play:
            return None
        return "win" if total > leader else "tie"

    def _rivals(self) -> tuple[list[int], list[int]]:
        """The scores of those who get no turn if this one reaches the goal, and of the others."""
        game = self.game
        played: list[int] = []
        to_play: list[int] = []
        for step in range(1, len(game.scores)):
            seat = (game.player + step) % len(game.scores)
            # If the game ends before one rival's turn, it ends before those after it too.
            if played or game.ends_before(seat):
                played.append(game.scores[seat])
            else:
                to_play.append(game.scores[seat])
        return played, to_play

    # The coach

    def is_coach(self, player: int) -> bool:
        return self.opponent and player == len(self.game.scores) - 1

    @property
    def coachs_turn(self) -> bool:
        return self.is_coach(self.game.player)

    def advice(self) -> Move:
        """What the coach would do now."""
        game = self.game
        banked, points, rules = game.banked, game.turn_points, game.rules
        played, to_play = self._rivals()
        if game.rolled:
            keep, bank = coach.advise(banked, points, game.rolled, played, to_play, rules)
            return self.move(keep, bank)
        if not points:
            raise IllegalMove("roll first")
        bank = coach.banks(banked, points, game.dice_left, played, to_play, rules)
        return self._move((), 0, bank)

    def chance(self, move: Move) -> "float | None":
        """The chance of winning with this move, where `coach.chance` knows it."""
        game = self.game
        played, to_play = self._rivals()
        dice = DICE if move.bank else move.dice  # For a bank, any number will do.
        return coach.chance(game.banked, move.stake, dice, move.bank, played, to_play, game.rules)

    def reply(self, throw: "Callable[[int], Sequence[int]]") -> "tuple[Sequence[int], Move | None]":
        """One roll of the coach's turn, from `throw(count)`, and its move: None for a bust."""
        if not self.coachs_turn:
            raise IllegalMove("it is not the coach's turn")
        if not self.game.rolled:
            dice = throw(self.game.dice_left)
            if not self.roll(dice):
                return self.bust, None
        roll, move = self.game.rolled, self.advice()
        self.play(move)
        return roll, move

    # The end

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def last_round(self) -> bool:
        return max(self.game.scores) >= self.game.rules.goal and not self.game.over

    @property
    def standings(self) -> list[int]:
        """The players, from the highest score down. Equal scores are in the order of play."""
        scores = self.game.scores
        return sorted(range(len(scores)), key=lambda player: (-scores[player], player))

    @property
    def person_won(self) -> bool:
        return any(not self.is_coach(player) for player in self.game.winners)

    @property
    def solo(self) -> bool:
        return len(self.game.scores) == 1

    @property
    def record_key(self) -> str:
        """The name that the record of a solo game like this one is saved under."""
        words = ["coached_record" if self.advised else "record"]
        if self.game.rules != ORIGINAL:
            words += [str(value) for value in self.game.rules.state()]
        return " ".join(words)

    def beats(self, record: "int | None") -> bool:
        """Whether this is a solo game that ended in fewer turns. None is no record yet."""
        if not (self.solo and self.game.over):
            return False
        return record is None or self.game.turns[0] < record

    def state(self) -> list[object]:
        """[advised, opponent, game]. A bust adds its roll, and a bank [] and the game before."""
        state: list[object] = [int(self.advised), int(self.opponent), self.game.state()]
        if self.bust or self._before_bank:
            state.append(list(self.bust))
        if self._before_bank:
            state.append(self._before_bank)
        return state


def restore(state: object) -> Match:
    """The match that `Match.state()` described."""
    parts = items(state, "a saved match")
    whole(len(parts), "the length of a saved match", 3, 5)
    advised, opponent, game = parts[:3]
    match = Match(ten_thousand.restore(game), flag(advised, "advised"), flag(opponent, "opponent"))
    if len(parts) > 3:
        match.bust = ten_thousand.check_dice(parts[3])
    if len(parts) > 4:
        match._before_bank = ten_thousand.restore(parts[4]).state()
    return match


def restore_record(turns: object) -> int:
    return whole(turns, "a record", 1)

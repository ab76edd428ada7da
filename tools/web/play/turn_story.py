"""Each of these makes a move in Ten Thousand, and gives the sentences that tell of it."""

from arcade import Callable, Sequence
from arcade.rules.ten_thousand_match import Match, Move
from web.play.house import reading
from web.play.words import spaced


def play(match: Match, move: Move, name: str) -> list[str]:
    """The keep, and the score if the move banks."""
    at_stake, score = match.game.turn_points, match.game.scores[match.game.player]
    if not match.play(move):
        return [_bust(match, f"{name} made an invalid keep", at_stake, score)]
    story = [f"{name} kept {reading(move.keep, match.game.rules)}."] if move.keep else []
    return story + [f"{name} scored {move.stake:,}."] if move.bank else story


def roll(match: Match, dice: "Sequence[int]", name: str) -> str:
    at_stake, score = match.game.turn_points, match.game.scores[match.game.player]
    story = f"{name} rolled {spaced(dice)}"
    return story + "." if match.roll(dice) else _bust(match, story, at_stake, score)


def coachs_turn(match: Match, throw: "Callable[[int], Sequence[int]]") -> str:
    """The whole turn in one sentence, which begins with its outcome."""
    steps, score = [], match.game.scores[-1]
    while True:
        dice, move = match.reply(throw)
        steps.append(f"kept {spaced(move.keep)}" if move else f"rolled {spaced(dice)}")
        if move is None:
            return f"Coach bust: {', '.join(steps)}.{_penalty(match, score)}"
        if move.bank:
            return f"Coach scored {move.stake:,}: {', '.join(steps)}."


def _bust(match: Match, story: str, at_stake: int, score: int) -> str:
    lost = f" and lost {at_stake:,}" if at_stake else ""
    return f"Bust! {story}{lost}.{_penalty(match, score)}"


def _penalty(match: Match, score: int) -> str:
    cost = min(match.penalty, score)
    return f" A third bust in a row costs {cost:,}." if cost else ""

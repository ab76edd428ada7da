"""The games, the controls and the words, as the list, the card and the players describe them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from arcade import faults, games
from arcade.rules import coin_dice, house_rules
from pico_arcade import scoring

CONTROLS_HEADING = ("where", "A", "B", "tap C", "hold C")
CONTROLS = (
    (
        "selection (00)",
        "ones +1",
        "start; hold: sound and light",
        "tens +1",
        "walk the games; release starts",
    ),
    ("waiting for a roll", "", "", "roll", "roll until released"),
    ("any menu", "next", "take it", "next", "take it"),
    ("a roll in game 24", "next", "bank", "next", "take it; that hold is the roll"),
)
NOTES = (
    "Hold A and B for a second, or switch off and on, to choose another game. "
    "A press that comes before the dice have been shown only skips forward.",
    "Games 6, 19 and 25: A takes the points, stands, or changes the dice. Until A has been "
    "pressed, two quick taps of C stand for it.",
    "Game 22: shade a free side of any box with the difference; closing a box scores its number. "
    "Then the next player rolls.",
    "Game 23: after the coin and the dice, the digits rest on your balance.",
    "Game 24: the entry after 6P changes the rules and the goal. The dice show once, then each "
    "move with the points at stake. Bank them, or roll on to add to them; a roll with no score is "
    "a bust, and loses them. If all six dice score, roll all six again.",
    *(
        " ".join([f"{scoring.TITLES[name]} rules:", *scoring.limits(rules), scoring.ending(rules)])
        for name, rules in house_rules.SETS.items()
    ),
)

NUMBERS = (
    ("36", "any", "plain figures are dice: a 3 and a 6"),
    ("=214", "any", "any other number follows an equals sign: 214"),
    ("3.5", "24", "a score, in thousands: 3,500"),
    ("0.3.", "24", "the right dot adds 50: 350"),
    ("50", "24", "just 50 points"),
    (" =15", "any", "the number 15"),
    ("10.0.4", "24", "10,000 and 400"),
)

ERRORS = {
    faults.CRASH: "The game crashed: see error.txt.",
    faults.BAD_CONFIG: "config.py has a mistake.",
    faults.CANNOT_SAVE: "There is no room to save.",
    faults.DAMAGED_SAVE: "A damaged save was set aside.",
    faults.NEWER_SAVE: "A newer version's save was set aside.",
}

SHARED_WORDS = {
    "Go": "ready: press C",
    "--": "no such game, or keep holding",
    "__": "a button is down",
    "#P": "# players",
    "P#": "player #",
    "on": "go on with the game; or: on",
    "nE": "start a new game",
    "PA": "let go now to pause",
    "Un": "take back the last move",
    "h#": "hold C to keep this #; tap C to roll it again",
    "r#": "roll # dice",
    "Ad": "adjust the sound and the light",
    "bP": "beeps, on or off",
    "oF": "off",
    "L#": "light at level #",
} | ERRORS


@dataclass(frozen=True)
class Entry:
    number: int
    title: str
    summary: str
    words: dict[str, str]


# The user's own games, which are described without being run: they may be broken.
OWN: dict[int, Entry] = {}


def entry(number: int) -> Entry:
    """A game describes itself: by its line in the list, its docstring and its WORDS."""
    if number in OWN:
        return OWN[number]
    module = games.module(number)
    summary = (module.__doc__ or "").strip().partition("\n")[0]
    return Entry(number, games.GAMES[number][0], summary, getattr(module, "WORDS", {}))


def entries() -> list[Entry]:
    return [entry(number) for number in sorted(games.GAMES)]


def meaning(display: str, game: int | None) -> str:
    """What the digits say in words, or nothing if they show no word."""
    word = display.strip()
    if game == 24 and "." in word:
        return "a score, in thousands; the right dot of two adds 50"
    if word.startswith("=") or re.fullmatch(r"-\d", word):
        return "a number: =2 14 is 214"
    word = word.replace(".", "")[:2]
    words = SHARED_WORDS | (entry(game).words if game is not None else {})
    if word in words:
        return words[word]
    pattern = "".join("#" if character.isdigit() else character for character in word)
    figure = "".join(filter(str.isdigit, word))
    return words.get(pattern, "").replace("#", figure)


Section = tuple[Sequence[str], Sequence[Sequence[str]]]


def sections() -> list[Section]:
    """The games, the controls, the words and the scoring, each as a heading and rows."""
    listed = entries()
    words = [(word, "any", text) for word, text in SHARED_WORDS.items()]
    words += [
        (word, str(game.number), text) for game in listed for word, text in game.words.items()
    ]
    return [
        (("game", "name", "play"), [(f"{g.number:02}", g.title, g.summary) for g in listed]),
        (CONTROLS_HEADING, CONTROLS),
        (("word", "game", "meaning"), words),
        (("digits", "game", "meaning"), NUMBERS),
        _scoring(),
        _payouts(),
    ]


def _scoring() -> Section:
    sets = [scoring.ways(rules) for rules in house_rules.SETS.values()]
    return (
        ("24: in one roll", *(scoring.TITLES[name] for name in house_rules.SETS)),
        [(row[0].name, *(way.points for way in row)) for row in zip(*sets, strict=True)],
    )


def _payouts() -> Section:
    won, lost = zip(*coin_dice.PAYOUTS.values(), coin_dice.DOUBLES, strict=True)
    return (
        ("23: left die", *map(str, coin_dice.PAYOUTS), "double"),
        [("heads wins", *map(str, won)), ("tails loses", *(str(-points) for points in lost))],
    )

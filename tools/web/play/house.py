"""The house rules of Ten Thousand in the players' words: the form, the scoring, and a keep."""

from arcade import Any, Sequence
from arcade.rules import coach
from arcade.rules.errors import IllegalMove
from arcade.rules.house_rules import CHOICES, FIELDS, NAMES, SETS, Rules, total
from web.play.words import listed, named, sentence

TITLES = {"original": "The original", "farkle": "Farkle", "folk": "Folk rules", "zilch": "Zilch"}
LABELS = {
    "goal": "points to win",
    "opening": "least first score",
    "least": "least score in any turn",
    "three_ones": "three 1s",
    "more_alike": "four, five or six alike",
    "straight": "a straight",
    "three_pairs": "three pairs",
    "two_triplets": "two triplets",
    "four_and_pair": "four alike and a pair",
    "nothing": "six dice with no score",
    "three_busts": "lost at a third bust in a row",
    "ending": "the ending",
    "low_run": "a run from 1 to 5",
    "high_run": "a run from 2 to 6",
}
CHOICE_LABELS = {
    "double": "2, 4 or 8 times the three",
    "add": "2, 3 or 4 times the three",
    "flat": "1,000, 2,000 or 3,000",
    "round": "the round is played out",
    "one more": "the others get one turn",
    "at once": "the game ends at once",
}
UNKNOWN = "The coach does not know these rules, so it stays out."


def form() -> "dict[str, Any]":
    """The fields to fill in, and the values of each named set."""
    return {
        "fields": [
            (field, LABELS[field], [(c, CHOICE_LABELS[c]) for c in CHOICES.get(field, ())])
            for field in FIELDS
        ],
        "sets": [(TITLES[name], SETS[name].values) for name in NAMES],
        "unknown": UNKNOWN,
    }


def from_form(values: "Sequence[object]") -> Rules:
    return Rules(**dict(zip(FIELDS, values)))


def check(values: "Sequence[object]") -> "dict[str, Any]":
    """What the form should say of these values: a field and its fault, or else a note."""
    try:
        return {"note": "" if coach.knows(from_form(values)) else UNKNOWN}
    except IllegalMove as error:
        field, reason = str(error).split(" ", 1)  # each refusal begins with its field
        return {"field": field, "note": sentence(f"{LABELS[field]} {reason}")}


def in_force(rules: Rules) -> "dict[str, Any]":
    """The rules' title, and a row for each thing that counts under them."""
    rows = [("a 1", "100"), ("a 5", "50"), ("three alike", "100 times the face")]
    fields = list(zip(FIELDS, rules.values))
    for field, value in fields[3:] + fields[1:3]:
        if value:
            text = CHOICE_LABELS[str(value)] if field in CHOICES else f"{value:,}"
            rows.append((LABELS[field], text))
    title = f"{TITLES.get(rules.name or '', 'Your own rules')}, to {rules.goal:,}"
    return {"title": title, "rows": rows, "values": rules.values, "known": coach.knows(rules)}


def reading(keep: "Sequence[int]", rules: Rules) -> str:
    """Why a keep scores what it does: "three 2s (200) and two 5s (100)"."""
    parts = rules.parts(tuple(sorted(keep)))
    if parts[0][0] in LABELS:
        return f"{LABELS[parts[0][0]]} ({total(parts):,})"
    told = []
    for face in sorted(set(keep)):
        own = [part for part in parts if part[1][0] == face]
        groups = [dice for kind, dice, _ in own if kind != "single"]
        singles = tuple(face for kind, _, _ in own if kind == "single")
        groups += [singles] if singles else []
        told.append(f"{' plus '.join(map(named, groups))} ({total(own):,})")
    return listed(told)

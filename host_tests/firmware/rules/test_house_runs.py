"""Runs of five, and three numbers for four to six alike."""

import json

from arcade.rules import coach
from arcade.rules.house_rules import FARKLE, ZILCH, Rules, restore
from arcade.rules.ten_thousand import Game, score, scored_keeps
from arcade.rules.ten_thousand_match import Match
from support.portable import Luck, dice, refused, vector_rows

RUNS = Rules(low_run=500, high_run=750)
OWN = Rules(more_alike=(2000, 3000, 10_000))
ROLLS = [dice(roll) for roll, _ in vector_rows("ten_thousand_keeps.csv")]


def test_a_run_may_be_kept_with_a_sixth_die_that_scores_by_itself():
    assert scored_keeps(dice("123455"), RUNS)[0] == (dice("123455"), 550)
    assert scored_keeps(dice("234566"), RUNS)[0] == (dice("23456"), 750)
    assert RUNS.parts(dice("123456")) == [("high_run", dice("23456"), 750), ("single", (1,), 100)]
    assert [score(dice(keep), RUNS) for keep in ("122345", "1234", "12346")] == [0, 0, 0]


def test_four_five_and_six_alike_score_the_three_numbers():
    assert [score([3] * count, OWN) for count in (3, 4, 5, 6)] == [300, 2000, 3000, 10_000]


def test_a_run_is_among_the_moves_on_offer():
    match = Match(Game(rules=RUNS))
    match.roll(dice("662345"))
    offered = [(move.keep, move.dice, move.stake) for move in match.moves()]
    assert offered == [(dice("23456"), 0, 750), (dice("23456"), 1, 750), ((5,), 5, 50)]


def test_the_coach_stays_out():
    assert not any(map(coach.knows, (RUNS, OWN, FARKLE.but(low_run=500), ZILCH.but(high_run=50))))


def test_only_a_mix_with_a_run_is_saved_with_the_runs():
    plain = [10_000, 0, 0, 1000, "double", 0, 0, 0, 0, 0, 0, "round"]
    assert Rules(high_run=750).state() == plain + [0, 750]  # noqa: RUF005
    assert OWN.state() == plain[:4] + [[2000, 3000, 10_000]] + plain[5:]  # noqa: RUF005
    for rules in RUNS, OWN, OWN.but(low_run=50):
        assert restore(json.loads(json.dumps(rules.state()))) == rules
    refused("the rules must have", restore, RUNS.state()[:-1])


def test_a_mix_of_the_last_release_keeps_the_key_of_its_record():
    rules = Rules(goal=5000, opening=350, straight=1200, three_pairs=600, ending="one more")
    key = "record 5000 350 0 1000 double 1200 600 0 0 0 0 one more"
    assert Match(Game(rules=rules)).record_key == key
    key = "record 10000 0 0 1000 [2000, 3000, 10000] 0 0 0 0 0 0 round"
    assert Match(Game(rules=OWN)).record_key == key


def test_three_numbers_that_make_no_sense_are_refused():
    def with_alike(value):
        return Rules(more_alike=value)

    for junk in (1000, 2000), (50, 100, 150, 200), 1000:
        refused("or three numbers, not", with_alike, junk)
    for junk in 75, -50, "1000", 50_050:
        refused("more_alike must be a", with_alike, (1000, junk, 3000))


def groups_that_score(rules):
    """Every group of dice that scores as one, written out from the rule sheet."""
    faces = range(1, 7)
    groups = [([1], 100), ([5], 50), ([1, 2, 3, 4, 5, 6], rules.straight)]
    groups += [([1, 2, 3, 4, 5], rules.low_run), ([2, 3, 4, 5, 6], rules.high_run)]
    for a in faces:
        three = rules.three_ones if a == 1 else 100 * a
        named = {"double": (2, 4, 8), "add": (2, 3, 4)}
        more = {name: [n * three for n in times] for name, times in named.items()}
        more["flat"] = (1000, 2000, 3000)
        groups.append(([a] * 3, three))
        groups += [
            ([a] * (4 + n), more.get(rules.more_alike, rules.more_alike)[n]) for n in (0, 1, 2)
        ]
        for b in faces:
            if a != b:
                groups.append(([a] * 4 + [b] * 2, rules.four_and_pair))
                groups.append(([a] * 3 + [b] * 3, rules.two_triplets))
                groups += [([a, a, b, b, c, c], rules.three_pairs) for c in faces if a < b < c]
    return [(group, points) for group, points in groups if points]


def every_keep(rules):
    """The most points of all dice that groups can be put together to make."""
    groups, best, new = groups_that_score(rules), {}, [((), 0)]
    while new:
        keep, points = new.pop()
        for group, more in groups:
            if len(keep) + len(group) <= 6:
                larger = tuple(sorted(list(keep) + group))
                if points + more > best.get(larger, 0):
                    best[larger] = points + more
                    new.append((larger, points + more))
    return best


def a_mix(luck):
    def points():
        return luck.pick((0, 50, 200, 500, 750, 1500, 4000))

    fields = "three_ones straight three_pairs two_triplets four_and_pair nothing low_run high_run"
    own = (points(), points(), points())
    more_alike = luck.pick(("double", "add", "flat", own, own, own))
    return Rules(more_alike=more_alike, **{field: points() for field in fields.split()})


def test_any_mix_has_the_keeps_busts_and_moves_that_brute_force_finds():
    luck = Luck(33)
    for mix in range(12):
        rules = a_mix(luck)
        best = every_keep(rules)
        for roll in ROLLS[mix % 4 :: 4]:
            some = {tuple(d for n, d in enumerate(roll) if bits >> n & 1) for bits in range(64)}
            keeps = {keep: best[keep] for keep in some if keep in best}
            if not keeps and len(roll) == 6 and rules.nothing:
                keeps = {roll: rules.nothing}
            assert dict(scored_keeps(roll, rules)) == keeps, (roll, rules.values)
            assert score(roll, rules) == keeps.get(roll, 0)

            match = Match(Game(rules=rules))
            match.game.locked = (1,) * (6 - len(roll))
            assert match.roll(roll) == bool(keeps)
            most = {}
            for keep, points in keeps.items():
                left = len(roll) - len(keep) or 6
                most[left] = max(most.get(left, 0), points)
                most[0] = max(most.get(0, 0), points)
            assert {move.dice: move.stake for move in match.moves()} == most

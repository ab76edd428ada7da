import json

from arcade.rules.house_rules import FARKLE, FIELDS, FOLK, ORIGINAL, ZILCH, Rules, restore
from arcade.rules.ten_thousand import keeps, score, scored_keeps
from support.portable import dice, refused, vector_rows

SETS = (ORIGINAL, FARKLE, FOLK, ZILCH)
ROLLS = [dice(roll) for roll, _ in vector_rows("ten_thousand_keeps.csv")]
MIX = Rules(three_ones=150, more_alike="add", three_pairs=100, nothing=250, ending="at once")


def orders(roll):
    """How many of the 46,656 rolls of six dice sort to this one."""
    count = 720
    for face in set(roll):
        count //= (1, 1, 2, 6, 24, 120, 720)[roll.count(face)]
    return count


def test_each_set_has_its_listed_busts_and_sum_of_best_keeps():
    listed = (1440, 15_759_000), (1080, 18_127_500), (1080, 17_811_000), (0, 19_942_500)
    for number, rules in enumerate(SETS):
        busts = points = 0
        for roll in ROLLS:
            if len(roll) == 6:
                found = scored_keeps(roll, rules)
                busts += 0 if found else orders(roll)
                points += orders(roll) * found[0][1] if found else 0
        assert (busts, points) == listed[number]


def test_what_each_set_gives_for_the_same_dice():
    for keep, points in (
        ("111", [1000, 300, 1000, 1000]),
        ("2222", [400, 1000, 400, 400]),
        ("66666", [2400, 2000, 2400, 2400]),
        ("111111", [8000, 3000, 8000, 8000]),
        ("123456", [0, 1500, 1500, 1500]),
        ("223344", [0, 1500, 750, 1500]),
        ("222333", [500, 2500, 500, 500]),
        ("222233", [0, 1500, 0, 1500]),
        ("111155", [2100, 1500, 2100, 2100]),
        ("223346", [0, 0, 0, 500]),
        ("22334", [0, 0, 0, 0]),
        ("122334", [0, 0, 0, 0]),
    ):
        assert [score(dice(keep), rules) for rules in SETS] == points, keep


def test_more_alike_can_add():
    assert [score([4] * n, Rules(more_alike="add")) for n in (3, 4, 5, 6)] == [400, 800, 1200, 1600]


def test_a_keep_scores_its_best_reading():
    flat = Rules(more_alike="flat")
    assert flat.parts(dice("1111")) == [("alike", dice("111"), 1000), ("single", (1,), 100)]
    assert score(dice("111111"), flat.but(three_ones=2000)) == 4000
    assert score(dice("111"), MIX) == score(dice("111"), Rules(three_ones=0)) == 300
    assert FARKLE.parts(dice("111")) == [("alike", dice("111"), 300)]
    assert FARKLE.parts(dice("115566")) == [("three_pairs", dice("115566"), 1500)]
    assert ZILCH.parts(dice("223346")) == [("nothing", dice("223346"), 500)]
    assert FARKLE.parts(dice("12")) == FARKLE.parts(()) == []


def test_nothing_is_only_for_six_dice_with_no_other_keep():
    rules = Rules(nothing=5000)
    for roll in ROLLS:
        expected = scored_keeps(roll) or [(roll, 5000)] * (len(roll) == 6)
        assert scored_keeps(roll, rules) == expected
    assert score(dice("223344"), MIX) == 100


def test_the_keeps_of_a_roll_are_just_its_parts_that_score():
    for rules in FARKLE, ZILCH, MIX:
        for roll in ROLLS[::5]:
            some = {tuple(d for n, d in enumerate(roll) if bits >> n & 1) for bits in range(64)}
            ranked = sorted((-score(keep, rules), len(keep), keep) for keep in some)
            assert scored_keeps(roll, rules) == [(k, -minus) for minus, _, k in ranked if minus]
    assert keeps(dice("221111"), ZILCH)[:2] == [dice("1111"), dice("111122")]


def test_rules_are_a_value():
    assert Rules() == ORIGINAL != FARKLE and ORIGINAL != "original"
    short = FARKLE.but(goal=5000)
    assert (short.goal, short.opening, FARKLE.goal) == (5000, 500, 10_000)
    assert len({short, FARKLE, short.but(goal=10_000)}) == 2


def test_a_set_keeps_its_name_at_any_goal_and_loses_it_with_any_other_change():
    assert [rules.but(goal=3000).name for rules in SETS] == ["original", "farkle", "folk", "zilch"]
    assert [FOLK.but(ending="round").name, FOLK.but(opening=0).name] == [None, None]


def test_a_field_that_makes_no_sense_is_refused_with_its_name():
    def with_field(field, value):
        return FARKLE.but(**{field: value})

    for field in FIELDS:
        for junk in -50, 75, 50.0, "500", None, True, 50_050, [], "Double":
            refused(field + " must be", with_field, field, junk)
    for field, value in ("goal", 0), ("opening", 10_050), ("least", 10_050):
        refused(field + " must be", with_field, field, value)
    refused("strait is not a house rule", with_field, "strait", 1500)
    refused("give each rule by its name", Rules, 5000)
    assert with_field("goal", 50_000).goal == 50_000


def test_rules_are_saved_by_name_or_by_their_values():
    assert FARKLE.but(goal=5000).state() == ["farkle", 5000]
    assert MIX.state() == [10_000, 0, 0, 150, "add", 0, 100, 0, 0, 250, 0, "at once"]
    for rules in ORIGINAL, FARKLE, FOLK, MIX, ZILCH.but(goal=5000):
        assert restore(json.loads(json.dumps(rules.state()))) == rules
    for junk in None, [], ["farkle"], ["yacht", 5000], [[], 5000], ["folk", 75], [0] * 12:
        refused("must", restore, junk)

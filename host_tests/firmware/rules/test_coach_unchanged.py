"""A change to the code or the layout of the data must not change how the coach plays."""

import hashlib

from arcade.rules.coach import advise, banks, chance
from arcade.rules.house_rules import GOALS, NAMES, SETS
from arcade.rules.ten_thousand import keeps
from support.portable import Luck

# What `answers` gives with the firmware of the release 394b641.
RELEASED = "9db0f775c5078363"


def answers():
    luck = Luck(9)
    for case in range(6000):
        goal = luck.pick(GOALS)
        rules = SETS[luck.pick(NAMES)].but(goal=goal)
        low, rivals = luck.pick((0, goal - 2000)), case // 1000
        before = luck.pick(range(rivals + 1))
        played = [luck.pick(range(low, goal + 1500, 50)) for _ in range(before)]
        to_play = [luck.pick(range(low, goal, 50)) for _ in range(rivals - before)]
        banked = luck.pick((0, luck.pick(range(low, goal, 50))))
        turn = banked, luck.pick(range(0, luck.pick((500, 3000)), 50))
        roll, table = luck.roll(luck.pick(range(1, 7))), (played, to_play, rules)
        if keeps(roll, rules):
            yield advise(*turn, roll, *table), banks(*turn, len(roll), *table)
            odds = chance(*turn, len(roll), case % 2 == 0, *table)
            yield odds and round(odds, 6)


def test_it_answers_as_it_did_in_the_release():
    assert hashlib.sha256(repr(list(answers())).encode()).hexdigest()[:16] == RELEASED

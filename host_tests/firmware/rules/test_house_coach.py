"""The coach under house rules. How well it plays alone is worked out in test_house_solver.py."""

from arcade.rules.coach import advise, banks, chance, cost, knows
from arcade.rules.house_rules import CHOICES, FARKLE, FOLK, GOALS, ORIGINAL, ZILCH, Rules
from arcade.rules.ten_thousand import Game
from arcade.rules.ten_thousand_match import Match, restore
from support.portable import Luck, dice, refused

SETS = (ORIGINAL, FARKLE, FOLK, ZILCH)
EVERY = [
    rules.but(goal=goal, ending=ending)
    for rules in SETS
    for goal in GOALS
    for ending in CHOICES["ending"]
]


def test_it_knows_each_named_set_at_both_goals_and_with_any_ending():
    assert all(knows(rules) for rules in EVERY)


def test_under_other_rules_it_says_so_and_stays_out():
    for rules in Rules(straight=1500), FARKLE.but(goal=4000), ZILCH.but(three_busts=0):
        assert not knows(rules)
        game = Game(2, rules=rules)
        refused("the coach does not know these rules", Match, game, True)
        refused("the coach does not know these rules", Match, game, False, True)
        refused("the coach does not know these rules", restore, [1, 0, game.state()])
        match = Match(game)
        match.roll(dice("111234"))
        move = match.moves()[0]
        refused("the coach does not know these rules", match.advice)
        refused("does not know these rules", cost, 0, 0, dice("1"), [1], False, (), (), rules)
        assert match.chance(move) is None


def test_it_rolls_on_until_it_may_bank():
    for rules, banked, least in (FARKLE, 0, 500), (FOLK, 0, 1000), (ZILCH, 9950, 300):
        for rivals in ((), ()), ((), (3000,)):
            said = [
                banks(banked, points, 1, *rivals, rules) for points in (least - 50, least + 900)
            ]
            assert said == [False, True]
        refused("to bank", cost, banked, 0, dice("13"), [1], True, (), (), rules)
    assert banks(50, 450, 1, rules=FOLK)


def test_it_takes_all_six_of_a_straight():
    assert advise(0, 0, dice("123456"), rules=FARKLE) == (dice("123456"), False)


def test_it_plays_every_seat_to_the_end_and_never_banks_into_a_certain_loss():
    luck, spared = Luck(22), 0
    for rules in EVERY:
        for players in 2, 3, 6:
            game = Game(players, rules=rules)
            game.scores = [luck.pick((0, rules.goal - 2000, rules.goal - 300)) for _ in game.turns]
            game.scores[-1] = rules.goal - 500
            match = Match(game, advised=True)
            while not game.over:
                if match.roll(luck.roll(game.dice_left)):
                    moves = match.moves()
                    assert match.outcome(moves[0]) != "loss"
                    spared += any(match.outcome(move) == "loss" for move in moves)
                    match.play(moves[0])
    assert spared > 100


def test_however_far_behind_it_does_not_bank_in_its_last_turn():
    for rules in EVERY:
        for behind in 50, 5000, 40_000:
            for to_play in (), (0,):
                assert not banks(0, rules.goal, 1, (rules.goal + behind,), to_play, rules)


def test_it_banks_a_certain_win_even_with_six_dice_that_cannot_bust():
    assert banks(9000, 1100, 6, (10_050,), (), ZILCH)


def test_it_rolls_on_past_the_goal_while_a_close_rival_has_a_turn_to_come():
    for rules in FARKLE, FOLK, ZILCH:
        assert banks(9700, 300, 5, (), (5000,), rules)
        assert not banks(9700, 300, 5, (), (9900,), rules)
        assert banks(9700, 400, 5, (10_000,), (5000,), rules)
        assert not banks(9700, 400, 5, (10_000,), (9900,), rules)


def test_the_originals_short_game_is_played_as_the_second_half_of_the_long_one():
    luck, short = Luck(5), ORIGINAL.but(goal=5000)
    for _ in range(100):
        banked, played, to_play = (luck.pick(range(0, top, 50)) for top in (5000, 6000, 5000))
        turn = (luck.pick(range(0, 1500, 50)), luck.roll(4) + dice("1"))
        long = advise(banked + 5000, *turn, [played + 5000], [to_play + 5000])
        assert advise(banked, *turn, [played], [to_play], short) == long


def test_it_gives_a_chance_only_where_it_is_exact():
    assert [chance(9000, n, 3, True, (10_250,), (), FOLK) for n in (1200, 1250, 1300)] == [
        0,
        0.5,
        1,
    ]
    assert abs(chance(9000, 1300, 2, False, (10_250,), (), FOLK) - 20 / 36) < 0.001
    assert chance(9000, 1200, 3, True, (10_250,), (9900,), FOLK) == 0
    assert chance(9000, 1300, 3, True, (10_250,), (9900,), FOLK) is None
    assert chance(9950, 100, 3, False, (10_000,), (), ZILCH) is None


def test_alone_it_gives_a_cost_unless_that_depends_on_the_run_of_busts():
    lost = [cost(0, 0, dice("111234"), [1], False, rules=rules) for rules in (FOLK, ZILCH)]
    assert lost[0] > 0.5 and lost[1] is None

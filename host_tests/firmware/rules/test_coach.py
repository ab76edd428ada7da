from arcade.rules.coach import advise, banks, chance, cost
from arcade.rules.ten_thousand import GOAL, Game, keeps, score
from support.portable import Luck, dice, refused, vector_rows

EXAMPLE = dice("125226")


def test_it_gives_up_points_to_roll_more_dice():
    assert advise(0, 0, EXAMPLE) == ((1,), False)


def test_it_banks_350_rather_than_roll_one_die():
    assert advise(0, 250, dice("13")) == ((1,), True)


def test_it_rolls_on_when_all_six_have_scored():
    assert advise(0, 350, [5]) == ((5,), False)


def test_it_risks_a_whole_game_of_points_when_banking_would_fall_just_short():
    # A 3% risk of 21 turns is less than the whole turn that the last 50 points would take.
    assert advise(0, 9900, [5]) == ((5,), False)
    assert advise(0, 9900, [5, 2]) == ((5,), True)


def test_it_banks_whatever_reaches_the_goal():
    for banked, points in (9650, 0), (0, 9650), (0, 10**12), (GOAL, 0), (10**12, 50):
        assert advise(banked, points, EXAMPLE) == (dice("12225"), True)


def test_for_every_roll_its_move_is_legal_and_costs_nothing():
    luck = Luck(3)
    for digits, listed in vector_rows("ten_thousand_keeps.csv"):
        if listed:
            roll, banked = dice(digits), luck.pick(range(0, GOAL, 50))
            points = luck.pick(range(0, luck.pick((500, 2000, 12_000)), 50))
            keep, bank = advise(banked, points, roll)
            assert keep in keeps(roll)
            assert not bank or score(keep) == score(keeps(roll)[0])
            assert cost(banked, points, roll, keep, bank) == 0


def test_banking_fewer_points_costs_the_turns_between_the_two_scores():
    turns = {int(at): float(n) for at, n in vector_rows("ten_thousand_turns.csv")}
    for banked in range(2000, 9000, 1000):
        # The goal is there for the taking, and the player banks only 1000.
        lost = cost(banked, 0, dice("111111"), dice("111"), True)
        assert abs(lost - turns[banked + 1000]) < 0.001


def test_rolling_on_past_the_goal_costs_the_risk_of_a_bust():
    assert abs(cost(0, 10**9, dice("13"), [1], False) - 4 / 6 * 21.178077) < 0.001


def test_it_plays_whole_games_in_about_21_turns():
    luck, turns = Luck(10_000), []
    for _ in range(40):
        game = Game()
        while not game.over:
            if game.roll(luck.roll(game.dice_left)):
                keep, bank = advise(game.scores[0], game.turn_points, game.rolled)
                game.keep(keep)
                if bank:
                    game.bank()
        turns += game.turns
    assert 19 < sum(turns) / len(turns) < 23


def test_a_bad_position_or_move_is_refused():
    refused("a bust", advise, 0, 0, dice("223346"))
    refused("a die shows 1 to 6", advise, 0, 0, [1, 7])
    for points in -50, 75, 50.0, "50", None:
        refused("the score must be", advise, points, 0, EXAMPLE)
        refused("the turn's points must be", advise, 0, points, EXAMPLE)
        refused("the score must be", cost, points, 0, EXAMPLE, [1], True)
    refused("keep only dice that score", cost, 0, 0, EXAMPLE, [6], True)
    refused("only 1 of the dice", cost, 0, 0, EXAMPLE, [1, 1], True)


def test_banks_agrees_with_the_advice_for_the_coachs_own_keep():
    luck = Luck(5)
    for _ in range(300):
        roll = luck.roll(luck.pick(range(1, 7)))
        banked, turn_points = 50 * luck.pick(range(200)), 50 * luck.pick(range(20))
        if keeps(roll):
            keep, bank = advise(banked, turn_points, roll)
            left = len(roll) - len(keep) or 6
            assert banks(banked, turn_points + score(keep), left) == bank


def a_table(luck, lowest):
    """(played, to_play) for one to five rivals. Only those who have played can be past the goal."""
    rivals = luck.pick(range(1, 6))
    before = luck.pick(range(rivals + 1))
    played = [luck.pick(range(lowest, 11_500, 50)) for _ in range(before)]
    return played, [luck.pick(range(lowest, GOAL, 50)) for _ in range(rivals - before)]


def test_it_rolls_one_die_rather_than_bank_into_a_certain_loss():
    assert advise(9000, 900, dice("13")) == ((1,), True)
    assert advise(9000, 900, dice("13"), played=(10_250,), to_play=()) == ((1,), False)


def test_it_never_banks_behind_a_leader_who_has_reached_the_goal():
    luck = Luck(7)
    for leader in GOAL, 10_050, 12_000, 40_000, 10**12:
        for _ in range(60):
            _, to_play = a_table(luck, 0)
            played, to_play = (leader, luck.pick(range(0, GOAL, 50))), to_play[:3]
            banked = luck.pick(range(0, GOAL - 100, 50))
            total = max(leader - luck.pick((50, 100, 500, 5000, leader)), banked + 100)
            for left in range(1, 7):
                assert not banks(banked, total - banked, left, played, to_play)
            assert not advise(banked, total - banked - 100, dice("13"), played, to_play)[1]


def test_the_last_player_banks_a_certain_win_even_with_six_dice_to_roll():
    assert advise(9000, 1250, [5], played=(10_250, 300)) == ((5,), True)
    assert advise(9000, 950, [5], played=(9950,)) == ((5,), True)


def test_it_takes_a_tie_only_when_one_die_is_left():
    assert [banks(9000, 1250, left, played=(10_250,)) for left in (1, 2)] == [True, False]


def test_it_rolls_on_past_the_goal_when_a_rival_yet_to_play_is_close():
    assert not banks(9700, 300, 4, to_play=(9900,))
    assert not banks(9700, 300, 4, played=(2000,), to_play=(500, 9900))
    assert banks(9000, 1000, 4, played=(9900,), to_play=(2000,))


def test_it_takes_more_risk_when_a_rival_is_about_to_finish():
    assert banks(8000, 500, 3) and banks(8000, 500, 3, played=(7000,))
    assert not banks(8000, 500, 3, played=(9900,))


def test_at_any_table_its_move_is_one_that_the_digits_offer_and_the_cheapest():
    luck = Luck(11)
    for _ in range(300):
        lowest = luck.pick((0, 8000))
        rivals, roll = a_table(luck, lowest), luck.roll(luck.pick(range(1, 7)))
        banked, points = luck.pick(range(lowest, GOAL, 50)), luck.pick(range(0, 1500, 50))
        options = keeps(roll)
        if options:
            keep, bank = advise(banked, points, roll, *rivals)
            assert keep == next(other for other in options if bank or len(other) == len(keep))
            assert banks(banked, points + score(keep), len(roll) - len(keep) or 6, *rivals) == bank
            assert cost(banked, points, roll, keep, bank, *rivals) == 0
            lost = cost(banked, points, roll, luck.pick(options), not bank, *rivals)
            assert lost is None or 0 <= lost <= 1


def test_against_rivals_a_cost_is_the_chance_of_winning_that_is_given_up():
    rolling = chance(9000, 1000, 1, False, (10_250,))
    assert cost(9000, 900, dice("13"), [1], True, (10_250,)) == rolling > 0.1
    assert abs(cost(9000, 1200, dice("13"), [1], False, (10_250,)) - 4 / 6) < 0.001


def test_it_gives_no_cost_that_would_be_a_guess():
    for rivals in ((5000,), ()), ((), (5000,)), ((10_250,), (9000,)):
        assert cost(9000, 500, EXAMPLE, [5], False, *rivals) is None
    assert cost(0, 0, EXAMPLE, dice("52221"), True, (5000,)) is None


def test_it_knows_the_chance_in_the_last_turn_and_of_what_is_certain():
    assert abs(chance(9500, 0, 6, False, (GOAL,)) - 0.4942) < 0.0002
    assert abs(chance(9000, 250, 6, False, (400, 10_250)) - 0.2577) < 0.0002
    assert [chance(9000, n, 3, True, (10_250,)) for n in (1200, 1250, 1300)] == [0, 0.5, 1]
    assert chance(9000, 1000, 3, True, (9950,)) == 1
    assert chance(9000, 1000, 3, True, (10_250,), (300,)) == 0


def test_it_gives_no_chance_that_would_be_a_guess():
    for bank in True, False:
        assert chance(0, 0, 3, bank) is None
        assert chance(9000, 500, 3, bank, played=(9950,)) is None
        assert chance(9000, 9000, 3, bank, to_play=(0,)) is None
        assert chance(9000, 1500, 3, bank, (10_250,), (9000,)) is None


def test_bad_rivals_are_refused():
    questions = (
        (advise, 0, 0, EXAMPLE),
        (banks, 0, 300, 2),
        (cost, 0, 0, EXAMPLE, [1], True),
        (chance, 0, 300, 2, True),
    )
    for question in questions:
        for points in -50, 75, 50.0, "50", None, True:
            refused("a rival's score must be", *question, [points], ())
            refused("a rival's score must be", *question, (), [0, points])
        for scores in 500, 0, None, "500":
            refused("the rivals' scores must be a list", *question, scores, ())
            refused("the rivals' scores must be a list", *question, (), scores)
        refused("the number of rivals", *question, [0, 0, 0], [0, 0, 0])
    refused("the number of dice", chance, 0, 300, 0, True, [GOAL])


def test_of_those_who_have_played_it_minds_the_leader():
    assert not banks(8000, 500, 3, played=(0, 9900))


def test_in_the_last_round_only_the_total_matters_for_a_bust_loses_all():
    for total in range(10_050, 12_000, 150):
        for dice_left in range(1, 7):
            rivals = ((GOAL,), (9500,))
            assert banks(9950, total - 9950, dice_left, *rivals) == banks(
                0, total, dice_left, *rivals
            )


def test_a_bank_past_the_goal_in_the_last_seat_is_a_certain_win():
    assert chance(9000, 1500, 3, True, (9950,)) == 1


def test_in_the_last_turn_any_lead_is_as_good_as_any_other_and_better_than_none():
    level, ahead, far = [chance(9000, n, 1, False, (10_250,)) for n in (1250, 1300, 3000)]
    assert chance(9000, 1200, 1, False, (10_250,)) < level <= ahead == far
    assert abs(far - 2 / 6) < 0.001


def test_against_a_rival_it_banks_sooner_with_one_die_than_with_six():
    for rivals in ((5000,), ()), ((), (5000,)):
        assert [banks(5000, 600, dice_left, *rivals) for dice_left in (1, 6)] == [True, False]


def test_a_score_past_the_goal_is_worth_what_the_goal_is():
    for bank in True, False:
        assert cost(GOAL + 50, 100, EXAMPLE, [5], bank) == cost(GOAL, 100, EXAMPLE, [5], bank)


def test_it_gives_no_chance_for_a_turn_that_starts_at_the_goal():
    assert chance(GOAL, 100, 3, False, (10_250,)) is None


def test_whether_to_bank_is_asked_only_about_one_to_six_dice():
    for dice_left in 0, 7:
        refused("the number of dice", banks, 0, 300, dice_left)

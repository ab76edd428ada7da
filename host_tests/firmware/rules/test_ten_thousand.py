from arcade.rules.ten_thousand import (
    GOAL,
    Game,
    check_keep,
    keeps,
    restore,
    score,
    scored_keeps,
)
from support.portable import Luck, dice, refused, refused_move, saved_and_restored, vector_rows

BUST = dice("223346")


def every_roll():
    rows = vector_rows("ten_thousand_keeps.csv")
    assert len(rows) == 923
    for roll, listed in rows:
        pairs = [entry.split("=") for entry in listed.split()]
        yield dice(roll), {dice(keep): int(points) for keep, points in pairs}


def play(game, *steps):
    """Each step is "roll keep"."""
    for step in steps:
        roll, keep = step.split()
        assert game.roll(dice(roll))
        game.keep(dice(keep))
    return game


def test_every_roll_has_the_listed_keeps_with_the_most_points_and_then_fewest_dice_first():
    for roll, points in every_roll():
        ranked = [keep for _, _, keep in sorted((-points[k], len(k), k) for k in points)]
        assert keeps(roll) == ranked
        assert keeps(list(reversed(roll))) == ranked
        assert scored_keeps(roll) == [(keep, points[keep]) for keep in ranked]
        for keep in points:
            assert score(keep) == score(list(reversed(keep))) == points[keep]


def test_dice_score_together_only_if_each_of_them_scores():
    for roll, points in every_roll():
        assert score(roll) == points.get(roll, 0)
    assert (score(()), keeps(())) == (0, [])


def test_a_roll_with_nothing_to_keep_is_a_bust():
    for roll, points in every_roll():
        ones = 6 - len(roll)
        game = restore([0, [0], [0], 100 * ones, [1] * ones, []])
        assert game.roll(roll) == bool(points)
        assert game.turns == [0 if points else 1]


def test_the_worked_example_makes_350_and_then_400_450_or_a_bust():
    for last, points in (5, 400), (1, 450), (2, 0), (3, 0), (4, 0), (6, 0):
        game = play(Game(), "125226 12522")
        assert (game.turn_points, game.locked, game.dice_left) == (350, dice("12522"), 1)
        if game.roll([last]):
            game.keep([last])
            assert game.bank() == points
        assert (game.scores, game.turns, game.turn_points, game.locked) == ([points], [1], 0, ())


def test_each_roll_is_scored_alone():
    game = play(Game(), "112346 11", "1234 1")
    assert game.turn_points == 300
    assert not play(Game(), "222346 222").roll(dice("234"))


def test_once_all_six_have_scored_all_six_are_rolled_and_the_points_carry_on():
    game = play(Game(), "222346 222", "333 333")
    assert (game.turn_points, game.dice_left, game.locked) == (500, 6, ())
    assert play(game, "523346 5").turn_points == 550


def test_a_bust_keeps_the_score_counts_as_a_turn_and_passes_the_dice():
    game = play(restore([0, [500, 0], [1, 1], 0, [], []]), "111234 111")
    assert not game.roll(dice("234"))
    assert (game.scores, game.turns, game.player, game.dice_left) == ([500, 0], [2, 1], 1, 6)


def test_an_invalid_keep_is_refused_and_costs_nothing():
    game = Game()
    game.roll(dice("125226"))
    for keep in "6", "22", "16":
        refused_move(game, "keep only dice that score", game.keep, dice(keep))
    refused_move(game, "at least one", game.keep, ())
    assert game.rolled == dice("125226")
    assert game.keep([5, 1]) == 150


def test_a_keep_is_checked_without_strict_play_unless_that_is_asked_for():
    refused("keep only dice that score", check_keep, [2], dice("12"))
    assert check_keep([2], dice("12"), strict=True) == 0


def test_in_strict_play_an_invalid_keep_is_a_bust():
    for keep in "6", "16", "":
        game = play(Game(2, strict=True), "523346 5")
        game.roll(dice("12346"))
        assert game.keep(dice(keep)) == 0
        assert game.state() == [1, [0, 0], [1, 0], 0, [], []]


def test_a_die_that_was_not_rolled_is_refused_even_in_strict_play():
    for strict in False, True:
        game = play(Game(1, strict), "523346 5")
        game.roll(dice("12346"))
        refused_move(game, "none of the dice just rolled showed a 5", game.keep, [5])
        refused_move(game, "only 1 of the dice just rolled showed a 1", game.keep, [1, 1])
        refused_move(game, "a die shows 1 to 6", game.keep, [7])


def test_a_move_out_of_order_changes_nothing():
    game = Game()
    refused_move(game, "roll first", game.keep, [1])
    refused_move(game, "nothing to bank", game.bank)
    refused_move(game, "roll 6 dice, not 5", game.roll, dice("12345"))
    play(game, "123346 1").roll(dice("11155"))
    refused_move(game, "keep some dice", game.roll, dice("12345"))
    refused_move(game, "keep some dice", game.bank)
    game.keep(dice("1115"))
    refused_move(game, "roll first", game.keep, [5])
    refused_move(game, "roll 1 die, not 0", game.roll, [])


def test_what_is_not_a_roll_is_refused():
    game = Game()
    for call in score, keeps, game.roll:
        for die in 0, 7, "1", 1.0, True, None:
            refused_move(game, "a die shows 1 to 6", call, [1, 1, 1, 1, 1, die])
        refused_move(game, "only 6 dice", call, [1] * 7)
        for roll in None, 1, "111111":
            refused_move(game, "must be a list", call, roll)


def test_one_to_six_can_play():
    for players in 0, 7, "2", None:
        refused("the number of players", Game, players)


def test_only_banked_points_reach_the_goal():
    game = play(restore([0, [9900], [20], 0, [], []]), "123346 1")
    assert not game.over
    game.bank()
    assert (game.over, game.winners, game.scores, game.turns) == (True, [0], [GOAL], [21])
    refused_move(game, "the game is over", game.roll, BUST)
    refused_move(game, "the game is over", game.keep, [1])
    refused_move(game, "the game is over", game.bank)


def test_the_last_round_is_played_out_and_the_highest_score_wins_or_shares():
    for last, winners in ("523346 5", [1]), ("123346 1", [1, 2]), ("113346 11", [2]):
        game = restore([0, [0, 9900, 9900], [9, 9, 9], 0, [], []])
        game.roll(BUST)
        play(game, "123346 1").bank()
        assert (game.over, game.winners, game.player) == (False, [], 2)
        play(game, last).bank()
        assert (game.over, game.winners, game.turns) == (True, winners, [10, 10, 10])


def test_a_whole_game_adds_up_and_can_be_restored_after_any_move():
    luck = Luck(24)
    for players in range(1, 7):
        game, banked, points = Game(players, strict=players % 2 == 0), [0] * players, 0
        while not game.over:
            if game.rolled:
                points += game.keep(luck.pick(keeps(game.rolled)))
            elif points and luck.pick(range(7)) >= game.dice_left:
                banked[game.player] += points
                assert game.bank() == points
                points = 0
            elif not game.roll(luck.roll(game.dice_left)):
                points = 0
            assert (game.scores, game.turn_points) == (banked, points)
            game = saved_and_restored(game, restore)
        assert len(set(game.turns)) == 1
        assert banked[game.winners[0]] == max(banked) >= GOAL


def test_a_malformed_state_is_refused():
    good = [0, [100], [1], 100, [1], [1, 2, 3, 4, 6]]
    assert restore(good).state() == good
    for state in None, "abcdef", {}, good[1:], good * 2:
        refused("a saved game", restore, state)
    for index in range(len(good)):
        for junk in None, "1", -50, -1, 2, 1.5, 75, [None], [-50], [-1], [[1]], [0] * 7:
            state = list(good)
            state[index] = junk
            refused("", restore, state)


def test_a_state_that_could_not_be_played_on_is_refused():
    refused("free dice", restore, [0, [0], [0], 600, [1] * 6, []])
    refused("must have one", restore, [0, [0], [0], 0, [], BUST])
    refused("roll 5 dice", restore, [0, [0], [0], 100, [1], [1]])
    refused("the game is over", restore, [0, [GOAL], [5], 0, [], [1] * 6])

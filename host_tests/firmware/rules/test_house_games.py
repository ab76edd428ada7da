"""Games and matches of Ten Thousand under house rules."""

from arcade.rules import ten_thousand
from arcade.rules.house_rules import FARKLE, FOLK, ORIGINAL, ZILCH, Rules
from arcade.rules.ten_thousand import Game
from arcade.rules.ten_thousand_match import Match, Move, restore
from support.portable import Luck, dice, refused, refused_move, saved_and_restored

AT_ONCE = Rules(ending="at once")


def at(rules, scores, player=0, roll=""):
    game = Game(len(scores), rules=rules)
    game.scores = list(scores)
    game.turns = [9 + (seat < player) for seat in range(len(scores))]
    match = Match(game)
    if roll:
        match.roll(dice(roll))
    return match


def bank(match, roll, keep):
    match.roll(dice(roll))
    match.play(match.move(dice(keep), True))


def bust(match):
    """Six dice cannot bust under every set, but five can."""
    match.roll(dice("122334"))
    match.play(match.move([1], False))
    assert not match.roll(dice("22334"))


def menu(match):
    return [(f"r{move.dice}" if move.dice else "bA", move.stake) for move in match.moves()]


def test_what_is_not_rules_is_refused():
    for junk in "farkle", None, {"goal": 5000}:
        refused("rules must be", Game, 2, False, junk)


def test_the_opening_is_needed_only_while_the_score_is_0():
    match = at(FARKLE, [0, 50], roll="444523")
    game = match.game
    assert (game.minimum, menu(match)) == (500, [("r2", 450), ("r3", 400), ("r5", 50)])
    refused_move(match, "need 500 to bank, and have only 450", match.move, dice("4445"), True)
    refused_move(match, "need 500", match.play, Move(dice("4445"), 0, 450))
    game.keep(dice("4445"))
    refused_move(match, "need 500", game.bank)
    assert menu(match) == [("r2", 450)]
    bank(match, "52", "5")
    assert game.minimum == 0
    bank(match, "523346", "5")
    assert game.scores == [500, 100]


def test_the_least_is_always_needed_even_to_reach_the_goal():
    assert menu(at(ZILCH, [9950], roll="115233"))[0] == ("r3", 250)
    assert menu(at(ZILCH, [9950], roll="333246")) == [("bA", 300), ("r3", 300)]
    assert at(Rules(opening=200, least=300), [0]).game.minimum == 300


def test_the_bank_on_offer_is_of_the_most_points_even_if_more_dice_could_be_kept():
    assert menu(at(ZILCH, [0], roll="111122"))[:3] == [("bA", 2000), ("r6", 1500), ("r2", 2000)]


def test_a_third_bust_in_a_row_costs_points_and_starts_the_count_again():
    match, seen = at(ZILCH, [800]), []
    for _ in range(6):
        bust(match)
        match = saved_and_restored(match, restore)
        seen.append((match.game.scores[0], match.penalty))
    assert seen == [(800, 0), (800, 0), (300, 500), (300, 0), (300, 0), (0, 500)]


def test_a_bank_ends_only_that_players_run_of_busts():
    match = at(ZILCH, [1000, 1000])
    for _ in range(4):
        bust(match)
    bank(match, "333246", "333")
    assert (match.game.busts, match.penalty) == ([0, 2], 0)
    bust(match)
    assert match.game.scores == [1300, 500]


def test_an_invalid_keep_in_strict_play_counts_in_the_run():
    match = Match(Game(1, True, ZILCH))
    match.roll(dice("122334"))
    assert not match.play(match.move([2], True))
    assert match.game.busts == [1]


def test_a_restored_match_knows_whose_bust_it_was():
    match = Match(Game(2), opponent=True)
    assert match.busted is None
    for player in 0, 1:
        bust(match)
        assert saved_and_restored(match, restore).busted == player


def test_each_ending_gives_the_others_their_turns():
    for rules, later in (ORIGINAL, [2]), (FARKLE, [2, 0]), (AT_ONCE, []):
        match, played = at(rules.but(goal=5000), [100, 4900, 100], player=1), []
        assert not match.last_round
        bank(match, "122334", "1")
        while not match.game.over:
            assert match.last_round
            played.append(match.game.player)
            bust(match)
        assert (played, match.game.winners, match.last_round) == (later, [1], False)
        assert saved_and_restored(match, restore).game.winners == [1]


def test_passing_the_leader_in_one_more_turn_gives_nobody_another():
    match = at(FARKLE, [9950, 10_000, 9950], player=2)
    bank(match, "122334", "1")
    bank(match, "112334", "11")
    assert (match.game.over, match.game.winners) == (True, [0])


def test_a_bank_can_be_certain_to_win_tie_or_lose():
    for rules, scores, player, outcome in (
        (FARKLE, [9900], 0, "win"),
        (FARKLE, [9850], 0, None),
        (ORIGINAL, [9950, 9900], 1, "win"),
        (FARKLE, [9950, 9900], 1, None),
        (AT_ONCE, [9900, 9950], 0, "win"),
        (FARKLE, [9900, 10_000], 0, "tie"),
        (FARKLE, [9900, 10_050], 0, "loss"),
        (FARKLE, [9950, 10_000, 0], 0, "win"),
        (FARKLE, [9900, 0, 10_000], 0, None),
        (FARKLE, [9900, 0, 10_050], 0, "loss"),
        (ORIGINAL, [10_000, 9900], 1, "tie"),
        (ORIGINAL, [10_000, 9900, 0], 1, None),
    ):
        match = at(rules, scores, player, "122334")
        assert match.outcome(match.move([1], True)) == outcome, scores
        assert match.outcome(match.move([1], False)) is None


def test_banking_comes_first_at_the_goal_or_with_few_dice_left_unless_it_loses():
    for scores, roll, first in (
        ([0, 8000], "111123", "bA"),
        ([0, 0], "111153", "bA"),
        ([0, 0], "111234", "r3"),
        ([0, 0], "111555", "r6"),
        ([0, 9000], "111234", "bA"),
        ([10_000, 9000], "111234", "bA"),
        ([10_050, 9000], "111234", "r3"),
        ([10_050, 0], "111123", "r2"),
    ):
        assert menu(at(ORIGINAL, scores, 1, roll))[0][0] == first, (scores, roll)


def test_a_child_who_always_takes_the_first_entry_finishes_in_about_24_turns():
    for rules, about in (ORIGINAL, 24), (FARKLE, 23), (FOLK, 23), (ZILCH, 20):
        luck, turns = Luck(20), 0
        for _ in range(50):
            match = Match(Game(rules=rules))
            while not match.game.over:
                if match.roll(luck.roll(match.game.dice_left)):
                    match.play(match.moves()[0])
            turns += match.game.turns[0]
        assert abs(turns / 50 - about) < 2


def test_records_are_apart_for_each_set_goal_and_mix():
    every = [ORIGINAL, FARKLE, FOLK, ZILCH, AT_ONCE, Rules(straight=1500), Rules(nothing=1500)]
    matches = [at(rules.but(goal=goal), [0]) for rules in every for goal in (10_000, 5000)]
    keys = [match.record_key for match in matches]
    assert keys[:3] == ["record", "record original 5000", "record farkle 10000"]
    assert len(set(keys)) == len(keys)
    matches[3].advised = True
    assert matches[3].record_key == "coached_record farkle 5000"


def test_a_state_from_before_house_rules_opens_as_the_originals_and_is_saved_as_it_was():
    state = [0, [500, 0], [3, 2], 100, [1], [1, 2, 3, 4, 6]]
    game = ten_thousand.restore(state)
    assert (game.rules, game.busts) == (ORIGINAL, [0, 0])
    assert game.state() == state
    assert len(Game(2, rules=Rules()).state()) == 6


def test_the_rules_travel_with_the_game():
    state = [0, [500, 0], [3, 2], 0, [], [2, 2, 3, 3, 4, 6], ["zilch", 5000], [2, 0]]
    game = ten_thousand.restore(state)
    assert (game.rules, game.state()) == (ZILCH.but(goal=5000), state)
    for junk in [], [None, [0, 0]], [state[6], [0]]:
        refused("must", ten_thousand.restore, state[:6] + junk)
    refused("length of 8", ten_thousand.restore, state[:7])
    for busts in 3, -1:
        state[7] = [busts, 0]
        refused("a run of busts", ten_thousand.restore, state)


def test_only_under_the_originals_rules_does_a_refusal_list_what_scores():
    for rules, lists_it in (ORIGINAL, True), (FARKLE, False):
        try:
            at(rules, [0], roll="122334").game.keep([2])
        except ValueError as reason:
            told = str(reason)
        assert told.startswith("keep only dice that score")
        assert ("1s, 5s, and three or more of a kind" in told) == lists_it

from arcade.rules import coach
from arcade.rules.ten_thousand import Game, keeps
from arcade.rules.ten_thousand_match import AUTHORS_RECORD, Match, Move, restore, restore_record
from support.portable import Luck, dice, refused, refused_move, saved_and_restored, vector_rows

BUST = dice("223346")


def at(scores, turns=None, advised=0, opponent=0, points=0, locked="", roll=""):
    game = [0, scores, turns or [9] * len(scores), points, dice(locked), dice(roll)]
    return restore([advised, opponent, game])


def menu(match):
    """Each move as "keep, then r# or bank, stake"."""
    return [
        "{} {} {}".format("".join(map(str, m.keep)), "bank" if m.bank else f"r{m.dice}", m.stake)
        for m in match.moves()
    ]


def test_the_menu_banks_the_best_keep_or_rolls_on_with_it_and_then_keeps_fewer():
    assert menu(at([0], roll="122256")) == [
        "12225 bank 350",
        "12225 r1 350",
        "1222 r2 300",
        "222 r3 200",
        "15 r4 150",
        "1 r5 100",
    ]


def test_a_forced_keep_still_asks_whether_to_bank():
    assert menu(at([0], roll="666234")) == ["666 r3 600", "666 bank 600"]


def test_keeping_the_last_dice_frees_all_six_and_the_stake_includes_the_turn_so_far():
    match = at([0], points=400, locked="2222", roll="51")
    assert menu(match) == ["15 r6 550", "15 bank 550", "1 r1 500"]


def test_every_roll_offers_the_best_keep_of_each_size_once_and_banks_the_best_of_all():
    for roll, listed in vector_rows("ten_thousand_keeps.csv"):
        if listed:
            points = {dice(k): int(p) for k, p in [entry.split("=") for entry in listed.split()]}
            moves = at([0], points=500, locked="1" * (6 - len(roll)), roll=roll).moves()
            assert all(move.stake == 500 + points[move.keep] for move in moves)
            bank = moves.pop(0 if len(roll) - max(map(len, points)) in (1, 2) else 1)
            assert (bank.bank, bank.dice, bank.stake) == (True, 0, 500 + max(points.values()))
            assert [(len(move.keep), move.stake - 500) for move in moves] == [
                (size, max(points[keep] for keep in points if len(keep) == size))
                for size in sorted({len(keep) for keep in points}, reverse=True)
            ]


def test_banking_comes_first_when_it_reaches_the_goal():
    for scores, first in ([9900], True), ([9950], True), ([9850], False), ([9900, 0], True):
        assert [move.bank for move in at(scores, roll="123346").moves()] == [first, not first]
    assert menu(at([9900], roll="152344")) == ["15 bank 150", "15 r4 150", "1 r5 100"]


def test_the_coachs_move_comes_first_and_the_rest_keep_their_order():
    assert menu(at([0], advised=1, roll="152344")) == ["1 r5 100", "15 r4 150", "15 bank 150"]
    match = at([0], advised=1, points=1000, locked="111", roll="153")
    assert menu(match) == ["15 bank 1150", "15 r1 1150", "1 r2 1100"]


def test_the_coach_judges_by_the_score_of_the_player_whose_turn_it_is():
    for scores, bank in ([9900, 0], False), ([0, 9900], True):
        assert at(scores, [9, 8], roll="152344").advice().bank == bank


def test_a_turn_begins_with_a_roll():
    match = Match(Game())
    assert (match.moves(), match.advised, match.opponent) == ([], False, False)
    refused_move(match, "roll first", match.move, [1], True)
    refused_move(match, "roll first", match.advice)
    refused_move(match, "roll first", match.play, Move([1], 5, 100))


def test_a_game_saved_between_a_keep_and_its_roll_can_still_roll_or_bank():
    match = at([0], roll="111123")
    assert match.play(match.moves()[1])
    match = saved_and_restored(match, restore)
    assert menu(match) == [" bank 2000", " r2 2000"]
    assert match.play(match.moves()[1])
    match.advised = True
    assert menu(match) == [" bank 2000", " r2 2000"]
    assert match.play(match.moves()[0])
    assert (match.game.scores, match.moves()) == ([2000], [])


def test_any_valid_keep_can_be_played_and_an_invalid_one_is_refused():
    match = at([0], roll="152344")
    refused_move(match, "keep only dice that score", match.move, [1, 2], False)
    refused_move(match, "at least one", match.play, Move([], 0, 0))
    assert match.move([5], False) == Move([5], 5, 50)
    assert match.move([5], False) not in (Move([5], 0, 50), None)
    assert match.play(match.move([5], True))
    assert match.game.scores == [50]


def test_in_strict_play_an_invalid_keep_is_a_bust():
    for bank in False, True:
        match = Match(Game(2, strict=True))
        match.roll(dice("152344"))
        assert not match.play(match.move([1, 2], bank))
        assert (match.bust, match.game.scores, match.game.player) == (dice("152344"), [0, 0], 1)


def test_a_bust_is_remembered_and_saved_until_the_next_roll():
    match = Match(Game(2))
    assert not match.roll(list(BUST))
    assert match.state() == [0, 0, [0, [0, 0], [1, 0], 0, [], []], list(BUST)]
    match = saved_and_restored(match, restore)
    refused_move(match, "roll 6 dice", match.roll, [1])
    assert match.bust == BUST
    assert match.roll(dice("152344"))
    assert match.state() == [0, 0, [0, [0, 0], [1, 0], 0, [], [1, 5, 2, 3, 4, 4]]]


def test_the_coach_takes_the_last_seat_and_needs_an_opponent():
    match = Match(Game(3), opponent=True)
    assert [match.is_coach(player) for player in range(3)] == [False, False, True]
    assert not Match(Game(3)).is_coach(2)
    refused_move(match, "not the coach's turn", match.reply, Luck(1).roll)
    refused("someone to play against", Match, Game(1), False, True)


def test_the_coach_plays_its_turn_one_roll_at_a_time():
    match = at([0, 0], [1, 0], opponent=1, roll="152344")
    assert match.reply(None) == (dice("152344"), Move([1], 5, 100))
    assert match.reply(lambda count: dice("111123")[:count]) == (
        dice("11112"),
        Move([1] * 4, 0, 2100),
    )
    assert (match.game.scores, match.coachs_turn) == ([0, 2100], False)
    match.roll(BUST)
    assert match.reply(lambda count: BUST) == (BUST, None)
    assert not match.coachs_turn


def test_the_last_round_runs_from_the_first_10000_to_the_end():
    assert not at([9950, 0], [9, 8]).last_round
    assert at([10_000, 0], [9, 8]).last_round
    assert at([10_050, 0], [9, 8]).last_round
    assert not at([10_000, 0]).last_round


def test_the_standings_go_from_the_highest_score_down_and_equals_in_the_order_of_play():
    assert at([50, 300, 50, 0, 300, 50]).standings == [1, 4, 0, 2, 5, 3]


def test_a_person_wins_unless_the_coach_wins_alone():
    for scores, won in ([10_000, 0], True), ([10_000, 10_000], True), ([0, 10_000], False):
        assert at(scores, opponent=1).person_won == won
    assert at([0, 10_000]).person_won
    assert not at([500, 0]).person_won


def test_only_a_finished_solo_game_in_fewer_turns_beats_a_record():
    match = at([10_000], [14])
    assert [match.beats(record) for record in (None, 15, 14, 13)] == [True, True, False, False]
    assert not match.beats(AUTHORS_RECORD)
    assert at([10_000], [13]).beats(AUTHORS_RECORD)
    assert not at([9950]).beats(None)
    assert not at([10_000, 0]).beats(None)


def test_a_game_with_advice_has_a_record_of_its_own():
    assert (at([0]).record_key, at([0], advised=1).record_key) == ("record", "coached_record")
    assert restore_record(1) == 1
    for turns in 0, "19", None:
        refused("a record", restore_record, turns)


def test_a_whole_match_can_be_restored_after_any_roll_or_move():
    luck = Luck(24)
    for players, advised in (1, False), (1, True), (2, False), (3, True):
        match = Match(Game(players), advised, players > 1)
        while not match.game.over:
            moves = match.moves()
            if match.coachs_turn:
                match.reply(luck.roll)
            elif match.game.rolled:
                assert all(move.keep in keeps(match.game.rolled) for move in moves)
                match.play(luck.pick(moves[:2]))
            else:
                match.roll(luck.roll(match.game.dice_left))
            match = saved_and_restored(match, restore)
        assert (match.standings[0], match.moves()) == (match.game.winners[0], [])


def test_a_malformed_state_is_refused():
    game = Game(2).state()
    for state in None, [0, 0], [2, 0, game], [-1, 0, game], [0, 2, game], [0, -1, game], [0, 0, 0]:
        refused("must", restore, state)
    for bust in None, [7], [2] * 7:
        refused("", restore, [0, 0, game, bust])
    refused("a saved game", restore, [0, 0, game, [], [2]])
    refused("the length", restore, [0, 0, game, [], game, []])


def test_the_coach_is_told_who_has_played_and_who_has_not():
    for scores, turns, bank in (([10_250, 9000], [9, 8], False), ([9000, 2000], [8, 8], True)):
        match = restore([1, 0, [0, scores, turns, 0, [], [1, 1, 1, 2, 3, 4]]])
        assert match.advice().bank == bank


def test_the_chance_of_a_move_in_the_last_turn():
    match = restore([0, 0, [0, [10_250, 9000], [9, 8], 200, [1, 1], [1, 1, 1, 5]]])
    banking, rolling = match.moves()[:2]
    assert (banking.stake, match.chance(banking)) == (1250, 0.5)
    assert match.chance(rolling) == coach.chance(9000, 1250, 6, False, (10_250,)) > 0.9
    assert match.chance(match.move([5], True)) == 0


def test_a_bank_is_no_certain_win_while_the_next_player_has_a_turn_to_come():
    match = at([10_250, 9000, 0], [9, 8, 8], roll="111123")
    assert match.chance(match.move([1, 1, 1, 1], True)) is None


def test_a_bank_can_be_taken_back_once_even_after_a_power_cut():
    game = [0, [500, 300], [4, 4], 200, [1, 1], [1, 5, 2, 3], ["zilch", 5000], [2, 1]]
    match = restore([0, 0, game])
    moves = match.moves()
    assert not match.can_take_back
    match.play(match.move([1, 5], True))
    assert (match.game.scores, match.game.busts) == ([850, 300], [0, 1])
    match = saved_and_restored(match, restore)
    assert match.can_take_back
    match.take_back()
    assert (match.state(), match.moves(), match.can_take_back) == ([0, 0, game], moves, False)
    refused_move(match, "no bank to take back", match.take_back)


def test_a_bank_that_ended_the_game_can_be_taken_back():
    match = at([9900], roll="123346")
    match.play(match.moves()[0])
    assert match.game.over
    match.take_back()
    assert (match.game.over, match.game.scores, match.game.turns) == (False, [9900], [9])


def test_a_bank_stands_once_more_dice_have_been_rolled():
    for roll in BUST, dice("152344"):
        match = at([0, 0], roll="111234")
        match.play(match.move([1, 1, 1], True))
        refused_move(match, "roll 6 dice", match.roll, [1])
        match.roll(roll)
        assert not match.can_take_back


def test_neither_rolling_on_nor_the_coachs_bank_can_be_taken_back():
    match = at([0], roll="111234")
    match.play(match.move([1, 1, 1], False))
    assert not match.can_take_back
    match = at([0, 0], [1, 0], opponent=1, roll="111123")
    assert match.reply(None)[1].bank
    assert not match.can_take_back


def test_a_bust_belongs_to_the_player_who_rolled_it():
    match = Match(Game(3))
    for player in 0, 1, 2:
        match.roll(BUST)
        assert match.busted == player

from arcade.rules.squares_turns import Turns, restore
from support.portable import refused, refused_move, saved_and_restored


def test_a_turn_stays_with_its_player_until_it_is_ended_and_can_be_restored_throughout():
    turns = Turns(3)
    for player in 0, 1, 2, 0:
        turns = saved_and_restored(turns, restore)
        assert (turns.player, turns.rolled) == (player, ())
        turns.roll([3, 6])
        turns = saved_and_restored(turns, restore)
        assert (turns.player, turns.rolled, turns.difference) == (player, (3, 6), 3)
        assert turns.state()[:3] == [3, player, [3, 6]]
        turns.end_turn()


def test_a_turn_has_one_roll_of_two_dice():
    turns = Turns(2)
    refused("roll first", lambda: turns.difference)
    for roll in [], [1], [1, 2, 3], [0, 1], [1, 7], None:
        refused_move(turns, "", turns.roll, roll)
    turns.roll([1, 1])
    refused_move(turns, "shade a line first", turns.roll, [1, 2])


def test_two_to_six_can_play():
    assert [restore([players, 0, []]).players for players in (2, 6)] == [2, 6]
    for players in 1, 7, "2", None:
        refused("the number of players", Turns, players)
        refused("the number of players", restore, [players, 0, []])


def test_a_malformed_state_is_refused():
    for state in None, [2, 0], [2, 2, []], [2, -1, []], [2, 0, None], [2, 0, [1]], [2, 0, [1, 7]]:
        refused("", restore, state)
    for before in None, [], [2, []], [0, [1]]:
        refused("", restore, [2, 0, [1, 1], before])
    for state in [2, 0], [2, 0, [1, 1], [0, []], []]:
        refused("the length", restore, state)


def test_taking_back_a_roll_returns_to_the_player_and_the_roll_before_it_once():
    turns = restore([3, 2, [3, 6]])
    assert not turns.can_take_back
    for roll in [1, 1], [2, 5]:
        turns.end_turn()
        turns.roll(roll)
    turns = saved_and_restored(turns, restore)
    assert turns.can_take_back
    turns.take_back()
    assert (turns.state(), turns.can_take_back) == ([3, 0, [1, 1]], False)
    refused_move(turns, "no roll to take back", turns.take_back)


def test_the_first_roll_can_be_taken_back_too():
    turns = Turns(2)
    assert not turns.can_take_back
    turns.roll([4, 2])
    turns.take_back()
    assert turns.state() == [2, 0, []]

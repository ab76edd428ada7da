from arcade.rules import kit
from support.portable import refused


def test_risk_and_reward_loses_eleven_rolls_of_the_36():
    rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    points = [kit.add(10, *roll) for roll in rolls]
    assert points.count(0) == 11
    assert sum(points) == 25 * (10 + 8)
    refused("a die shows 1 to 6", kit.add, 0, 1, 7)
    refused("the turn's points", kit.add, -1, 2, 3)


def test_a_timed_hold_rounds_half_up_and_stops_at_99():
    held = (0, 499, 500, 2999, 98_499, 200_000)
    assert [kit.seconds(ms) for ms in held] == [0, 0, 1, 3, 98, 99]
    refused("the time held must be a whole number, 0 or more, not -1", kit.seconds, -1)


def test_an_ace_is_11_unless_that_busts():
    hands = ([1], [1, 1], [1, 13], [1, 5, 12], [1, 1, 9], [11, 12, 13], [])
    assert [kit.total(hand) for hand in hands] == [11, 12, 21, 16, 21, 30, 0]
    assert kit.total([1, 5, 6]) == 12
    refused("a card must be a whole number, from 1 to 13, not 14", kit.total, [14])
    refused("a card", kit.total, [0])


def test_the_computer_draws_to_17_and_any_bust_is_22():
    for cards, total in (([9, 7, 10], 22), ([9, 8], 17), ([1, 6], 17), ([1, 5, 10, 5], 21)):
        assert kit.computer_total(lambda deck=cards: deck.pop(0)) == total
        assert not cards


def test_a_tie_goes_to_the_player_but_a_bust_never_does():
    hands = ((18, 18), (18, 19), (4, 22), (22, 22), (21, 20))
    assert [kit.player_wins(*hand) for hand in hands] == [True, False, True, False, True]


def test_21_is_no_bust_for_either_side():
    hands = ((21, 21), (21, 22), (20, 21), (22, 21))
    assert [kit.player_wins(*hand) for hand in hands] == [True, True, False, False]


def test_the_binary_counter_has_three_bits():
    assert [kit.after(count) for count in range(8)] == [1, 2, 3, 4, 5, 6, 7, 0]
    shown = ["".join(map(str, kit.bits(count))) for count in range(8)]
    assert shown == ["000", "001", "010", "011", "100", "101", "110", "111"]
    for count in -1, 8:
        refused("the count", kit.bits, count)
        refused("the count", kit.after, count)

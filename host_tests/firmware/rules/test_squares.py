from arcade.rules.squares import (
    BOXES,
    GRID,
    LINES,
    Game,
    boxes_beside,
    difference,
    ends,
    number,
    restore,
    sides,
)
from support.portable import Luck, refused, refused_move, saved_and_restored, snapshot, vector_lines


def shade_all_but(game, box, spare):
    for line in game.free_sides(box):
        if line != spare:
            game.play(number(box), line)


def without_fives():
    game = Game(2)
    for line in game.lines_for(5):
        game.play(5, line)
    return game


def test_the_grid_is_the_one_in_the_manual():
    assert [" ".join(map(str, row)) for row in GRID] == vector_lines("squares_grid.txt")
    assert (BOXES, LINES, sum(map(number, range(BOXES)))) == (72, 161, 180)


def test_the_difference_is_the_larger_die_less_the_smaller():
    assert (difference(3, 6), difference(6, 1), difference(4, 4)) == (3, 5, 0)
    refused("a die shows 1 to 6", difference, 7, 1)
    refused("a die shows 1 to 6", difference, 1, 0)


def test_the_sides_of_a_box_join_its_corners():
    for box in range(BOXES):
        row, column = divmod(box, 9)
        a, b, c, d = [(row + down, column + across) for down in (0, 1) for across in (0, 1)]
        assert [ends(line) for line in sides(box)] == [(a, b), (c, d), (a, c), (b, d)]


def test_there_is_no_box_outside_the_grid():
    for box in -1, 72:
        refused("a box", number, box)
        refused("a box", sides, box)


def test_a_line_is_beside_the_boxes_that_it_is_a_side_of():
    every = [sides(box) for box in range(BOXES)]
    for line in range(LINES):
        assert boxes_beside(line) == [box for box in range(BOXES) if line in every[box]]


def test_a_roll_offers_each_free_side_of_each_box_with_its_number_once():
    game = Game(2)
    game.play(1, 0)
    for wanted in range(6):
        assert game.lines_for(wanted) == [
            line for line in range(1, LINES) if wanted in map(number, boxes_beside(line))
        ]


def test_the_fourth_side_scores_the_box_and_earns_no_extra_turn():
    game = Game(3)
    assert [game.play(4, line) for line in sides(1)] == [0, 0, 0, 4]
    assert (game.scores, game.owners[1], game.player) == ([4, 0, 0], 0, 1)


def test_a_line_that_closes_two_boxes_scores_both():
    game = Game(2)
    between = sides(0)[3]
    shade_all_but(game, 0, between)
    shade_all_but(game, 1, between)
    assert game.play(1, between) == 1 + 4
    assert (game.scores, game.owners[:3]) == ([5, 0], [0, 0, None])


def test_a_line_scores_a_box_of_another_number():
    game = Game(2)
    between = sides(0)[3]
    shade_all_but(game, 1, between)
    assert game.play(1, between) == 4
    assert game.scores == [0, 4]


def test_with_no_free_side_the_turn_is_lost():
    game = without_fives()
    player, scores = game.player, list(game.scores)
    assert game.play(5, None) == 0
    assert (game.player, game.scores) == (1 - player, scores)
    assert (game.lost_turns[player], game.lost_turns[1 - player]) == (1, 0)


def test_an_illegal_move_changes_nothing():
    game = Game(2)
    refused_move(game, "no turn to take back", game.undo)
    game.play(1, 0)
    refused_move(game, "already shaded", game.play, 1, 0)
    refused_move(game, "not a side of a box with a 2", game.play, 2, 1)
    refused_move(game, "you must shade", game.play, 2, None)
    for bad in -1, 161, "1", 1.0, True, [1]:
        refused_move(game, "a line must be", game.play, 4, bad)
    for bad in -1, 6, "4", 4.0, None:
        refused_move(game, "the difference must be", game.play, bad, 1)
        refused_move(game, "the difference must be", game.lines_for, bad)


def test_a_game_needs_two_players():
    for players in 1, 0, -2, "2", 2.0, None, 10**9:
        refused("the number of players", Game, players)


def test_undo_takes_back_each_turn_exactly():
    game, luck, history = Game(3), Luck(1), []
    while not game.over:
        roll = luck.pick(range(6))
        move = roll, luck.pick(game.lines_for(roll) or [None])
        history.append((move, snapshot(game)))
        game.play(*move)
    assert sum(game.lost_turns) > 0
    for move, before in reversed(history):
        assert game.undo() == move
        assert snapshot(game) == before


def test_every_game_hands_out_180_points_on_161_lines():
    luck = Luck(22)
    for players in 2, 3, 4, 5, 6, 9:
        game, turns, points = Game(players), 0, 0
        while not game.over:
            assert (game.player, game.winners) == (turns % players, [])
            roll = difference(*luck.roll(2))
            points += game.play(roll, luck.pick(game.lines_for(roll) or [None]))
            turns += 1
            if turns % 80 == 0 or game.over:
                game = saved_and_restored(game, restore)
        assert (points, turns - sum(game.lost_turns)) == (180, 161)
        assert game.scores == [
            sum(number(box) for box in range(BOXES) if game.owners[box] == player)
            for player in range(players)
        ]
        assert {game.scores[player] for player in game.winners} == {max(game.scores)}
        refused_move(game, "the game is over", game.play, 0, None)


def test_a_tie_shares_the_win():
    # With a player for each line, only a 5 and a 4 closed at once make the top score.
    game = Game(LINES)
    last = [sides(6)[3], sides(9)[3]]
    for line in [line for line in range(LINES) if line not in last] + last:
        game.play(number(boxes_beside(line)[0]), line)
    assert (max(game.scores), game.winners) == (9, [159, 160])


def test_a_malformed_or_impossible_state_is_refused():
    for state in None, [], [2], [1, []], [2, None], [2, [1, 0]], [2, [[]]], [2, [[1, 0, 0]]]:
        refused("must", restore, state)
    refused("already shaded", restore, [2, [[1, 0], [1, 0]]])
    refused("not a side", restore, [2, [[2, 0]]])
    refused("you must shade", restore, [2, [[2]]])
    refused("length of a turn", restore, [2, [[1, 0, 0]]])
    refused("length of 2", restore, [2, [], 2])


def test_a_short_game_is_restored_as_short():
    game = Game(2, short=True)
    assert game.state() == [2, [], 1]
    assert saved_and_restored(game, restore).short

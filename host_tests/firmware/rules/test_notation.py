from arcade.rules.notation import Roll
from support.portable import Luck, refused


def test_each_way_of_writing_a_roll():
    for text, faces, total in (
        ("d20", [7], 7),
        ("d20+5", [7], 12),
        ("2d4-9", [1, 2], -6),
        ("d%", [100], 100),
        ("4d6kh3+2", [6, 5, 4, 1], 17),
        ("4d6k3", [1, 5, 4, 6], 15),
        ("4d6dl", [6, 5, 4, 1], 15),
        ("4d6dh2", [6, 5, 4, 1], 5),
        ("2d20k", [3, 18], 18),
        ("2d20kl-1", [3, 18], 2),
        ("3d6dl0", [1, 2, 3], 6),
        ("12d100kh12+99", [100] * 12, 1299),
    ):
        assert Roll(text).total(faces) == total, text


def test_case_and_spaces_make_no_difference():
    roll = Roll(" 4 D6\tKH3\xa0- 2\n", "St")
    assert (roll.text, roll.name) == ("4d6kh3-2", "St")
    assert (roll.count, roll.sides, roll.modifier) == (4, 6, -2)


def test_percent_is_100_sides():
    assert Roll("2d%").sides == 100


def test_of_equal_dice_the_last_are_dropped():
    assert Roll("4d6dl1").dropped([1, 5, 1, 6]) == [2]
    assert Roll("4d6kl1").dropped([3, 2, 2, 6]) == [0, 2, 3]
    assert Roll("4d6").dropped([3, 2, 2, 6]) == []


def test_a_text_that_is_no_roll_is_refused_with_the_text_and_the_reason():
    for reason, texts in (
        ("write it like", ("", "d", "20", "d6+", "d6+d4", "d6+1+1", "-d6", "d6!", "4d6d1", "d%5")),
        ("write it like", ("4d6khkl", "4d6+1kh3", "1.5d6", "d\u0666", "d" + "9" * 5000)),
        ("the number of dice must be a whole number, from 1 to 12", ("0d6", "13d6")),
        ("the sides must be a whole number, from 2 to 100", ("d0", "d1", "d101")),
        ("the dice kept must be a whole number, from 1 to 4", ("4d6kh0", "4d6kl5")),
        ("the dice dropped must be a whole number, from 0 to 3", ("4d6dl4", "4d6dh9")),
        ("the dice dropped", ("d6dl",)),
        ("the modifier must be a whole number, from -99 to 99", ("d6+100", "d6-100")),
        ("put its text and name in quotes", (None, 20, b"d6")),
    ):
        for text in texts:
            refused(repr(text) + " is not a roll: " + reason, Roll, text)
    refused("'d6' is not a roll: put its text and name in quotes", Roll, "d6", 5)


def test_faces_that_these_dice_cannot_show_are_refused():
    for faces in None, [], [1], [1, 2, 3], [0, 1], [1, 9], [1, "2"], [1, True]:
        refused("must", Roll("2d8").total, faces)


def every_throw(count, sides):
    throws = [[]]
    for _ in range(count):
        throws = [throw + [face] for throw in throws for face in range(1, sides + 1)]  # noqa: RUF005
    return throws


def choose(count, some):
    return choose(count - 1, some - 1) * count // some if some else 1


def ways(count, faces, kept):
    """How many throws give each sum of `kept` dice, where the earlier of `faces` are kept first."""
    if len(faces) == 1:
        return {faces[0] * kept: 1}
    sums = {}
    for alike in range(count + 1):
        taken = min(alike, kept)
        for rest, throws in ways(count - alike, faces[1:], kept - taken).items():
            points = rest + taken * faces[0]
            sums[points] = sums.get(points, 0) + throws * choose(count, alike)
    return sums


def counts(roll):
    found = {}
    for throw in every_throw(roll.count, roll.sides):
        total = roll.total(throw)
        found[total] = found.get(total, 0) + 1
    return found


def test_four_dice_without_the_lowest_have_the_well_known_counts():
    listed = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
    assert counts(Roll("4d6dl1")) == dict(zip(range(3, 19), listed))  # noqa: B905


def test_any_roll_gives_each_total_exactly_as_often_as_counting_says():
    luck = Luck(33)
    for _ in range(80):
        count = luck.pick(range(1, 8))
        sides = luck.pick([sides for sides in range(2, 101) if sides**count <= 700])
        kept, modifier = luck.pick(range(1, count + 1)), luck.pick(range(-99, 100))
        choice = luck.pick(("k", "kh", "dl", "kl", "dh"))
        number = count - kept if choice[0] == "d" else kept
        text = f"{count}d{sides}{choice}{number}{modifier:+d}"
        typed = "".join(luck.pick((c, c, c.upper(), c + " ")) for c in text)
        faces = sorted(range(1, sides + 1), reverse=choice not in ("kl", "dh"))
        if count == 1:
            exact = {face + modifier: 1 for face in faces}
        else:
            exact = {points + modifier: n for points, n in ways(count, faces, kept).items()}
        assert (Roll(typed).text, counts(Roll(typed))) == (text, exact)

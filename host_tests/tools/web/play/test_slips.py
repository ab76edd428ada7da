"""Second taps, undo, names and keys."""

import pytest
from playwright.sync_api import expect

from arcade.rules import squares

either_screen = pytest.mark.parametrize("phone", [False, True], ids=["mouse", "finger"])
PLACES = """all => all.map((control) => control.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x, y + scrollY, width, height].map(Math.round).join())"""


@either_screen
def test_a_double_tap_enters_one_roll(visit, phone):
    tab = visit("coin-dice", phone)
    tab.source("typed")
    for _ in range(3):
        tab["#typed"].fill("H 36")
        tab.double_tap("#entry button")
    assert (tab.text("#balance"), tab.text("#news")) == ("230", "Heads, 3 and 6: won 10.")


@either_screen
def test_a_double_tap_undoes_one_move_and_ticks_a_die(visit, browser, phone):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium's driver counts clicks")
    tab = visit("ten-thousand", phone)
    tab.enter("223346", "223346", "223346")
    tab.double_tap("#undo")
    assert tab.text("#turns") == "2"
    tab.enter("152344")
    tab.double_tap("#six-dice button >> nth=0")
    assert tab[".ticked"].count() == 1


@either_screen
def test_a_double_tap_on_roll_neither_busts_nor_rolls_for_the_next_player(visit, phone):
    tab = visit("ten-thousand", phone)
    tab.seat("Ann", "Bo")
    tab.page.get_by_label("Strict").check()
    for roll in (
        lambda: tab.double_tap("#roll"),
        lambda: tab.double_tap("[data-button=C]"),
        lambda: tab.twice(lambda _: tab.keys("c")),
        lambda: (tab["#roll"].focus(), tab.twice(lambda _: tab.keys("Enter"))),
    ):
        roll()
        assert len(tab.story()) == 1
        assert "Ann rolled" in tab.story()[0]
        tab.undo()


@pytest.mark.parametrize("size", [(320, 568), (390, 720), (740, 360)])
def test_what_appears_under_a_finger_ignores_it_for_a_moment(visit, size):
    tab = visit("coin-dice", size)
    tab.enter("H36")
    # Whatever the screen, put the harmful answer just where the finger is.
    box = tab["#coin-new"].bounding_box()
    place = "left: {x}px; top: {y}px; width: {width}px; height: {height}px".format(**box)
    tab.page.add_style_tag(content=f"#give-up [value=yes] {{ position: fixed; {place} }}")
    tab.double_tap("#coin-new")
    assert tab["#give-up"].is_visible()
    assert len(tab.story()) == 1
    tab.tap(*tab.middle("#coin-new"))
    expect(tab["#news"]).to_have_text("A new game.")


def test_the_tap_that_ends_a_game_does_not_start_the_next(visit):
    tab = visit("ten-thousand", phone=True)
    for roll, ticks in (("111111", "123456"), ("111123", "1234")):
        tab.enter(roll)
        tab.tick(ticks)
    tab.double_tap("#bank")
    assert tab["#prompt"].is_visible()
    assert tab.text("#prompt").startswith("10,000 points in 1 turn!")


def test_a_second_enter_neither_shades_nor_rolls(visit):
    tab = visit("squares")
    tab.seat("Ann", "Bo")
    tab.source("typed")
    tab["#typed"].fill("12")
    tab.twice(lambda _: tab.keys("Enter"))
    assert tab.story() == ["Ann rolled 1 and 2."]
    tab.keys("Enter")
    tab.source("page")
    tab.keys("c")
    tab.twice(lambda _: tab.keys("Enter"))
    assert (len(tab.story()), tab.text("#prompt")) == (4, "Ann: hold C to roll.")


def test_quick_taps_on_neighbouring_dice_and_on_the_devices_buttons_all_count(visit):
    tab = visit("ten-thousand", (320, 568))
    tab.enter("111234")
    (x, y), (next_x, _) = (tab.middle(f"#six-dice button >> nth={place}") for place in (0, 1))
    tab.twice(lambda count: tab.tap(x + 15 if count == 1 else next_x - 15, y))
    assert tab[".ticked"].count() == 2
    tab.go("device")
    tab.double_tap("[data-button=C]")
    assert tab["#digits"].get_attribute("aria-label") == "Display: 20"


@pytest.mark.parametrize("size", [(320, 568), (740, 360), False])
def test_no_control_moves_in_the_course_of_a_game(visit, size):
    tab = visit("ten-thousand", size)
    tab.seat("Grandmother Jo", coach=True)
    tab.source("typed")
    controls = tab["#table :is(button, input):not(#again, #pico *)"]
    seen = set()
    for keys in ("", "7", "111111", "fghjkl", "111123", "fghj", "u", "r"):
        tab.enter(keys) if keys in ("7", "111111", "111123") else tab.keys(*keys)
        seen.add(tuple(controls.evaluate_all(PLACES)))
    assert len(seen) == 1


@pytest.mark.parametrize(
    ("place", "keys", "first"),
    [
        ("squares", ["c", "Enter"] * 2, "Player 1's roll, "),
        ("ten-thousand", "c", "Player 1's roll, "),
        ("coin-dice", "cccc", " and "),
    ],
)
def test_undo_and_redo_are_alike_in_every_game_and_outlive_a_reload(visit, place, keys, first):
    tab = visit(place, script="")
    tab.keys(*keys)
    played, story = tab.saved(place)["history"], tab.story()
    tab.reload()
    assert tab.story() == story
    for _ in keys:
        name = tab.text("#undo small")
        tab.undo()
        assert tab.text("#news > span >> nth=0") == f"Undone: {name}."
        assert tab.text("#redo small") == name
    assert (tab.story(), first in name) == ([], True)
    tab.reload()
    tab.keys(*"r" * len(keys))
    assert (tab.saved(place)["history"], tab.story()) == (played, story)


def test_after_a_refused_entry_undo_clears_it_and_keeps_the_good_one(visit):
    tab = visit("coin-dice")
    tab.enter("H36", "H37")
    assert tab.text("#undo") == "Undo the refused entry"
    tab.undo()
    assert (tab.text("#balance"), tab["#typed"].input_value()) == ("210", "")
    assert tab.text("#undo") == "Undo Heads, 3 and 6"


def test_the_keys_of_squares_work_after_a_typed_roll_a_reload_and_an_undo(visit):
    tab = visit("squares")
    tab.seat("Ann", "Bo")
    tab.enter("12")
    for before in (lambda: None, tab.undo, lambda: (tab.undo(), tab.reload())):
        before()
        tab.keys("ArrowRight", "Enter")
        (line,) = tab.saved("squares")["lines"]
        assert line in squares.Game(2).lines_for(1)


def test_names_are_remembered_for_other_games_and_can_be_edited_in_mid_game(visit):
    tab = visit("squares")
    tab.seat("Ann", "Bo")
    tab.enter("12")
    tab.button("Edit names").click()
    tab.keys(*"Anna", "Enter", "Enter", "Enter")
    expect(tab["#prompt"]).to_have_text("Anna: shade a side of any 1.")
    assert tab.story() == ["Anna rolled 1 and 2."]
    tab.undo()
    tab.reload()
    assert tab.text("#prompt") == "Anna: type the roll."

    tab.go("ten-thousand")
    tab.button("Change players").click()
    for _ in range(2):
        tab.button("Add a player").click()
    assert [field.input_value() for field in tab["#seats li > input"].all()] == ["Anna", "Bo", ""]


def test_enter_moves_through_the_names_and_starts_no_game(visit):
    tab = visit("squares")
    tab.button("New game").click()
    tab.keys(*"Ann", "Enter", *"Bo", "Tab", "Enter")
    expect(tab.button("Start")).to_be_focused()
    assert tab.storage() == {}
    tab.keys("Enter")
    expect(tab["#players .name"]).to_have_text(["Ann", "Bo"])


def test_a_right_to_left_name_stays_at_the_start_of_its_sentence(visit):
    tab = visit("squares")
    tab.seat("Ann", "שרה", computers=(1,))
    tab.keys("c", "Enter")
    name, dice = tab["#story li"].first.evaluate("""line => {
        const range = new Range();
        range.setStart(line.lastChild, 2), range.setEnd(line.lastChild, 3);
        return [line.querySelector("bdi"), range].map((part) => part.getBoundingClientRect().x);
    }""")
    assert tab.story()[-1].startswith("שרה (")
    assert name < dice

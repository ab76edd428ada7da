"""Wherever the focus is, a typed roll is entered, and no dice are rolled."""

import pytest


def type_roll(tab, text):
    tab.page.keyboard.type(text)
    tab.keys("Enter")


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "finger"])
def test_squares_takes_a_typed_roll_after_a_click_an_undo_and_a_reload(visit, phone):
    tab = visit("squares", phone)
    tab.seat("Ann", "Bo")
    type_roll(tab, "25")
    tab.tap(*tab.middle(".legal >> nth=0"))
    type_roll(tab, "14")
    tab.tap(*tab.middle("#undo"))
    type_roll(tab, "3 and 6")
    tab.tap(*tab.middle(".legal >> nth=0"))
    tab.reload()
    type_roll(tab, "tt61")  # the first T leads to the field, and the second is not typed there
    assert tab.saved("squares")["rolls"] == ["25", "36", "61"]


def test_in_coin_dice_t_is_tails_and_a_space_does_not_roll(visit):
    tab = visit("coin-dice")
    type_roll(tab, "H 36")
    tab.page.keyboard.type("h 12")
    tab.button("Enter roll").click()
    type_roll(tab, "T 36")
    tab.undo()
    type_roll(tab, "44 tails")
    tab.reload()
    type_roll(tab, "t 21")
    assert tab.saved("coin-dice")["throws"] == ["H36", "H12", "T44", "T21"]


def test_in_ten_thousand_figures_begin_a_roll_once_typed_dice_are_kept_with_the_mouse(visit):
    tab = visit("ten-thousand")
    type_roll(tab, "152344")
    tab["#six-dice button >> nth=0"].click()
    type_roll(tab, "55234")
    tab.undo()
    type_roll(tab, "11234")
    assert tab.saved("ten-thousand")["faces"] == [1, 1, 1, 2, 3, 4]
    tab.button("Tick these").click()
    tab.keys("Escape", "4")  # back to ticking
    assert tab["#six-dice button >> nth=3"].get_attribute("class") == "ticked"


@pytest.mark.parametrize("too_soon", [False, True])
def test_text_in_the_field_survives_ticking_a_die_and_escape_clears_it(visit, too_soon):
    tab = visit("ten-thousand")
    type_roll(tab, "152344")
    tab.keys(*"t55234", *["Enter"] * too_soon)
    tab["#six-dice button >> nth=0"].click()
    tab.keys("Enter")
    assert tab.saved("ten-thousand")["faces"] == [1, 5, 5, 2, 3, 4]
    tab.keys(*"t66", "Escape", "2")
    assert (tab["#typed"].input_value(), tab[".ticked"].count()) == ("", 1)

"""The TM1637's PIO program on an emulator's, heard by a model of the module."""

import pytest

from arcade.settings import parse
from emulator.tm1637 import TM1637
from support.wirings import WIRINGS

SETTINGS = parse(WIRINGS["tm1637"].encode())
PICTURE, SHAPES = (0xDB86, 0xE6CF), [0x06, 0x5B, 0x4F, 0x66]  # 1234, sent with every dot


def started(chip, **module):
    from arcade.pico.tm1637 import Display

    module = TM1637(chip.mcu, SETTINGS["DISPLAY_PINS"], **module)
    display = Display(SETTINGS)
    chip.scan(10_000)
    return display, module


# The data sheet's 100 pF, the common 10 nF, and that with a fifth more on one line than is marked.
@pytest.mark.parametrize("rise_us", [(1.2, 1.2), (120, 120), (96, 144), (144, 96)])
def test_a_picture_arrives_within_12_ms_with_no_colon(chip, rise_us):
    display, module = started(chip, rise_us=rise_us)
    assert not module.on
    display.show(0x3F3F)
    chip.scan(25_000)
    before_ms, answers = chip.ms, module.answers
    display.show(*PICTURE)
    assert chip.ms == before_ms
    chip.scan(12_000)
    assert module.shapes == SHAPES
    chip.scan(13_000)
    assert (module.answers - answers, module.faults) == (9, [])


def test_a_six_digit_module_reads_from_the_left_with_its_outer_digits_dark(chip, wire):
    driver, settings, module = wire(WIRINGS["tm1637_six"])
    driver.Display(settings).show(*PICTURE)
    chip.scan(35_000)
    assert [module.memory[address] for address in (2, 1, 0, 5, 4, 3)] == [0, *SHAPES, 0]
    assert (module.shapes, module.faults) == (SHAPES, [])


def test_the_model_fails_on_wires_that_are_too_slow(chip):
    display, module = started(chip, rise_us=(200, 200))
    display.show(*PICTURE)
    chip.scan(25_000)
    assert module.shapes != SHAPES


def test_each_brightness_is_one_of_the_modules_and_wakes_no_dark_display(chip):
    display, module = started(chip)
    display.dim(3)
    chip.scan(4000)
    assert not module.on
    display.show(*PICTURE)
    chip.scan(25_000)
    assert module.brightness == 3
    for brightness in range(1, 9):
        display.dim(brightness)
        chip.scan(3000)
        assert (module.brightness, module.shapes) == (brightness, SHAPES)


def test_4_ms_after_it_is_no_longer_busy_it_is_dark_with_both_lines_let_go(chip):
    display, module = started(chip)
    display.show(*PICTURE)
    display.show(0)
    while display.busy():
        chip.scan(50)
    chip.scan(4000)
    assert (module.on, module.faults) == (False, [])
    assert not any(chip.mcu.gpio[pin].output_enable for pin in (26, 27))


def test_a_module_that_lost_its_power_comes_back(chip):
    display, module = started(chip)
    module.power()
    display.show(0x3F3F)
    display.show(*PICTURE)
    chip.scan(50_000)
    assert module.shapes == SHAPES


@pytest.mark.parametrize("us", range(0, 23_000, 2900))
def test_switching_off_in_the_middle_of_a_picture_is_clean(chip, us):
    from arcade.pico.tm1637 import switch_off

    display, module = started(chip)
    display.show(*PICTURE)
    chip.scan(us)
    switch_off(SETTINGS)
    assert (module.on, module.faults, chip.running) == (False, [], False)


@pytest.mark.parametrize("level", [False, True])
def test_with_no_module_and_even_with_shorted_lines_nothing_hangs(chip, level):
    from arcade.pico.tm1637 import Display, switch_off

    chip.external |= {26: level, 27: level}
    display = Display(SETTINGS)
    for picture in range(1, 10):
        display.show(picture)
    chip.scan(25_000)
    assert not display.busy()
    switch_off(SETTINGS)
    assert chip.ms < 300

"""The scanned displays: their PIO programs and DMA channels on an emulator's, seen at the pins."""

import random
import sys
from itertools import count, groupby, pairwise

import pytest

from drawing.currents import DIGIT_SHARE
from emulator.shift_register import ShiftRegisters
from support.wirings import WIRINGS

SHAPES = [0b01001011, 0b10110100, 0b11100001, 0b00011110]
PICTURE = (0xB44B, 0x1EE1)
ANODE = "COMMON_ANODE = True\n"
REGISTER = 'DISPLAY = "74hc595"\nDISPLAY_PINS = (28, 0, 7)\n'
# The wiring, its refreshes in a second, and whether a whole digit is lit at a time.
SCANS = {
    "default": ("", 2000, True),
    "anode, crossed": (ANODE + "SEGMENT_PINS = 7,0,5,2,28,4,1,6\nDIGIT_PINS = 27,26", 2000, True),
    "no transistors": (WIRINGS["no transistors"], 2000, False),
    "no dot": (WIRINGS["no dot"], 2000, True),
    "four digits": (WIRINGS["four digits"], 1000, True),
    "four anodes": (WIRINGS["four digits"] + ANODE + "DIGIT_TRANSISTORS = False", 1000, False),
    "74hc595": (WIRINGS["74hc595"], 625, False),
    "74hc595, transistors": (REGISTER, 1250, True),
    "pico_8seg_led": (WIRINGS["pico_8seg_led"], 625, True),
    "two_registers": (WIRINGS["two_registers"], 625, True),
    "four of eight": (REGISTER + "DIGIT_PINS = None\nDIGIT_ORDER = 7, 0, 5, 2", 625, True),
    "gpio 29": (WIRINGS["clone with a buzzer module"], 2000, True),
    "two registers, anode": (REGISTER + ANODE + "DIGIT_PINS = None", 625, True),
}
each_scan = pytest.mark.parametrize("config", [scan[0] for scan in SCANS.values()], ids=SCANS)


def refreshes(flashes):
    """The flashes of each whole refresh."""
    starts = [at for at in range(1, len(flashes)) if flashes[at].digit < flashes[at - 1].digit]
    return [flashes[start:end] for start, end in pairwise(starts)]


@pytest.mark.parametrize(("config", "hz", "whole"), SCANS.values(), ids=SCANS)
def test_the_digits_take_equal_turns_at_each_brightness(chip, wire, config, hz, whole):
    driver, settings, digits = wire(config)
    display = driver.Display(settings)
    display.show(*PICTURE)
    shapes = [shape & (0xFF if settings.dots else 0x7F) for shape in SHAPES[: settings.digits]]
    masks = [0xFF] if whole else [1 << bit for bit in range(8)]
    slots = [(digit, shape & mask) for digit, shape in enumerate(shapes) for mask in masks]
    for brightness in (8, 1, 5):
        display.dim(brightness)
        chip.scan(5e6 / hz)
        first, second = refreshes(digits.flashes)[-2:]
        assert [(flash.digit, flash.segments) for flash in second] == slots
        assert 1000 / (second[0].start_ms - first[0].start_ms) == pytest.approx(hz, 0.002)
        lit_ms = 1000 / hz / len(slots) * brightness * 2 / 19
        assert [f.end_ms - f.start_ms for f in second] == pytest.approx([lit_ms] * len(slots), 0.01)
    assert (digits.shapes, digits.ghosts, digits.faults) == (shapes, 0, [])


def test_the_battery_calculation_uses_the_share_of_time_that_a_digit_is_lit(chip, wire):
    driver, settings, digits = wire("")
    driver.Display(settings).show(*PICTURE)
    chip.scan(3000)
    flash, _, again = digits.flashes[-3:]
    share = (flash.end_ms - flash.start_ms) / (again.start_ms - flash.start_ms)
    assert share == pytest.approx(DIGIT_SHARE, 0.001)


@pytest.mark.parametrize("config", ["", WIRINGS["four digits"], WIRINGS["pico_8seg_led"]])
def test_no_refresh_mixes_two_pictures_however_fast_they_come(chip, wire, monkeypatch, config):
    driver, settings, digits = wire(config)
    display = driver.Display(settings)
    luck, write = random.Random(1), type(chip).__setitem__
    monkeypatch.setattr(type(chip), "__setitem__", lambda *it: write(*it) or chip.scan(40))
    for shape in range(1, 200):
        display.show(shape * 0x101, shape * 0x101)
        chip.scan(luck.choice([0, 0, 100, 400]))
    seen = [{flash.segments for flash in refresh} for refresh in refreshes(digits.flashes)]
    assert {len(shapes) for shapes in seen} == {1}
    order = [shape for (shape,), _ in groupby(seen)]
    assert len(order) > 20
    assert order == sorted(order)


@each_scan
def test_it_starts_dark_and_within_4_ms_of_a_dark_picture_selects_no_digit(chip, wire, config):
    driver, settings, digits = wire(config)
    display = driver.Display(settings)
    chip.scan(2000)
    assert not any(flash.segments for flash in digits.flashes)
    display.show(*PICTURE)
    chip.scan(2000)
    display.show(7 << 16)  # only the LEDs
    shown_ms = chip.ms
    chip.scan(6000)
    assert digits.flashes[-1].end_ms < shown_ms + 2
    assert (digits.selected, chip.busy_channels) == (0, [])


@each_scan
def test_a_picture_at_any_moment_after_the_dark_comes_whole(chip, wire, config):
    driver, settings, digits = wire(config)
    display = driver.Display(settings)
    for us in (0, 130, 470, 990, 1700):
        display.show(0)
        chip.scan(us)
        seen = len(digits.flashes)
        display.show(*PICTURE)
        chip.scan(3500)
        assert len(digits.flashes) > seen
        assert digits.shapes[:2] == [0x4B, 0xB4 if settings.dots else 0x34]
    assert (digits.ghosts, digits.faults) == (0, [])


def test_the_diyables_module_gets_the_bytes_that_its_makers_library_sends(chip, wire):
    driver, settings, _ = wire(WIRINGS["two_registers"])
    words = []
    ShiftRegisters(chip.mcu, settings["DISPLAY_PINS"], words.append, [])
    driver.Display(settings).show(*PICTURE)
    chip.scan(1600)
    sent = [divmod(word, 256) for word in words if word != 0xFF00]
    assert sent[:4] == [(shape ^ 0xFF, 8 >> digit) for digit, shape in enumerate(SHAPES)]


@each_scan
def test_switched_off_at_any_moment_it_is_dark_and_can_start_again(chip, wire, config):
    driver, settings, digits = wire(config)
    for us in range(0, 500, 110):
        driver.Display(settings).show(*PICTURE)
        chip.scan(2000 + us)
        assert any(digits.shapes)
        driver.switch_off(settings)
        chip.scan(7000)
        assert (any(digits.shapes), digits.selected) == (False, 0)
        assert (chip.running, chip.channels) == (False, [])
    assert digits.faults == []


@pytest.mark.parametrize("config", ["", WIRINGS["pico_8seg_led"], WIRINGS["tm1637"]])
def test_ctrl_c_at_any_line_of_the_start_leaves_it_dark_and_stopped(chip, wire, config):
    driver, settings, part = wire(config)
    lines = set()

    def interrupt_at_a_new_line(frame, event, _):
        if "arcade" not in frame.f_globals.get("__name__", ""):
            return None
        if event == "line" and (frame.f_code, frame.f_lineno) not in lines:
            lines.add((frame.f_code, frame.f_lineno))
            raise KeyboardInterrupt
        return interrupt_at_a_new_line

    for attempt in count():
        tracer, known = sys.gettrace(), len(lines)
        sys.settrace(interrupt_at_a_new_line)
        try:
            driver.Display(settings).show(*PICTURE)
        except KeyboardInterrupt:
            pass
        finally:
            sys.settrace(tracer)
        driver.switch_off(settings)
        chip.run(7000)
        assert (any(part.shapes), chip.running) == (False, False)
        assert not chip.busy_channels
        chip.channels.clear()  # the collector closes those that were only claimed
        if len(lines) == known:
            assert attempt > 20
            break


def test_starting_again_fills_neither_the_instruction_memory_nor_the_channels(chip, wire):
    driver, settings, digits = wire("")
    for _ in range(4):
        driver.Display(settings).show(0x5B06)
    chip.scan(2000)
    assert (len(chip.programs[0]), len(chip.channels), digits.shapes) == (1, 2, [0x06, 0x5B])


def test_the_model_sees_a_ghost_where_the_gap_is_too_short_for_a_transistor(chip, wire):
    driver, settings, digits = wire("")
    driver.Display.DIGITS_HZ *= 2
    driver.Display(settings).show(*PICTURE)
    chip.scan(2000)
    assert digits.ghosts

import pytest

from arcade.selftest import SEGMENT_MS, STEP_MS, steps
from support.playing import device, heard, seen

FOUR = "DIGIT_PINS = (10, 11, 12, 17)\n"
NO_DOTS = "SEGMENT_PINS = range(2, 9)\n"


@pytest.fixture
def testing():
    started = device(config="MUTE = True\nIDLE_SECONDS = 1")
    started.press("C")
    started.power()
    return started


def test_the_self_test_lights_every_segment_and_led_alone(testing):
    testing.release("C")
    pictures = [picture for picture, _ in testing.watch(sum(step[3] for step in steps()) + 100)]
    assert pictures[0] == 0xFFFF
    assert pictures[1:17] == [1 << bit for bit in range(16)]
    assert pictures[18:21] == [4 << 16, 2 << 16, 1 << 16]
    assert testing.display == "00"


def test_the_self_test_beeps_even_when_muted(testing):
    assert heard(testing, 21_000) == [4000]


def test_the_self_test_echoes_each_button(testing):
    testing.release("C")
    testing.wait(sum(step[3] for step in steps()[:-1]) + 100)
    for button, shown in (("A", "A "), ("B", "b "), ("C", "C ")):
        assert testing.display == "--"
        testing.press(button)
        testing.wait(10)
        assert testing.display == shown
        testing.release(button)
        testing.wait(20)


def test_a_shorted_c_shows_in_the_self_test_and_cannot_trap_the_device(testing):
    assert seen(testing, 60_000).endswith(" C 00")


@pytest.mark.parametrize(
    ("config", "eights", "segments", "order"),
    [
        ("", "8.8.", 8, "12"),
        (NO_DOTS, "88", 7, "12"),
        (FOUR, "8.8.8.8.", 8, "1234"),
        (FOUR + NO_DOTS, "8888", 7, "1234"),
        ('DISPLAY = "tm1637"\nDISPLAY_PINS = (26, 27)', "8888", 7, "1234"),
    ],
)
def test_it_lights_each_segment_that_there_is_and_no_other(config, eights, segments, order):
    started = device(config=config)
    started.press("C")
    started.power()
    assert started.display == eights
    started.wait(STEP_MS + 10)
    for digit in range(len(order)):
        for segment in range(segments):
            assert started.board.picture | started.board.more << 16 == 1 << 8 * digit + segment
            started.wait(SEGMENT_MS)
    assert started.display == order


@pytest.mark.parametrize("after_ms", [100, 5000, 19_000])
def test_a_hold_of_c_ends_it_and_a_tap_does_not(testing, after_ms):
    testing.release("C")
    testing.wait(after_ms)
    testing.tap("C")
    assert "self-test" in testing.hint
    testing.hold("C", 2100 if "buttons" in testing.hint else 550)
    assert (seen(testing, 900), testing.board.hz, testing.leds) == ("00", 0, [])


def test_slow_work_cuts_no_step_short(testing):
    testing.stall(STEP_MS + 3 * SEGMENT_MS)
    testing.wait(1)
    assert testing.watch(2 * SEGMENT_MS) == [(0b01, SEGMENT_MS), (0b10, SEGMENT_MS)]

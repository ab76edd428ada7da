"""`main.py`'s whole path on a fake chip, until a Ctrl-C at a chosen moment."""

import io
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from arcade.selftest import steps
from arcade.settings import DISPLAYS, MAX_BYTES, parse
from arcade.ui import tunes
from emulator.panel import Panel
from pico_arcade.sim.board import Memory
from support.wirings import WIRINGS

OUTPUTS = [*range(2, 12), 16, 18, 19, 20]


@pytest.fixture
def pico(chip, monkeypatch):
    from arcade import pico
    from arcade.pico import board, serial, start

    def run(config, ms, events=(), call=start.start):
        """Each event is (ms, function). Ctrl-C arrives after `ms`."""
        pending = sorted(events, key=lambda event: event[0])

        def pass_us(us):
            chip.run(us)
            while pending and pending[0][0] <= chip.us // 1000:
                pending.pop(0)[1]()
            if chip.us >= ms * 1000:
                raise KeyboardInterrupt

        def sleep_us(us):
            if us > 1000:
                chip.waits.add("sleep_ms")  # as MicroPython's does
            (pass_us if chip.us < ms * 1000 else chip.scan)(us)

        def read(name, mode):
            if isinstance(config, OSError):
                raise config
            return io.BytesIO(config.encode())

        clock = SimpleNamespace(
            ticks_ms=lambda: chip.us // 1000,
            ticks_us=lambda: pass_us(100) or chip.us,
            sleep_ms=lambda ms: chip.waits.add("sleep_ms") or pass_us(ms * 1000),
            sleep_us=sleep_us,
        )
        chip.on_sleep = lambda: chip.sleeps[-1][1] if chip.sleeps else look(chip, 7).strip()
        chip.panel = Panel(chip, parse(b"" if isinstance(config, OSError) else config.encode()))
        chip.waits, chip.collections = set(), []
        for module in (pico, board, serial):
            monkeypatch.setattr(module, "time", clock)
        monkeypatch.setattr(board, "Files", lambda _: Memory())
        monkeypatch.setattr(board.gc, "collect", lambda: chip.collections.append(chip.us // 1000))
        monkeypatch.setattr(start, "open", read, raising=False)
        with pytest.raises(KeyboardInterrupt):
            call()
            raise KeyboardInterrupt

    return run


def look(chip, ms=2):
    """What the digits show, once they have been refreshed for a while."""
    chip.scan(ms * 1000)
    return chip.panel.display


def contact(chip, pin, start_ms, ms, level=0):
    return [
        (start_ms, lambda: chip.external.update({pin: level})),
        (start_ms + ms, lambda: chip.external.pop(pin)),
    ]


def test_usb_putting_back_the_old_settings_of_gpio_15_does_not_lose_its_pull_up(chip):
    from arcade.pico.contacts import Contacts

    contacts = Contacts(parse(b""))
    chip.pins[15] = [None, None, 0]
    contacts.start()
    assert (chip.pins[15][:2], contacts.edge()) == (["in", "up"], (0, 0))


@pytest.mark.parametrize("config", ["", FileNotFoundError(2, "no config")])
def test_button_c_alone_reaches_go_and_a_roll(chip, pico, config):
    shown = []
    looks = [(ms, lambda: shown.append(look(chip))) for ms in (5, 700, 900, 1600)]
    pico(config, 2000, looks + contact(chip, 15, 10, 750) + contact(chip, 15, 1000, 100))
    assert shown[:3] == ["00", "05", "Go"]
    assert set(shown[3]) <= set("123456")
    assert [chip.pins[pin][:2] for pin in (13, 14, 15)] == [["in", "up"]] * 3


def test_the_leds_are_red_yellow_green_in_the_order_of_their_setting(chip, pico):
    lit = []
    times = [sum(step[3] for step in steps()[:count]) + 100 for count in (18, 19, 20)]
    looks = [(ms, lambda: lit.append([chip.pins[p][2] for p in (18, 19, 20)])) for ms in times]
    chip.external[15] = 0
    pico("", times[-1] + 1, looks)
    assert lit == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]


@pytest.mark.parametrize("anode", [False, True])
def test_ctrl_c_leaves_the_digits_dark_and_the_piezo_low(chip, pico, anode):
    duties = []
    listen = (14, lambda: duties.append(chip.duty))
    pico(f"COMMON_ANODE = {anode}", 14, [listen, *contact(chip, 13, 10, 50)])
    assert duties == [0x8000]
    assert (chip.running, chip.channels) == (False, [])
    assert [chip.pins[pin] for pin in OUTPUTS] == [["out", None, anode and p < 12] for p in OUTPUTS]


def test_parts_set_to_none_leave_their_pins_alone(chip, pico):
    config = "BUTTON_A_PIN = BUTTON_B_PIN = PIEZO_PIN = LED_PINS = None"
    shown = []
    pico(config, 1000, [*contact(chip, 15, 10, 750), (900, lambda: shown.append(look(chip)))])
    assert shown == ["Go"]
    assert sorted(chip.pins) == [*range(2, 12), 15, 24]


@pytest.mark.parametrize("config", ["DIGIT_PINS = (0, 1", "BUTON_C_PIN = 1", OSError(5, "EIO")])
def test_wiring_in_doubt_drives_no_pin_but_the_picos_own_led(chip, pico, capsys, config):
    levels = []
    pico(config, 3000, [(ms, lambda: levels.append(chip.pins["LED"][2])) for ms in (100, 300, 500)])
    assert (list(chip.pins), chip.running, levels) == (["LED"], False, [1, 0, 1])
    assert capsys.readouterr().out.startswith("E2 config.py: ")


@pytest.mark.parametrize("stuck", [{}, {13: 0}, {14: 0}])
def test_on_batteries_it_sleeps_dark_and_silent_and_any_button_can_wake_it(chip, pico, stuck):
    chip.external |= stuck
    pico("IDLE_SECONDS = 1", 1200)
    assert set(chip.sleeps) == {(1000, "", 0)}
    assert set(chip.handlers) >= {13, 14, 15}


def test_with_a_computer_it_goes_dark_but_stays_reachable(chip, pico):
    chip.computer = True
    shown = []
    pico("IDLE_SECONDS = 1", 1200, [(1100, lambda: shown.append(look(chip, 7)))])
    assert (shown, chip.sleeps) == (["  "], [])


def cable(chip, plugged):
    """A genuine Pico senses USB power on GPIO 24."""
    chip.external[24] = chip.computer = plugged
    chip.handlers[24](None)


@pytest.mark.parametrize("board", ["Pico", "Pico W", "clone"])
@pytest.mark.parametrize("suspend_ms", [500, 1200], ids=["in play", "in the dark"])
def test_it_stays_reachable_while_its_computer_is_suspended(chip, pico, board, suspend_ms):
    chip.computer = True
    chip.external[24] = board == "Pico"
    if board == "Pico W":
        chip.board.WL_GPIO2 = object()
    pico("IDLE_SECONDS = 1", 8000, [(suspend_ms, lambda: setattr(chip, "computer", False))])
    assert chip.sleeps == []


def test_plugged_into_a_computer_that_is_already_suspended_it_stays_reachable(chip, pico):
    chip.external[24] = 1
    pico("IDLE_SECONDS = 1", 8000)
    assert chip.sleeps == []


def test_on_cells_it_sleeps_only_while_the_cable_is_out(chip, pico):
    slept = []
    moves = [(100, True), (500, False), (1200, True), (1400, False)]
    events = [(ms, partial(cable, chip, plugged)) for ms, plugged in moves]
    events += [(ms, lambda: slept.append(len(chip.sleeps))) for ms in (1210, 1390, 1500)]
    pico("IDLE_SECONDS = 1", 1600, events)
    assert 0 < slept[0] == slept[1] < slept[2]


def test_a_clone_whose_button_is_on_gpio_24_sleeps(chip, pico):
    pico("BUTTON_C_PIN = 24\nIDLE_SECONDS = 1", 1200)
    assert chip.sleeps
    assert chip.pins[24][1] == "up"


def test_a_slip_in_a_preference_shows_e2_and_then_plays_with_the_files_wiring(chip, pico, capsys):
    shown = []
    looks = [(ms, lambda: shown.append(look(chip, 35))) for ms in (100, 2300)]
    pico(WIRINGS["tm1637"] + "MUTE = yes\nBRIGHTNESS = 50%", 2400, looks)
    assert shown == [" E2 ", " 00 "]
    assert "`MUTE = yes`" in capsys.readouterr().out


def test_a_board_with_no_led_says_what_is_wrong_and_drives_nothing(chip, pico, capsys):
    del chip.board.LED
    pico("DIGIT_PINS = (0, 1", 100)
    assert (chip.pins, capsys.readouterr().out[:14]) == ({}, "E2 config.py: ")


def test_a_config_that_is_too_large_is_not_read_whole(chip, monkeypatch):
    from arcade.pico import start

    file = io.BytesIO(b"#" * 500_000)
    file.close = lambda: None
    monkeypatch.setattr(start, "open", lambda *_: file, raising=False)
    assert "too large" in start.read_settings().problems[0]
    assert file.tell() == MAX_BYTES + 1


def test_a_warning_is_not_printed(chip, pico, capsys):
    config = WIRINGS["clone with a buzzer module"]
    pico(config, 100)
    assert parse(config.encode()).warnings
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("rests_high", [False, True])
def test_the_piezo_rests_at_its_level_in_play_and_after_ctrl_c(chip, pico, rests_high):
    pico(f"PIEZO_RESTS_HIGH = {rests_high}", 100)
    assert (chip.duty, chip.pwm_inverted) == (0, rests_high)
    assert not chip.panel.piezo_driven


def test_it_does_not_sleep_while_a_tm1637_has_commands_to_come(chip, pico):
    before = []
    events = [(1100, lambda: before.extend(chip.sleeps)), (1101, lambda: chip.scan(30_000))]
    pico(WIRINGS["tm1637"] + "IDLE_SECONDS = 1", 1200, events)
    assert (before, set(chip.sleeps)) == ([], {(1000, "", 0)})


@pytest.mark.parametrize("wiring", WIRINGS)
def test_each_wiring_loads_its_driver_counts_a_tap_and_is_dark_after_ctrl_c(chip, pico, wiring):
    settings, shown = parse(WIRINGS[wiring].encode()), []
    pin, closed = settings["BUTTON_C_PIN"], settings["BUTTONS_TO_3V3"]
    wait_ms = 4 if settings["DIGIT_PINS"] else 35  # a module may be slow
    looks = [(ms, lambda: shown.append(look(chip, wait_ms))) for ms in (5, 300)]
    pico(WIRINGS[wiring], 400, looks + contact(chip, pin, 100, 50, closed))
    assert shown == [text.center(settings.digits) for text in ("00", "10")]
    assert (look(chip, 7).strip(), chip.running, chip.channels) == ("", False, [])
    drivers = {kind["driver"] for kind in DISPLAYS.values()}
    loaded = {driver for driver in drivers if f"arcade.pico.{driver}" in sys.modules}
    assert loaded - {"display"} == {settings.display["driver"]} - {"display"}


def test_every_kind_of_display_has_a_wiring_to_test():
    assert {parse(config.encode())["DISPLAY"] for config in WIRINGS.values()} == set(DISPLAYS)


@pytest.mark.parametrize("computer", [False, True])
def test_a_pico_w_sleeps_unless_a_computer_is_there_and_leaves_its_radio_off(chip, pico, computer):
    chip.board.WL_GPIO2, chip.computer = object(), computer
    pico("IDLE_SECONDS = 1", 1200)
    assert bool(chip.sleeps) != computer
    assert not {"WL_GPIO2", 23, 24, 25, 29} & set(chip.pins)


@pytest.mark.parametrize("config", ["IDLE_SECONDS = 1", "DIGIT_PINS = (0, 1", WIRINGS["tm1637"]])
def test_a_pico_2_never_calls_sleep_ms(chip, monkeypatch, request, config):
    monkeypatch.setattr(sys.implementation, "_machine", "Pico2 with RP2350")
    chip.mcu.peripherals[0x400B0] = chip.mcu.peripherals[0x40054]  # where it has its timer
    chip.mcu.peripherals[0x40028] = chip.mcu.peripherals[0x40014]  # and its pins
    request.getfixturevalue("pico")(config, 1500, contact(chip, 13, 10, 50))
    assert chip.waits == set()
    assert bool(chip.sleeps) == ("IDLE" in config)


def test_the_piezo_sounds_each_note_at_its_pitch(chip, pico):
    heard = set()
    listens = [(ms, lambda: chip.duty and heard.add(chip.hz)) for ms in range(2000)]
    pico("", 2000, listens + contact(chip, 15, 10, 750) + contact(chip, 15, 1000, 100))
    assert heard >= {hz for hz, _ in tunes.CLICK + tunes.SETTLE if hz}


def test_garbage_is_collected_after_each_release_and_never_while_waiting(chip, pico):
    pico("", 1000, contact(chip, 13, 100, 50) + contact(chip, 13, 500, 50))
    assert [ms // 50 for ms in chip.collections] == [3, 11]


def test_the_noise_is_the_ring_oscillators_and_the_clocks(chip, monkeypatch):
    from arcade.pico import board

    def noise(oscillator, us):
        monkeypatch.setattr(board.os, "urandom", lambda count: bytes([oscillator] * count))
        monkeypatch.setattr(board, "time", SimpleNamespace(ticks_us=lambda: us))
        return board.noise()

    assert len({noise(1, 1), noise(2, 1), noise(1, 2)}) == 3
    assert noise(7, 1).count(7) >= 32


def test_the_hosts_self_test_reports_each_step_and_returns(chip, pico):
    from arcade.pico.start import selftest

    reported = []
    pico("", 60_000, call=lambda: reported.append(selftest(reported.append)))
    assert reported == [step[0] for step in steps()] + [None]
    assert not chip.running

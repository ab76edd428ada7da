"""The Raspberry Pi Pico as a board for the console."""

import gc
import os
import sys
import time

from machine import PWM, Pin, lightsleep, mem32

from arcade import Any, Callable, Display, Settings
from arcade.files import Files
from arcade.pico import SOF_RD, wait_ms
from arcade.pico.contacts import Contacts
from arcade.pico.serial import Serial

HALF_OF_THE_TIME = 0x8000

NAP_MS = 1000  # without a timeout no pin could end the sleep, and USB would never be noticed
VBUS_PIN = 24  # high while a Pico has USB power
BOTH_EDGES = Pin.IRQ_FALLING | Pin.IRQ_RISING
TIMER_INTF_SET = 0x4005603C  # on an RP2040, writing an alarm's bit here forces its interrupt
ALARM_3 = 1 << 3


def noise() -> bytes:
    # The clock is for a stuck oscillator: no two evenings' first rolls share a microsecond.
    return bytes(os.urandom(32)) + str(time.ticks_us()).encode()


class PicoBoard:
    """arcade/board.py says what each call does. Several are simply another object's, for speed."""

    def __init__(self, settings: "Settings", display: "Display", contacts: Contacts) -> None:
        self.storage = Files("/")
        self.serial = Serial()
        self.ticks_ms: Callable[[], Any] = time.ticks_ms
        self.ticks_us: Callable[[], Any] = time.ticks_us
        self.edge = contacts.edge
        self.has_edge = contacts.has_edge
        self.dim = display.dim
        self.noise = noise
        self.tidy: Callable[[], Any] = gc.collect
        self._leds = [Pin(pin, Pin.OUT, value=0) for pin in settings["LED_PINS"] or ()]
        self._lit = 0
        self._piezo = None
        if settings["PIEZO_PIN"] is not None:
            pin, rests_high = Pin(settings["PIEZO_PIN"]), settings["PIEZO_RESTS_HIGH"]
            self._piezo = PWM(pin, freq=1000, duty_u16=0, invert=rests_high)
        self._display = display
        self._sleeper = Sleeper(settings, contacts)

    def show(self, picture: int, more: int = 0) -> None:
        self._display.show(picture, more)
        lit = picture >> 16  # the LEDs' bits are above the two digits'
        if lit != self._lit:
            self._lit = lit
            bit = 0b100  # the red LED's; yellow and green have the next two down
            for led in self._leds:
                led.value(lit & bit)
                bit >>= 1

    def tone(self, hz: int) -> None:
        if self._piezo:
            if hz:
                self._piezo.freq(hz)
            self._piezo.duty_u16(HALF_OF_THE_TIME if hz else 0)

    def log(self, text: str) -> None:
        print(text)

    def nap(self) -> None:
        if not self._display.busy():
            self._sleeper.nap()


class Sleeper:
    """Light sleep, without locking a computer out and without waking a Pico W's radio.

    MicroPython's `lightsleep` stops the USB clock. A computer that was suspended or restarting
    would then get no answer when it came back. So the Pico sleeps only where there is no computer.
    """

    def __init__(self, settings: "Settings", contacts: Contacts) -> None:
        self._contacts = contacts
        self._last_frame = 0  # of a computer that has been unplugged. Any other is still there.
        self._vbus = None
        # On a Pico W that pin is the radio's, and on a clone the builder may have a use for it.
        if not hasattr(Pin.board, "WL_GPIO2") and VBUS_PIN not in settings.owners:
            self._vbus = Pin(VBUS_PIN, Pin.IN, Pin.PULL_DOWN)
            self._vbus.irq(self._cable_moved, BOTH_EDGES)

    def nap(self) -> None:
        frame = mem32[SOF_RD]
        wait_ms(4)  # this also lets the dark reach the pins, which light sleep freezes
        has_usb_power = self._vbus is not None and self._vbus.value()
        # A board that cannot sense USB power knows a computer by the frames that it has sent.
        met_a_computer = frame != self._last_frame or mem32[SOF_RD] != frame
        if not has_usb_power and not met_a_computer:
            self._sleep()

    def _cable_moved(self, _: Pin) -> None:
        self._last_frame = mem32[SOF_RD]

    def _sleep(self) -> None:
        for pin in self._contacts.pins:
            pin.irq(_wake, BOTH_EDGES)
        # The chip's clocks stop only while all DMA is idle. A dark display's already is.
        if self._contacts.pause():
            lightsleep(NAP_MS)  # if it ends early, as some versions' does, the console naps again
            if sys.implementation.version < (1, 24):
                # It took this alarm from `sleep_ms`, which would stall until the nap's end.
                mem32[TIMER_INTF_SET] = ALARM_3
        self._contacts.resume()


def _wake(_: Pin) -> None:
    """Any interrupt ends a light sleep, so its handler has nothing to do."""

"""The Raspberry Pi Pico as a board for the console."""

import gc
import os
import time

from arcade import Any, Callable, Display, Settings
from arcade.files import Files
from arcade.pico import PWM, Pin
from arcade.pico.contacts import Contacts
from arcade.pico.power import Sleeper
from arcade.pico.serial import Serial

HALF_OF_THE_TIME = 0x8000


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
        self._contacts = contacts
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

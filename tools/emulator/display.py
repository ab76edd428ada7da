"""Multiplexed digits as their pins see them."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

from arcade import Settings

PERSISTENCE_MS = 6
# How long a digit may still conduct after it is let go: with a saturated transistor, and without.
TRANSISTOR_OFF_MS = 0.025
PIN_OFF_MS = 0.001


@dataclass(frozen=True)
class Flash:
    """One stretch of time for which a digit was selected."""

    digit: int
    start_ms: float
    end_ms: float
    segments: int


class Digits:
    """The LEDs. One is lit while its anode is driven high and its cathode low."""

    def __init__(self, mcu: Any, settings: Settings) -> None:
        self.flashes: list[Flash] = []
        self.faults: list[str] = []
        self.ghosts = 0  # times that light fell on two digits, or changed with no dark gap
        self.selected = 0  # a bit for each digit
        self._segments = 0
        self._clock = mcu.clock
        self._count = settings.digits
        self._since_ms = 0.0
        anode, transistors = settings["COMMON_ANODE"], settings["DIGIT_TRANSISTORS"]
        self._off_ms = TRANSISTOR_OFF_MS if transistors else PIN_OFF_MS
        self._segment_on = not anode
        self._digit_on = not anode if transistors else anode
        for bit, pin in enumerate(settings["SEGMENT_PINS"] or ()):
            mcu.gpio[pin].add_listener(partial(self._segment_pin, 1 << bit))
        for bit, pin in enumerate(settings["DIGIT_PINS"] or ()):
            mcu.gpio[pin].add_listener(partial(self._digit_pin, 1 << bit))

    @property
    def shapes(self) -> list[int]:
        """What the eye sees on each digit: all the flashes of its last whole turn."""
        now_ms = self._clock.nanos / 1e6
        recent = self.flashes[-80:] + self._lit(now_ms)
        recent = [flash for flash in recent if flash.end_ms > now_ms - PERSISTENCE_MS]
        turns: list[list[Flash]] = [[] for _ in range(self._count)]
        for digit, run in groupby(recent, lambda flash: flash.digit):
            turns[digit] = max(list(run), turns[digit], key=len)
        return [sum({flash.segments for flash in turn}) for turn in turns]

    def _segment_pin(self, bit: int, level: GPIOPinState, _: GPIOPinState) -> None:
        on = level == GPIOPinState(self._segment_on)
        self._drive(self.selected, self._segments & ~bit | bit * on)

    def _digit_pin(self, bit: int, level: GPIOPinState, _: GPIOPinState) -> None:
        on = level == GPIOPinState(self._digit_on)
        self._drive(self.selected & ~bit | bit * on, self._segments)

    def _lit(self, now_ms: float) -> list[Flash]:
        digits = [digit for digit in range(self._count) if self.selected >> digit & 1]
        return [Flash(digit, self._since_ms, now_ms, self._segments) for digit in digits]

    def _drive(self, selected: int, segments: int) -> None:
        if (selected, segments) == (self.selected, self._segments):
            return
        now_ms = self._clock.nanos / 1e6
        # Pins that move together are reported one by one, with no time between them.
        if self.selected and now_ms > self._since_ms:
            lit = self._lit(now_ms)
            hurried = self.flashes and self._since_ms - self.flashes[-1].end_ms < self._off_ms
            self.ghosts += bool(self._segments and (hurried or len(lit) > 1))
            self.flashes += lit
        self.selected, self._segments, self._since_ms = selected, segments, now_ms


def attach(mcu: Any, settings: Settings) -> Digits:
    return Digits(mcu, settings)

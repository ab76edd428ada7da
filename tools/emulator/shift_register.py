"""Multiplexed digits behind one or two 74HC595s."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

from arcade import Settings
from emulator.display import Digits

# The longest of the 74HC595's pulse widths and set-up times at 3 V, rounded up.
REGISTER_NS = 60


class RegisterDigits(Digits):
    def __init__(self, mcu: Any, settings: Settings) -> None:
        super().__init__(mcu, settings)
        self._order = None if settings["DIGIT_PINS"] else settings["DIGIT_ORDER"]
        self._segments_first = settings["SEGMENTS_FIRST"]
        ShiftRegisters(mcu, settings["DISPLAY_PINS"], self._latched, self.faults)

    def _latched(self, outputs: int) -> None:
        segments, selected = outputs & 0xFF, self.selected
        if self._order:
            digits = outputs >> 8
            if self._segments_first:  # the byte that is sent first ends in the far register
                segments, digits = digits, segments
            on = [output for output in range(8) if digits >> output & 1 == self._digit_on]
            if set(on) - set(self._order):
                self.faults.append("a digit that is not in use was selected")
            selected = sum(1 << digit for digit, output in enumerate(self._order) if output in on)
        self._drive(selected, segments if self._segment_on else segments ^ 0xFF)


class ShiftRegisters:
    """Two 74HC595s in a chain. The outputs are Q0 to Q7 of the first, then of the second."""

    def __init__(
        self, mcu: Any, pins: Sequence[int], latched: Callable[[int], None], faults: list[str]
    ) -> None:
        self._clock = mcu.clock
        self._latched = latched
        self._faults = faults
        self._stages = 0x5AA5  # whatever power-on left
        self._high = dict.fromkeys(("data", "clock", "latch"), False)
        self._moved_ns = dict.fromkeys(self._high, 0.0)
        for name, pin in zip(self._high, pins, strict=True):
            mcu.gpio[pin].add_listener(partial(self._changed, name))

    def _changed(self, name: str, level: GPIOPinState, _: GPIOPinState) -> None:
        high = level == GPIOPinState.HIGH
        if high == self._high[name]:
            return
        if name != "data":
            self._check(name, name)
        if high and name == "clock":
            self._check("data", name)
            self._stages = (self._stages << 1 | self._high["data"]) & 0xFFFF
        elif high and name == "latch":
            self._latched(self._stages)
        self._high[name] = high
        self._moved_ns[name] = self._clock.nanos

    def _check(self, earlier: str, name: str) -> None:
        if self._clock.nanos - self._moved_ns[earlier] < REGISTER_NS:
            self._faults.append(f"the {name} moved too soon after the {earlier}")


def attach(mcu: Any, settings: Settings) -> RegisterDigits:
    return RegisterDigits(mcu, settings)

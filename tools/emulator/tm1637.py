"""A TM1637 module as its two wires see it, after Titan Micro's data sheet."""

from collections.abc import Callable, Sequence
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

from arcade import Settings

# To 0.7 of the supply through 10 k: with the 10 nF of many modules. The data sheet has 100 pF.
RISE_US = 120.0
PULSE_NS = 400
SET_UP_NS = 100


class Line:
    """An open-drain wire: it falls at once, and rises slowly when both ends have let go."""

    def __init__(
        self, mcu: Any, pin: int, rise_us: float, moved: Callable[[], None], faults: list[str]
    ) -> None:
        self.high = True
        self._moved_ns = 0.0
        self._clock = mcu.clock
        self._pin = mcu.gpio[pin]
        self._rise_ns = rise_us * 1000
        self._moved = moved
        self._faults = faults
        self._pulling: set[str] = set()
        self._rising = mcu.clock.create_alarm(lambda: self._reach(True))
        self._pin.set_input_value(True)
        self._pin.add_listener(self._driven)

    @property
    def still_ns(self) -> float:
        """The time since it last moved, not counting a move that is being reported."""
        return float(self._clock.nanos - self._moved_ns)

    def pull(self, end: str, low: bool) -> None:
        if low:
            self._pulling.add(end)
            self._rising.cancel()
            self._reach(False)
        elif end in self._pulling:
            self._pulling.remove(end)
            if not self._pulling:
                self._rising.schedule(self._rise_ns)

    def _driven(self, level: GPIOPinState, _: GPIOPinState) -> None:
        if level == GPIOPinState.HIGH:
            self._faults.append("a line was driven high")
        self.pull("pico", level == GPIOPinState.LOW)

    def _reach(self, high: bool) -> None:
        if high != self.high:
            self.high = high
            self._pin.set_input_value(high)
            self._moved()
            self._moved_ns = self._clock.nanos


class TM1637:
    def __init__(
        self,
        mcu: Any,
        pins: Sequence[int],
        order: Sequence[int] = range(4),
        rise_us: Sequence[float] = (RISE_US, RISE_US),
    ) -> None:
        """`order` has the addresses of the four digits that are read, from the left."""
        self._order = order
        self.faults: list[str] = []
        self.answers = 0
        self._clock = Line(mcu, pins[0], rise_us[0], self._clock_moved, self.faults)
        self._data = Line(mcu, pins[1], rise_us[1], self._data_moved, self.faults)
        self.power()

    def power(self) -> None:
        """The data sheet promises nothing about how it starts, so assume the worst."""
        self.memory = [0xFF] * 6
        self.on = False
        self.brightness = 1
        self._counts_up = False
        self._address: int | None = None
        self._bits: list[bool] | None = None  # None outside a command
        self._bytes = 0

    @property
    def shapes(self) -> list[int]:
        """The eighth bit of the second digit is the colon."""
        return [self.memory[address] * self.on for address in self._order]

    def _data_moved(self) -> None:
        if not self._clock.high:
            return
        if self._clock.still_ns < SET_UP_NS:
            self.faults.append("the data moved with the clock")
        # A stop has a rising clock of its own, which looks like the first bit of a byte.
        if self._bits and len(self._bits) > 1:
            self.faults.append("a command was cut short")
        self._bits = None if self._data.high else []
        self._bytes, self._address = 0, None

    def _clock_moved(self) -> None:
        if self._clock.still_ns < PULSE_NS:
            self.faults.append("a clock pulse was too short")
        if self._bits is None:
            return
        if self._clock.high:
            if self._data.still_ns < SET_UP_NS:
                self.faults.append("the data was not ready for the clock")
            self._bits.append(self._data.high)
        elif len(self._bits) == 8:
            self._take(sum(bit << place for place, bit in enumerate(self._bits)))
            self._data.pull("module", True)
            self.answers += 1
        elif len(self._bits) == 9:
            self._bits = []
            self._data.pull("module", False)

    def _take(self, byte: int) -> None:
        self._bytes += 1
        if self._address is not None and self._address < len(self.memory):
            self.memory[self._address] = byte
            self._address += self._counts_up
        elif self._bytes > 1:
            self.faults.append(f"{byte:#x} has nowhere to go")
        elif byte in (0x40, 0x44):
            self._counts_up = byte == 0x40
        elif byte >> 4 == 0x8:
            self.on, self.brightness = bool(byte & 8), (byte & 7) + 1
            if self.on and any(self.memory[at] for at in range(6) if at not in self._order):
                self.faults.append("a digit that is not in use was lit")
        elif 0xC0 <= byte <= 0xC5:
            self._address = byte & 7
        else:
            self.faults.append(f"{byte:#x} is no command for a display")


def attach(mcu: Any, settings: Settings) -> TM1637:
    return TM1637(mcu, settings["DISPLAY_PINS"], settings["DIGIT_ORDER"])

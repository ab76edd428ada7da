"""The parts around the chip: what a person would see and press, worked out from its pins."""

from importlib import import_module

from rp2040py.gpio_pin import GPIOPinState

from arcade import Settings
from arcade.selection import NAMES, ONES, START, TENS
from arcade.settings import parse
from emulator.base import BaseChip
from emulator.display import PERSISTENCE_MS, Digits, Flash
from pico_arcade.sim.board import LEDS, read_digits

SKIP_MS = 25


class Panel:
    def __init__(self, chip: BaseChip, settings: Settings | None = None) -> None:
        self.chip = chip
        self.piezo_edges_ms: list[float] = []
        self._settings = settings = settings or parse(b"")
        # Each driver has a model of its display here, in a file of the same name.
        model = import_module("emulator." + settings.display["driver"])
        self.part = model.attach(chip.mcu, settings)
        if settings["PIEZO_PIN"] is not None:
            chip.mcu.gpio[settings["PIEZO_PIN"]].add_listener(
                lambda *_: self.piezo_edges_ms.append(chip.ms)
            )

    @property
    def flashes(self) -> list[Flash]:
        """There are none where a module does its own scanning, out of sight."""
        return self.part.flashes if isinstance(self.part, Digits) else []

    @property
    def ghosts(self) -> int:
        return self.part.ghosts if isinstance(self.part, Digits) else 0

    @property
    def display(self) -> str:
        shapes = self.part.shapes
        pairs = [left | right << 8 for left, right in zip(shapes[::2], shapes[1::2], strict=True)]
        return read_digits(*pairs)

    @property
    def leds(self) -> list[str]:
        gpio = self.chip.mcu.gpio
        pins = zip(LEDS, self._settings["LED_PINS"], strict=True)
        return [name for (name, _), pin in pins if gpio[pin].value == GPIOPinState.HIGH]

    @property
    def piezo_driven(self) -> bool:
        """Whether current flows. A module that rests high conducts unless it is driven high."""
        high = self.chip.mcu.gpio[self._settings["PIEZO_PIN"]].value == GPIOPinState.HIGH
        return bool(high != self._settings["PIEZO_RESTS_HIGH"])

    def press(self, button: str) -> None:
        pin = self._settings[f"BUTTON_{button}_PIN"]
        self.chip.mcu.gpio[pin].set_input_value(self._settings["BUTTONS_TO_3V3"])

    def release(self, button: str) -> None:
        self.chip.contact(self._settings[f"BUTTON_{button}_PIN"], False)

    def tap(self, button: str, down_ms: float = 15, up_ms: float = 35) -> None:
        self.press(button)
        self.chip.run(down_ms)
        self.release(button)
        self.chip.run(up_ms)

    def choose(self, number: int) -> None:
        """From `00`, start a game and let it load."""
        # In a stall the taps are only queued, which spares a garbage collection after each.
        self.chip.stalled = True
        for button in [TENS] * (number // 10) + [ONES] * (number % 10) + [START]:
            self.tap(NAMES[button], 5, 20)
        self.chip.stalled = False
        self.pass_time(100)
        self.wait_idle()

    def pass_time(self, ms: float) -> None:
        """As `chip.run`, but far quicker: idle firmware takes a step only every SKIP_MS."""
        chip = self.chip
        look_ms = chip.ms + ms - PERSISTENCE_MS  # from then on, the digits must be scanned
        while chip.ms < look_ms:
            chip.run(0.7)
            if chip.idle and chip.ms < look_ms:
                chip.skip(min(SKIP_MS, look_ms - chip.ms))
        chip.run(PERSISTENCE_MS)

    def wait_for(self, text: str, limit_ms: float) -> None:
        self.chip.run_until(lambda: self.display == text, limit_ms)

    def wait_ready(self) -> None:
        """Wait for `00`, and then for the rest of the firmware to load."""
        self.wait_for("00".center(self._settings.digits), 1000)
        self.wait_idle()

    def wait_idle(self) -> None:
        """Until slow work is over. With USB, an RP2040 never seems idle."""
        self.chip.run_until(lambda: self.chip.idle, 3000, 0.7)

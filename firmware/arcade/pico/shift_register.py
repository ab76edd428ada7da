"""A 74HC595 for the segments. The digits are on GPIOs, or on a second register."""

from machine import Pin
from rp2 import *

from arcade import Sequence, Settings
from arcade.pico import display, load
from arcade.pico.display import EACH_SEGMENT, SLOT_UNITS, WHOLE_DIGIT, Scan, bits, selects_low

DIGITS_HZ = 2500
# The cycles of the program: for each bit, for the rest of a step, and for each turn of its hold.
BIT_CYCLES, STEP_CYCLES, HOLD_CYCLES = 6, 8, 8


@asm_pio(set_init=PIO.OUT_LOW, sideset_init=PIO.OUT_LOW, out_shiftdir=PIO.SHIFT_RIGHT)
def _shift() -> None:
    # `set` moves the data, `side` the clock, and `out` the latch and the digits' pins.
    pull()  # a step's first word is for the registers, and goes lowest bit first
    label("bit")
    out(y, 1).side(0)
    jmp(not_y, "zero")
    set(pins, 1)
    jmp("clock")
    label("zero")
    set(pins, 0)[1]
    label("clock")
    jmp(not_osre, "bit").side(1)[1]  # the clock rises; go round while bits are left
    pull()
    out(x, 32)  # how long to hold
    pull()
    out(pins, 32)  # the latch rises
    pull()
    out(pins, 32)[1]  # and falls
    label("hold")
    jmp(x_dec, "hold")[7]


class Display(Scan):
    def __init__(self, settings: "Settings") -> None:
        data, clock, latch = settings["DISPLAY_PINS"]
        digits = settings["DIGIT_PINS"] or ()
        self._count, segments, selects, blank = _outputs(settings)
        self._unit_cycles = 8 + 3 * self._count  # two units are time enough for a step
        idle = bits(digits, selects_low(settings))

        def step(register: int, levels: int) -> list[int]:
            """The four words that `_shift` pulls. `dim` fills in the second."""
            return [register, 0, levels | (1 << latch), levels]

        if digits:
            lit = [step(blank, idle ^ (1 << pin)) for pin in digits]
        else:
            order = settings["DIGIT_ORDER"]
            lit = [step(blank ^ (1 << selects[output]), idle) for output in order]
        masks = EACH_SEGMENT if digits and not settings["DIGIT_TRANSISTORS"] else WHOLE_DIGIT
        super().__init__(segments, step(blank, idle), lit, masks)
        self.dim(settings["BRIGHTNESS"])
        machine = StateMachine(
            0,
            load(_shift),
            freq=DIGITS_HZ * len(masks) * SLOT_UNITS * self._unit_cycles,
            set_base=Pin(data),
            sideset_base=Pin(clock),
            pull_thresh=self._count,
        )
        self.start(machine, digits + (latch,), idle)

    def hold(self, units: int) -> int:
        """The turns of the loop that are left once the bits have been shifted out."""
        cycles = units * self._unit_cycles - self._count * BIT_CYCLES - STEP_CYCLES
        return cycles // HOLD_CYCLES - 1


def switch_off(settings: "Settings") -> None:
    """A register keeps what it was last given, so give it darkness."""
    display.switch_off(settings)
    data, clock, latch = [Pin(pin, Pin.OUT, value=0) for pin in settings["DISPLAY_PINS"]]
    count, _, _, blank = _outputs(settings)
    for bit in range(count):
        data.value((blank >> bit) & 1)
        clock.value(1)
        clock.value(0)
    latch.value(1)
    latch.value(0)


def _outputs(settings: "Settings") -> "tuple[int, Sequence[int], Sequence[int], int]":
    """Where things lie in the word that is shifted out.

    Gives its length in bits, the bits that reach Q0 to Q7 of the segments' register, the same
    for the digits' register if there is one, and the word that lights nothing.
    """
    # Of each byte, the bit that is sent last stays in Q0.
    first, second = range(7, -1, -1), range(15, 7, -1)
    if settings["DIGIT_PINS"]:
        return 8, first, (), bits(first, settings["COMMON_ANODE"])
    if settings["SEGMENTS_FIRST"]:
        segments, digits = first, second
    else:
        segments, digits = second, first
    dark = bits(segments, settings["COMMON_ANODE"]) | bits(digits, selects_low(settings))
    return 16, segments, digits, dark

"""Queues each edge of the buttons with its time, whatever Python is doing.

A state machine watches the pins, and pushes the closed contacts whenever they change. One DMA
channel copies that byte to a ring in memory, and chains to a second. That one copies the
microsecond timer to another ring, and chains back.
"""

from machine import Pin, mem32
from rp2 import *

from arcade import Any, Settings
from arcade.pico import GPIO0_CTRL, RP2350, claim_channels, halt

TIMERAWL = 0x400B0028 if RP2350 else 0x40054028  # the timer that `ticks_us` reads too
INOVER_INVERT = 1 << 16  # in a GPIO's CTRL: whatever reads the pin sees the opposite level
MACHINE = 7  # number 3 of the second PIO block; a Pico W's radio would take number 0 there
DREQ_PIO1_RX3 = 15  # that machine has pushed something
ONE_BYTE = 0  # a DMA channel's size of transfer
MACHINE_HZ = 160_000  # a look at the pins takes 13 cycles, 81 us

RING_BITS = 8
EDGES = 1 << RING_BITS  # with 20 edges of bounce in a tap, more than a second of ten a second
TIMES_BYTES = 4 * EDGES


class Contacts:
    def __init__(self, settings: "Settings") -> None:
        self._numbers = [settings[f"BUTTON_{button}_PIN"] for button in "ABC"]
        self._wired = [number for number in self._numbers if number is not None]
        self._to_3v3 = settings["BUTTONS_TO_3V3"]
        self.pins = self._set_up_pins(self._to_3v3)
        self._program = _program(self._numbers)
        self._channels = claim_channels()
        self._filing, self._timing = self._channels
        self._taken = 0  # the place in the rings of the next edge to take

        # The ring of times comes first, and the ring of contacts follows it. A ring must begin
        # at a multiple of its own size, so there is room to spare before them.
        self._memory = bytearray(2 * TIMES_BYTES + EDGES)
        self._timing.write = self._memory
        start = self._timing.write  # reading it back gives the memory's address
        self._times_offset = -start % TIMES_BYTES  # the distance up to the next multiple
        self._times_address = start + self._times_offset
        self._timing.write = self._times_address
        self._filing.write = self._times_address + TIMES_BYTES

    def start(self) -> None:
        self._set_up_pins(self._to_3v3)  # again, in case USB has undone the first time
        self._machine = StateMachine(MACHINE, self._program, freq=MACHINE_HZ)
        self.resume()
        self._machine.active(1)

    def pause(self) -> bool:
        """Stop the DMA, and say whether all edges are taken. New ones wait in the FIFO."""
        halt(self._channels)
        return not (self.has_edge() or self._machine.rx_fifo())

    def resume(self) -> None:
        filing, timing = self._channels
        # Each reads one address and writes round a ring. The ring's size is a power of two.
        ring = filing.pack_ctrl(inc_read=False, ring_sel=True)
        times = timing.pack_ctrl(default=ring, ring_size=RING_BITS + 2, chain_to=filing.channel)
        timing.config(read=TIMERAWL, count=1, ctrl=times)
        closed = filing.pack_ctrl(default=ring, ring_size=RING_BITS, chain_to=timing.channel)
        when_pushed = filing.pack_ctrl(default=closed, size=ONE_BYTE, treq_sel=DREQ_PIO1_RX3)
        filing.config(read=self._machine, count=1, ctrl=when_pushed, trigger=True)

    def stop(self) -> None:
        """Without this, DMA would go on writing to memory that is no longer ours."""
        StateMachine(MACHINE).active(0)
        halt(self._channels)
        for channel in self._channels:
            channel.close()
        self._set_up_pins(inverted=False)
        try:
            PIO(1).remove_program(self._program)
        except ValueError:
            pass  # it was never loaded

    def has_edge(self) -> bool:
        """Whether DMA has written past the place that is to be taken next."""
        return bool(self._timing.write != self._times_address + 4 * self._taken)

    def edge(self) -> "tuple[int, int] | None":
        """The oldest edge's `ticks_us`, and the contacts that it left closed."""
        taken = self._taken
        if self._timing.write == self._times_address + 4 * taken:
            return None
        self._taken = (taken + 1) % EDGES
        memory = self._memory
        at = self._times_offset + 4 * taken
        # The lowest byte comes first. Like `ticks_us`, keep only 30 bits, which need no heap.
        us = memory[at] | (memory[at + 1] << 8) | (memory[at + 2] << 16)
        us |= (memory[at + 3] & 0x3F) << 24
        return us, memory[self._times_offset + TIMES_BYTES + taken]

    def _set_up_pins(self, inverted: bool) -> list[Pin]:
        # Pull-ups are the default, because the RP2350's pull-downs can latch (erratum E9).
        pull = Pin.PULL_DOWN if self._to_3v3 else Pin.PULL_UP
        inputs = [Pin(number, Pin.IN, pull) for number in self._wired]
        # As USB connects, older RP2040s make GPIO 15 read high for a millisecond, and then put
        # its earlier settings back (erratum RP2040-E5). So high must mean open, never a press.
        if inverted:
            for number in self._wired:
                mem32[GPIO0_CTRL + 8 * number] |= INOVER_INVERT
        return inputs


def _program(numbers: "list[int | None]") -> "Any":
    """The state machine's program, made for the GPIOs of A, B and C."""

    def watch() -> None:
        set(y, 8)  # Y is what was last pushed. No contacts make 8, so the first look is pushed.
        label("look")
        mov(isr, null)  # the ISR gathers a bit for each button: C, then B, then A
        for number in reversed(numbers):
            if number is None:
                in_(null, 1)
                continue
            mov(osr, invert(pins))  # all the GPIOs, with a 1 for each that is low
            if number:
                out(null, number)  # drop those below this button's
            in_(osr, 1)
        mov(x, isr)
        jmp(x_not_y, "changed")
        jmp("look")
        label("changed")
        mov(y, x)
        push()
        jmp("look")

    return asm_pio(out_shiftdir=PIO.SHIFT_RIGHT)(watch)

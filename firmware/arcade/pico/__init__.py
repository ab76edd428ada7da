"""The only code that imports `machine` or `rp2`.

Python stands still while it collects garbage or writes to flash. So the digits and the buttons
are left to two parts of the chip that work without it:

- A PIO state machine is a tiny processor that moves pins, in a language of nine instructions.
  It takes words from one short queue (its TX FIFO) and gives words to another (its RX FIFO).
- A DMA channel copies words from one address to another. It can wait for a FIFO to ask for
  each (a DREQ), and when it has finished it can start another channel (it chains to it).

Registers have their names from the RP2040 and RP2350 data sheets.
"""

import sys
import time

from rp2 import DMA, PIO

from arcade import Any, Sequence

RP2350 = "RP2350" in sys.implementation._machine
GPIO0_CTRL = 0x40028004 if RP2350 else 0x40014004  # each next GPIO's is 8 bytes further
SOF_RD = 0x50110048  # the USB frame number, which a computer counts up every millisecond


def claim_channels() -> "tuple[Any, Any]":
    """Two DMA channels that nothing else uses."""
    channels = DMA(), DMA()
    halt(channels)  # an earlier program may have left them waiting
    return channels


def address_of(memory: bytearray, channel: "Any") -> int:
    """Python does not tell where an object lies, but a DMA channel that is to read it does."""
    channel.read = memory
    return int(channel.read)


def halt(channels: "Sequence[Any]") -> None:
    """Stop DMA channels that chain to each other. `close` alone does not, on older versions."""
    for channel in channels:
        channel.ctrl = 0  # all are disabled before any is aborted: erratum RP2350-E5
    for channel in channels:
        channel.active(False)


def load(program: "Any") -> "Any":
    """Give a display's program the first PIO block, which an earlier program may have filled."""
    # With no argument, `remove_program` removes nothing on a RISC-V Pico 2. So it is given two
    # made-up programs of 16 instructions, which cover all of the block's memory. A program is
    # a list: its instructions, at two bytes each, then its place in that memory, and then more.
    for offset in (0, 16):
        PIO(0).remove_program([bytes(32), offset] + program[2:])
    PIO(0).add_program(program)
    return program


def rest() -> None:
    """Between two steps. A Pico 2's `sleep_ms` saves no power, and may hang on newer SDKs."""
    if RP2350:
        time.sleep_us(500)
    else:
        time.sleep_ms(1)


def wait_ms(ms: int) -> None:
    """Also without `sleep_ms`, which `sleep_us` would call for anything over 1000."""
    for _ in range(ms):
        time.sleep_us(1000)

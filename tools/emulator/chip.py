"""An emulated RP2040: a Pico, a clone, or a Pico W with no radio."""

import random

from rp2040py.boards import build_rp2040
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from emulator.base import VBUS_PIN, BaseChip
from pico_arcade.image import uf2
from pico_arcade.image.binary_info import FLASH_ADDRESS

RING_OSCILLATOR = 0x40060
CONTROL, STATUS, RANDOM_BIT = 0x00, 0x18, 0x1C
DISABLE = 0xD1E
ENABLED_AND_STABLE = 0x8000_1000
CYCLE_NS = 8
LONGEST_JUMP_NS = 50_000
STACK = slice(0x40000, 0x42000)  # the last 8 kB of RAM


class RingOscillator(BasePeripheral):
    """The emulator has none, which leaves `os.urandom` constant.

    Light sleep switches it off. From MicroPython 1.28, `os.urandom` halts the chip unless it is on.
    """

    bits: random.Random
    enabled = True

    def read_uint32(self, offset: int) -> int:
        if not self.enabled:
            return 0
        if offset == STATUS:
            return ENABLED_AND_STABLE
        return self.bits.getrandbits(1) if offset == RANDOM_BIT else 0

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == CONTROL:
            self.enabled = value >> 12 & 0xFFF != DISABLE


class Chip(BaseChip):
    def __init__(self, image: bytes, usb: bool = False, seed: int | None = 1) -> None:
        """Load a UF2 file. With no `seed`, the ring oscillator is stuck.

        With `usb` the emulated core never gets to sleep, and runs take much longer.
        """
        super().__init__()
        self.mcu = build_rp2040("pico")
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self.mcu.load_bootrom(BOOTROM_B1)
        for address, page in uf2.decode(image).items():
            offset = address - FLASH_ADDRESS
            self.mcu.flash[offset : offset + len(page)] = page
        if seed is not None:
            oscillator = RingOscillator(self.mcu, "ROSC")
            oscillator.bits = random.Random(seed)
            self.mcu.peripherals[RING_OSCILLATOR] = oscillator
        if usb:
            self._connect()
        self.mcu.gpio[VBUS_PIN].set_input_value(usb)
        self.mcu.core.pc = FLASH_ADDRESS
        self._simulator = Simulator(rp2040=self.mcu)
        self._stop = self.mcu.clock.create_alarm(self._simulator.stop)
        self._pace = self.mcu.clock.create_alarm(self._keep_pace)
        self._pace.schedule(0)
        self._pio_ns = 0.0

    def _keep_pace(self) -> None:
        """While the core sleeps the emulator jumps from alarm to alarm, and PIO drops what it
        missed in a jump. So there is an alarm at each of PIO's instructions.

        PIO runs just after an alarm, and only then knows when it is next due.
        """
        if self._pio_ns:
            self._pio_ns = 0
            self._pace.schedule(CYCLE_NS)
        else:
            self._pio_ns = self._until_pio_ns()
            self._pace.schedule(self._pio_ns)

    def _until_pio_ns(self) -> float:
        due_ns = LONGEST_JUMP_NS
        for pio in self.mcu.pio:
            if not pio.stopped:
                due_ns = min(due_ns, (pio.next_due_fp - pio.cycle_fp + 255 >> 8) * CYCLE_NS)
        return max(due_ns, CYCLE_NS)

    @property
    def cycles(self) -> int:
        return int(self.mcu.core.cycles)

    @property
    def idle(self) -> bool:
        return bool(self.mcu.core.waiting)

    @property
    def busy_channels(self) -> list[int]:
        return [channel.index for channel in self.mcu.dma.channels if channel.active]

    def run(self, ms: float) -> None:
        if self.stalled:
            end_ms = self.ms + ms
            while self.ms < end_ms:
                jump_ns = self._until_pio_ns()
                self.mcu.clock.tick(jump_ns)
                for pio in self.mcu.pio:
                    pio.advance(int(jump_ns) // CYCLE_NS)
            return
        self._stop.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def skip(self, ms: float) -> None:
        """Only the clock moves, which takes the emulator no time."""
        self._pace.cancel()
        self.mcu.clock.tick(ms * 1e6)
        self._pace.schedule(0)

    @property
    def spare_stack(self) -> int:
        """The bytes never used. The stack grows downwards, into memory that began as zeros."""
        stack = bytes(self.mcu.sram[STACK])
        return len(stack) - len(stack.lstrip(b"\0"))

    def _connect(self) -> None:
        self._cdc = USBCDC(self.mcu.usb_ctrl)
        self._cdc.on_serial_data = self.serial.extend
        self._cdc.on_device_connected = lambda: setattr(self, "connected", True)

    def plug_in(self) -> None:
        self._connect()
        self.mcu.gpio[VBUS_PIN].set_input_value(True)
        self.mcu.usb_ctrl.reset_device()

    def type(self, data: bytes) -> None:
        for byte in data:
            self._cdc.send_serial_byte(byte)

    def offer(self, waiting: bytearray) -> None:
        """Type as much of this as the emulated host's small queue has room for, and remove it."""
        while waiting and not self._cdc.tx_fifo.full:
            self.type(bytes([waiting.pop(0)]))

    def flash(self, start: int, stop: int) -> bytes:
        return bytes(self.mcu.flash[start:stop])

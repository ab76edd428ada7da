// What MicroPython needs of an RP2350, and rp2350js 2.0.1 lacks. It follows the data sheet.

const IO_BANK0 = 0x40028;
const INTR0 = 0x230;
const IO_QSPI = 0x40030;
const QMI = 0x400d0;
const DIRECT_CSR = 0x00;
const DIRECT_TX = 0x04;
const DIRECT_RX = 0x08;
const RXEMPTY = 1 << 16;
const NOPUSH = 1 << 20;
const ASSERT_CS0N = 1 << 2;
const DWIDTH = 1 << 18;
const PAGE_PROGRAM = 0x02;
const ERASED_BYTES = { 0x20: 4096, 0xd8: 65536 }; // by the flash chip's command
const SOF_RD = 0x48;
const FRAME_NUMBERS = 2048;
const SIO = 0xd0000000;
const GPIO_REGISTERS = { 0: SIO + 0x10, 4: SIO + 0x30, 8: SIO + 0x04 }; // OUT, OE and IN, by CRm
const [PUT, SET, CLEAR, XOR] = [0x00, 0x08, 0x10, 0x18]; // the offsets of their aliases

export function complete(chip, hasComputer) {
  chip.clkSys = 150e6; // what MicroPython sets, and divides for PIO
  keepFlashWrites(chip);
  decodePinInterrupts(chip);
  countUsbFrames(chip, hasComputer);
  if (chip.coreArch === "arm") {
    wakeWhileMasked(chip.core[0]);
    obeyGpioCoprocessor(chip, chip.core[0]);
  } else {
    keepJumpsEven(chip.core[0]);
  }
}

/** rp2350js discards what is sent to the flash chip, so this obeys its writes and erases. */
function keepFlashWrites(chip) {
  chip.peripherals[IO_QSPI].readUint32 = () => 0; // with all bits set, the boot ROM gives up
  const qmi = chip.peripherals[QMI];
  const [read, write] = [qmi.readUint32.bind(qmi), qmi.writeUint32.bind(qmi)];
  const sent = [];
  let unread = 0; // the chip answers each byte with a zero, which as its status means ready
  qmi.readUint32 = (offset) => {
    if (offset === DIRECT_RX && unread) unread -= 1;
    if (offset !== DIRECT_CSR) return read(offset);
    return unread ? read(offset) & ~RXEMPTY : read(offset);
  };
  qmi.writeUint32 = (offset, value) => {
    write(offset, value);
    if (offset === DIRECT_TX) {
      if (!(value & NOPUSH)) unread += 1;
      sent.push(value & 0xff);
      if (value & DWIDTH) sent.push((value >> 8) & 0xff);
    } else if (offset === DIRECT_CSR && !(value & ASSERT_CS0N)) {
      const [command, high, middle, low, ...data] = sent.splice(0);
      const address = (high << 16) | (middle << 8) | low;
      if (command === PAGE_PROGRAM) data.forEach((byte, at) => (chip.flash[address + at] &= byte));
      if (command in ERASED_BYTES) chip.flash.fill(0xff, address, address + ERASED_BYTES[command]);
    }
  };
}

/** rp2350js takes the pins' interrupt registers for one another, so no press would end a sleep. */
function decodePinInterrupts(chip) {
  const io = chip.peripherals[IO_BANK0];
  const [read, write] = [io.readUint32.bind(io), io.writeUint32.bind(io)];
  // INTR, PROC0_INTE, PROC0_INTF and PROC0_INTS are six words each, with four bits for a pin.
  const registers = [
    { get: (pin) => pin.irqStatus, set: (pin, bits) => pin.updateIRQValue(bits) },
    { get: (pin) => pin.irqEnableMask, set: (pin, bits) => (pin.irqEnableMask = bits) },
    { get: (pin) => pin.irqForceMask, set: (pin, bits) => (pin.irqForceMask = bits) },
    { get: (pin) => (pin.irqStatus & pin.irqEnableMask) | pin.irqForceMask, set: () => {} },
  ];
  const locate = (offset) => {
    const word = (offset - INTR0) / 4;
    return [registers[Math.floor(word / 6)], chip.gpio.slice((word % 6) * 8).slice(0, 8)];
  };
  io.readUint32 = (offset) => {
    const [register, pins] = locate(offset);
    if (!register) return read(offset);
    return pins.reduce((word, pin, at) => word | (register.get(pin) << (4 * at)), 0);
  };
  io.writeUint32 = (offset, value) => {
    const [register, pins] = locate(offset);
    if (!register) return write(offset, value);
    pins.forEach((pin, at) => register.set(pin, (value >> (4 * at)) & 0xf));
    return chip.updateIOInterrupt();
  };
}

/** rp2350js has no USB frame number. It starts at 0, and a computer counts it up each millisecond. */
function countUsbFrames({ usbCtrl, clock }, hasComputer) {
  const read = usbCtrl.readUint32.bind(usbCtrl);
  usbCtrl.readUint32 = (offset) => {
    if (offset !== SOF_RD) return read(offset);
    return hasComputer() ? Math.floor(clock.nanos / 1e6) % FRAME_NUMBERS : 0;
  };
}

/** An Arm core's WFI ends even while interrupts are masked, and light sleep relies on that. */
function wakeWhileMasked(core) {
  const setInterrupt = core.setInterrupt.bind(core);
  core.setInterrupt = (irq, raised) => {
    setInterrupt(irq, raised);
    if (raised && core.ppb().nvicEnabled[irq >> 5] & (1 << (irq & 31))) core.waiting = false;
  };
}

/** A RISC-V jump drops the lowest bit of its address. After a flash write the SDK sets it. */
function keepJumpsEven(core) {
  const execute = core.executeInstruction.bind(core);
  core.executeInstruction = () => {
    core.pc &= ~1;
    return execute();
  };
}

/** On Arm, Python moves a pin through coprocessor 0, whose instructions rp2350js misreads. */
function obeyGpioCoprocessor(chip, core) {
  const execute = core.executeInstruction.bind(core);
  core.executeInstruction = () => {
    const { pc, r } = core.regs;
    const first = chip.readUint16(pc);
    if (core.waiting || first >> 10 !== 0b111011) return execute();
    const second = chip.readUint16(pc + 2);
    if (second & 0x0f00) return execute(); // it is for another coprocessor
    const [register, rt] = [GPIO_REGISTERS[second & 15], second >> 12];
    if (register && first >> 4 === 0xec4 && (second & 0xf0) === 0x40) {
      chip.writeUint32(register + (r[first & 15] & 1 ? SET : CLEAR), 1 << r[rt]); // MCRR: one pin
    } else if (register && first === 0xee10) {
      r[rt] = chip.readUint32(register); // MRC
    } else if (register && (first & 0xff9f) === 0xee00) {
      chip.writeUint32(register + [PUT, XOR, SET, CLEAR][(first >> 5) & 3], r[rt]); // MCR
    } else {
      throw new Error(`no model of GPIO instruction ${first.toString(16)} ${second.toString(16)}`);
    }
    core.regs.pc += 4;
    core.cycles += 1;
    return 1;
  };
}

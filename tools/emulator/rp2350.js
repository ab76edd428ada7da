// An emulated RP2350 for rp2350.py. Each line of input is a call, as JSON: [name, ...arguments].
// Each line of output is that call's result.
import { Buffer } from "node:buffer";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { ConsoleLogger, GPIOPinState, RP2350, USBCDC } from "rp2350js";
import { complete } from "./rp2350-gaps.js";

const ERRORS_ONLY = 3;
const TIMER0 = 0x400b0;

let chip;
let usb;
let connected = false;
let awakeCycles = 0;
let timerReads = 0;
const driven = new Map(); // the levels that the world outside holds pins at
const changes = [];
const serial = [];

/** rp2350js leaves an input as it was last set, so this gives it the pull resistors. */
function settle(pin) {
  const high = pin.value === GPIOPinState.InputPullUp || pin.value === GPIOPinState.High;
  const level = driven.get(pin.index) ?? high;
  if (level !== pin.rawInputValue) pin.setInputValue(level);
}

function countTimerReads() {
  const timer = chip.peripherals[TIMER0];
  const read = timer.readUint32.bind(timer);
  timer.readUint32 = (offset) => {
    timerReads += 1;
    return read(offset);
  };
}

const calls = {
  load(coreArch, path) {
    chip = new RP2350({ coreArch });
    chip.logger = new ConsoleLogger(ERRORS_ONLY);
    chip.loadFirmware(path);
    complete(chip, () => Boolean(usb));
    countTimerReads();
    for (const pin of chip.gpio) {
      pin.addListener((state) => {
        changes.push([chip.clock.nanos, pin.index, state]);
        settle(pin);
      });
    }
  },

  drive(number, level) {
    driven.set(number, level);
    settle(chip.gpio[number]);
  },

  plug() {
    usb = new USBCDC(chip.usbCtrl);
    usb.onSerialData = (bytes) => serial.push(...bytes);
    usb.onDeviceConnected = () => (connected = true);
    if (chip.clock.nanos) chip.usbCtrl.resetDevice();
  },

  type(bytes) {
    for (const byte of bytes) usb.sendSerialByte(byte);
  },

  flash: (start, stop) => Buffer.from(chip.flash.subarray(start, stop)).toString("base64"),

  run(ns, stalled) {
    const end = chip.clock.nanos + ns;
    timerReads = 0;
    while (chip.clock.nanos < end) {
      const cycles = stalled ? 1 : chip.stepCores();
      if (!stalled && !chip.core[0].waiting) awakeCycles += cycles;
      chip.stepThings(cycles);
    }
    return {
      ns: chip.clock.nanos,
      changes: changes.splice(0),
      serial: serial.splice(0),
      busy: chip.dma.channels.filter((channel) => channel.active).map((channel) => channel.index),
      connected,
      awakeCycles,
      timerReads,
    };
  },
};

for await (const line of createInterface({ input: stdin })) {
  const [name, ...values] = JSON.parse(line);
  stdout.write(`${JSON.stringify(calls[name](...values) ?? null)}\n`);
}

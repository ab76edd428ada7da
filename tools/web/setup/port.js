// A serial port of the browser's, as pico_arcade/remote/repl.py wants one.

const RASPBERRY_PI = 0x2e8a;
const LEAVING_MS = 300; // A Pico that is told to restart leaves USB within this time,
const RETURNING_MS = 3000; // and is back within this.

const trustedMakers = new Set([RASPBERRY_PI]);
let closedAt = -Infinity;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export const hasSerial = () => Boolean(navigator.serial);

/** Has the browser's chooser open next time, whichever ports it has given us. */
export async function forgetPorts() {
  for (const device of await navigator.serial.getPorts()) await device.forget();
}

/** The one Pico that this page has used before, or else whichever port the user chooses. */
async function choose() {
  for (;;) {
    const devices = await navigator.serial.getPorts();
    const known = devices.filter((device) => trustedMakers.has(device.getInfo().usbVendorId));
    if (known.length === 1) return known[0];
    if (known.length || performance.now() > closedAt + RETURNING_MS) break;
    await pause(100);
  }
  try {
    return await navigator.serial.requestPort(); // with no filter: a clone has its maker's number
  } catch {
    throw new Error(
      "No Pico was chosen. If the list had none, the Pico needs MicroPython first, or the cable " +
        "only charges: try another.",
    );
  }
}

/** Call this from a click, which the browser's chooser needs. */
export async function openPort() {
  if (!hasSerial()) throw new Error("This browser has no Web Serial. Use Chrome or Edge on a computer.");
  const device = await choose();
  try {
    await device.open({ baudRate: 115200, bufferSize: 8192 });
  } catch {
    throw new Error(
      "The port is in use, or you may not use it. Close Thonny and any other tab that is connected " +
        "to the Pico, and try again. On Linux, you must be in the group dialout.",
    );
  }
  return new Port(device);
}

class Port {
  #device;
  #reader;
  #writer;
  #arrived = "";
  #gone = false;
  #wake = () => {};

  constructor(device) {
    this.#device = device;
    this.#reader = device.readable.getReader();
    this.#writer = device.writable.getWriter();
    this.#listen();
  }

  /** Sends text, and gives what arrives up to an ending: "" if time runs out, null if unplugged. */
  async exchange(text, endings, seconds) {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      this.#wake();
    }, seconds * 1000);
    // Not awaited, because a board that hangs never takes it.
    if (text) this.#writer.write(new TextEncoder().encode(text)).catch(() => this.#lose());
    let reply;
    while (!(reply = this.#take(endings)) && !late && !this.#gone) {
      await new Promise((wake) => (this.#wake = wake));
    }
    clearTimeout(timer);
    return reply || (this.#gone ? null : "");
  }

  /** MicroPython has answered here, so a port of this maker's may be used without asking. */
  trust() {
    const maker = this.#device.getInfo().usbVendorId;
    if (maker) trustedMakers.add(maker);
  }

  async close() {
    const stopped = Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    await Promise.race([stopped, pause(RETURNING_MS)]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#device.close().catch(() => {});
    await pause(LEAVING_MS);
    closedAt = performance.now();
  }

  #take(endings) {
    const found = endings.filter((ending) => this.#arrived.includes(ending));
    if (!found.length) return "";
    const end = Math.min(...found.map((ending) => this.#arrived.indexOf(ending) + ending.length));
    const reply = this.#arrived.slice(0, end);
    this.#arrived = this.#arrived.slice(end);
    return reply;
  }

  async #listen() {
    const decoder = new TextDecoder();
    try {
      for (let chunk; !(chunk = await this.#reader.read()).done; ) {
        this.#arrived += decoder.decode(chunk.value, { stream: true });
        this.#wake();
      }
    } catch {
      // The cable was pulled, which the next exchange reports.
    }
    this.#lose();
  }

  #lose() {
    this.#gone = true;
    this.#wake();
  }
}

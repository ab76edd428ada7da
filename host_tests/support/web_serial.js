// navigator.serial, as strict about locks and clicks as Chromium's. web_serial.py gives `usb`.
/* global usb */
{
  const POLL_MS = 40;

  const streams = (signals) => {
    let incoming;
    let open = true;
    const talk = async (text) => {
      const arrived = await usb("talk", text);
      if (!open) return;
      // MicroPython 1.23 sends nothing while DTR is low, as `open` may leave it.
      if (arrived && signals.dataTerminalReady) incoming.enqueue(Uint8Array.from(arrived, (byte) => byte.charCodeAt(0)));
      open = arrived !== null;
      if (!open) incoming.error(new DOMException("The device has been lost.", "NetworkError"));
    };
    const poll = () => setTimeout(() => open && talk("").then(poll), POLL_MS);
    poll();
    return {
      readable: new ReadableStream({ start: (stream) => (incoming = stream), cancel: () => (open = false) }),
      writable: new WritableStream({ write: (bytes) => talk(String.fromCharCode(...bytes)) }),
    };
  };

  const port = (usbVendorId) => ({
    getInfo: () => ({ usbVendorId, usbProductId: 5 }),
    forget: () => usb("forget"),
    async open() {
      if (!(await usb("open"))) throw new DOMException("Failed to open serial port.", "NetworkError");
      this.signals = {};
      Object.assign(this, streams(this.signals));
    },
    async setSignals(signals) {
      Object.assign(this.signals, signals);
    },
    async close() {
      if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
      await usb("close");
    },
  });

  const serial = {
    getPorts: async () => (await usb("known")).map(port),
    async requestPort(options = {}) {
      if (!navigator.userActivation.isActive) throw new DOMException("No click.", "SecurityError");
      const [chosen] = (await usb("choose", options)).map(port);
      if (!chosen) throw new DOMException("No port selected by the user.", "NotFoundError");
      return chosen;
    },
  };
  Object.defineProperty(navigator, "serial", { value: serial, configurable: true });
}

// The Connect button, and the real Pico's port. play/pico.py makes sense of its lines.

import { announce, byId, setText } from "../shared/dom.js";

const RETRY_MS = 1000;
const LONGEST_LINE = 4000;
const ASK = new TextEncoder().encode("?");
const TYPE = "You can type each roll instead.";

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

export function serial(send) {
  // One link lasts from Connect until Disconnect, however often the Pico is unplugged.
  let link;
  let released = Promise.resolve(); // the last link has let go of its port
  let pico, place;

  function say(text) {
    if (byId("link").textContent !== text) announce(text);
    setText(byId("link"), text);
    setText(byId("connect"), link ? "Disconnect" : "Connect a Pico");
  }

  function end(why) {
    link?.reader?.cancel().catch(() => {});
    link = undefined;
    send("disconnect");
    say(why);
  }

  /** Passes on the lines of an open port until it is unplugged or disconnected. */
  async function read(own, port) {
    const decoder = new TextDecoder();
    let rest = "";
    Object.assign(own, { reader: port.readable.getReader(), writer: port.writable.getWriter(), asked: 0 });
    send("plug", true);
    try {
      for (let chunk; !(chunk = await own.reader.read()).done; ) {
        const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
        rest = lines.pop().slice(0, LONGEST_LINE);
        if (lines.length) send("hear", lines);
      }
    } catch {
      // Unplugged, or a fault on the line: either way, the port is opened afresh.
    }
    own.reader.releaseLock();
    own.writer.releaseLock();
    own.reader = own.writer = undefined;
  }

  /** A Pico that comes back is a new port to the browser, but one that it may use unasked. */
  async function find(chosen) {
    const ports = await navigator.serial.getPorts();
    const kind = (port) => JSON.stringify(port.getInfo());
    return ports.includes(chosen) ? chosen : ports.find((port) => kind(port) === kind(chosen));
  }

  async function follow(own, chosen) {
    for (let first = true; link === own; first = false) {
      const port = first ? chosen : await pause().then(() => find(chosen));
      const opened = link === own && (await port?.open({ baudRate: 115200 }).then(() => true, () => false));
      if (opened && link === own) await read(own, port);
      if (opened) await port.close().catch(() => {});
      if (link !== own) return;
      if (opened) {
        send("plug", false);
        say("The Pico is unplugged. Plug it in again, and the game goes on.");
      } else if (first) {
        end(`The port would not open. Close Thonny, or any other tab that uses the Pico. ${TYPE}`);
      }
    }
  }

  function ask() {
    link.asked += 1;
    link.writer.write(ASK).catch(() => {});
  }

  setInterval(() => link?.writer && !pico?.greeted && ask(), RETRY_MS);

  byId("connect").onclick = async () => {
    if (link) return end("Disconnected. The games here are this browser's again.");
    if (!navigator.serial) {
      say(`This browser has no Web Serial, which Chrome and Edge have on a computer. ${TYPE}`);
      if (document.body.dataset.kind === "device") location.hash = "squares";
      return byId("typed").focus();
    }
    const own = (link = {});
    say("Connecting…");
    // No filter: many boards that run MicroPython have their own maker's USB number.
    const chosen = await navigator.serial.requestPort().catch(() => {});
    if (chosen) released = released.then(() => follow(own, chosen));
    else if (link === own) end(`No Pico was chosen. ${TYPE}`);
  };

  /** Takes what Python knows of the Pico, with every frame. */
  return function draw(status) {
    pico = status;
    if (!pico) place = undefined;
    if (!pico || !link?.writer) return;
    if (!pico.greeted) {
      if (!link.asked) ask();
      return say(link.asked > 5 ? "No answer. Is this version of Pico Arcade running on it?" : "Connecting…");
    }
    link.asked = 0;
    say(`Connected. ${pico.title ? `The Pico is playing ${pico.title}.` : "Choose game 22, 23 or 24 on the Pico."}`);
    if (pico.place !== place && (place = pico.place)) location.hash = place;
  };
}

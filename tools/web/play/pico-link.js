// The Connect button, and the link to a real Pico. pico.py makes sense of its lines.

import { announce, byId, setText } from "../shared/dom.js";
import { chooseDevice, grantedDevices, hasSerial, NO_SERIAL, openDevice, pause } from "../shared/serial.js";

const RETRY_MS = 1000;
const TRIES_AFTER_A_RELOAD = 3; // the page before may not have let go of the port yet
const PATIENT_ASKS = 5;
const TYPE = "You can type each roll instead.";

/** A Pico that comes back is a new device to the browser, but one of the same kind. */
const kindOf = (device) => JSON.stringify(device.getInfo());

async function openGranted(kind, preferred) {
  const granted = await grantedDevices();
  const device = granted.includes(preferred) ? preferred : granted.find((each) => kindOf(each) === kind);
  return device ? openDevice(device) : null;
}

export function picoLink(send) {
  let link; // One lasts from Connect until Disconnect, however often the Pico is unplugged.
  let released = Promise.resolve(); // the last link has let go of its port
  let pico; // what Python knows

  function say(text) {
    if (text && byId("link").textContent !== text) announce(text);
    setText(byId("link"), text);
    setText(byId("connect"), link ? "Disconnect" : "Connect a Pico");
    document.body.classList.toggle("linked", Boolean(link));
  }

  function end(why) {
    link.port?.close();
    link = undefined;
    say(why);
  }

  /** Passes on the lines of an open port until it is unplugged or disconnected. */
  async function read(own, port) {
    own.port = port;
    own.asked = 0;
    send("plug", true);
    for await (const lines of port.lines()) {
      const place = link === own && send("hear", lines);
      if (place) location.hash = place;
    }
    own.port = undefined;
  }

  async function follow(own, port) {
    const { device } = port;
    if (link === own) send("connect", kindOf(device));
    while (link === own) {
      if (port) {
        await read(own, port);
        await port.close();
        if (link !== own) return;
        send("plug", false);
        say("The Pico is unplugged.");
      }
      await pause(RETRY_MS);
      port = link === own ? await openGranted(kindOf(device), device) : null;
    }
    await port?.close();
  }

  /** Call this from a click: the browser then lets the players choose a port. */
  async function connect() {
    if (link) return;
    if (!hasSerial()) return say(`${NO_SERIAL} ${TYPE}`);
    const own = (link = {});
    say("Connecting…");
    const device = await chooseDevice();
    await released;
    const port = device && link === own && (await openDevice(device));
    if (port) released = follow(own, port);
    else if (link !== own) return;
    else if (device) end("The port would not open. Close Thonny, or any other tab that uses the Pico.");
    else end("No Pico was chosen.");
  }

  function disconnect() {
    end("Disconnected.");
    send("disconnect");
  }

  /** Goes on with a link that a reload has cut, if the browser still grants its port. */
  async function reconnect() {
    for (let tries = 0; tries < TRIES_AFTER_A_RELOAD && pico.port && !link; tries++) {
      const port = await openGranted(pico.port);
      if (!port) await pause(RETRY_MS);
      else if (link) await port.close();
      else released = follow((link = {}), port);
    }
  }

  function ask() {
    link.asked += 1;
    link.port.send("?");
  }

  /** Takes what Python knows of the Pico, with every frame. */
  function draw(status) {
    pico = status;
    if (!link?.port) return;
    if (pico.greeted) {
      link.asked = 0;
      return say(`Connected. ${pico.doing}`);
    }
    if (!link.asked) ask();
    say(link.asked > PATIENT_ASKS ? "No answer. Is Pico Arcade running on it?" : "Connecting…");
  }

  function start() {
    byId("connect").onclick = () => (link ? disconnect() : connect());
    setInterval(() => link?.port && !pico.greeted && ask(), RETRY_MS);
    if (!hasSerial()) return;
    navigator.serial.onconnect = reconnect;
    reconnect();
  }

  return { start, connect, draw };
}

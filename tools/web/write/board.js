// Sends a game to a real Pico, and lists, opens and removes the games that it has.

import { byId, html } from "../shared/dom.js";
import { agrees } from "./ask.js";

const NO_SERIAL =
  "This browser cannot reach a Pico; Chrome and Edge on a computer can. You can still press Download, " +
  "and copy the file into the Pico's /games folder with Thonny.";

let lastJob = Promise.resolve();

/** Does the work, once the port is free, and writes in `status` what it answers or why it failed. */
const onPico = (status, work) => (lastJob = lastJob.then(() => doJob(status, work)));

async function doJob(status, work) {
  if (!navigator.serial) return void (status.textContent = NO_SERIAL);
  const notes = [];
  status.textContent = "Talking to the Pico…";
  try {
    const { withPico } = await import("../setup/pico.js");
    notes.push(await withPico(work, { say: (line) => notes.push(line) }));
  } catch (error) {
    notes.push(error.message);
  }
  status.textContent = notes.join("\n");
}

export const send = ({ name, text }) =>
  onPico(byId("said"), async (pico) => {
    await pico.sendGame(name, text);
    return `${name} is on the Pico. Choose game ${parseInt(name, 10)} there to play it.`;
  });

export function list(onOpen) {
  const dialog = byId("on-pico");
  const status = byId("pico-said");

  function button(action, name, work) {
    const element = html("button", { type: "button", "aria-label": `${action} ${name}` }, action);
    element.onclick = () => work(name);
    return element;
  }

  async function show(pico) {
    const names = await pico.games();
    const row = (name) => html("li", {}, html("b", {}, name), button("Open", name, open), button("Remove", name, remove));
    byId("pico-games").replaceChildren(...names.map(row));
    (dialog.querySelector("li button") ?? byId("pico-close")).focus();
    return names.length ? "" : "The Pico has no games of your own.";
  }

  const open = (name) =>
    onPico(status, async (pico) => {
      if (/\.mpy$/i.test(name)) return `${name} is compiled, so it cannot be edited.`;
      const text = await pico.readGame(name);
      dialog.close();
      onOpen(name, text);
      return "";
    });

  async function remove(name) {
    if (!(await agrees(`Remove ${name} from the Pico? To keep a copy here, open it first.`, "Remove it"))) return;
    await onPico(status, async (pico) => {
      await pico.removeGame(name);
      return `${name} is removed. ${await show(pico)}`;
    });
  }

  byId("pico-games").replaceChildren();
  dialog.showModal();
  return onPico(status, show);
}

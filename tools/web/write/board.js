// Sends a game to a real Pico, and lists, opens and removes the games that it has.

import { byId, html } from "../shared/dom.js";
import { NO_SERIAL, hasSerial } from "../shared/serial.js";
import { agrees, answerTo } from "./ask.js";

const BY_HAND = "You can still press Download, and copy the file into the Pico's /games folder with Thonny.";

let lastJob = Promise.resolve();

/**
 * Runs `work(pico, say)` once the port is free, and gives its result, or null if it failed.
 * What it says, or why it failed, is written in `status`.
 */
function onPico(status, work) {
  lastJob = lastJob.then(() => doJob(status, work));
  return lastJob;
}

async function doJob(status, work) {
  const notes = [];
  const say = (line) => notes.push(line);
  status.textContent = "Talking to the Pico…";
  try {
    if (!hasSerial()) throw new Error(`${NO_SERIAL} ${BY_HAND}`);
    const { withPico } = await import("../setup/pico.js");
    return await withPico((pico) => work(pico, say), { say });
  } catch (error) {
    say(error.message);
    return null;
  } finally {
    status.textContent = notes.join("\n");
  }
}

/** The name under which to send a game, or null. If another game has its number, the user decides. */
async function nameToSend(pico, { id, name, text }) {
  const { others, free } = await pico.inTheWay(name, text, id);
  if (!others.length) return name;
  const question =
    `Game ${parseInt(name, 10)} on the Pico is ${others.join(" and ")}, which was not sent from this file. ` +
    "If you replace it, a copy stays under Games on the Pico.";
  const answer = await answerTo(question, "Replace it", free && `Send mine as ${free}`);
  if (answer === "other") return name.replace(/^\d+/, free);
  return answer === "yes" ? name : null;
}

/** Gives the name that the draft has on the Pico, or null if it was not sent. */
export const send = (draft) =>
  onPico(byId("said"), async (pico, say) => {
    const name = await nameToSend(pico, draft);
    if (name) await pico.sendGame(name, draft.text, draft.id);
    say(name ? `${name} is on the Pico. Choose game ${parseInt(name, 10)} there to play it.` : "Nothing was sent.");
    return name;
  });

/** Gives the Pico's error.txt as `report`, with the `name` and `text` of the game that it names, or null. */
export const lastCrash = () =>
  onPico(byId("said"), async (pico, say) => {
    const report = await pico.lastCrash();
    if (!report) {
      say("The Pico has no crash to show.");
      return null;
    }
    const name = [...report.matchAll(/File "\/games\/([^"]+\.py)"/gi)].at(-1)?.[1];
    const { games } = await pico.games();
    return games.includes(name) ? { report, name, text: await pico.readGame(name) } : { report };
  });

export function list(onOpen) {
  const dialog = byId("on-pico");
  const status = byId("pico-said");

  function row(name, actions) {
    const buttons = Object.entries(actions).map(([action, work]) => {
      const button = html("button", { type: "button", "aria-label": `${action} ${name}` }, action);
      button.onclick = () => work(name);
      return button;
    });
    return html("li", {}, html("b", {}, name), ...buttons);
  }

  async function show(pico, say) {
    const { games, copies } = await pico.games();
    byId("pico-games").replaceChildren(
      ...games.map((name) => row(name, { Open: open, Remove: remove })),
      ...copies.map((name) => row(name, { Open: open, "Bring back": bringBack })),
    );
    (dialog.querySelector("li button") ?? byId("pico-close")).focus();
    if (!games.length) say("The Pico has no games of your own.");
  }

  function open(name) {
    return onPico(status, async (pico) => {
      const original = name.replace(/\.bak\d*$/, "");
      if (/\.mpy$/i.test(original)) throw new Error(`${name} is compiled, so it cannot be edited.`);
      const text = await pico.readGame(name);
      dialog.close();
      onOpen(original, text);
    });
  }

  function bringBack(name) {
    return onPico(status, async (pico, say) => {
      await pico.bringBack(`games/${name}`);
      await show(pico, say);
    });
  }

  async function remove(name) {
    if (!(await agrees(`Remove ${name} from the Pico? To keep a copy here, open it first.`, "Remove it"))) return;
    await onPico(status, async (pico, say) => {
      await pico.removeGame(name);
      say(`${name} is removed.`);
      await show(pico, say);
    });
  }

  byId("pico-games").replaceChildren();
  dialog.showModal();
  return onPico(status, show);
}

// Backs up and restores a Pico's files, and brings back the copies of those that were replaced.

import { byId, html } from "../shared/dom.js";
import { download, onClick } from "./jobs.js";
import { lookInto, withPico } from "./pico.js";

let chosenBackup;

async function backUp({ now, say }) {
  const job = (pico) => {
    now("Reading the Pico's files…");
    return pico.backUp();
  };
  const { bytes, names } = await withPico(job, { say });
  const name = `pico-arcade-${new Date().toISOString().slice(0, 10)}.backup`;
  download(name, bytes);
  return `Downloaded ${name}, which holds ${names.join(", ")}.`;
}

async function chooseBackup(largest) {
  const [file] = byId("backup-file").files;
  const contents = byId("contents");
  chosenBackup = undefined;
  contents.className = "";
  contents.textContent = "";
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
    contents.textContent = `It holds ${(await lookInto(bytes)).join(", ")}.`;
    chosenBackup = bytes;
  } catch (error) {
    contents.textContent = error.message;
    contents.className = "refusal";
  }
}

async function restore({ now, say }) {
  const bytes = chosenBackup;
  if (!bytes) throw new Error("Choose a backup file first.");
  const agrees = (replaced) =>
    confirm(`Replace the Pico's own ${replaced.join(", ")}? A copy of each stays there, which you can bring back.`);
  const job = async (pico) => {
    now("Restoring. Leave the Pico plugged in…");
    await pico.restore(bytes);
    await showCopies(pico);
  };
  await withPico(job, { say, agrees });
  return "Restored. The Pico is restarting.";
}

async function listCopies({ say }) {
  const count = await withPico(showCopies, { say });
  return count ? "These are the Pico's copies. A higher number was kept later." : "The Pico has no copies.";
}

async function bringBack(copy, { say }) {
  const job = async (pico) => {
    await pico.bringBack(copy);
    await showCopies(pico);
  };
  byId("list-copies").focus(); // The button that was pressed is about to be drawn anew.
  await withPico(job, { say });
  return "Brought back. The Pico is restarting.";
}

async function showCopies(pico) {
  const rows = (await pico.copies()).map((copy) => {
    const button = html("button", { "aria-label": `Bring back ${copy}`, "data-usb": "" }, "Bring back");
    onClick(button, (report) => bringBack(copy, report));
    return html("li", {}, button, html("code", {}, copy));
  });
  byId("copies").replaceChildren(...rows);
  return rows.length;
}

export function startBackups(largest) {
  onClick(byId("back-up"), backUp);
  onClick(byId("restore"), restore);
  onClick(byId("list-copies"), listCopies);
  byId("backup-file").onchange = () => chooseBackup(largest);
}

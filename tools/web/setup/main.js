// The set-up page: one step in view at a time, and one job on the Pico at a time.

import { byId, html, setText, setUsable } from "../shared/dom.js";
import { hasSerial, lookInto, python, withPico } from "./pico.js";
import { forgetPorts } from "./port.js";
import { selftestView } from "./selftest.js";
import { startWiring } from "./wiring.js";

const sections = [...document.querySelectorAll("main > section")];
let config, backup;
let busy = false;

function showStep() {
  const shown = sections.find((section) => `#${section.id}` === location.hash) ?? sections[0];
  for (const section of sections) section.hidden = section !== shown;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${shown.id}` ? "page" : "false");
  }
  return shown;
}

function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function setBusy(now) {
  busy = now;
  for (const button of document.querySelectorAll("[data-usb]")) setUsable(button, !busy && hasSerial());
}

/** A click on this button runs `job(report)`, whose text or failure is shown in its section. */
function onClick(id, job) {
  const section = byId(id).closest("section");
  const [outcome, notes] = [section.querySelector(".outcome"), section.querySelector(".notes")];
  const report = {
    now: (text) => setText(outcome, text),
    say: (line) => notes.append(html("li", {}, line)),
  };
  byId(id).onclick = async () => {
    if (busy) return;
    setBusy(true);
    notes.replaceChildren();
    outcome.className = "outcome";
    report.now("Looking for the Pico…");
    try {
      report.now(await job(report));
      outcome.classList.add("done");
    } catch (error) {
      report.now(error.message);
      outcome.classList.add("refusal");
    } finally {
      setBusy(false);
    }
  };
}

async function install({ now, say }, replaceConfig) {
  const { text, problems: mistakes } = config;
  const bar = byId("bar");
  bar.value = 0;
  byId("install").focus();
  byId("replace-now").hidden = true;
  if (mistakes.length) throw new Error(`Mend the pins in step 2 first: ${mistakes[0]}`);
  const progress = (_path, done, total) => (bar.value = done / total);
  const { kept, problems, warnings } = await withPico(
    (pico) => {
      now(`Installing on MicroPython ${pico.version}. Leave the Pico plugged in…`);
      return pico.install(text, replaceConfig);
    },
    { say, progress },
  );
  bar.value = 1;
  byId("replace-now").hidden = !kept;
  for (const line of [...problems, ...warnings]) say(`config.py: ${line}`);
  if (problems.length) throw new Error("Installed, but the Pico's own config.py needs mending or replacing.");
  const whose = kept ? " It kept its own config.py, which differs from step 2's." : "";
  return `Installed. The Pico is restarting, and should show 00.${whose}`;
}

async function backUp({ now, say }) {
  const { bytes, names } = await withPico(
    (pico) => {
      now("Reading the Pico's files…");
      return pico.backUp();
    },
    { say },
  );
  const name = `pico-arcade-${new Date().toISOString().slice(0, 10)}.backup`;
  download(name, bytes);
  return `Downloaded ${name}, which holds ${names.join(", ")}.`;
}

async function restore({ now, say }) {
  const bytes = backup;
  if (!bytes) throw new Error("Choose a backup file first.");
  await withPico(
    (pico) => {
      now("Restoring. Leave the Pico plugged in…");
      return pico.restore(bytes);
    },
    { say },
  );
  return "Restored. The Pico is restarting.";
}

async function chooseBackup(largest) {
  const [file] = byId("backup-file").files;
  const contents = byId("contents");
  backup = undefined;
  contents.className = contents.textContent = "";
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
    contents.textContent = `It holds ${(await lookInto(bytes)).join(", ")}.`;
    backup = bytes;
  } catch (error) {
    contents.textContent = error.message;
    contents.className = "refusal";
  }
}

async function start() {
  const [facts, micropython] = await Promise.all([
    fetch("setup/facts.json").then((response) => response.json()),
    python(),
  ]);
  startWiring(facts, micropython.pyimport("web.setup.config").make, (made) => {
    config = made;
    setText(byId("chosen"), made.title);
  });
  const view = selftestView(facts.digit);
  onClick("install", (report) => install(report, byId("replace").checked));
  onClick("replace-now", (report) => install(report, true));
  onClick("run-test", async ({ now, say }) => {
    byId("watching").hidden = true;
    await withPico(
      (pico) => {
        now("Watch the Pico's display, and compare.");
        return pico.selftest();
      },
      { say, ...view },
    );
    return "The test is over. To play, hold C until you see 05, let go, and hold it again to roll.";
  });
  onClick("back-up", backUp);
  onClick("restore", restore);
  byId("backup-file").onchange = () => chooseBackup(facts.largestBackup);
  byId("download-config").onclick = () => {
    if (config.problems.length) location.hash = "display";
    else download("config.py", config.text);
  };
  byId("forget").onclick = async () => {
    if (busy || !hasSerial()) return;
    await forgetPorts();
    setText(byId("forgotten"), "The browser will ask which port to use.");
  };
  for (const note of document.querySelectorAll(".no-serial")) note.hidden = hasSerial();
  byId("by-hand").open = !hasSerial();
  setBusy(false);
  byId("loading").remove();
  document.querySelector("main").hidden = false;
}

showStep();
addEventListener("hashchange", () => showStep().querySelector("h2").focus());
addEventListener("beforeunload", (event) => busy && event.preventDefault());
start().catch((error) => setText(byId("loading"), `The page could not start. ${error.message}`));

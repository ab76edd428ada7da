// Joins the editor's parts: the drafts, the code, the device and a real Pico.

import { byId, html, setText } from "../shared/dom.js";
import { textOf } from "../shared/text.js";
import { agrees } from "./ask.js";
import * as board from "./board.js";
import { codeField } from "./code.js";
import * as drafts from "./drafts.js";
import { trial } from "./trial.js";

const { examples } = JSON.parse(byId("facts").textContent);
const LARGEST_FILE = 200_000; // well past what a Pico takes, so that a long game can be cut down
const CRASHED = "The game stops with a mistake here. Unless it needs something that only a Pico has, it will stop there too.";

let draft; // the one that is open
const code = codeField(byId("code"), readCalls(), (text) => change({ text }));
const device = trial(showMistakes);
const say = (text) => setText(byId("said"), text);

/** The manual's tables are shown as lists. The first of them gives the calls to offer. */
function readCalls() {
  const [calls, ...others] = byId("calls").querySelectorAll("table");
  for (const cell of others.flatMap((table) => [...table.querySelectorAll("td + td")])) {
    cell.dataset.heading = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
  }
  return [...calls.tBodies[0].rows].flatMap((row) => {
    const waits = row.classList.toggle("waits", row.cells[1].textContent === "yes");
    return [...row.cells[0].querySelectorAll("code")].map(({ textContent }) => {
      const [, name, rest] = textContent.match(/([\w.]*)(.*)/);
      return { name, rest, waits, does: row.cells[2].textContent };
    });
  });
}

function showMistakes(mistakes) {
  code.mark(mistakes.filter(({ line }) => line));
  byId("name").setAttribute("aria-invalid", mistakes.some(({ line }) => !line));
  const rows = mistakes.map(({ line, message, severity }) => {
    const words = message.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));
    const button = html("button", { class: severity }, html("b", {}, line ? `Line ${line}: ` : "File name: "), ...words);
    button.onclick = () => (line ? code.focus(line) : byId("name").focus());
    return html("li", {}, button);
  });
  byId("mistakes").replaceChildren(...rows);
}

function showDrafts() {
  const options = drafts.all().map(({ id, name }) => new Option(name, id, id === draft.id, id === draft.id));
  const select = byId("drafts");
  // Left alone if it is the same, or the list would close under the click that opened it.
  if (options.map(({ outerHTML }) => outerHTML).join("") !== select.innerHTML) select.replaceChildren(...options);
  const names = drafts.notKept().map(({ name }) => name).join(", ");
  setText(byId("unsaved"), names && `This browser's storage is full or switched off. Download ${names} before you leave.`);
}

function change(part) {
  draft = { ...draft, ...part };
  drafts.save(draft);
  showDrafts();
}

function show(next) {
  draft = next;
  history.replaceState(null, "", `#${draft.id}`);
  byId("name").value = draft.name;
  code.show(draft.id, draft.text);
  showDrafts();
}

function open(next) {
  device.reset();
  say("");
  show(next);
}

function openNew(name, text) {
  open(drafts.add(name, text));
  code.focus();
}

function openLatest() {
  const [latest] = drafts.all().sort((a, b) => b.edited - a.edited);
  open(drafts.find(location.hash.slice(1)) ?? latest ?? drafts.add(examples[0].name, examples[0].text));
}

/** Takes up another tab's changes, so that neither writes an old text over what was typed in the other. */
function follow() {
  const stored = drafts.find(draft.id);
  if (stored && (stored.text !== draft.text || stored.name !== draft.name)) show(stored);
  else if (stored) showDrafts();
  else openLatest();
}

async function openFiles(files) {
  for (const file of files) {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is far too large to be a game.`);
    const text = await textOf(new Uint8Array(await file.arrayBuffer()), file.name);
    openNew(file.name.replace(/(\.py)?\.txt$/i, ".py"), text);
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([draft.text], { type: "text/x-python" }));
  html("a", { href, download: draft.name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

async function remove() {
  const { id, name } = draft;
  if (!(await agrees(`Delete ${name} from this browser? This cannot be undone.`, "Delete it"))) return;
  drafts.remove(id);
  openLatest();
}

async function run() {
  say("");
  const ran = draft;
  // Someone who has gone on typing must not have their keys turn into presses.
  if ((await device.run(ran)) === "playing" && draft === ran) document.querySelector("[data-button=C]").focus();
}

async function send() {
  const game = draft;
  say("");
  const outcome = await device.run(game);
  if (outcome === "refused") say("Nothing was sent: mend the game first.");
  if (outcome === "refused" || !outcome) return;
  if (outcome === "crashed" && !(await agrees(CRASHED, "Send it anyway"))) return;
  // The browser lists ports only just after a click, and a slow computer may have taken too long.
  if (navigator.serial && !navigator.userActivation.isActive && !(await agrees(`${game.name} starts well.`, "Send it"))) return;
  await board.send(game);
}

const telling = (action) => (event) => action(event).catch((error) => say(error.message));

for (const { name, text, summary } of examples) {
  const button = html("button", { type: "button" }, html("b", {}, name), html("small", {}, summary));
  button.onclick = () => {
    byId("starting").close();
    openNew(name, text);
  };
  byId("examples").append(html("li", {}, button));
}
byId("drafts").onchange = ({ target }) => open(drafts.find(target.value) ?? draft);
byId("name").oninput = ({ target }) => change({ name: target.value.trim() });
byId("new").onclick = () => byId("starting").showModal();
byId("open").onclick = () => byId("file").click();
byId("file").onchange = telling(({ target }) => openFiles([...target.files]).finally(() => (target.value = "")));
byId("download").onclick = download;
byId("delete").onclick = remove;
byId("run").onclick = telling(run);
byId("send").onclick = telling(send);
byId("list").onclick = () => board.list(openNew);

// Here a, b and c are letters, and not the device's buttons.
for (const id of ["code", "drafts"]) byId(id).addEventListener("keydown", (event) => event.stopPropagation());
byId("trial").addEventListener("keydown", ({ key }) => key === "Escape" && code.focus());
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.closest("dialog")) return;
  if (event.key === "Enter") byId("run").click();
  else if (event.key === "s" && !drafts.notKept().length) say("The game is kept in this browser as you type. Download gives you its file.");
  else if (event.key === "s") download();
  else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

addEventListener("storage", follow);
for (const type of ["pageshow", "focus"]) addEventListener(type, follow); // a sleeping tab misses the news
addEventListener("beforeunload", (event) => drafts.notKept().length && event.preventDefault());

byId("loading").remove();
document.querySelector("main").hidden = false;
openLatest();
if (drafts.unreadable()) say("A stored game is damaged, or comes from a newer version of this page. It is left as it is.");

// Joins the parts: input goes to Python, and each frame that comes back is drawn.

import { listenToButtons, releaseButtons } from "../shared/buttons.js";
import { drawDevice, readOutDigits } from "../shared/device.js";
import { byId, setText } from "../shared/dom.js";
import { startPython } from "../shared/python.js";
import { playTones, wakeSound } from "../shared/sound.js";
import { coinDice } from "./coin-dice.js";
import { showParts } from "./parts.js";
import { picoLink } from "./pico-link.js";
import { ignoreSecondTaps } from "./second-taps.js";
import { sheet } from "./sheet.js";
import { squares } from "./squares.js";
import { tenThousand } from "./ten-thousand.js";
import { clearField, listenToTyping } from "./typing.js";

const SHORTEST_SLEEP_MS = 12;
const LONGEST_SLEEP_MS = 1000;
const LONGEST_WAIT_MS = 600_000; // after a night in a closed laptop, there is no need to catch up

ignoreSecondTaps(); // before any other listener

const link = picoLink(send);
const move = (...what) => void send("move", ...what);
const table = {
  move,
  remember: (...names) => send("remember", ...names),
  checkRules: (values) => send("check_rules", values),
  setSource(source) {
    send("source", source);
    if (source === "pico") link.connect();
  },
  /** A listener that opens dialogs. The Pico's rolls wait until all that it does is done. */
  asking: (listener) => async () => {
    send("ask", true);
    await listener();
    send("ask", false);
  },
};
const games = { squares: squares(table), "ten-thousand": tenThousand(table), "coin-dice": coinDice(table) };
const drawSheet = sheet(table);

let place, timer, thenMs;

function send(...command) {
  const nowMs = Math.floor(performance.now());
  const frame = call(Math.min(nowMs - thenMs, LONGEST_WAIT_MS), ...command);
  thenMs = nowMs;
  drawDevice(frame);
  playTones(frame);
  byId("mute").setAttribute("aria-pressed", frame.muted);
  setText(byId("notice"), frame.notice);
  if (frame.view) drawSheet(frame.view, games[place]);
  link.draw(frame.pico);
  clearTimeout(timer);
  const sleepMs = Math.min(Math.max(frame.quiet_ms, SHORTEST_SLEEP_MS), LONGEST_SLEEP_MS);
  timer = setTimeout(send, sleepMs, "wait");
  return frame.answer;
}

function openPlace() {
  releaseButtons();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close("no");
  const wanted = location.hash.slice(1);
  place = Object.keys(games).includes(wanted) ? wanted : "device";
  showParts(place);
  for (const tab of document.querySelectorAll("nav a")) {
    tab.setAttribute("aria-current", tab.hash === `#${place}` ? "page" : "false");
  }
  clearField();
  scrollTo(0, 0);
  document.querySelector("main").hidden = false;
  if (document.activeElement.matches("main *")) document.activeElement.blur();
  send("open", place);
}

function listen() {
  listenToButtons((button, closed) => {
    if (place === "device") readOutDigits();
    send("contact", button, closed);
  });
  listenToTyping(move);
  link.start();
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wakeSound, true);
  addEventListener("hashchange", openPlace);
  addEventListener("storage", () => send("follow"));
  byId("mute").onclick = () => void send("mute");
  byId("power").onclick = byId("leave").onclick = () => restart("power");
  for (const row of document.querySelectorAll("[data-game]")) {
    row.onclick = () => restart("choose", Number(row.dataset.game));
  }
}

function restart(...how) {
  releaseButtons();
  readOutDigits();
  move(...how);
  document.querySelector("[data-button=C]").focus({ preventScroll: true });
  byId("table").scrollIntoView({ block: "nearest" });
}

// index.html tells of any failure up to here.
const call = await startPython();
thenMs = Math.floor(performance.now());
openPlace();
listen();
byId("loading").remove();
performance.mark("ready");

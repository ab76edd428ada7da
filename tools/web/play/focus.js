// The focus follows the turn, so that the keys always do what the page says they do.

import { byId } from "../shared/dom.js";

// After any other move by key, such as a tick or a switch, the focus stays where the player put it.
const TURN_MOVES = ["roll", "enter", "hear", "resume", "play_next", "take_back", "shade", "bank", "undo", "redo", "new"];

let hand = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"; // or "pen", or "key"
addEventListener("keydown", () => (hand = "key"), true);
addEventListener("pointerdown", (event) => (hand = event.pointerType), true);

/** What gives the next roll. */
function roller(view) {
  if (view.source === "page") return document.querySelector("[data-button=C]");
  if (view.source === "pico") return byId(view.next_roll ? "play-next" : "status");
  const wantsKeyboard = hand !== "touch" || document.activeElement === byId("typed");
  return byId(wantsKeyboard ? "typed" : "status");
}

/** `choice` is where the player has to choose now, if anywhere. */
export function moveFocus(view, choice) {
  if (view.followed || document.querySelector("dialog[open]")) return;
  const active = document.activeElement;
  const turnMoved = TURN_MOVES.includes(view.move) && !view.refusal;
  // A clicked control would keep the focus, and take a later Space or Enter for a second click.
  const clicked = view.move && hand !== "key" && active !== byId("typed");
  const adrift = active === document.body || active.closest("[hidden], dialog");
  if (!turnMoved && !clicked && !adrift) return;

  const next = view.over ? byId("status") : (choice ?? roller(view));
  if (turnMoved && next !== byId("typed") && byId("table").getBoundingClientRect().top < 0) scrollTo(0, 0);
  next.focus({ preventScroll: true, focusVisible: hand === "key" });
}

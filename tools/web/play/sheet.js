// What the three games share on the page: the status, the moves, undo, names and typed rolls.

import { askNames } from "./dialogs.js";
import { wasRolled } from "./dice.js";
import { animate, announce, byId, html, isShortcut, setUsable } from "../shared/dom.js";
import { drawQueue } from "./pico-panel.js";
import { drawPlayers, withNames } from "./players.js";
import { clearField, drawField } from "./typing.js";

const SHAKE = [0, -6, 6, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
const MOVES = ["roll", "enter", "hear", "resume", "shade", "bank", "undo", "redo", "new"];

export function sheet({ move, remember, asking }) {
  const typed = byId("typed");
  let view, game;
  let typing = false; // whether the last roll was typed
  let byKey = false;
  addEventListener("keydown", () => (byKey = true), true);
  addEventListener("pointerdown", () => (byKey = false), true);

  byId("undo").onclick = () => move("undo");
  byId("redo").onclick = () => move("redo");
  byId("rename").onclick = asking(async () => {
    const names = await askNames(view, remember);
    if (names) move("rename", names);
  });
  addEventListener("keydown", (event) => {
    if (document.body.dataset.kind !== "sheet" || !isShortcut(event)) return;
    const action = { u: () => move("undo"), r: () => move("redo") };
    if (!Object.hasOwn(action, event.key.toLowerCase())) return;
    event.preventDefault();
    action[event.key.toLowerCase()]();
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || document.body.dataset.kind !== "sheet" || event.target.closest("dialog")) return;
    clearField();
    if (event.target === typed) game.choice?.()?.focus();
  });

  /** The focus follows the turn, so that the keys always do what the page says they do. */
  function moveFocus() {
    if (view.refusal || view.followed || document.querySelector("dialog[open]")) return;
    if (wasRolled(view)) typing = view.move === "enter";
    const active = document.activeElement;
    const adrift = active === document.body || active.closest("[hidden], dialog");
    const moved = MOVES.includes(view.move);
    if ((!moved && !adrift) || (active === typed && typed.value && view.move === "hear")) return;
    // A thumb should see no ring, and a phone no keyboard that it did not ask for.
    const roller = typing && (byKey || active === typed) ? typed : document.querySelector("[data-button=C]");
    const next = view.over ? byId("status") : (game.choice?.() ?? roller);
    if (moved && next !== typed && byId("table").getBoundingClientRect().top < 0) scrollTo(0, 0);
    next.focus({ preventScroll: true, focusVisible: byKey });
  }

  return function draw(next, nextGame) {
    [view, game] = [next, nextGame];
    const { refusal = "", news = [] } = view;
    const line = (tag) => (text) => html(tag, {}, ...withNames(text, view.players));

    const told = refusal ? [refusal] : news.length ? news : view.why ? [view.why] : view.latest;
    byId("news").replaceChildren(...told.slice(-(view.room ?? 2)).map(line("span")));
    byId("status").style.setProperty("--lines", Math.max((view.room ?? 2) - 1, 2));
    byId("news").classList.toggle("refusal", Boolean(refusal));
    if (refusal) animate(byId("status"), SHAKE, 250);
    if (refusal) byId("status").scrollIntoView({ block: "nearest" });
    byId("prompt").replaceChildren(...withNames(view.prompt, view.players));
    byId("status").className = view.lost ? "over lost" : view.over ? "over won" : "";
    byId("again").hidden = !view.over || Boolean(view.followed);
    byId("again").onclick = game.again;
    byId("story").replaceChildren(...view.story.map(line("li")).reverse());
    document.body.classList.toggle("can-roll", view.can_roll);
    document.body.classList.toggle("followed", Boolean(view.followed));
    if (view.players) drawPlayers(view.players);
    for (const way of ["undo", "redo"]) {
      byId(way).lastElementChild.replaceChildren(...withNames(view[way], view.players));
      setUsable(byId(way), Boolean(view[way]));
    }

    drawField(view);
    drawQueue(view, move);
    game.draw(view);
    moveFocus();
    const said = refusal || [...news, view.why, view.doubt, view.prompt, game.remark?.(view) ?? ""].filter(Boolean).join(" ");
    announce(...withNames(said, view.players));
  };
}

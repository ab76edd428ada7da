// What the three games share on the page: the status, the source of dice, undo, names and the moves.

import { animate, announce, byId, html, isShortcut, setUsable } from "../shared/dom.js";
import { askNames } from "./dialogs.js";
import { moveFocus } from "./focus.js";
import { showParts } from "./parts.js";
import { drawPlayers, withNames } from "./players.js";
import { drawQueue } from "./queue.js";
import { drawField } from "./typing.js";

const SHAKE = [0, -6, 6, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
const KEYS = { u: "undo", r: "redo" };

/** The sentences for the status: the most pressing that there are. */
function told({ refusal, news, why, latest }) {
  if (refusal) return [refusal];
  if (news?.length) return news;
  return why ? [why] : latest;
}

function drawStatus(view) {
  const { room = 2, players, refusal } = view;
  const lines = told(view).slice(-room);
  byId("news").replaceChildren(...lines.map((line) => html("span", {}, ...withNames(line, players))));
  byId("news").classList.toggle("refusal", Boolean(refusal));
  byId("prompt").replaceChildren(...withNames(view.prompt, players));
  byId("again").hidden = !view.over || Boolean(view.followed);

  const status = byId("status");
  status.style.setProperty("--lines", Math.max(room - 1, 2));
  status.className = "";
  if (view.over) status.className = view.lost ? "over lost" : "over won";
  if (refusal) {
    animate(status, SHAKE, 250);
    status.scrollIntoView({ block: "nearest" });
  }
}

export function sheet({ move, remember, asking, setSource }) {
  let view;

  byId("source").onchange = ({ target }) => setSource(target.value);
  byId("undo").onclick = () => move("undo");
  byId("redo").onclick = () => move("redo");
  byId("to-more").onclick = () => byId("more").scrollIntoView();
  byId("rename").onclick = asking(async () => {
    const names = await askNames(view, remember);
    if (names) move("rename", names);
  });
  addEventListener("keydown", (event) => {
    if (document.body.dataset.kind !== "sheet" || !isShortcut(event)) return;
    const way = KEYS[event.key.toLowerCase()];
    if (!way) return;
    event.preventDefault();
    move(way);
  });

  return function draw(next, game) {
    view = next;
    const { players, news = [] } = view;
    showParts(document.body.dataset.place, view.source);
    document.body.classList.toggle("can-roll", view.can_roll);
    document.body.classList.toggle("followed", Boolean(view.followed));
    byId("source").value = view.source;
    byId("again").onclick = game.again;
    byId("story").replaceChildren(...view.story.map((line) => html("li", {}, ...withNames(line, players))).reverse());
    for (const way of ["undo", "redo"]) {
      byId(way).lastElementChild.replaceChildren(...withNames(view[way], players));
      setUsable(byId(way), Boolean(view[way]));
    }

    if (players) drawPlayers(players);
    drawStatus(view);
    drawField(view);
    drawQueue(view, move);
    game.draw(view);
    moveFocus(view, game.choice?.());

    const said = [...news, view.why, view.doubt, view.prompt, game.remark?.(view)].filter(Boolean).join(" ");
    announce(...withNames(view.refusal ?? said, players));
  };
}

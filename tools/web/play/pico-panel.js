// Whose game is shown, and the Pico's rolls that wait for Squares.

import { byId, html, setText } from "../shared/dom.js";
import { withNames } from "./players.js";

export function drawWhose(pico) {
  setText(byId("whose"), pico?.whose ?? "");
}

export function drawQueue({ queue = [], doubt = "", match_seats: seats, players }, move) {
  const item = (roll, place) => {
    const drop = html("button", { "aria-label": `Drop the roll ${roll}`, "data-once": "" }, "×");
    drop.onclick = () => move("drop", place);
    return html("li", {}, roll, drop);
  };
  byId("waiting").hidden = !queue.length;
  byId("queue").replaceChildren(...queue.map(item));
  byId("drop-all").hidden = queue.length < 2;
  byId("drop-all").onclick = () => move("drop", null);
  byId("doubt").replaceChildren(...(doubt ? withNames(doubt, players) : []));
  byId("match-seats").hidden = !seats;
  setText(byId("match-seats"), `Seat ${seats} players`);
}

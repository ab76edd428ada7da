// The Pico's rolls that wait for Squares.

import { byId, html, setText } from "../shared/dom.js";
import { withNames } from "./players.js";

export function drawQueue({ queue = [], doubt = "", next_roll: next, match_seats: seats, players }, move) {
  function item([number, dice]) {
    const drop = html("button", { "aria-label": `Drop the roll ${dice}`, "data-once": "" }, "×");
    drop.onclick = () => move("drop", number);
    return html("li", {}, dice, drop);
  }

  byId("pico").hidden = !queue.length && !doubt;
  setText(byId("queue-label"), queue.length === 1 ? "1 roll waits:" : `${queue.length} rolls wait:`);
  byId("queue").replaceChildren(...queue.map(item));
  byId("waiting").hidden = !queue.length;
  byId("doubt").replaceChildren(...(doubt ? withNames(doubt, players) : []));

  byId("play-next").hidden = !next;
  byId("play-next").onclick = () => move("play_next");
  setText(byId("play-next"), `Play ${next}`);
  byId("match-seats").hidden = !seats;
  setText(byId("match-seats"), `Seat ${seats} players`);
  byId("drop-all").hidden = queue.length < 2;
  byId("drop-all").onclick = () => move("drop", null);
}

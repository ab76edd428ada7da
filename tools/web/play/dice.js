// Draws a die.

import { animate, svg } from "../shared/dom.js";

// The places of each face's pips, on a grid of three by three. Face 0 is not yet rolled.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const die = (face) =>
  svg(
    "svg",
    { class: face ? "die" : "die blank", viewBox: "0 0 60 60", "aria-hidden": "true" },
    ...PIPS[face].map((place) =>
      svg("circle", { cx: 16 + (place % 3) * 14, cy: 16 + Math.floor(place / 3) * 14, r: 5.2 }),
    ),
  );

export function land(element, index) {
  const turn = index % 2 ? 70 : -55;
  animate(element, [{ transform: `rotate(${turn}deg) scale(.7)` }, {}], 220 + 20 * index);
}

export const wasRolled = (view) => !view.refusal && ["roll", "enter"].includes(view.move);

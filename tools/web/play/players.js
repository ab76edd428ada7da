// How a player looks: a colour and an initial.

import { byId, figure, html, svg } from "../shared/dom.js";

const segmenter = Intl.Segmenter && new Intl.Segmenter();
const split = new Map(); // a long list of moves asks for the same few names very often

function lettersOf(name) {
  if (!split.has(name)) split.set(name, segmenter ? [...segmenter.segment(name)].map((s) => s.segment) : [...name]);
  return split.get(name);
}

function firstLetter(name) {
  return (lettersOf(name).find((letter) => /[\p{L}\p{N}\p{S}]/u.test(letter)) ?? "?").toUpperCase();
}

/** Players who share an initial get their seat's number too, so that it is never only colour. */
export function initials(players) {
  const letters = players.map(({ name }) => firstLetter(name));
  const shared = (letter) => letters.indexOf(letter) !== letters.lastIndexOf(letter);
  return letters.map((letter, seat) => (shared(letter) ? letter + (seat + 1) : letter));
}

/** A name whose start, if another name shares it, is the first part to give way on a small screen. */
function nameOf({ name }, players, attributes = {}) {
  const letters = lettersOf(name);
  const alike = (other) => letters.findIndex((letter, at) => letter !== other[at]);
  const shared = Math.max(...players.map((player) => alike(lettersOf(player.name))));
  const parts = shared < 3 ? [letters] : [letters.slice(0, shared), letters.slice(shared)];
  return html("bdi", attributes, ...parts.map((part) => html("span", {}, part.join(""))));
}

/** Text with each {seat} as that player's name, set apart so that its direction is its own. */
export const withNames = (text, players) =>
  text.split(/\{(\d)\}/).map((part, at) => (at % 2 ? nameOf(players?.[part] ?? { name: "" }, players ?? []) : part));

const robot = () =>
  svg(
    "svg",
    { class: "robot", role: "img", "aria-label": "played by the computer", viewBox: "0 0 12 12" },
    svg("path", { d: "M5.3 0h1.4v3H11v8H1V3h4.3zM3 5v2h2V5zm4 0v2h2V5zM4 8.5v1h4v-1z" }),
  );

export function drawPlayers(players) {
  const marks = initials(players);
  byId("players").dataset.count = players.length;
  byId("players").replaceChildren(
    ...players.map(({ name, score, detail, playing, winner, computer }, seat) =>
      html(
        "li",
        { class: `seat-${seat}${winner ? " winner" : ""}`, "aria-current": playing && "true" },
        html("span", { class: "initial", "aria-hidden": "true" }, marks[seat]),
        nameOf({ name }, players, { class: "name" }),
        computer ? robot() : "",
        html("b", { class: "points" }, figure(score)),
        html("small", {}, detail),
      ),
    ),
  );
}

// The questions that come before a new game, and the players' names.

import { byId, html } from "../shared/dom.js";

const MOST_PLAYERS = 6;

export function ask(dialog) {
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Whether a new game may replace the one in `view`. */
export const mayReplace = async (view) => !view.unfinished || ask(byId("give-up"));

export const seatsOf = ({ players }) => players.map(({ given, computer }) => ({ name: given, computer }));
const people = (seats) => seats.filter(({ computer }) => !computer);
export const peopleOf = (view) => people(seatsOf(view));
const namesOf = (seats) => seats.map(({ name }) => name);

function nameField(seat, index) {
  const field = html("input", { "aria-label": `Name of player ${index + 1}`, maxlength: 20, dir: "auto" });
  field.enterKeyHint = "next";
  field.placeholder = seat.computer ? "Computer" : `Player ${index + 1}`;
  field.value = seat.name;
  field.oninput = () => (seat.name = field.value);
  field.onfocus = () => field.select();
  return field;
}

// Enter goes on to the next name, and from the last to the button that ends the dialog.
for (const dialog of [byId("seating"), byId("naming")]) {
  dialog.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    const next = event.target.closest("li")?.nextElementSibling?.firstChild;
    (next ?? dialog.querySelector(".primary")).focus();
  };
}

/** New names for the players of the game in `view`, or null if the dialog is cancelled. */
export async function askNames(view, remember) {
  const seats = seatsOf(view);
  const before = namesOf(seats);
  const row = (seat, index) => html("li", { class: `seat-${index}` }, nameField(seat, index));
  const named = view.faces ? people(seats) : seats; // the coach keeps its name
  byId("names").replaceChildren(...named.map(row));
  if (!(await ask(byId("naming")))) return null;
  remember(namesOf(people(seats)), before);
  return namesOf(seats);
}

/**
 * The seats for a new game, as {name, computer}, or null if the old one is to go on.
 * With `computers` any seat can be one. Without, only people are seated, and the coach may follow them.
 * `count` seats that many people to begin with, and no computer.
 */
export async function askSeats(view, remember, { fewest, computers, count }) {
  const seats = computers && !count ? seatsOf(view) : peopleOf(view).slice(0, count);
  const unseated = () => view.known.find((name) => !namesOf(seats).includes(name)) ?? "";
  if (!people(seats).some(({ name }) => name)) for (const seat of people(seats)) seat.name = unseated();
  while (seats.length < count) seats.push({ name: unseated(), computer: false });
  const opponent = byId("opponent");
  if (computers) opponent.checked = false;
  opponent.onchange = draw;

  function row(seat, index) {
    const who = `player ${index + 1}`;
    let name = nameField(seat, index);
    const computer = html("input", { type: "checkbox", "data-single": "", "aria-label": `Computer plays as ${who}` });
    computer.checked = seat.computer;
    computer.onchange = () => {
      seat.computer = computer.checked;
      name.replaceWith((name = nameField(seat, index)));
    };

    const remove = html("button", { type: "button", "aria-label": `Remove ${who}` }, "×");
    remove.disabled = seats.length <= fewest;
    remove.onclick = () => {
      seats.splice(index, 1);
      draw();
      byId("add-seat").focus();
    };
    const choice = computers ? [html("label", { "data-single": "" }, computer, "Computer")] : [];
    return html("li", { class: `seat-${index}` }, name, ...choice, remove);
  }

  function draw() {
    byId("seats").replaceChildren(...seats.map(row));
    byId("add-seat").disabled = seats.length + opponent.checked === MOST_PLAYERS;
    opponent.disabled = seats.length === MOST_PLAYERS;
  }

  byId("add-seat").onclick = () => {
    seats.push({ name: unseated(), computer: false });
    draw();
    byId("seats").lastChild.firstChild.focus();
  };
  draw();
  if (!(await ask(byId("seating")))) return null;
  remember(namesOf(people(seats)), []);
  return (await mayReplace(view)) ? seats : null;
}

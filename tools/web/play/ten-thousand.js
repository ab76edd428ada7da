// Draws Ten Thousand.

import { askSeats, mayReplace, seatsOf } from "./dialogs.js";
import { die, land, wasRolled } from "./dice.js";
import { byId, figure, html, isShortcut, setText, setUsable } from "../shared/dom.js";
import { withNames } from "./players.js";
import { askRules, drawScoring } from "./rules-form.js";

const CAPTIONS = { free: "", ticked: "✓ keep", locked: "locked" };

export function tenThousand({ move, remember, checkRules }) {
  let view;
  let tickingByKey = false;
  const start = (seats, rules) => {
    const people = seats.filter(({ computer }) => !computer);
    move("new", people.map(({ name }) => name), people.length < seats.length, rules);
  };

  const places = Array.from({ length: 6 }, (_, place) => {
    const button = html("button", { role: "checkbox", "data-single": "" });
    button.onclick = ({ detail }) => {
      tickingByKey = !detail;
      move("tick", place);
    };
    return button;
  });
  byId("six-dice").append(...places);

  byId("roll").onclick = () => move("roll");
  byId("bank").onclick = () => move("bank");
  byId("tick-advice").onclick = () => view.advice && move("tick_advice");
  byId("strict").onchange = ({ target }) => move("set_strict", target.checked);
  byId("coached").onchange = ({ target }) => move("set_coach", target.checked);
  byId("reset").onclick = async () => (await mayReplace(view)) && start(seatsOf(view));
  byId("players-change").onclick = async () => {
    const seats = await askSeats(view, remember, { fewest: 1, coach: view.rules.known });
    if (seats) start(seats);
  };
  byId("rules-change").onclick = async () => {
    const rules = await askRules(view, checkRules);
    if (rules && (await mayReplace(view))) start(seatsOf(view), rules);
  };
  addEventListener("keydown", (event) => {
    if (byId("felt").hidden) return;
    tickingByKey ||= event.key === "Escape";
    if (!isShortcut(event)) return;
    // A figure ticks a die, unless the dice were typed and the keep is made: then it begins a roll.
    if (/^[1-6]$/.test(event.key) && view.choosing && (tickingByKey || !view.awaits_typing)) {
      event.preventDefault();
      tickingByKey = true;
      move("tick", event.key - 1);
    }
    if (!/^s$/i.test(event.key)) return;
    event.preventDefault();
    move("bank");
  });

  function drawDie(button, place) {
    const [face, mark] = [view.faces[place], view.marks[place]];
    const caption = view.choosing ? CAPTIONS[mark] : "";
    button.className = mark;
    button.setAttribute("aria-checked", mark !== "free");
    const label = `Die ${place + 1}: ${face || "not rolled"}`;
    button.setAttribute("aria-label", mark === "locked" ? `${label}, locked` : label);
    setUsable(button, view.choosing && mark !== "locked");
    button.replaceChildren(die(face), html("span", {}, caption));
    if (wasRolled(view) && mark === "free") land(button.firstChild, place);
  }

  function draw(next) {
    view = next;
    tickingByKey &&= view.move === "tick" || Boolean(view.refusal);
    places.forEach(drawDie);
    drawScoring(view.rules);
    byId("six-dice").className = view.choosing ? "" : view.bust ? "spent bust" : "spent";
    setText(byId("score"), figure(view.score));
    setText(byId("turn-score"), figure(view.turn_score));
    setText(byId("turns"), figure(view.turns));
    [view.score, view.turn_score].forEach((points, part) => {
      byId("progress").children[part].style.width = `${(100 * points) / view.goal}%`;
    });
    setText(byId("round"), view.to_beat ? `Last round: ${figure(view.to_beat)} to beat` : "");
    setUsable(byId("roll"), view.can_roll);
    setUsable(byId("bank"), view.can_bank);
    setText(byId("records"), view.records);
    byId("strict").checked = view.strict;
    byId("coached").checked = view.coached;
    byId("coach").hidden = !view.coached;
    const advice = view.advice?.move ?? (view.rules.known ? "Advice comes after each roll." : view.form.unknown);
    byId("advice").replaceChildren(...withNames(advice, view.players));
    setUsable(byId("tick-advice"), Boolean(view.advice));
    setText(byId("roll-outlook"), view.advice?.roll ?? "");
    setText(byId("bank-outlook"), view.advice?.bank ?? "");
  }

  function remark({ advice, move }) {
    const round = move === "tick" ? "" : byId("round").textContent;
    if (advice?.roll) return `Roll: ${advice.roll}. Score now: ${advice.bank}.`;
    return [round, advice && `Coach: ${advice.move}`].filter(Boolean).join(". ");
  }

  // Out of the field for a roll, so that 1 to 6 tick dice.
  const choice = () => (view.choosing ? byId("six-dice") : undefined);

  return { draw, remark, choice, again: () => start(seatsOf(view)) };
}

// The house rules of Ten Thousand: the scoring in force, and the form that changes it.
// play/house.py has the words, and checks the values.

import { ask } from "./dialogs.js";
import { byId, html, setText } from "../shared/dom.js";

export function drawScoring({ title, rows }) {
  setText(byId("rules-title"), title);
  byId("scoring").replaceChildren(
    ...rows.map(([name, worth]) => html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, worth))),
  );
}

function control([name, , choices]) {
  if (!choices.length) return html("input", { name, inputmode: "numeric", maxlength: 8 });
  return html("select", { name }, ...choices.map(([value, label]) => html("option", { value }, label)));
}

/** An empty field turns its rule off, and 1,500 may be typed as it is printed. */
function valueOf(control) {
  const text = control.value.trim();
  return /^\d*$|^\d+[,. ]\d{3}$/.test(text) ? Number(text.replace(/\D/g, "")) : text;
}

/** The values of the rules for a new game, or null if the dialog is cancelled. */
export async function askRules({ form: { fields, sets }, rules }, check) {
  const controls = fields.map(control);
  const values = () => controls.map(valueOf);
  const [goal, ...others] = controls;
  const setButtons = sets.map(([title]) => html("button", { type: "button" }, title));

  function review() {
    const { field, note } = check(values());
    setText(byId("rules-note"), note);
    byId("rules-note").classList.toggle("refusal", Boolean(field));
    for (const each of controls) {
      each.setCustomValidity(each.name === field ? note : "");
      each.ariaInvalid = each.name === field;
    }
    sets.forEach(([, set], at) => {
      setButtons[at].ariaPressed = others.every((each, place) => valueOf(each) === set[place + 1]);
    });
  }

  // A set leaves the goal alone: any of them can be played short.
  function fill([, ...set]) {
    others.forEach((each, place) => (each.value = set[place]));
    review();
  }

  sets.forEach(([, set], at) => (setButtons[at].onclick = () => fill(set)));
  byId("rule-sets").replaceChildren(...setButtons);
  byId("rule-fields").replaceChildren(
    ...fields.map(([, label], at) => html("label", {}, html("span", {}, label), controls[at])),
  );
  byId("rule-fields").oninput = review;
  goal.value = rules.values[0];
  fill(rules.values);
  setButtons.find((button) => button.ariaPressed === "true")?.setAttribute("autofocus", "");
  return (await ask(byId("ruling"))) ? values() : null;
}

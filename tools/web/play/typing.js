// The field for a typed roll. Whatever is typed on the page goes there, so typing never rolls.

import { byId, isShortcut } from "../shared/dom.js";

const field = byId("typed");

/** Listen after every shortcut does: a key that none of them took is typing. */
export function listenToTyping(move) {
  byId("entry").onsubmit = (event) => {
    event.preventDefault();
    move("enter", field.value);
  };
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !field.offsetParent || !/^\S$/u.test(event.key)) return;
    const elsewhere = event.target !== field && isShortcut(event);
    // T only leads to the field, except in Coin Dice, where it is tails.
    const leads = /t/i.test(event.key) && document.body.dataset.place !== "coin-dice";
    if (leads && (elsewhere || event.target.matches("#typed:placeholder-shown"))) event.preventDefault();
    if (elsewhere) goToField();
  });
  // Before C or a die can take it: while a roll is typed, Enter enters it.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !field.value) return;
      // On a line, Enter must still shade it: a roll that was typed too soon waits for that.
      if (!event.target.matches("body, [data-button], #six-dice, #six-dice *, .moves *, #coach *")) return;
      event.preventDefault();
      event.stopPropagation();
      byId("entry").requestSubmit();
    },
    true,
  );
}

/** What is typed next replaces a refused entry, and adds to any other. */
function goToField() {
  field.focus();
  if (field.ariaInvalid === "true") field.select();
}

export function clearField() {
  field.value = "";
  field.ariaInvalid = false;
}

export function drawField(view) {
  field.placeholder = view.example;
  field.inputMode = /^\d+$/.test(view.example) ? "numeric" : "text";
  if (view.move === "enter" && view.refusal) {
    field.ariaInvalid = true;
    goToField();
  } else if (view.clear || (!view.refusal && ["enter", "roll", "new"].includes(view.move))) {
    clearField();
  }
}

field.oninput = () => (field.ariaInvalid = false);

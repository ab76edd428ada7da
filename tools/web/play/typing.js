// The field for a typed roll. In a typed game, whatever is typed goes there, and Enter enters it.

import { byId, isShortcut } from "../shared/dom.js";

const TAKES_SPACE = "button, input, select, summary";

const field = byId("typed");
const source = () => document.body.dataset.source;

/** Listen after every shortcut does: a key that none of them took is typing. */
export function listenToTyping(move) {
  byId("entry").onsubmit = (event) => {
    event.preventDefault();
    move("enter", field.value);
  };
  field.oninput = () => (field.ariaInvalid = false);

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.target === field || !isShortcut(event)) return;
    if (source() === "typed" && /^\S$/u.test(event.key)) {
      goToField();
    } else if (source() === "typed" && event.key === " " && !event.target.matches(TAKES_SPACE)) {
      event.preventDefault(); // A space before a roll would scroll the game out of sight.
    } else if (source() && /^\d$/.test(event.key)) {
      move("enter", event.key); // The refusal says where this game's dice come from.
      byId("source").focus(); // There, the Enter that follows the figures rolls nothing.
    }
  });

  // Before whatever has the focus can take the key.
  function enter(event) {
    if (event.key !== "Enter" || !field.value || event.target.closest("dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    byId("entry").requestSubmit();
  }
  addEventListener("keydown", enter, true);

  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.target.closest("dialog")) clearField();
  });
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
  const entered = view.move === "enter";
  // While a line waits to be shaded no roll can be entered, and Enter is needed for the line.
  if (view.source !== "typed" || view.legal?.length) {
    clearField();
  } else if (entered && view.refusal) {
    field.ariaInvalid = true;
    goToField();
  } else if (entered || view.clear || view.move === "new") {
    clearField();
  }
}

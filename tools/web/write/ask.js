import { byId } from "../shared/dom.js";

/** Gives "yes" for the first answer, "other" for the second if there is one, and "no" for Cancel. */
export function answerTo(question, yes, other) {
  const dialog = byId("asking");
  byId("question").textContent = question;
  byId("agree").textContent = yes;
  byId("other").textContent = other;
  byId("other").hidden = !other;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** Whether the user agrees to something that cannot be taken back. */
export const agrees = async (question, answer) => (await answerTo(question, answer)) === "yes";

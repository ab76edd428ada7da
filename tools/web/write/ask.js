import { byId } from "../shared/dom.js";

/** Whether the user agrees to something that cannot be taken back. */
export function agrees(question, answer) {
  const dialog = byId("asking");
  byId("question").textContent = question;
  byId("agree").textContent = answer;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// Making elements. Strings always become text, never markup.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this keeps the keyboard's focus, and a press can be told why not. */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", !usable);
}

export function animate(element, keyframes, ms) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    element.animate(keyframes, { duration: ms, easing: "ease-out" });
  }
}

export function announce(...text) {
  const log = byId("announcer");
  log.append(html("p", {}, ...text));
  if (log.children.length > 8) log.firstChild.remove();
}

/** Whether a key press is free to be a shortcut. No roll has a shortcut's letter, so its field is no bar. */
export const isShortcut = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) &&
  !event.target.closest("dialog, input:not([type=checkbox], #typed)");

export const figure = (number) => number.toLocaleString("en");

// The device's buttons. One is down for as long as any finger, mouse or key holds it.

import { isShortcut } from "./dom.js";

const holders = new Map(); // a pointer's id or a key's code: the element that it holds down
let report;

const isDown = (element) => [...holders.values()].includes(element);

function press(holder, element) {
  if (holders.has(holder)) return;
  const wasDown = isDown(element);
  holders.set(holder, element);
  if (!wasDown) change(element, true);
}

function release(holder) {
  const element = holders.get(holder);
  if (holders.delete(holder) && !isDown(element)) change(element, false);
}

function change(element, closed) {
  element.classList.toggle("down", closed);
  report(element.dataset.button, closed);
}

export function releaseButtons() {
  [...holders.keys()].forEach(release);
}

export function listenToButtons(onContact) {
  report = onContact;
  const elements = [...document.querySelectorAll("[data-button]")];
  const pushes = (event) => event.key === " " || event.key === "Enter";

  for (const element of elements) {
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      press(event.pointerId, element);
    };
    element.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
    element.onkeydown = (event) => {
      if (!pushes(event)) return;
      event.preventDefault();
      if (!event.repeat) press(event.code, element);
    };
    element.onblur = () => ["Space", "Enter", "NumpadEnter"].forEach(release);
    // A screen reader or voice control clicks with no pointer and no key: that is a tap.
    element.onclick = (event) => {
      if (event.detail !== 0 || event.pointerType) return;
      press("click", element);
      release("click");
    };
  }

  addEventListener("keydown", (event) => {
    // On a keyboard of another alphabet, the keys in the places of A, B and C.
    const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code?.replace("Key", "");
    const element = elements.find((each) => each.dataset.button === letter);
    if (!element || element.hidden || !isShortcut(event)) return;
    event.preventDefault();
    press(event.code, element);
  });
  addEventListener("keyup", (event) => {
    if (holders.has(event.code)) event.preventDefault(); // or Space would click as well
    release(event.code);
    if (event.key === "Meta") releaseButtons(); // macOS drops other keys' releases under it
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => release(event.pointerId));
  }
  addEventListener("blur", releaseButtons);
  document.addEventListener("visibilitychange", releaseButtons);
}

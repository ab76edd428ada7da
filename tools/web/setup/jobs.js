// Runs one job on the Pico at a time, and shows how it went in its section of the page.

import { html, setText, setUsable } from "../shared/dom.js";
import { hasSerial } from "../shared/serial.js";

let busy = false;

export const isBusy = () => busy;

export function setBusy(now) {
  busy = now;
  for (const button of document.querySelectorAll("[data-usb]")) setUsable(button, !busy && hasSerial());
}

export function clearOutcome(section) {
  section.querySelector(".notes").replaceChildren();
  section.querySelector(".outcome").className = "outcome";
  section.querySelector(".outcome").textContent = "";
}

/** A click on this button runs `job({ now, say })`, and shows the text that it gives, or its failure. */
export function onClick(button, job) {
  button.onclick = async () => {
    if (busy) return;
    const section = button.closest("section");
    const outcome = section.querySelector(".outcome");
    const now = (text) => setText(outcome, text);
    const say = (line) => section.querySelector(".notes").append(html("li", {}, line));
    setBusy(true);
    clearOutcome(section);
    now("Looking for the Pico…");
    try {
      now(await job({ now, say }));
      outcome.classList.add("done");
    } catch (error) {
      now(error.message);
      outcome.classList.add("refusal");
    } finally {
      setBusy(false);
    }
  };
}

export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

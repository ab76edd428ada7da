// Step 4: what the display should show now, and where to look if it does not.

import { byId, html, setText, svg } from "../shared/dom.js";

/** Gives the listeners for `withPico`. `digit` has the outlines of pico_arcade/segments.py. */
export function selftestView(digit) {
  let steps = [];

  function drawDigits(digits) {
    const drawn = digits.map((lit, at) => {
      const shapes = digit.bars.map((points) => svg("polygon", { points: points.join(" ") }));
      shapes.push(svg("circle", digit.dot));
      shapes.forEach((shape, bit) => shape.classList.toggle("on", Boolean((lit >> bit) & 1)));
      return svg("g", { transform: `translate(${at * digit.pitch})` }, ...shapes);
    });
    byId("expected").setAttribute("viewBox", `-14 -12 ${digits.length * digit.pitch + 14} 82`);
    byId("expected").replaceChildren(...drawn);
  }

  function show(at) {
    const step = steps[at];
    drawDigits(step.digits);
    setText(byId("sight"), step.sight);
    byId("which-step").value = at;
    setText(byId("step-count"), `Step ${at + 1} of ${steps.length}`);
    for (const item of byId("advice").children) {
      item.setAttribute("aria-current", item.textContent === step.advice);
    }
  }

  byId("which-step").oninput = () => show(Number(byId("which-step").value));

  return {
    steps(all) {
      steps = all;
      const advice = new Set(steps.map((step) => step.advice));
      byId("advice").replaceChildren(...[...advice].map((text) => html("li", {}, text)));
      byId("which-step").max = steps.length - 1;
      byId("watching").hidden = false;
      show(0);
    },
    step(name) {
      const at = steps.findIndex((step) => step.name === name);
      if (at >= 0) show(at);
    },
  };
}

// Choosing one of the lit lines of Squares, with a thumb, a mouse or the keys.

import { isShortcut } from "../shared/dom.js";

// In boxes. A line is far thinner than a thumb, so a touch goes to the nearest one, lit or not.
const REACH = 0.75;
const SLIP_PX = 12; // a finger that moves further is scrolling, however slowly
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function least(items, cost) {
  const costed = items.map((item) => [cost(item), item]).filter(([each]) => each < Infinity);
  return costed.sort((a, b) => a[0] - b[0])[0]?.[1];
}

/** A line is {line, x, y}, with its middle in boxes. One that is lit has an `element` too. */
export function linePicker(grid, unit, shade) {
  let lines = [];
  let choices = [];
  let last = { x: 0, y: 0 };
  let pressing = false;
  let start;

  function under({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(grid.getScreenCTM().inverse());
    return least(lines, ({ x, y }) => {
      const distance = Math.hypot(x - point.x / unit, y - point.y / unit);
      return distance < REACH ? distance : Infinity;
    });
  }

  function aim(choice) {
    for (const { element } of choices) element.classList.toggle("aimed", element === choice?.element);
    grid.classList.toggle("aiming", Boolean(choice?.element));
  }

  function take(choice) {
    last = choice;
    shade(choice.line);
  }

  const current = () => choices.find(({ element }) => element.tabIndex === 0)?.element;

  function makeCurrent(choice) {
    for (const each of choices) each.element.tabIndex = each === choice ? 0 : -1;
    return choice?.element;
  }

  grid.onpointerdown = (event) => {
    pressing = event.isPrimary && event.button === 0; // a second finger is a pinch
    start = event;
    aim(pressing ? under(event) : undefined);
  };
  grid.onpointermove = (event) => {
    if (pressing && event.pointerType !== "mouse" && Math.hypot(event.x - start.x, event.y - start.y) > SLIP_PX) {
      return grid.onpointercancel();
    }
    if (pressing || event.pointerType === "mouse") aim(under(event));
  };
  grid.onpointerup = (event) => {
    const choice = pressing && under(event);
    pressing = false;
    if (choice) take(choice);
  };
  grid.onpointercancel = grid.onpointerleave = () => {
    pressing = false;
    aim(undefined);
  };
  grid.oncontextmenu = (event) => pressing && event.preventDefault();
  // A screen reader clicks the line itself, with no pointer.
  grid.onclick = (event) => {
    const choice = choices.find(({ element }) => element.contains(event.target));
    if (choice && event.detail === 0) take(choice);
  };

  grid.onkeydown = (event) => {
    const from = choices.find(({ element }) => element === event.target);
    const arrow = ARROWS[event.key];
    if (!from || event.altKey || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!arrow) return event.repeat || take(from);
    const [dx, dy] = arrow;
    // Left and right go in reading order, which leaves no line out of reach.
    const next = dx
      ? choices.at((choices.indexOf(from) + dx) % choices.length)
      : least(choices, ({ x, y }) => {
          const ahead = (y - from.y) * dy;
          return ahead > 0 ? ahead + 2 * Math.abs(x - from.x) : Infinity;
        });
    if (next) makeCurrent(next).focus();
  };

  // From anywhere else on the page, an arrow comes back to the grid.
  addEventListener("keydown", (event) => {
    if (!ARROWS[event.key] || event.defaultPrevented || !isShortcut(event) || event.target.matches("select")) return;
    if (!current() || grid.closest("[hidden]")) return;
    event.preventDefault();
    current().focus();
  });

  function offer(all) {
    lines = all;
    choices = all.filter(({ element }) => element).sort((a, b) => a.y - b.y || a.x - b.x);
    aim(undefined);
    makeCurrent(least(choices, ({ x, y }) => Math.hypot(x - last.x, y - last.y)));
  }

  return { offer, current };
}

// Draws Squares.

import { byId, svg } from "../shared/dom.js";
import { askSeats, seatsOf } from "./dialogs.js";
import { linePicker } from "./line-picker.js";
import { initials } from "./players.js";

const BOX = 40;
const MARGIN = 9;

export function squares({ move, remember, asking }) {
  const grid = byId("grid");
  const picker = linePicker(grid, BOX, (line) => move("shade", line));
  let view, ends;

  const start = (seats, short) => move("new", seats.map((s) => s.name), seats.map((s) => s.computer), short);
  async function seat(count) {
    byId("short").checked = view.short;
    const seats = await askSeats(view, remember, { fewest: 2, computers: true, count });
    if (seats) start(seats, byId("short").checked);
  }
  byId("squares-new").onclick = asking(() => seat());
  byId("match-seats").onclick = asking(() => seat(view.match_seats));

  function box([row, column, number, owner], marks) {
    const transform = `translate(${column * BOX} ${row * BOX})`;
    const square = svg("rect", { width: BOX, height: BOX });
    const middle = { x: BOX / 2, y: BOX / 2 };
    if (owner === null) {
      const kind = number === view.difference ? "box wanted" : "box";
      return svg("g", { class: kind, transform }, square, svg("text", middle, number));
    }
    return svg(
      "g",
      { class: `box owned seat-${owner}`, transform },
      square,
      svg("text", { x: BOX / 2 - 1, y: BOX / 2 - 1 }, marks[owner]),
      svg("text", { class: "worth", x: BOX - 8, y: BOX - 8.5 }, number),
    );
  }

  function stroke(line, kind, inset = 0) {
    const [[row, column], [toRow, toColumn]] = ends.get(line);
    const [dx, dy] = [(toColumn - column) * inset, (toRow - row) * inset];
    const d = `M${column * BOX + dx} ${row * BOX + dy}L${toColumn * BOX - dx} ${toRow * BOX - dy}`;
    return svg("path", { class: kind, d });
  }

  function choice([line, [[row, column], [toRow, toColumn]]]) {
    const [x, y] = [(column + toColumn) / 2, (row + toRow) / 2];
    const label = view.legal.find(([legal]) => legal === line)?.[1];
    if (!label) return { line, x, y };
    const element = svg(
      "g",
      { class: "legal", role: "button", "aria-label": label, "data-line": line },
      svg("circle", { cx: x * BOX, cy: y * BOX, r: BOX / 3 }),
      stroke(line, "edge", 7),
      stroke(line, "core", 7),
    );
    return { line, x, y, element };
  }

  function draw(next) {
    view = next;
    ends = new Map(view.ends);
    const [rows, columns] = view.boxes.at(-1).map((last) => last + 1);
    const marks = initials(view.players);
    const dots = [];
    for (let y = 0; y <= rows; y++) {
      for (let x = 0; x <= columns; x++) dots.push(`M${x * BOX} ${y * BOX}h0`);
    }
    const lines = view.ends.map(choice);
    const hadFocus = grid.contains(document.activeElement);
    picker.offer(lines);

    const size = [columns, rows].map((boxes) => boxes * BOX + 2 * MARGIN);
    grid.setAttribute("viewBox", [-MARGIN, -MARGIN, ...size].join(" "));
    grid.replaceChildren(
      svg(
        "g",
        { "aria-hidden": "true" },
        svg("rect", { class: "paper", x: -MARGIN, y: -MARGIN, width: size[0], height: size[1], rx: 8 }),
        ...view.boxes.map((each) => box(each, marks)),
        ...view.lines.map(([line, seat, recent]) =>
          stroke(line, recent && !view.over ? `shaded recent seat-${seat}` : "shaded"),
        ),
        svg("path", { class: "dots", d: dots.join("") }),
      ),
      ...lines.flatMap(({ element }) => element ?? []),
    );
    if (hadFocus) picker.current()?.focus({ preventScroll: true });
  }

  return { draw, choice: picker.current, again: () => start(seatsOf(view), view.short) };
}

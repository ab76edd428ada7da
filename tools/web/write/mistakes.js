// The list of mistakes under the code.

import { byId, html } from "../shared/dom.js";

const ASKS_FOR_IMPORT = /write `([^`]+)` at the top/;

/** A click on one leads to its line. Some have a button that mends them. */
export function listMistakes(mistakes, { onLine, onImport, onMakePlain }) {
  function button(attributes, onclick, ...children) {
    return Object.assign(html("button", attributes, ...children), { onclick });
  }

  function row({ line, message, severity, plain }) {
    const words = message.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));
    const place = html("b", {}, line ? `Line ${line}: ` : "File name: ");
    const item = html("li", {}, button({ class: severity }, () => onLine(line), place, ...words));
    const [, wanted] = message.match(ASKS_FOR_IMPORT) ?? [];
    if (wanted) item.append(button({ class: "mend" }, () => onImport(wanted), "Add the line"));
    if (plain) item.append(button({ class: "mend" }, onMakePlain, "Mend them all"));
    return item;
  }

  byId("name").setAttribute("aria-invalid", mistakes.some(({ line }) => !line));
  byId("mistakes").replaceChildren(...mistakes.map(row));
}

/** The mistake that a Pico's error.txt tells of, in the game with this file name. */
export function picosCrash(report, name) {
  const lines = report.trim().split("\n");
  const place = lines.findLast((line) => line.includes(`/${name}", line `));
  const line = Number(place?.match(/", line (\d+)/)[1] ?? 1);
  return { line, message: `the Pico stopped here with ${lines.at(-1).trim()}`, severity: "error" };
}

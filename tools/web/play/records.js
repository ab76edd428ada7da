// The solo records of Ten Thousand, each with the button that clears it.

import { byId, html, setText } from "../shared/dom.js";
import { ask } from "./dialogs.js";

export function drawRecords(records, move) {
  function row([key, words]) {
    const clear = html("button", { "aria-label": `Clear “${words}”` }, "Clear");
    clear.onclick = async () => {
      setText(byId("clearing-text"), `“${words}” will be gone for good.`);
      if (await ask(byId("clearing"))) move("clear_record", key);
    };
    return html("li", {}, html("span", {}, words), clear);
  }

  byId("records").replaceChildren(...(records?.held ?? []).map(row));
  setText(byId("record-remark"), records?.remark ?? "");
}

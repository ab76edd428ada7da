// Draws Coin Dice.

import { animate, byId, html, setText, svg } from "../shared/dom.js";
import { mayReplace } from "./dialogs.js";
import { die, land, wasRolled } from "./dice.js";

const FEWEST_ROLLS_PLOTTED = 30;
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

function drawThrow(view) {
  const { dice = [0, 0], heads } = view.throw ?? {};
  const coin = byId("coin");
  coin.className = heads === false ? "tails" : "";
  setText(coin, view.throw ? (heads ? "Heads" : "Tails") : "?");
  byId("two-dice").replaceChildren(...dice.map(die));
  setText(byId("balance"), String(view.balances.at(-1)).replace("-", "−"));
  if (wasRolled(view)) {
    animate(coin, [{ transform: "rotateX(360deg)" }, { transform: "rotateX(0)" }], 300);
    [...byId("two-dice").children].forEach(land);
  }
}

function drawPayouts(view) {
  byId("payouts").tBodies[0].replaceChildren(
    ...view.payouts.map(([name, amounts]) => {
      const current = name === view.throw?.row;
      const cell = (points) =>
        html("td", { class: current && points === view.throw.change && "paid" }, signed(points));
      const heading = html("th", { scope: "row" }, name);
      return html("tr", { "aria-current": current && "true" }, heading, ...amounts.map(cell));
    }),
  );
}

function drawPlot({ balances, goal, rolls: played }) {
  const rolls = balances.length - 1;
  const x = (roll) => (100 * roll) / Math.max(rolls, FEWEST_ROLLS_PLOTTED);
  const y = (balance) => 100 - (100 * Math.min(Math.max(balance, 0), goal)) / goal;
  const curve = balances.map((balance, roll) => `${x(roll)},${y(balance)}`).join(" ");
  const marks = [4, 3, 2, 1, 0].map((quarter) => (goal * quarter) / 4);

  byId("plot-scale").replaceChildren(...marks.map((mark) => html("span", {}, mark)));
  setText(byId("plot-rolls"), `Balance over ${rolls} ${rolls === 1 ? "roll" : "rolls"}${rolls < played ? ` of ${played}` : ""}`);
  const range = `lowest ${Math.min(...balances)}, highest ${Math.max(...balances)}`;
  byId("plot").setAttribute("aria-label", `The balance so far: ${range}, now ${balances.at(-1)}`);
  byId("plot").replaceChildren(
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "rules", d: marks.map((mark) => `M0 ${y(mark)}H100`).join("") }),
      svg("polygon", { points: `0,100 ${curve} ${x(rolls)},100` }),
      svg("polyline", { points: curve }),
    ),
    svg("circle", { cx: `${x(rolls)}%`, cy: `${y(balances.at(-1))}%`, r: 5 }),
  );
}

export function coinDice({ move }) {
  let view;
  const again = async () => (await mayReplace(view)) && move("new");
  byId("coin-new").onclick = again;

  function draw(next) {
    view = next;
    drawThrow(view);
    drawPayouts(view);
    drawPlot(view);
  }

  return { draw, again };
}

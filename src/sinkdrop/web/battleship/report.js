// The battle report, in four pages.

import { counted, fill, h, set, svg } from "../core/dom.js";
import { createChart } from "../ui/chart.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, preferred } from "../ui/widgets.js";
import { shipPicture } from "./status.js";

const FIGURES = { shots: "Shots", hits: "Hits", accuracy: "Accuracy", best_run: "Best run" };

/** @param {BattleReport} report */
function fleets({ names, fleets: both }) {
  const lists = both.map((ships, seat) => {
    const rows = ships.map((ship) =>
      h(
        "li",
        {},
        shipPicture(ship),
        h("span", { "aria-hidden": true }, ship.name, " ", h(`b.${ship.status}`, {}, ship.status)),
      ),
    );
    return h("section", {}, h("h3", {}, names[seat]), h("ul", {}, rows));
  });
  return h("div.fleets", {}, lists);
}

/** @param {BattleReport} report */
function shooting({ names, shooting: both }) {
  const rows = Object.entries(FIGURES).map(([key, label]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      both.map((side) => h("td", {}, side[key], key === "accuracy" && "%")),
    ),
  );
  const head = h(
    "tr",
    {},
    h("td"),
    names.map((name) => h("th", { scope: "col" }, name)),
  );
  return h("table.figures", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {BattleReport} report */
function log(report) {
  if (!report.log.length) return h("p", {}, "No shots yet.");
  return h(
    "ol.log",
    { reversed: true },
    report.log.map(({ seat, text }) => h("li", { "data-seat": seat }, text)).reverse(),
  );
}

/** @param {BattleReport} report */
function hits({ names, hits_by_turn: both }) {
  const high = Math.max(4, ...both.flat());
  const steps = Math.max(...both.map((side) => side.length));
  const label = `Hits by turn. ${both.map((side, seat) => `${names[seat]}: ${side.at(-1) ?? 0} in ${counted(side.length, "turn")}.`).join(" ")}`;
  const chart = createChart({ label, steps, low: 0, high, height: 220 });
  const levels = [0, Math.round(high / 2), high];
  fill(
    chart.el,
    levels.flatMap((level) => [
      chart.rule(level),
      svg("text", { x: 12, y: chart.y(level) }, level),
    ]),
    both.map((side, seat) =>
      svg("path.series", { "data-seat": seat, d: chart.path([0, ...side]) }),
    ),
  );
  const key = names.map((name, seat) => h("span", { "data-seat": seat }, name));
  return h(
    "figure",
    {},
    chart.el,
    h("figcaption.legend", {}, key, `Hits over ${counted(steps, "turn")}`),
  );
}

const PAGES = Object.entries({ Fleets: fleets, Shooting: shooting, Log: log, Chart: hits });

/** @param {BattleReport} report */
export function openReport(report) {
  let page = 0;
  const sheet = h("div.sheet");
  const tabs = PAGES.map(([name], at) => button(name, () => turnTo(at)));

  /** @param {number} at */
  function turnTo(at) {
    page = at % PAGES.length;
    tabs.forEach((tab, each) => set(tab, { "aria-pressed": each === page }));
    fill(sheet, PAGES[page][1](report));
    tabs[page].focus();
  }

  /** @type {Actor} */
  function act(action) {
    if (action === "report") closeDialog();
    else if (action === "softkey") turnTo(page + 1);
    else if (action === "up" || action === "down")
      sheet.parentElement?.scrollBy(0, action === "up" ? -80 : 80);
    else return false;
    return true;
  }

  preferred(tabs[0]);
  turnTo(0);
  openDialog("Battle report", [h("div.tabs", {}, tabs), sheet], { look: "report", act });
}

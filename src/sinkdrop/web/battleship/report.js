// The battle report, in four pages.

import { fill, h, set, svg } from "../core/dom.js";
import { msg, percent, plural, sentences } from "../core/words.js";
import { createChart } from "../ui/chart.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, preferred } from "../ui/widgets.js";
import { conditionOf, shipPicture } from "./fleet-status.js";

/** @returns {[label: string, figure: (side: Schemas["Marksmanship"]) => string | number][]} */
const figures = () => [
  [msg("Shots"), (side) => side.shots],
  [msg("Hits"), (side) => side.hits],
  [msg("Accuracy"), (side) => percent(side.accuracy / 100)],
  [msg("Best run"), (side) => side.best_run],
];

/** @param {BattleReport} report */
function fleets({ names, fleets: both }) {
  const lists = both.map((ships, seat) => {
    const rows = ships.map((ship) =>
      h(
        "li",
        {},
        shipPicture(ship),
        h(
          "span",
          { "aria-hidden": true },
          ship.name,
          " ",
          h(`b.${ship.status}`, {}, conditionOf(ship)),
        ),
      ),
    );
    return h("section", {}, h("h3", {}, names[seat]), h("ul", {}, rows));
  });
  return h("div.fleets", {}, lists);
}

/** @param {BattleReport} report */
function shooting({ names, shooting: both }) {
  const rows = figures().map(([label, figure]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      both.map((side) => h("td", {}, figure(side))),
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
  if (!report.log.length) return h("p", {}, msg("No shots yet."));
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
  const totals = both.map((side, seat) =>
    plural("{name}: {hits} in {count} turn.", "{name}: {hits} in {count} turns.", side.length, {
      name: names[seat],
      hits: side.at(-1) ?? 0,
    }),
  );
  const label = sentences(msg("Hits by turn."), ...totals);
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
    h(
      "figcaption.legend",
      {},
      key,
      plural("Hits over {count} turn", "Hits over {count} turns", steps),
    ),
  );
}

const PAGES = /** @type {const} */ ([
  [() => msg("Fleets"), fleets],
  [() => msg("Shooting"), shooting],
  [() => msg("Log"), log],
  [() => msg("Chart"), hits],
]);

/** @param {BattleReport} report @param {() => unknown} [reveal] on a shared device, shows what is left out */
export function openReport(report, reveal) {
  let page = 0;
  const sheet = h("div.sheet");
  const revealer =
    reveal && h("div.row", {}, button(msg("Show my damage"), reveal, { icon: "eye" }));
  const tabs = PAGES.map(([name], at) => button(name(), () => turnTo(at)));

  /** @param {number} at */
  function turnTo(at) {
    page = at % PAGES.length;
    tabs.forEach((tab, each) => set(tab, { "aria-pressed": each === page }));
    fill(sheet, PAGES[page][1](report), page === 0 && revealer);
    tabs[page].focus();
  }

  /** @type {KeyHandler} */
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
  const lead = h("p.unseen", {}, sentences(...report.brief));
  const body = [lead, h("div.tabs", {}, tabs), sheet];
  openDialog(msg("Battle report"), body, { look: "report", act, lead });
}

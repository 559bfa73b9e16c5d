// What the set-up screen says and asks about games in which shots are called aloud.

import { request } from "../core/api.js";
import { h, memo, mount } from "../core/dom.js";
import { ignoreRefusal } from "../core/refusal.js";
import { msg } from "../core/words.js";
import { choices, link } from "../ui/widgets.js";
import { adviceAddress, sheetAddress } from "../analysis/addresses.js";

/** The referee's one sentence of the rules. @param {import("../analysis/addresses.js").Options} options */
function rulesInBrief(options) {
  const { el, update } = mount({ brief: "" }, ({ brief }) => h("p.brief", {}, brief));
  request("POST /guide", { body: { game: "battleship", options } }).then(update, ignoreRefusal);
  return el;
}

/** What two sides agree on before they start. @param {import("../analysis/addresses.js").Options} options */
export const beforeCalling = (options) =>
  h(
    "div.stack.field",
    {},
    h("b", {}, msg("Check that you both have these rules, and agree who goes first.")),
    memo(JSON.stringify(options), () => rulesInBrief(options)),
    h(
      "div.row",
      {},
      link(msg("Grids for paper"), sheetAddress(options), { icon: "report" }),
      link(msg("Advice on a real game"), adviceAddress(options), { icon: "hint" }),
    ),
  );

/** Against the computer. @param {boolean} onTheTable @param {(onTheTable: boolean) => void} choose */
export const whereIsYourFleet = (onTheTable, choose) =>
  choices(
    msg("Where is your fleet?"),
    [
      { value: false, label: msg("On the screen") },
      { value: true, label: msg("On a real board") },
    ],
    onTheTable,
    choose,
  );

// The chips that a player of Power Chips has left.

import { catalogue, chipName } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { chipPicture } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";

/** @param {string[]} kinds @param {number} seat */
export const chipRow = (kinds, seat) =>
  h(
    "div.deal",
    { role: "img", "aria-label": `To come: ${kinds.map(chipName).join(", ") || "nothing"}` },
    kinds.map((kind) => chipPicture(seat, kind)),
  );

/** What each kind of chip does. */
export function chipGuide() {
  const rows = catalogue.chips.map(({ kind, name, sentence }, at) =>
    h("li", {}, chipPicture(at % 2, kind), h("span", {}, h("b", {}, name), " ", sentence)),
  );
  return h("ul.roster", {}, rows);
}

/** @param {Scene<FrameView>} scene */
export function openDeal({ view, players }) {
  const deals = view.unplayed.flatMap((kinds, seat) => [
    h("h3", {}, `${players[seat].name}: ${kinds.length} left`),
    chipRow(kinds, seat),
  ]);
  openDialog("The deal", [...deals, h("h3", {}, "What the chips do"), chipGuide()]);
}

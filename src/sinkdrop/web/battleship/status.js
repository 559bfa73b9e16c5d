// A side's ships and gauge, in small.

import { catalogue, commanderOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { hull, icon, picture } from "../ui/art.js";

/** @param {Ship} ship */
export function shipPicture(ship) {
  const drawing = picture("hull", `0 0 ${ship.length * 100} 100`, hull(ship));
  const label = `${ship.name}, ${ship.status}`;
  return h(
    `span.model.${ship.status}`,
    { role: "img", "aria-label": label, title: label, "--length": ship.length },
    drawing,
  );
}

/** @param {Ship[]} ships */
export const fleetStrip = (ships) => h("div.fleet", {}, ships.map(shipPicture));

/** @param {OceanView} ocean */
export function gauge({ commander, gauge: charge }) {
  const { cost, full } = catalogue.power;
  const power = commanderOf(commander)?.power;
  if (!power) return null;
  const meter = {
    role: "meter",
    "aria-label": power,
    "aria-valuenow": charge,
    "aria-valuemax": full,
    "aria-valuetext": `${charge} of ${cost}`,
  };
  const cells = Array.from({ length: full / cost }, (_, each) =>
    h("i", { "--charge": Math.min(1, Math.max(0, charge / cost - each)) }),
  );
  return h(
    "div.gauge",
    { ...meter, "data-ready": charge >= cost, title: `${power}: ${charge} of ${cost}` },
    icon("bolt"),
    cells,
  );
}

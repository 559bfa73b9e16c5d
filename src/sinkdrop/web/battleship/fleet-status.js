// A side's ships and gauge, in small.

import { catalogue, commanderOf } from "../core/catalogue.js";
import { h, set } from "../core/dom.js";
import { msg, plural, series } from "../core/words.js";
import { hull, icon, picture } from "../ui/art.js";

/** @typedef {Schemas["ReportedShip"]} Ship */

/** @param {Ship} ship */
export const conditionOf = ({ status }) =>
  ({ afloat: msg("afloat"), damaged: msg("damaged"), sunk: msg("sunk") })[status];

/** @param {Ship} ship */
export function shipPicture(ship) {
  const drawing = picture("hull", `0 0 ${ship.length * 100} 100`, hull(ship));
  const label = series([ship.name, conditionOf(ship)]);
  return h(
    `span.model.${ship.status}`,
    { role: "img", "aria-label": label, title: label, "--length": ship.length },
    drawing,
  );
}

/** A screen reader hears it as one picture, and can ask for each ship. @param {ShipData[]} ships */
export function fleetStrip(ships) {
  const afloat = ships.filter(({ status }) => status !== "sunk").length;
  const label = plural("{count} ship left", "{count} ships left", afloat);
  const models = ships.map((ship) => set(shipPicture(ship), { "aria-hidden": true }));
  return h("div.fleet", { role: "img", "aria-label": label }, models);
}

/** @param {OceanData} ocean */
export function gauge({ commander, gauge: charge }) {
  const { cost, full } = catalogue.power;
  const power = commanderOf(commander)?.power;
  if (!power) return null;
  const meter = {
    role: "meter",
    "aria-label": power,
    "aria-valuenow": charge,
    "aria-valuemax": full,
    "aria-valuetext": msg("{charge} of {cost}", { charge, cost }),
  };
  const cells = Array.from({ length: full / cost }, (_, each) =>
    h("i", { "--charge": Math.min(1, Math.max(0, charge / cost - each)) }),
  );
  return h(
    "div.gauge",
    {
      ...meter,
      "data-ready": charge >= cost,
      title: msg("{power}: {charge} of {cost}", { power, charge, cost }),
    },
    icon("bolt"),
    cells,
  );
}

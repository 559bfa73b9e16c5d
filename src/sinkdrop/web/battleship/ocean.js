// Draws one ocean, and names its squares for a screen reader.

import { cellName, grid } from "../board/grid.js";
import { drawMarks } from "../board/marks.js";
import { catalogue } from "../core/catalogue.js";
import { h, memo, range, svg } from "../core/dom.js";
import { msg, percent, series } from "../core/words.js";
import { hull, picture, use } from "../ui/art.js";
import { drawIslands } from "./islands.js";
import { ROWS, centreOf, gridOf } from "./squares.js";

/**
 * What is laid over an ocean.
 * @typedef {object} Overlay
 * @property {string} [id] of its grid; without one, the ocean is only a picture
 * @property {string} [label]
 * @property {boolean} [firedAt] whether the viewer fires at it
 * @property {import("../board/grid.js").Pointing} [pointing]
 * @property {number} [cursor] the square that the keys are on
 * @property {Partial<Schemas["SquareTarget"]>} [target] puts the crosshair on the cursor
 * @property {MarkData[]} [marks]
 * @property {Record<string, number>} [heat] by square, the chance of a ship
 * @property {(heat: number) => string} [nameHeat] for a heat that is not a chance
 * @property {string} [best] the square of the heat that is ringed
 * @property {number} [unsent] the square of a move that is still on its way
 * @property {(ships: SVGElement[]) => SVGElement[]} [dressShips]
 * @property {boolean} [moving] leaves the ships and pegs to an animation
 */

/** @type {OceanData} */
export const OPEN_WATER = {
  ...{ rows: 10, columns: 10, islands: [], unseen: false },
  ...{ placed: false, ships: [], pegs: {}, last_shot: null, aimed: [], clear: [] },
  ...{ scanned: [], detected: [], mines: [], commander: null, gauge: 0, extra_shots: 0 },
};

/** @param {string} id @param {string} square */
const marker = (id, square) => use(id, { x: centreOf(square)[0], y: centreOf(square)[1] });

/** @param {string} classes @param {string} square */
function tile(classes, square) {
  const [x, y] = centreOf(square);
  return svg(`rect.${classes}`, { x: x - 46, y: y - 46, width: 92, height: 92, rx: 14 });
}

/** @param {string} square @param {string} kind */
export function peg(square, kind, onWreck = false) {
  const transform = `translate(${centreOf(square)}) scale(${onWreck ? 0.6 : 0.9})`;
  return svg("g", { key: square, transform }, use(kind === "miss" ? "peg-miss" : "peg-hit"));
}

/** @param {ShipData} ship one whose squares are known */
export function shipOnGrid(ship, key = ship.name) {
  const [x, y] = centreOf(ship.squares[0]);
  const down = ship.length > 1 && ship.squares[0][0] !== ship.squares[1][0];
  const transform = `translate(${x} ${y}) rotate(${down ? 90 : 0}) translate(-50 -50)`;
  const attributes = { key, class: ship.status, "data-ship": ship.name };
  return svg("g.ship", attributes, svg("g", { transform }, hull(ship)));
}

/** Each square's chance of a ship, as a patch that grows with it. @param {Overlay} overlay */
function heatPatches({ heat = {}, best }) {
  const top = Math.max(...Object.values(heat), 0.01);
  return Object.entries(heat)
    .filter(([, chance]) => chance >= 0.005)
    .flatMap(([square, chance]) => {
      const [x, y] = centreOf(square);
      const warmth = chance / top;
      const half = 10 + 36 * warmth;
      const patch = svg("rect", {
        ...{ x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: half / 3 },
        fill: `hsl(${22 + 32 * warmth ** 2} 100% ${58 + 14 * warmth ** 3}%)`,
        opacity: 0.5 + warmth,
        class: square === best && "best",
      });
      return [
        patch,
        svg("text", { x, y, class: warmth <= 0.45 && "cool" }, Math.round(chance * 100)),
      ];
    });
}

/** @param {number} heat */
const asChance = (heat) => msg("{percent} chance", { percent: percent(heat) });

/** @param {OceanData} ocean @param {Overlay} overlay @param {string} square */
function squareName(ocean, { firedAt, marks = [], heat = {}, nameHeat = asChance }, square) {
  const ship = ocean.ships.find(({ squares }) => squares.includes(square));
  const shot = ocean.pegs[square];
  const facts = {
    island: ocean.islands.includes(square),
    ship: ship?.name,
    sunk: ship ? ship.status === "sunk" : shot === "sunk",
    hit: shot === "hit",
    miss: shot === "miss",
    aimed: ocean.aimed.includes(square),
    mine: ocean.mines.includes(square),
    detected: ocean.detected.includes(square),
    clear: ocean.clear.includes(square),
    scanned: ocean.scanned.includes(square),
    last: ocean.last_shot === square,
    "in-sight": ocean.ships.every(({ squares }) => squares.length),
    target: firedAt,
    marked: marks.some(({ squares }) => squares.includes(square)),
  };
  return series([
    cellName(catalogue.legend.ocean, facts, { square, ship: ship?.name ?? "" }),
    heat[square] > 0 && nameHeat(heat[square]),
  ]);
}

/** The case shrinks with the sea, so that it looks the same and the squares grow. @param {OceanData} ocean */
function caseOf({ rows, columns }) {
  const scale = Math.max(rows, columns) / 10;
  const [width, height] = [columns, rows].map((squares) => squares * 100 + 90 * scale);
  return { scale, edge: 70 * scale, width, height };
}

/**
 * The letters and numbers, with those of one square lit.
 * @param {OceanData} ocean @param {number[] | false} lit its row and column
 */
function edges(ocean, lit) {
  const { scale } = caseOf(ocean);
  const letters = range(ocean.rows).map((at) =>
    svg(
      "text",
      { x: -35 * scale, y: at * 100 + 50, class: lit && lit[0] === at && "lit" },
      ROWS[at],
    ),
  );
  const numbers = range(ocean.columns).map((at) =>
    svg("text", { x: at * 100 + 50, y: -33 * scale, class: lit && lit[1] === at && "lit" }, at + 1),
  );
  return svg("g.edges", {}, letters, numbers);
}

/** The case, the water and its islands. @param {OceanData} ocean */
function sea(ocean) {
  const { scale, edge, width, height } = caseOf(ocean);
  const water = { width: ocean.columns * 100, height: ocean.rows * 100, rx: 18 };
  return svg(
    "g",
    {},
    svg("rect.case", { x: -edge, y: -edge, width, height, rx: 44 * scale }),
    svg("rect.water", water),
    svg("rect", { ...water, fill: "url(#squares)" }),
    svg("rect", { ...water, fill: "url(#ripples)" }),
    drawIslands(ocean.islands),
  );
}

/** @param {OceanData} ocean @param {Overlay} overlay */
function shipsAndPegs({ ships, mines, pegs, aimed, last_shot: last }, { dressShips }) {
  const hulls = ships.filter(({ squares }) => squares.length).map((ship) => shipOnGrid(ship));
  const wrecked = ships.flatMap(({ status, squares }) => (status === "sunk" ? squares : []));
  const laid = mines.map((square) => marker("mine", square));
  return svg(
    "g",
    {},
    svg("g.ships", {}, dressShips?.(hulls) ?? hulls, laid),
    svg(
      "g.pegs",
      {},
      Object.entries(pegs).map(([square, kind]) => peg(square, kind, wrecked.includes(square))),
      aimed.map((square) => tile("aimed", square)),
      last && tile("last", last),
    ),
  );
}

/** @param {OceanData} ocean @param {Overlay} [overlay] @param {import("../core/dom.js").Attributes} [attributes] */
export function drawOcean(ocean, overlay = {}, attributes = {}) {
  const { id, label = "", pointing, cursor, target, marks = [], unsent, moving } = overlay;
  const { columnOf, nameOf, rowOf, squareAt } = gridOf(ocean);
  const { scale, edge, width, height } = caseOf(ocean);
  const size = [ocean.rows, ocean.columns];
  const aim = (target && cursor) ?? null;
  const [x, y] = centreOf(nameOf(aim ?? 0));
  const contacts = ocean.detected.filter(
    (square) => !ocean.pegs[square] && !ocean.ships.some((ship) => ship.squares.includes(square)),
  );
  const drawing = picture(
    "drawing",
    `${-edge} ${-edge} ${width} ${height}`,
    memo("sea", () => sea(ocean), [...size, ...ocean.islands]),
    memo("edges", () => edges(ocean, aim !== null && [rowOf(aim), columnOf(aim)]), [...size, aim]),
    svg(
      "g.marks",
      {},
      ocean.scanned.map((square) => tile("scanned", square)),
      ocean.clear.map((square) => tile("clear", square)),
      contacts.map((square) => marker("contact", square)),
    ),
    svg("g.heat", {}, heatPatches(overlay)),
    // An animation adds pegs and sinks ships itself. Afterwards they are put right.
    memo("pieces", () => shipsAndPegs(ocean, overlay), [ocean, overlay.dressShips, moving]),
    svg(
      "g.coached",
      {},
      drawMarks(marks, ({ squares }) => squares.map(centreOf), 14),
    ),
    svg("g.preview", {}, ...(target?.footprint ?? []).map((square) => tile("footprint", square))),
    svg("g.unsent", {}, unsent !== undefined && tile("aimed", nameOf(unsent))),
    svg("g", {}, target && svg("g.cursor", { "--x": `${x}px`, "--y": `${y}px` }, use("crosshair"))),
    memo("effects", () => svg("g.effects")),
  );
  const cells =
    id &&
    grid({
      ...{ id, label, rows: ocean.rows, columns: ocean.columns, ...pointing },
      cursor: cursor === undefined ? cursor : [rowOf(cursor), columnOf(cursor)],
      name: (row, column) => squareName(ocean, overlay, nameOf(squareAt(row, column))),
      namedFrom: [ocean, id, overlay.firedAt, overlay.heat, ...marks],
    });
  const aiming = { "data-aim": aim !== null && nameOf(aim), "data-refused": !!target?.refusal };
  const shape = { "--across": width, "--down": height, "--scale": scale };
  return h("div.sea", { ...attributes, ...shape }, h("div.ocean", aiming, drawing, cells));
}

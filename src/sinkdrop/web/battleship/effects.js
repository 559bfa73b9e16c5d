// Plays a move's events on the two oceans.

import { at, explode, ripple, scatter, shout } from "../board/effects.js";
import { commanderOf } from "../core/catalogue.js";
import { clamp, svg } from "../core/dom.js";
import { animate, flash, pause, shake } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { msg } from "../core/words.js";
import { face, use } from "../ui/art.js";
import { banner } from "../ui/celebrate.js";
import { peg, shipOnGrid } from "./ocean.js";
import { centreOf } from "./squares.js";

/** @typedef {Record<"board" | "ships" | "pegs" | "effects", Element> & {size: number[], isWanted(): boolean}} Ocean its layers */
/** @typedef {(ocean: Ocean, points: number[][], shots: number[][]) => Promise<unknown>} Flourish */

const SHOTS = ["miss", "hit", "sunk"];

/** @param {number[][]} points */
const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** @param {Ocean} ocean @param {number[]} point */
const inSight = ({ size: [width] }, [x, y]) => [
  clamp(x, 0.3 * width, 0.7 * width),
  Math.max(y, 140),
];

/** Each commander's own animation, given the points covered and those fired at. @type {Record<string, Flourish>} */
const FLOURISHES = {
  bomber({ effects: layer, size: [width] }, points) {
    const [, y] = middle(points);
    sound("engine");
    for (const [lane, delay] of [
      [-130, 140],
      [0, 0],
      [130, 140],
    ]) {
      const transform = [at([-200, y + lane], 3.4), at([width + 200, y + lane], 3.4)];
      flash(layer, use("bomber"), { transform }, 1100, { delay, easing: "linear" });
    }
    return pause(650);
  },
  async rocketeer({ effects: layer, size: [, height] }, points) {
    const top = middle(points);
    sound("whoosh");
    await flash(
      layer,
      use("rocket"),
      { transform: [at([top[0], height + 150], 2), at(top, 1.2)] },
      550,
    );
    scatter(layer, top, ["#ffd84d", "#fff", "#ff8fc0"], 260);
    const stars = points.map((point) =>
      flash(
        layer,
        use("star", { fill: "#ffd84d" }),
        { transform: [at(top, 0), at(point, 2.4, 200)] },
        350,
      ),
    );
    return Promise.all(stars);
  },
  submariner({ effects: layer }, points, shots) {
    const end = shots.at(-1) ?? points[0];
    const down = points.length > 1 && points[0][0] === points[1][0];
    const [start, turn] = down ? [[end[0], -120], 90] : [[-120, end[1]], 0];
    sound("whoosh");
    return flash(
      layer,
      use("torpedo"),
      { transform: [at(start, 1.3, turn), at(end, 1.3, turn)] },
      300 + end[Number(down)] * 0.6,
      { easing: "ease-in" },
    );
  },
  async gunner({ effects: layer, size: [width, height] }) {
    for (const x of [0.3 * width, 0.5 * width, 0.7 * width]) {
      const gun = use("turret", { stroke: "#17304f", "stroke-linecap": "round" });
      const transform = [100, -100, -60, -100, 100].map((y) => at([x, height + y], 4, -90));
      flash(layer, gun, { transform }, 800);
      await pause(200);
      sound("burst");
      explode(layer, [x, height - 300], 1.4);
    }
    shout(layer, [width / 2, height / 2], msg("Extra shots!"));
  },
  scout({ effects: layer }, points) {
    const centre = middle(points);
    sound("sonar");
    for (const delay of [0, 250, 500])
      ripple(layer, centre, { size: 2.6, delay, colour: "#b6ff8f" });
    const beam = svg("path", {
      d: "M0 0H200A200 200 0 0 0 130-152z",
      fill: "#b6ff8f",
      opacity: 0.6,
    });
    return flash(layer, beam, { transform: [at(centre), at(centre, 1, 720)] }, 1100, {
      easing: "linear",
    });
  },
  async minelayer({ effects: layer }, [centre]) {
    await flash(
      layer,
      use("mine"),
      { transform: [at([centre[0], 0], 4), at(centre, 3, 120)] },
      400,
      {
        easing: "ease-in",
      },
    );
    sound("splash");
    ripple(layer, centre, { size: 4 });
    return flash(
      layer,
      use("mine"),
      { transform: [at(centre, 3, 120), at(centre, 0, 200)], opacity: [1, 0] },
      500,
    );
  },
};

/** @param {EventData} event @param {Ocean[]} oceans @param {number[][]} shots */
async function playPower({ seat, commander: key = "", squares = [] }, oceans, shots) {
  const commander = commanderOf(key);
  const ocean = oceans[commander?.at_home ? seat : 1 - seat];
  // A power in one's own ocean is drawn in the middle, so that it gives its squares away to nobody.
  const points = commander?.at_home ? [ocean.size.map((side) => side / 2)] : squares.map(centreOf);
  sound("power");
  await banner(msg("{power}!", { power: commander?.power ?? key }), face(key), 900);
  await (FLOURISHES[key]?.(ocean, points, shots) ??
    Promise.all(points.map((point) => ripple(ocean.effects, point))));
}

/** @param {EventData} event @param {Ocean} ocean @param {OceanData} after @param {boolean} alone */
async function playShot({ kind, square = "", ship }, ocean, after, alone) {
  const point = centreOf(square);
  if (alone) {
    sound("shell");
    const shell = svg("circle", { r: 16, fill: "#17304f", stroke: "#fff", "stroke-width": 3 });
    await flash(
      ocean.effects,
      shell,
      { transform: [at([point[0] - 60, point[1] - 260], 4), at(point)], opacity: [0, 1, 1] },
      200,
      { easing: "ease-in" },
    );
  }
  if (!ocean.isWanted()) return;
  ocean.pegs.append(peg(square, kind));
  sound(kind === "miss" ? "splash" : "burst");
  if (kind === "miss") {
    scatter(ocean.effects, point, ["#fff", "#bfeefa"]);
    for (const delay of [0, 160]) ripple(ocean.effects, point, { delay });
  } else {
    explode(ocean.effects, point);
    shake(ocean.board);
  }
  await pause(alone ? 220 : 90);
  if (kind === "sunk" && ocean.isWanted())
    await sink(
      ocean,
      after.ships.find(({ name }) => name === ship),
      point,
    );
}

/** @param {Ocean} ocean @param {ShipData | undefined} ship @param {number[]} point */
async function sink(ocean, ship, point) {
  sound("sink");
  shout(ocean.effects, inSight(ocean, point), msg("{ship} sunk!", { ship: ship?.name ?? "" }));
  if (!ship?.squares.length) return pause(500);
  const going = shipOnGrid({ ...ship, status: "damaged" }, "sinking");
  [...ocean.ships.children].find((el) => el.getAttribute("data-ship") === ship.name)?.remove();
  ocean.ships.append(going);
  ship.squares.forEach((square, each) =>
    ripple(ocean.effects, centreOf(square), { delay: 150 + each * 90 }),
  );
  const frames = {
    transform: ["none", "rotate(-5deg) scale(1.08)", "rotate(6deg) scale(.85)", "none"],
    opacity: [1, 1, 0.15, 0.5],
  };
  return animate(going, frames, 950, { fill: "both" });
}

/**
 * @param {BattleView} view after the move @param {(seat: number) => Element} oceanOf
 * @param {() => boolean} isWanted false once the board shows something else, which must be left alone
 */
export async function playEvents(view, oceanOf, isWanted) {
  const size = [view.oceans[0].columns * 100, view.oceans[0].rows * 100];
  const oceans = [0, 1].map(oceanOf).map((board) => {
    const [ships, pegs, effects] = board.querySelectorAll(".ships, .pegs, .effects");
    return { board, ships, pegs, effects, size, isWanted };
  });
  const shots = view.events
    .filter(({ kind }) => SHOTS.includes(kind))
    .map(({ square }) => centreOf(square ?? ""));
  const alone = shots.length === 1 && view.events[0].kind !== "power";
  for (const event of view.events) {
    if (!isWanted()) return;
    const target = 1 - event.seat;
    if (event.kind === "power") await playPower(event, oceans, shots);
    else if (event.kind === "aimed" || event.kind === "called") sound("tick");
    else if (SHOTS.includes(event.kind))
      await playShot(event, oceans[target], view.oceans[target], alone);
    else if (event.kind === "mine") {
      const point = centreOf(event.square ?? "");
      sound("burst");
      shout(oceans[target].effects, inSight(oceans[target], point), msg("A mine!"));
      await explode(oceans[target].effects, point, 3.4);
    }
  }
}

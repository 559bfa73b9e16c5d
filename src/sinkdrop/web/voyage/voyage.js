// The map of the voyage: an island for each opponent, and a buoy for each mission.
// #/voyage/KEY opens that stop's card over it, and #/voyage/next that of the next stop.

import { opponentName } from "../core/catalogue.js";
import { h, mount, svg } from "../core/dom.js";
import { asPlayer } from "../core/players.js";
import { msg } from "../core/words.js";
import { chipPicture, face, picture, starCount, threeStars, use } from "../ui/art.js";
import { bar } from "../ui/widgets.js";
import { openHost, openMission } from "./cards.js";
import { CELL, chart, route } from "./route.js";

/** @typedef {Schemas["VoyageMap"] & {columns: number}} State */
/** @typedef {import("./route.js").Point} Point */

/** In pixels. Any narrower, and a cell's buoys would be too small to press. */
const NARROWEST_CELL = 300;
const MOST_COLUMNS = 4;

const columnsThatFit = () =>
  Math.max(1, Math.min(Math.floor(innerWidth / NARROWEST_CELL), MOST_COLUMNS));

/** @param {string} asked @returns {Promise<Page>} */
export async function open(asked) {
  const voyage = await asPlayer("GET /voyage");
  const { el, update } = mount({ ...voyage, columns: columnsThatFit() }, render);
  const refit = () => update({ columns: columnsThatFit() });
  /** @param {string} key @returns {HTMLElement | null} */
  const stopAt = (key) => el.querySelector(`[data-stop="${CSS.escape(key)}"]`);
  return {
    el,
    title: msg("The voyage"),
    enter() {
      const wanted = stopAt(asked === "next" ? voyage.next.key : asked);
      const stop = wanted ?? stopAt(voyage.next.key);
      stop?.scrollIntoView({ block: "center" });
      stop?.focus();
      wanted?.click();
      addEventListener("resize", refit);
    },
    leave: () => removeEventListener("resize", refit),
  };
}

/** @param {Schemas["MissionData"]} mission */
function emblem({ game, commander, chip }) {
  if (commander) return face(commander);
  if (game === "battleship") return picture("emblem", "-50 -50 100 100", use("crosshair"));
  return chipPicture(game === "connect4" ? 0 : 1, chip ?? "plain");
}

/** Once a card is closed, a reload should not bring it back. */
function forgetCard() {
  if (location.hash.startsWith("#/voyage/")) history.replaceState(null, "", "#/voyage");
}

/** @param {State} state */
function render({ islands, next, columns }) {
  const counts = islands.map(({ missions }) => missions.length);
  const { cells, width, height } = chart(counts, columns);

  /** @param {string} key @param {Point} at @param {import("../core/dom.js").Attributes} own @param {Children[]} parts */
  const stop = (key, { x, y }, own, ...parts) =>
    h(
      "button.stop",
      {
        ...{ key, type: "button", "data-stop": key, "--x": x / width, "--y": y / height, ...own },
        "aria-current": key === next.key ? "step" : null,
      },
      key === next.key && picture("boat.inked", "0 0 60 60", use("boat")),
      ...parts,
    );

  const stops = islands.map((island, at) => {
    const { opponent, missions } = island;
    const name = opponentName(opponent);
    const places = cells[at].stops;
    const buoys = missions.map((mission, nth) =>
      stop(
        mission.key,
        places[nth],
        {
          ...{ title: mission.title, "data-game": mission.game, "data-won": mission.stars > 0 },
          onclick: () => openMission(mission, forgetCard),
        },
        h("span.buoy", {}, mission.key !== next.key && emblem(mission)),
        h("span.unseen", {}, mission.title),
        threeStars(mission),
      ),
    );
    const host = stop(
      opponent,
      places[missions.length],
      { class: "host", onclick: () => openHost(island, forgetCard) },
      face(opponent),
      h("span.plate", {}, name, island.stars > 0 && starCount(island)),
    );
    return h("div", { key: opponent, role: "group", "aria-label": name }, buoys, host);
  });

  const drawn = cells.map(({ left, top, mirrored }, at) => {
    const flip = mirrored ? `translate(${CELL.width})scale(-1 1)` : "";
    return use(`island-${islands[at].opponent}`, { transform: `translate(${left} ${top})${flip}` });
  });
  const path = route(cells.flatMap((cell) => cell.stops));
  return h(
    "div.voyage",
    { "--columns": columns },
    bar(msg("The voyage"), starCount(next)),
    h(
      "div.map",
      {},
      picture("inked", `0 0 ${width} ${height}`, svg("path.route", { d: path }), ...drawn),
      stops,
    ),
  );
}

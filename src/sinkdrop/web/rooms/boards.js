// Live boards for the big screen, drawn from a spectator's view, which holds no secret.

import { drawOcean } from "../battleship/ocean.js";
import { drawFrame } from "../connect4/frame.js";
import { h } from "../core/dom.js";
import { chipPicture } from "../ui/art.js";

/** @param {Schemas["RoomGame"]} game */
export function liveBoard({ names, status, view }) {
  if (!view) return h("li", {}, status);
  const atSea = view.family === "battleship";
  const boards = atSea
    ? view.oceans.map((ocean) => drawOcean(ocean))
    : drawFrame({ view, players: names.map((name) => ({ name, label: name })) });
  const players = names.map((name, seat) =>
    h(
      "p",
      { "data-turn": view.turn === seat },
      !atSea && chipPicture(seat),
      h("b", {}, name),
      view.traits.includes("hands") && h("span", {}, view.scores[seat]),
    ),
  );
  return h(
    "li",
    { "data-family": view.family },
    h("div.pair", {}, players),
    h("div.drawn", { role: "img", "aria-label": status }, boards),
  );
}

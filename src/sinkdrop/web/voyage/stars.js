// How the voyage's stars are shown, on the map and off it.

import { h } from "../core/dom.js";
import { picture, stars, use } from "../ui/art.js";

/** @typedef {{stars: number, stars_text: string}} Won */

/** Three stars, of which some are won. @param {Won} won */
export const threeStars = (won) =>
  h("span.stars", { role: "img", "aria-label": won.stars_text }, stars(won.stars));

/** One star and a number. @param {Won} won */
export const starCount = (won) =>
  h(
    "span.star-count",
    { role: "img", "aria-label": won.stars_text },
    picture("star.won", "-25 -25 50 48", use("star")),
    won.stars,
  );

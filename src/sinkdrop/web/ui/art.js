// The pictures in art/. They are put into the page once, and then used by id.

import { h, part, svg } from "../core/dom.js";

const SHEETS = [
  "paints",
  "icons",
  "ships",
  "chips",
  "faces",
  "opponents",
  "avatars",
  "scenes",
  "islands",
];

export const loadArt = () =>
  Promise.all(
    SHEETS.map(async (name) => {
      const text = await (await fetch(new URL(`../art/${name}.svg`, import.meta.url))).text();
      const sheet = new DOMParser().parseFromString(text, "image/svg+xml");
      part("sprites").append(sheet.documentElement);
    }),
  );

/** The first of these pictures that has been drawn. @param {string[]} ids */
const firstOf = (...ids) => `#${ids.find((id) => document.getElementById(id))}`;

/** @param {string} classes @param {string} viewBox @param {Element[]} parts */
export const picture = (classes, viewBox, ...parts) =>
  svg(`svg.${classes}`, { viewBox, "aria-hidden": true }, parts);

/** @param {string} id @param {import("../core/dom.js").Attributes} [attributes] */
export const use = (id, attributes) => svg("use", { href: `#${id}`, ...attributes });

/** @param {string} name */
export const icon = (name) => picture("icon", "0 0 24 24", use(`icon-${name}`));

/** A commander, a level, or a seat's sailor. @param {string | number} key */
export const face = (key) =>
  picture("face.inked", "0 0 100 100", svg("use", { href: firstOf(`face-${key}`, "face-robot") }));

/** A player's own picture. @param {string | null} key */
export const avatar = (key) => face(`avatar-${key}`);

/** @param {string} name */
export function scene(name) {
  const drawn = svg("use", {
    href: firstOf(`scene-${name}`, "scene-logo"),
    width: 600,
    height: 400,
  });
  const el = picture("scene", "0 0 600 400", drawn);
  el.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return el;
}

/** A ship lying across, from the origin. @param {Pick<ShipData, "hull" | "length">} ship */
export function hull({ hull: kind, length }) {
  const href = firstOf(`hull-${kind}-${length}`, `hull-${kind}`, "hull-cruiser");
  return svg("use", { href, width: length * 100, height: 100 });
}

/** Makes seat 0 yellow and seat 1 red, until the next screen. @param {boolean} swapped */
export const swapColours = (swapped) =>
  document.documentElement.toggleAttribute("data-swapped", swapped);

/** 0 for red, or 1 for yellow. @param {number} seat */
export const colourOf = (seat) => seat ^ Number(document.documentElement.matches("[data-swapped]"));

/** A chip, around the origin. @param {number} seat */
export function chip(seat, kind = "plain") {
  if (kind === "plain") return svg("g", {}, use(`chip-${colourOf(seat)}`));
  const glyph = svg("use.glyph", { href: firstOf(`glyph-${kind}`, "glyph-unknown") });
  return svg("g", {}, use(`disc-${colourOf(seat)}`), glyph);
}

/** @param {number} seat @param {string} [kind] */
export const chipPicture = (seat, kind) => picture("chip", "-48 -48 96 96", chip(seat, kind));

export const logo = () => picture("logo", "0 0 100 100", use("scene-logo"));

/** Three, of which some are won. @param {number} won */
export const stars = (won) =>
  [1, 2, 3].map((nth) => picture(nth > won ? "star" : "star.won", "-25 -25 50 48", use("star")));

/** The same, with words for a screen reader. @param {{stars: number, stars_text: string}} won */
export const threeStars = (won) =>
  h("span.stars", { role: "img", "aria-label": won.stars_text }, stars(won.stars));

/** One star and a number. @param {{stars: number, stars_text: string}} won */
export const starCount = (won) =>
  h("span.star-count", { role: "img", "aria-label": won.stars_text }, stars(1)[0], won.stars);

import { request } from "./api.js";

export const SAME_DEVICE = "same-device";
export const FRIEND = "friend";

/** @type {Catalogue} */
export const catalogue = await request("GET", "/catalogue");

/** @param {string} name */
export const gameNamed = (name) =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];

/** @param {string | null | undefined} key */
export const commanderOf = (key) => catalogue.commanders.find((each) => each.key === key);

/** @param {string} kind */
export const chipName = (kind) => catalogue.chips.find((each) => each.kind === kind)?.name ?? kind;

/** @param {string} key */
export function opponentName(key) {
  if (key === SAME_DEVICE) return "Two players";
  if (key === FRIEND) return "Online friend";
  return catalogue.opponents.find((each) => each.key === key)?.name ?? key;
}

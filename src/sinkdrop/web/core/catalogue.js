import { request } from "./api.js";
import { language, loadWords } from "./language.js";
import { msg } from "./words.js";

export const SAME_DEVICE = "same-device";
export const FRIEND = "friend";
export const CALLS = "calls";

/** All that the menus offer. It is loaded before any screen is shown. @type {Catalogue} */
export let catalogue;

let wordedIn = "";

/** With the page's own words, unless both are at hand in the player's language. */
export async function loadCatalogue() {
  const code = language();
  const asking = code === wordedIn ? catalogue : request("GET /catalogue");
  const [answer] = await Promise.all([asking, loadWords()]);
  if (code === language()) [catalogue, wordedIn] = [answer, code];
}

/** @param {string} name */
export const gameNamed = (name) =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];

/** @param {string | null | undefined} key */
export const commanderOf = (key) => catalogue.commanders.find((each) => each.key === key);

/** @param {string} kind */
export const chipName = (kind) => catalogue.chips.find((each) => each.kind === kind)?.name ?? kind;

/** Whether it is one of the twelve, and not a person or a guest bot. @param {string} key */
export const isOnLadder = (key) =>
  !key.startsWith("bot:") && catalogue.opponents.some((each) => each.key === key);

/** @param {string} key */
export function opponentName(key) {
  if (key === SAME_DEVICE) return msg("Two players");
  if (key === CALLS) return msg("Call your shots");
  if (key === FRIEND) return msg("Online friend");
  return catalogue.opponents.find((each) => each.key === key)?.name ?? key;
}

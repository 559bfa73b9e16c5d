// The current player's way to their seats: in a game, and in a room.

import { request } from "./api.js";
import { goTo } from "./navigation.js";
import { asPlayer, current, keepOwn, playerKey, players, recallOwn } from "./players.js";
import { Refusal, refusedAs } from "./refusal.js";
import { recall } from "./storage.js";
import { msg } from "./words.js";

/**
 * @typedef {object} KnownRoom
 * @property {string} id
 * @property {boolean} [hosting]
 * @property {boolean} [joined] whether the player has had a place in it
 * @property {string | null} [playing] the game to come back from, once it is over
 * @property {number} [awaitedUntil] in milliseconds: until then, its next game is looked for
 * @property {string} [host] the host's token, from storage format 2
 * @property {string} [player] a player's token, likewise
 */

const MOST_ROOMS = 20;
const MOST_SWAPPED = 100;

/** The router shows it with a button that switches to that player. */
export class AnotherPlayersGame extends Refusal {
  /** @param {import("./players.js").DevicePlayer} player */
  constructor(player) {
    super(msg("This is {name}'s game", { name: player.name }), "forbidden");
    this.player = player;
  }
}

/**
 * A game's snapshot, with the secret that opened it. A spectator has none.
 * @param {string} id @param {boolean} [watching]
 * @returns {Promise<{snapshot: Snapshot, secret: string | null}>}
 */
export async function openGame(id, watching = false) {
  /** @param {string | null} secret */
  const look = async (secret) => ({
    snapshot: await request("GET /games/{game_id}", { path: { game_id: id }, secret }),
    secret,
  });
  /** @param {string} secret */
  const tryWith = (secret) =>
    look(secret).catch((error) => {
      if (!refusedAs(error, "unauthorized", "forbidden")) throw error;
    });
  if (watching) return look(null);

  const opened = await tryWith(await playerKey());
  if (opened) return opened;
  for (const player of players)
    if (player !== current && (await tryWith(player.key))) throw new AnotherPlayersGame(player);
  // Storage formats 1 and 2 kept a token for each game, and for each place in a room.
  const token = recall(`seat.${id}`) ?? knownRooms().find(({ playing }) => playing === id)?.player;
  return (token && (await tryWith(token))) || look(null);
}

/** The latest games in which seat 0 is yellow. @returns {string[]} */
const swappedGames = () => recallOwn("swapped") ?? [];

/** @param {string} id */
export const isSwapped = (id) => swappedGames().includes(id);

/**
 * Creates a game and goes to it. Against the computer a person is always seat 0, so one who plays
 * on as yellow has the colours `swapped`, and the chips stay as they were.
 * @param {BodyOf<"POST /games">} body
 */
export async function startGame(body, { swapped = false } = {}) {
  const { id } = await asPlayer("POST /games", { body });
  if (swapped) keepOwn("swapped", [id, ...swappedGames()].slice(0, MOST_SWAPPED));
  goTo(`#/game/${id}`);
}

/** Starts a mission of the voyage, or goes back to it. @param {string} mission */
export async function startMission(mission) {
  goTo(`#/game/${(await asPlayer("POST /missions/{mission}", { path: { mission } })).id}`);
}

/** The latest first. @returns {KnownRoom[]} */
export const knownRooms = () => recallOwn("rooms") ?? [];

/** @param {string} id */
const roomsBesides = (id) => knownRooms().filter((each) => each.id !== id);

/** @param {string} id @returns {KnownRoom} */
export const knownRoom = (id) => knownRooms().find((each) => each.id === id) ?? { id };

/** @param {string} id @param {Partial<KnownRoom>} news */
export const keepRoom = (id, news) =>
  keepOwn("rooms", [{ ...knownRoom(id), ...news }, ...roomsBesides(id)].slice(0, MOST_ROOMS));

/** @param {string} id */
export const forgetRoom = (id) => keepOwn("rooms", roomsBesides(id));

// This device, its players, and which of them is playing. Every key that a request carries is here.

import { request } from "./api.js";
import { reopen, sayOnNextScreen } from "./navigation.js";
import { ignoreRefusal, Refusal, refusedAs } from "./refusal.js";
import { DEFAULTS, settings, usable, useSettings } from "./settings.js";
import { forgetSharedNames, keep, keptNames, recall, whenAnotherTabKeeps } from "./storage.js";
import { msg } from "./words.js";

/** @typedef {Schemas["DevicePlayer"]} DevicePlayer */

/** The device key of the computer's owner. It works only with the cookie from the launcher's link. */
const OWNER_KEY = "host";
/** The choices that have no player's id in their names until a player is known. */
const UNOWNED = /^(setup|room-setup|play-on|nickname|rooms|rules\.[\w-]+)$/;

/** One unnamed player, or the named ones, as last heard. @type {DevicePlayer[]} */
export let players = recall("players") ?? [];
/** Missing only until the referee's first answer. @type {DevicePlayer | undefined} */
export let current = players.find(({ id }) => id === recall("player"));
/** Whether this browser had the owner's games, and the server does not know it as the owner's. */
export let isLockedOut = false;

export const namedPlayers = () => players.filter(({ name }) => name);

/** @type {Set<() => void>} */
const followers = new Set();

/** @param {() => void} changed @returns {() => void} stops it */
export function followPlayers(changed) {
  followers.add(changed);
  return () => void followers.delete(changed);
}

// What each player has chosen

/** @param {string} name */
const own = (name, player = current) => (player ? `${name}.${player.id}` : name);

/** What the current player chose last time, such as a game's house rules. @param {string} name */
export const recallOwn = (name) => recall(own(name));

/** @param {string} name @param {unknown} value null to forget it */
export const keepOwn = (name, value) => keep(own(name), value);

/** Choices from before any player was known, or from formats 1 and 2, go to the current one. */
function claimChoices() {
  const { nickname, ...others } = recall("settings") ?? {};
  if (nickname) keep("nickname", nickname);
  if (nickname) keep("settings", others);
  if (!current) return;
  // In format 2, the rooms with no id in their name were of the player with the device's key.
  const inRooms = players.find(({ key }) => key === recall("key"));
  for (const name of keptNames().filter((each) => UNOWNED.test(each))) {
    keep(own(name, name === "rooms" ? inRooms : current), recall(name));
    keep(name, null);
  }
  if (current.name) keepOwn("nickname", null);
}

/** @param {DevicePlayer} erased */
function forget({ id, name }) {
  for (const kept of keptNames()) if (kept.endsWith(`.${id}`)) keep(kept, null);
  if (name) forgetSharedNames();
}

/** Changes the current player's settings. @param {Partial<typeof settings>} chosen */
export function changeSettings(chosen) {
  useSettings(chosen);
  saveSettings();
}

function saveSettings() {
  if (!current) return;
  const saved = Object.entries({ ...DEFAULTS, ...usable(current.settings) });
  if (saved.every(([name, value]) => Object(settings)[name] === value)) return;
  Object.assign(current.settings, settings);
  keep("players", players);
  const input = { path: { player_id: current.id }, body: { settings: { ...settings } } };
  asDevice("POST /players/{player_id}", input).catch(ignoreRefusal);
}

// Who is playing

/** @param {string | undefined} id if there is no such player, another takes over */
export function choosePlayer(id) {
  const before = current;
  current = players.find((each) => each.id === id) ?? players[0];
  keep("player", current?.id ?? null);
  claimChoices();
  // Settings that were chosen before any player was known are kept.
  if (current && current.id !== before?.id)
    useSettings({ ...(before && DEFAULTS), ...usable(current.settings) });
  for (const changed of followers) changed();
}

/** A screen must not go on as one player's once another has taken over. @param {DevicePlayer | undefined} before */
function noticeChangeFrom(before) {
  if (!before || before.id === current?.id) return;
  if (current?.name) sayOnNextScreen(msg("{name} is playing.", { name: current.name }));
  reopen();
}

/** Asks the referee who there is. @param {string} [id] the player to choose */
export async function loadPlayers(id) {
  const answer = await asDevice("GET /players");
  const [before, known] = [current, players];
  keep("players", (players = answer.unnamed ? [answer.unnamed] : answer.players));
  choosePlayer(id ?? current?.id);
  for (const player of known) if (!players.some((each) => each.id === player.id)) forget(player);
  saveSettings();
  if (!id) noticeChangeFrom(before);
  return answer;
}

function followAnotherTab() {
  /** @type {DevicePlayer[]} */
  const kept = recall("players") ?? [];
  const [before, chosen] = [current, kept.find(({ id }) => id === recall("player"))];
  if (!chosen) return; // The other tab has yet to say who takes over.
  [players, current] = [kept, chosen];
  for (const changed of followers) changed();
  noticeChangeFrom(before);
}

// Requests

/**
 * Work that is done once. If it fails, the next call tries again.
 * @param {() => Promise<unknown>} work
 */
function once(work) {
  /** @type {Promise<unknown> | undefined} */
  let done;
  return () => (done ??= work().catch((error) => ((done = undefined), Promise.reject(error))));
}

/**
 * Gets a device key, or has the server keep this one in a cookie, or gets it back from there:
 * Safari erases what a script has stored after seven days without a visit.
 */
async function renewKey() {
  const held = recall("key");
  const { key } = await request("POST /visitors", { secret: held === OWNER_KEY ? null : held });
  isLockedOut = held === OWNER_KEY && key !== OWNER_KEY;
  if (isLockedOut) throw new Refusal(msg("The family's games are locked"), "unauthorized");
  if (key === OWNER_KEY && held && held !== OWNER_KEY) keep("earlier-key", held);
  // Another tab may have been given one meanwhile.
  keep("key", key === OWNER_KEY ? key : (recall("key") ?? key));
}

const knowKey = once(renewKey);

/** Settles once the referee has said who the players are. */
export const knowPlayers = once(loadPlayers);

/** Makes a browser that is locked out a device of its own. */
export function giveUpOwnersKey() {
  for (const name of ["key", "players", "player"]) keep(name, null);
  location.reload();
}

/**
 * A request with the device key, which is replaced if it does not work.
 * @template {Route} R
 * @param {R} route @param {Input<R>} [input]
 */
export async function asDevice(route, input) {
  const send = () => request(route, { ...input, secret: recall("key") });
  await knowKey();
  try {
    return await send();
  } catch (error) {
    if (!refusedAs(error, "unauthorized")) throw error;
  }
  if (recall("key") !== OWNER_KEY) keep("key", null);
  await renewKey().finally(() => isLockedOut && reopen());
  return send();
}

export async function playerKey() {
  await knowPlayers();
  return /** @type {DevicePlayer} */ (current).key;
}

/**
 * A request by whoever is playing. It is never sent again as somebody else.
 * @template {Route} R
 * @param {R} route @param {Input<R>} [input]
 */
export async function asPlayer(route, input) {
  try {
    return await request(route, { ...input, secret: await playerKey() });
  } catch (error) {
    // They may have been erased in a terminal or another browser.
    if (refusedAs(error, "unauthorized")) await loadPlayers();
    throw error;
  }
}

claimChoices();
for (const name of ["players", "player"]) whenAnotherTabKeeps(name, followAnotherTab);

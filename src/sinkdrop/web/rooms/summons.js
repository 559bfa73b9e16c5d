// Takes a player to their room's next game from wherever they are: a puzzle, a review or Home.

import { h } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { refusedAs } from "../core/refusal.js";
import { forgetRoom, keepRoom, knownRooms } from "../core/seats.js";
import { sound } from "../core/sound.js";
import { msg } from "../core/words.js";
import { openedDialog } from "../ui/dialog.js";
import { showNotice, toast } from "../ui/notices.js";
import { button } from "../ui/widgets.js";

/** @typedef {Schemas["RoomData"]} Room */

/** A room that its host never finished is not asked about for ever. */
const AWAITED_MS = 3 * 3600_000;

/** The game that the notice on show is about. @type {string | null} */
let announced = null;

/** Notes whether the player has more games to come in a room. @param {Room} room */
export function noteWaiting({ id, over, attendance, game }) {
  const waiting = !over && (attendance === "here" || game);
  keepRoom(id, { awaitedUntil: waiting ? Date.now() + AWAITED_MS : 0 });
}

/** @param {Room} room @param {boolean} [replace] whether Back should skip the screen on show */
export function goToGame(room, replace = true) {
  noteWaiting(room);
  keepRoom(room.id, { playing: room.game });
  announce(null);
  sound("score");
  goTo(`#/game/${room.game}`, { replace, saying: replace ? "" : room.status });
}

/** @param {Room | null} room one whose game is ready */
function announce(room) {
  if (announced === (room?.game ?? null)) return;
  announced = room?.game ?? null;
  if (!room) return showNotice();
  const go = button(msg("Your game"), () => goToGame(room, false));
  sound("tick");
  showNotice(h("span", {}, room.status), go);
}

/**
 * Nobody is taken out of a friend's game, nor from under a dialog unless the room has a time limit.
 * @param {() => Page} page
 */
export async function summon(page) {
  const known = knownRooms().find(({ awaitedUntil = 0 }) => awaitedUntil > Date.now());
  if (!known || page().room === known.id || page().el.matches(".waiting")) return announce(null);
  const before = page();
  try {
    const room = await asPlayer("GET /rooms/{room_id}", { path: { room_id: known.id } });
    if (page() !== before) return;
    if (room.over) toast(room.status);
    if (room.attendance !== "here" || room.over) noteWaiting(room);
    if (!room.game || room.game === known.playing) announce(null);
    else if ((openedDialog() && !room.minutes) || before.isAwaited?.()) announce(room);
    else goToGame(room, false);
  } catch (error) {
    if (!refusedAs(error, "not-found", "damaged")) throw error;
    forgetRoom(known.id);
  }
}

// Two players with secrets share one device. They simply take turns while the screen shows only what
// both know, and pass it under a cover when the referee says that a turn has a secret in it.
//
// The state holds no fleet, because every snapshot goes through `withoutSecrets` as it arrives.
// `reveal` fetches a fleet when its owner asks, and it is dropped as soon as they move.

import { portraitOf } from "../board/player-card.js";
import { h } from "../core/dom.js";
import { ignoreRefusal } from "../core/refusal.js";
import { msg } from "../core/words.js";
import { closeDialog } from "../ui/dialog.js";
import { clearAnnouncements } from "../ui/notices.js";
import { button } from "../ui/widgets.js";

/** @typedef {import("./game.js").Game} Game */

/** A turn begins only after this long without a press, so the last player's cannot count in it. */
const LULL_MS = 600;

let lull = 0;

/**
 * Leaves out all that tells where a seat's ships and mines lie, if the other player may be looking.
 * @param {Snapshot} snapshot @returns {Snapshot}
 */
export function withoutSecrets(snapshot) {
  const { view, discreet } = snapshot;
  if (!discreet || view.family !== "battleship") return snapshot;
  const oceans = view.oceans.map((ocean, seat) => (seat === view.seat ? discreet.ocean : ocean));
  // Of a power that is aimed at the own ocean, only this is left: whether it can be used.
  const choices = view.choices.map((tool) => {
    const usable = tool.targets.some(({ refusal }) => !refusal);
    const targets = usable ? [{ move: "" }] : [];
    return tool.aimed && tool.ocean === view.seat ? { ...tool, targets } : tool;
  });
  const moves = view.moves.map(() => "");
  const covered = { ...view, oceans, choices, moves, legal_moves: [], footprints: {} };
  return { ...snapshot, view: covered, narration: discreet.narration, headline: discreet.headline };
}

/** Whether the device has yet to reach the player to move. @param {Game} game */
export function isChangingHands({ state }, { discreet, seat, view } = state.snapshot) {
  return !!discreet && (seat !== view.turn || (discreet.cover && seat !== state.uncoveredBy));
}

/**
 * The snapshot to show: the other player's, if it is their turn and needs no cover. If theirs
 * cannot be fetched, the cover comes down after all, and its button tries again.
 * @param {Game} game @param {Snapshot} snapshot
 */
export async function handedOver({ client }, snapshot) {
  const { discreet, seat, view } = snapshot;
  if (!discreet || discreet.cover || seat === view.turn) return snapshot;
  if (client.snapshot.seat === seat) await client.follow(view.turn).catch(ignoreRefusal);
  return client.snapshot;
}

/**
 * Notes who holds the device as a snapshot goes on show, and takes away what the last player was
 * told. Says whether the screen is now another's, or the cover's.
 * @param {Game} game @param {Snapshot} snapshot @param {boolean} covered
 */
export function changeHands(game, snapshot, covered) {
  const [{ state }, { discreet, seat, version }] = [game, snapshot];
  if (!discreet) return false;
  const [changing, moved] = [isChangingHands(game, snapshot), version !== state.snapshot.version];
  const passes = !state.showing || seat !== state.snapshot.seat;
  const covers = covered && (moved || state.showing !== "cover");
  if (passes || covers || (changing && moved)) {
    clearAnnouncements();
    closeDialog();
  }
  state.uncoveredBy = changing ? null : seat;
  if (covers || (passes && !discreet.cover)) awaitLull(game);
  return passes || covers;
}

/**
 * Ask this when secrets arrive, since the game may have moved on while they were fetched.
 * @param {Game} game @param {number} version the one that they are of
 */
export const maySeeSecrets = (game, version) =>
  !game.state.busy &&
  !game.state.justPassed &&
  !isChangingHands(game) &&
  version === game.state.snapshot.version;

/** Says whether the seat's fleet is now in the state. @param {Game} game */
export async function reveal(game) {
  const { view, version } = await game.client.ask("GET /games/{game_id}");
  if (view.family !== "battleship" || !maySeeSecrets(game, version)) return false;
  game.screen.update({ revealed: view });
  return true;
}

/** Lets no press count until there has been a lull. @param {Game} game */
export function awaitLull({ screen }) {
  clearTimeout(lull);
  screen.update({ justPassed: true });
  lull = setTimeout(screen.update, LULL_MS, { justPassed: false });
}

/** What the cover says. @param {Game} game */
export function cover(game) {
  const { view, players, justPassed } = game.state;
  const seat = view.turn ?? 0;
  const ready = () => (justPassed ? awaitLull(game) : game.passTo(seat));
  const attributes = { "aria-disabled": justPassed || null };
  return [
    portraitOf(game.state, seat),
    h("h2", {}, msg("Pass to {name}", { name: players[seat].name })),
    h("p", {}, msg("No peeking, {name}!", { name: players[1 - seat].name })),
    button(msg("I'm ready"), ready, { icon: "eye", look: "primary", attributes }),
  ];
}

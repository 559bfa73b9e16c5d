// Two players with secrets share one device, and pass it to each other under a cover.
//
// The state holds no fleet, because every snapshot goes through `withoutSecrets` as it arrives.
// `reveal` fetches a fleet when its owner asks, and it is dropped as soon as they move.

import { portraitOf } from "../board/player-card.js";
import { h } from "../core/dom.js";
import { msg } from "../core/words.js";
import { button } from "../ui/widgets.js";

/** @typedef {import("./game.js").Game} Game */

/** The cover opens only after this long without a press, so the last player's cannot pass it. */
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

/** Whether the player to move has yet to say that they hold the device. @param {Game} game */
export function isChangingHands({ state }, { discreet, seat, view } = state.snapshot) {
  return !!discreet && !(seat === view.turn && seat === state.uncoveredBy);
}

/**
 * Ask this when secrets arrive, since the game may have moved on while they were fetched.
 * @param {Game} game @param {number} version the one that they are of
 */
export const maySeeSecrets = (game, version) =>
  !game.state.busy && !isChangingHands(game) && version === game.state.snapshot.version;

/** Says whether the seat's fleet is now in the state. @param {Game} game */
export async function reveal(game) {
  const { view, version } = await game.client.ask("GET /games/{game_id}");
  if (view.family !== "battleship" || !maySeeSecrets(game, version)) return false;
  game.screen.update({ revealed: view });
  return true;
}

/** @param {Game} game */
export function lockCover({ screen }) {
  clearTimeout(lull);
  screen.update({ coverIsLocked: true });
  lull = setTimeout(screen.update, LULL_MS, { coverIsLocked: false });
}

/** What the cover says. @param {Game} game */
export function cover(game) {
  const { view, players, coverIsLocked } = game.state;
  const seat = view.turn ?? 0;
  const ready = () => (coverIsLocked ? lockCover(game) : game.passTo(seat));
  const attributes = { "aria-disabled": coverIsLocked || null };
  return [
    portraitOf(game.state, seat),
    h("h2", {}, msg("Pass to {name}", { name: players[seat].name })),
    h("p", {}, msg("No peeking, {name}!", { name: players[1 - seat].name })),
    button(msg("I'm ready"), ready, { icon: "eye", look: "primary", attributes }),
  ];
}

// A finished game or an opened record, and all that the review's screens ask about it.

import { adviceAddress } from "../analysis/addresses.js";
import { addressOf, upTo } from "../analysis/variations.js";
import { unnamedPlayers } from "../board/player-card.js";
import { forShowOnly } from "../board/screen.js";
import { request } from "../core/api.js";
import { FRIEND, SAME_DEVICE } from "../core/catalogue.js";
import { sleep } from "../core/motion.js";
import { asked } from "../core/navigation.js";
import { Refusal } from "../core/refusal.js";
import { isSwapped, openGame, startGame } from "../core/seats.js";
import { recall } from "../core/storage.js";
import { msg } from "../core/words.js";
import { swapColours } from "../ui/art.js";
import { announce } from "../ui/notices.js";

/** The first moves of a line are the point, and the rest of a long one only proves it. */
const [SLOW_MOVES, SLOW_MS, QUICK_MS] = [7, 700, 150];

/** The latest review, since the moments and the whole game are two screens. @type {{of: string, review: ReviewData} | undefined} */
let latest;

/** @param {string} id @returns {Promise<{record: Blob, players: Player[], seat: number | null, opponent?: string}>} */
async function source(id) {
  if (id) {
    const { snapshot, secret } = await openGame(id, asked().has("watching"));
    const path = { game_id: snapshot.id };
    const record = await request("GET /games/{game_id}/record", { path, secret });
    const players = snapshot.players.map((each) => ({ ...each, present: null, left: false }));
    return { ...snapshot, players, record: new Blob([record]) };
  }
  const bytes = recall("record");
  if (!bytes) throw new Refusal(msg("Open a record from My games first."), "not-found");
  return { record: new Blob([new Uint8Array(bytes)]), players: unnamedPlayers(), seat: 0 };
}

/** @param {string} id empty for the record last opened */
export async function openFinishedGame(id) {
  const { record, seat, opponent, players } = await source(id);
  /** Who is spoken to as "you". */
  const reader = opponent && opponent !== SAME_DEVICE ? seat : null;
  const query = { seat: seat ?? 0, name: players.map(({ name }) => name), reader };
  const replayed = await request("POST /replay", { query, body: record });
  const { frames, report, position, rules, opening } = replayed;
  const ending = frames[frames.length - 1].view;
  const swapped = isSwapped(id);
  swapColours(swapped);

  return {
    ...{ record, reader, opponent, players, frames, report, ending, opening },

    /** @param {string} route @param {number} [step] */
    address(route, step) {
      const parts = [step !== undefined && `at=${step}`, seat === null && "watching"];
      return [`#/${route}/${id}`, parts.filter(Boolean).join("&")].filter(Boolean).join("?");
    },

    async review() {
      const of = `${reader} ${await record.text()}`;
      if (latest?.of === of) return latest.review;
      const review = await request("POST /review", { query: { seat: reader }, body: record });
      latest = { of, review };
      return review;
    },

    /** The game after some of its moves, and then after each of a line. @param {number} at @param {string[]} move */
    async branch(at, move = []) {
      const { views, moves } = await request("POST /branch", { query: { at, move }, body: record });
      return views.map((view, nth) => ({ ...view, reachedBy: moves[nth - 1] }));
    },

    /** The analysis board after some moves, or at sea the advice board. @param {number} step */
    analysis(step) {
      const { known } = frames[step];
      if (known) return adviceAddress(ending.options, known, true);
      if (position === null) return null;
      const first = Number(!!ending.options.first !== swapped);
      return addressOf({ rules, first, lines: [position], position: upTo(position, step) });
    },

    /**
     * Starts a practice game with the same sides, from before a move: against the computer, the
     * player's own. A friend's place is taken by whoever is at this device.
     * @param {number} ply
     */
    tryAgain(ply) {
      const computer = players.some((each) => each.computer);
      const before = frames.slice(0, ply + 1).map(({ view }) => view);
      const open = before.filter((view) => !view.outcome && (!computer || view.turn === 0));
      const { game, options, moves, turn } = open.at(-1) ?? before[0];
      // A record names no opponent, so the computer plays the other side, and a person is seat 0.
      if (!opponent) {
        const first = Number(options.first) ^ (turn ?? 0);
        const body = { game, opponent: "hard", options: { ...options, first }, moves };
        return startGame(body, { swapped: turn === 1 });
      }
      const [nickname, guest] = players.map(({ name }) => name);
      return startGame(
        {
          ...{ game, options, moves, nickname },
          opponent: opponent === FRIEND ? SAME_DEVICE : opponent,
          guest_nickname: computer ? null : guest,
        },
        { swapped },
      );
    },
  };
}

/** The step or the moment that the address names, or 0. */
export const placeAsked = () => Math.trunc(Number(asked().get("at"))) || 0;

/**
 * Plays one of the coach's lines out on the board. The answer is false if it did not reach the end,
 * because something else was shown.
 * @param {{state: BoardState, show(scene: {view: View, marks: []}): void,
 *   playTo(scene: {view: View}): Promise<boolean>, isLeft(): boolean}} screen
 * @param {Promise<(View & {reachedBy: string})[]>} coming where the line begins, and then after each move
 */
export async function playLine({ state, show, playTo, isLeft }, coming) {
  const { view: before, story } = state;
  const [first, ...rest] = await coming;
  if (state.view !== before || state.story !== story) return false;
  show({ view: forShowOnly(first), marks: [] });
  for (const [count, next] of rest.entries()) {
    const [shown, view] = [state.view, forShowOnly(next)];
    await sleep(count < SLOW_MOVES ? SLOW_MS : QUICK_MS);
    if (state.view !== shown || isLeft() || !(await playTo({ view }))) return false;
    const { name } = state.players[view.events[0].seat];
    announce(msg("{name}: {move}", { name, move: next.reachedBy }));
  }
  return true;
}

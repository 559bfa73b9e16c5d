// Counts down between snapshots. The referee keeps the real time.

import { h, mount } from "../core/dom.js";
import { msg } from "../core/words.js";

const HURRY_SECONDS = 10;
const TICK_MS = 500;

/** @typedef {{snapshot: Snapshot, toldAt: number, lostAt: number | null}} ClockState */

/** @param {string} label @param {number} seconds @param {boolean} running */
function dial(label, seconds, running) {
  const left = Math.max(0, Math.ceil(seconds));
  const look = { "data-still": !running, "data-hurry": running && left <= HURRY_SECONDS };
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("div.clock", { role: "timer", "aria-label": label, ...look }, time);
}

/** @param {ClockState} state */
function render({ snapshot: { clock, view, players }, toldAt, lostAt }) {
  // The line of two clocks stays when they go, or the board would move.
  if (!clock || view.outcome) return h("div.clocks", {}, clock?.totals && h("div.totals"));
  const { seconds, remaining, totals, per_turn: perTurn, turn_spent: spent } = clock;
  const running = remaining !== null && lostAt === null;
  const gone = remaining === null ? 0 : Math.max(0, (lostAt ?? performance.now()) - toldAt) / 1000;
  const sides = totals?.map((time, seat) => {
    const [{ name, label }, moving] = [players[seat], seat === view.turn];
    const left = dial(
      msg("Time left for {name}", { name }),
      moving ? time - gone : time,
      moving && running,
    );
    return h("div", {}, h("b", {}, label), left);
  });
  const turn =
    perTurn && dial(msg("Time left this turn"), (remaining ?? seconds - spent) - gone, running);
  return h("div.clocks", {}, sides && h("div.totals", {}, sides), turn);
}

/** It has a state of its own, so that a tick does not redraw the board. @param {Snapshot} first */
export function createClock(first) {
  /** @type {ClockState} */
  const state = { snapshot: first, toldAt: performance.now(), lostAt: null };
  const { el, update } = mount(state, render);
  const ticking = setInterval(update, TICK_MS);
  return {
    el,
    set: (/** @type {Snapshot} */ snapshot) => update({ snapshot, toldAt: performance.now() }),
    /** With no line to the referee, there is no knowing whether time counts. @param {boolean} connected */
    hear: (connected) => update({ lostAt: connected ? null : (state.lostAt ?? performance.now()) }),
    stop: () => clearInterval(ticking),
  };
}

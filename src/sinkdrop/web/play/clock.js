import { fill, h, set } from "../core/dom.js";

const HURRY_SECONDS = 10;

/** Counts down between snapshots. The server keeps the real time. */
export function createClock() {
  const el = h("div.clock", { role: "timer", "aria-label": "Time left this turn", hidden: true });
  /** @type {number | null} */
  let deadline = null;

  function tick() {
    set(el, { hidden: deadline === null });
    if (deadline === null) return;
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    fill(el, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    set(el, { "data-hurry": left <= HURRY_SECONDS });
  }

  const ticking = setInterval(tick, 500);
  return {
    el,
    /** @param {Snapshot["clock"]} clock */
    set(clock) {
      deadline = clock?.remaining == null ? null : performance.now() + clock.remaining * 1000;
      tick();
    },
    stop: () => clearInterval(ticking),
  };
}

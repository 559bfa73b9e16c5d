// Plays a move's events on the frame, one after another.

import { at, explode, ripple, scatter, shout } from "../board/effects.js";
import { set } from "../core/dom.js";
import { animate, flash, pause, shake } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { use } from "../ui/art.js";
import { centreOf, chipIn, ring } from "./frame.js";

/** @typedef {ReturnType<typeof layersOf>} Frame */

const COLOURS = [
  ["#f0553f", "#ffb3a3"],
  ["#ffc533", "#fff09a"],
];
const [FALLING, RISING] = ["cubic-bezier(.5, 0, 1, .6)", "ease-out"];

/** The parts of a frame that an animation works on. @param {FrameView} view @param {Element} board */
function layersOf(view, board) {
  const [chips, effects] = board.querySelectorAll(".chips, .effects");
  /** @param {Slot} slot @returns {SVGElement | null} */
  const chipAt = (slot) => chips.querySelector(`[data-slot="${slot}"]`);
  return {
    ...{ view, board, effects, chipAt },
    centreOf: (/** @type {Slot} */ slot) => centreOf(view, slot),
    /** @param {Slot} slot @param {number} seat @param {string} [kind] */
    put(slot, seat, kind) {
      chipAt(slot)?.remove();
      return chips.appendChild(chipIn({ ...view, line: [] }, slot, seat, kind));
    },
  };
}

/** Lets a chip fall into its place from `height` above it, and bounce. @param {Element} chip @param {number} height */
async function fall(chip, height) {
  const ms = 170 + 15 * Math.sqrt(height);
  const bounce = Math.min(34, height / 7);
  const steps = [
    [height, 0, FALLING],
    [0, 0.62, RISING],
    [bounce, 0.75, FALLING],
    [0, 0.87, RISING],
    [bounce / 4, 0.94, FALLING],
    [0, 1, RISING],
  ];
  const frames = steps.map(([up, offset, easing]) => ({
    translate: `0 ${-up}px`,
    offset: Number(offset),
    easing: String(easing),
  }));
  animate(chip.children[0], frames, ms, { easing: "linear" });
  await pause(ms * 0.62);
  sound("clack");
  await pause(ms * 0.38);
}

/** Takes chips out of the frame. @param {Frame} frame @param {Slot[]} slots @param {PropertyIndexedKeyframes} way @param {number} ms */
function remove(frame, slots, way, ms) {
  const leaving = slots.map(async (slot) => {
    const chip = frame.chipAt(slot);
    if (chip) await animate(chip.children[0], way, ms, { fill: "both", easing: "ease-in" });
    chip?.remove();
  });
  return Promise.all(leaving);
}

/** @param {Frame} frame @param {Slot[]} slots */
function dropOut(frame, slots) {
  sound("clang");
  shake(frame.board, 3);
  return remove(
    frame,
    slots,
    { transform: ["none", at([0, 130], 0.8, 90)], opacity: [1, 1, 0] },
    280,
  );
}

/** @type {Record<string, (frame: Frame, slots: Slot[], event: EventData) => Promise<unknown>>} */
const EFFECTS = {
  dropped: (frame, [slot], { seat, chip }) =>
    fall(frame.put(slot, seat, chip), frame.centreOf(slot)[1] + 70),
  popped: dropOut,
  knocked: dropOut,
  painted(frame, [slot], { seat }) {
    sound("splat");
    scatter(frame.effects, frame.centreOf(slot), COLOURS[seat]);
    return animate(
      frame.put(slot, seat).children[0],
      { transform: ["scale(0, 1)", "scale(1.15)", "none"] },
      420,
    );
  },
  locked(frame, [slot]) {
    const [x, y] = frame.centreOf(slot);
    sound("clang");
    const transform = [at([x, y]), at([x, y / 2], 3), at([x, -12], 1.5)];
    return flash(frame.effects, use("glyph-lock", { class: "glyph" }), { transform }, 520);
  },
  crushed(frame, slots) {
    sound("clang");
    shake(frame.board, 9);
    for (const slot of slots)
      scatter(frame.effects, frame.centreOf(slot), ["#dbe5ee", "#93a8bd"], 70);
    return remove(frame, slots, { transform: ["none", "translateY(40px) scale(1.2, 0)"] }, 240);
  },
  blown(frame, slots) {
    sound("burst");
    shake(frame.board, 10);
    for (const slot of slots) explode(frame.effects, frame.centreOf(slot), 1.9);
    return remove(frame, slots, { transform: ["none", "scale(0) rotate(90deg)"] }, 420);
  },
  fell(frame, slots, { landings = [] }) {
    const falls = slots.map(frame.chipAt).map((chip, each) => {
      if (!chip) return null;
      const to = landings[each];
      set(chip, { "data-slot": String(to), transform: `translate(${frame.centreOf(to)})` });
      return fall(chip, (slots[each][1] - to[1]) * 100);
    });
    return Promise.all(falls);
  },
  async "lined-up"(frame, slots, { points = [0, 0] }) {
    sound("score");
    const [x, y] = frame.centreOf(slots[Math.floor(slots.length / 2)]);
    const gains = points.filter(Boolean).map((gain) => `+${gain}`);
    shout(frame.effects, [x, y - 20], gains.join("  "));
    const lights = slots.map((slot, each) => {
      ripple(frame.effects, frame.centreOf(slot), { delay: each * 70 });
      return flash(
        frame.effects,
        ring(frame.view, "won", slot),
        { opacity: [0, 1, 1, 1] },
        620 - each * 20,
        { delay: each * 50 },
      );
    });
    await Promise.all(lights);
  },
  vanished(frame, slots) {
    for (const slot of slots) scatter(frame.effects, frame.centreOf(slot), ["#fff", "#ffd84d"], 70);
    return remove(frame, slots, { transform: ["none", "scale(1.1)", "scale(0)"] }, 260);
  },
};

/** @param {FrameView} view after the move @param {Element} board @param {(points: number[]) => void} score */
export async function playEvents(view, board, score) {
  const frame = layersOf(view, board);
  for (const event of view.events) {
    if (event.points) score(event.points);
    const unknown = () =>
      Promise.all((event.slots ?? []).map((slot) => ripple(frame.effects, frame.centreOf(slot))));
    await (EFFECTS[event.kind] ?? unknown)(frame, event.slots ?? [], event);
  }
}

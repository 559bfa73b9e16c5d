// The table for Connect 4 and Power Chips: the frame, the chip in hand, and the scores.

import { catalogue, chipName } from "../core/catalogue.js";
import { clamp, fill, h, range, set, svg } from "../core/dom.js";
import { animate as play } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { chip, chipPicture, use } from "../ui/art.js";
import { announce } from "../ui/notices.js";
import { createPlate } from "../ui/plate.js";
import { button } from "../ui/widgets.js";
import { chipRow, openDeal } from "./deal.js";
import { playEvents } from "./effects.js";
import { createFrame } from "./frame.js";

const POP = "pop";

/** @param {string} kind @param {number} column */
const spell = (kind, column) => (kind === "plain" ? `${column + 1}` : `${kind} ${column + 1}`);

/** @param {Host} host @param {Scene<FrameView>} scene @returns {Table<FrameView>} */
export function createTable(host, scene) {
  const { columns, options } = scene.view;
  const dealt = "deal" in options;
  let cursor = Math.floor(columns / 2);
  /** Which of the things to play is chosen: a chip of the hand, or dropping or popping. */
  let choice = 0;
  let animating = false;
  /** @type {Hint | null} */
  let advice = null;

  const frame = createFrame(scene.view, { aim, pick: drop });
  const plates = [0, 1].map(createPlate);
  const pop = button("Pop out", () => choose(1 - choice), { icon: "down" });
  const deal = button("Deal", () => openDeal(scene), { icon: "eye" });
  host.tools?.append(pop, deal);
  const el = h(
    `div.table.drop.${dealt ? "dealt" : ""}`,
    {},
    plates[0].el,
    plates[1].el,
    frame.el,
    host.dock,
  );

  const playing = () => scene.view.can_move && !!host.tools && !animating;

  function kinds() {
    const { view } = scene;
    if (dealt) return view.hands[view.seat ?? view.turn ?? 0];
    return options.popout ? ["plain", POP] : ["plain"];
  }

  const kind = () => kinds()[choice] ?? kinds()[0] ?? "plain";

  /** @param {number} seat */
  function hand(seat) {
    const { view } = scene;
    const mine = playing() && seat === view.turn;
    const held = view.hands[seat].map((each, at) => {
      const parts = [chipPicture(seat, each), h("span", {}, chipName(each))];
      if (!mine) return h("span.held", {}, parts);
      return h(
        "button.held",
        { type: "button", "aria-pressed": at === choice, onclick: () => choose(at) },
        parts,
      );
    });
    return [h("div.hand", {}, held), chipRow(view.unplayed[seat].slice(held.length), seat)];
  }

  function draw(next = scene) {
    if (String(next.view.moves) !== String(scene.view.moves)) choice = 0;
    scene = next;
    animating = false;
    const { view } = scene;
    frame.draw(scene);
    plates.forEach((plate, seat) => {
      plate.draw(scene);
      fill(
        plate.score,
        dealt
          ? [h("b", {}, view.scores[seat]), h("span.unseen", {}, " points")]
          : chipPicture(seat),
      );
      fill(plate.detail, dealt && hand(seat));
    });
    set(pop, {
      hidden: !options.popout || view.seat === null || !!view.outcome,
      "aria-pressed": kind() === POP,
    });
    set(deal, { hidden: !dealt || !!view.outcome });
    showAdvice();
    aim(cursor);
  }

  /** @param {number} column */
  function aim(column, byTouch = false) {
    cursor = clamp(column, 0, columns - 1);
    const { view } = scene;
    const popping = kind() === POP;
    const about =
      dealt && kind() !== "plain" && catalogue.chips.find((each) => each.kind === kind())?.sentence;
    host.tip((playing() && (byTouch ? `Tap again to ${popping ? "pop" : "drop"}` : about)) || "");
    if (!playing() || !byTouch) frame.grid.forgetTap();
    if (!playing()) return frame.aimAt(null);
    const move = spell(kind(), cursor);
    const held = popping
      ? svg("g.pop", {}, use("icon-down", { transform: "translate(-36 -36) scale(3)" }))
      : chip(view.turn ?? 0, kind());
    return frame.aimAt(
      cursor,
      held,
      popping && view.legal_moves.includes(move) ? [[cursor, 0]] : view.footprints[move],
    );
  }

  /** @param {number} column */
  function drop(column) {
    if (!host.tools) return;
    aim(column);
    host.play(spell(kind(), column));
  }

  /** @param {number} next */
  function choose(next) {
    if (animating) return;
    choice = next;
    sound("tick");
    announce(kind() === POP ? "Pop out." : `${chipName(kind())} chip.`);
    draw();
    frame.grid.focus();
  }

  function showAdvice() {
    const moves = range(columns).map((column) => spell(kind(), column));
    frame.showValues(
      moves.map((move) => advice?.values[move]),
      moves.indexOf(advice?.move ?? ""),
    );
  }

  /** @param {Hint | null} hint */
  function advise(hint) {
    advice = hint;
    if (!hint || animating) return showAdvice();
    const words = hint.move.split(" ");
    choice = Math.max(0, kinds().indexOf(words.length > 1 ? words[0] : "plain"));
    cursor = Number(words.at(-1)) - 1;
    return draw();
  }

  /** @type {Actor} */
  function act(action, key) {
    if (scene.view.outcome || !host.tools) return false;
    if (action === "left" || action === "right") aim(cursor + (action === "left" ? -1 : 1));
    else if (action === "confirm") drop(cursor);
    else if (action === "type" && (Number(key) || 10) <= columns) drop((Number(key) || 10) - 1);
    else if (action === "switch" && kinds().length > 1) choose(1 - choice);
    else return false;
    frame.grid.focus();
    return true;
  }

  /** @param {FrameView} view */
  function animate(view) {
    const scores = [...scene.view.scores];
    animating = true;
    aim(cursor);
    return playEvents(view.events, frame, (points) =>
      plates.forEach(({ score }, seat) => {
        if (!dealt || !points[seat]) return;
        fill(score, h("b", {}, (scores[seat] += points[seat])));
        play(score, { scale: [1, 1.7, 1] }, 500);
      }),
    );
  }

  return { el, draw, act, advise, animate, focus: frame.grid.focus };
}

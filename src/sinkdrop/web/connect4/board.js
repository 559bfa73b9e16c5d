// Connect 4 and Power Chips: the frame, the chip in hand, and the scores.

import { findMove, replyTo, standingAt } from "../board/choosing.js";
import { playerCard } from "../board/player-card.js";
import { EMPTY_HANDED } from "../board/screen.js";
import { catalogue, chipName } from "../core/catalogue.js";
import { clamp, h, set } from "../core/dom.js";
import { animate } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { msg, plural, sentences, series } from "../core/words.js";
import { chipPicture } from "../ui/art.js";
import { announce } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { chipRow, openDeal } from "./deal.js";
import { playEvents } from "./effects.js";
import { drawFrame, nextRow } from "./frame.js";

/** @param {number} points */
const scoreOf = (points) => [
  h("b", { "aria-hidden": true }, points),
  h("span.unseen", {}, plural("{count} point", "{count} points", points)),
];

/** @param {BoardHost<FrameView>} screen @returns {Board<FrameView>} */
export function createBoard({ state, update, find, input }) {
  const dealt = state.view.traits.includes("hands");
  /** @returns {FrameTool | undefined} */
  const tool = () => (input && !state.moving ? state.view.choices[state.choice] : undefined);
  const focus = () => find("#frame")?.focus({ preventScroll: true });

  /** @param {number} column */
  function aim(column) {
    const cursor = clamp(column, 0, state.view.columns - 1);
    if (cursor !== state.cursor) update({ cursor, reply: standingAt(state.reply, cursor) });
  }

  /** @param {number} cursor @param {boolean} byTouch */
  function press(cursor, byTouch) {
    const held = input?.accepts() && tool();
    if (!held) return;
    const again = held.kind === "pop" ? msg("Tap again to pop.") : msg("Tap again to drop.");
    update({ cursor, reply: replyTo(state.reply, held.targets[cursor], cursor, byTouch && again) });
    if (!state.reply) input?.play(held.targets[cursor].move);
  }

  /** @param {number} move a number past the last column */
  function refuseColumn(move) {
    const refusal = msg("{move} is not a column. Choose a number from 1 to {columns}.", {
      move,
      columns: state.view.columns,
    });
    update({ reply: replyTo(null, { move: "", refusal }, state.cursor, false) });
  }

  /** @param {number} next one of the view's choices */
  function take(next) {
    focus();
    if (!tool()) return;
    update({ choice: next % state.view.choices.length, reply: null });
    const { name, tip } = state.view.choices[state.choice];
    sound("tick");
    announce(sentences(msg("{tool} chosen.", { tool: name }), tip));
  }

  function togglePop() {
    const pops = state.view.choices.findIndex(({ kind }) => kind === "pop");
    take(state.choice === pops ? 0 : pops);
  }

  /** @type {KeyHandler} */
  function act(action, key) {
    const { view, cursor, choice } = state;
    if (view.outcome || !input) return false;
    const { steps, columns: digits } = catalogue.controls;
    if (action in steps) aim(cursor + steps[action][1]);
    else if (action === "confirm") press(cursor, false);
    else if (action === "type" && digits[key] < view.columns) press(digits[key], false);
    else if (action === "type" && key in digits) refuseColumn(digits[key] + 1);
    else if (action === "switch" && view.choices.length > 1) take(choice + 1);
    else return false;
    focus();
    return true;
  }

  /** @param {number} seat */
  function hand(seat) {
    const { hands, unplayed, turn, choices } = state.view;
    const inHand = input && seat === turn && choices[state.choice];
    const held = hands[seat].map((kind, at) => {
      const parts = [chipPicture(seat, kind), h("span", {}, chipName(kind))];
      if (!inHand) return h("span.held", {}, parts);
      const chosen = inHand.chip === kind && hands[seat].indexOf(kind) === at;
      const onclick = () => take(choices.findIndex((each) => each.chip === kind));
      return h("button.held", { type: "button", "aria-pressed": chosen, onclick }, parts);
    });
    // Thirty chips are too many to hear in passing. They can be asked for.
    const toCome = set(chipRow(unplayed[seat].slice(held.length), seat), { "aria-hidden": true });
    return [h("div.hand", {}, held), toCome];
  }

  /** @param {number} seat */
  const card = (seat) =>
    playerCard(state, seat, {
      score: dealt ? scoreOf(state.view.scores[seat]) : chipPicture(seat),
      detail: dealt && hand(seat),
    });

  /** Counts up the scores as a move's lines are made. @param {FrameView} next */
  const scoring = (next) => (/** @type {number[]} */ points) => {
    if (!dealt || state.moving !== next) return;
    const scores = state.view.scores.map((score, seat) => score + points[seat]);
    update({ view: { ...state.view, scores } });
    for (const seat of [0, 1].filter((each) => points[each]))
      animate(find(`.player[data-seat="${seat}"] .score`), { scale: [1, 1.7, 1] }, 500);
  };

  return {
    ...{ act, focus },
    putAway: () => EMPTY_HANDED,
    tip: () => tool()?.tip ?? "",

    render(dock) {
      /** @type {import("../board/grid.js").Pointing} */
      const pointing = {
        hover: (_, column) => aim(column),
        press: (_, column, byTouch) => press(column, byTouch),
      };
      const frame = drawFrame(state, { ...state, pointing, held: tool(), moving: !!state.moving });
      return h("div.playfield.drop", { class: dealt && "dealt" }, card(0), card(1), frame, dock);
    },

    tools() {
      const { traits, seat, outcome } = state.view;
      const popping = { icon: "down", attributes: { "aria-pressed": tool()?.kind === "pop" } };
      return [
        !outcome &&
          traits.includes("pops") &&
          seat !== null &&
          button(msg("Pop out"), togglePop, popping),
        !outcome && dealt && button(msg("Deal"), () => openDeal(state), { icon: "eye" }),
      ];
    },

    pointAt(move) {
      const found = !state.moving && findMove(state, move);
      if (found)
        update({
          choice: found.choice,
          cursor: found.spot,
          reply: standingAt(state.reply, found.spot),
        });
    },

    animate: (next) => playEvents(next, find(".frame"), scoring(next)),
    sight: () => ({
      view: state.view,
      cursor: { ocean: null, row: nextRow(state.view, state.cursor), column: state.cursor },
    }),

    prompt() {
      const { can_move: yours, hands, turn } = state.view;
      const chips = series(hands[turn ?? 0].map(chipName));
      return dealt && yours ? msg("You hold {chips}.", { chips }) : "";
    },
  };
}

// What every screen with a board is made of: a game, a review, a replay, a puzzle and the analysis.
// Each keeps one state, which extends `BoardState`. The board and its headline are both drawn from
// it, so they cannot be about different players.

import { gridOf } from "../battleship/squares.js";
import { h, mount, range } from "../core/dom.js";
import { openedDialog } from "../ui/dialog.js";
import { tell } from "../ui/notices.js";
import { homeLink } from "../ui/widgets.js";
import { createDescriber } from "./describe.js";
import { headline } from "./headline.js";

/** Whether one view is the other after exactly one more move. @param {View} before @param {View} after */
export const followsOn = (before, after) => after.moves.length === before.moves.length + 1;

/** Whether two views are of the same point in a game. @param {View} one @param {View} other */
export const samePoint = (one, other) => String(one.moves) === String(other.moves);

/** @param {View} view */
export const isPlacing = (view) => view.family === "battleship" && view.phase === "placing";

/** The view with no move to choose. @param {View} view @returns {View} */
export const forShowOnly = (view) => ({ ...view, choices: [] });

/** The middle of an ocean, or the open column nearest the middle. @param {View} view */
function firstAim(view) {
  if (view.family === "battleship") return gridOf(view.oceans[0]).middle();
  const middle = Math.floor(view.columns / 2);
  const open = range(view.columns).filter((column) => !view.choices[0]?.targets[column].refusal);
  return open.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
}

/** The first tool in hand, and no press half made. */
export const EMPTY_HANDED = { choice: 0, ownCursor: null, reply: null, revealed: null };

/** A board that nobody has touched yet. @param {Position} position @returns {BoardState} */
export const boardState = ({ view, players, opponent }) => ({
  ...{ view, players, opponent, status: "", story: [] },
  ...{ ...EMPTY_HANDED, cursor: firstAim(view), ownInFront: false, typed: "" },
  ...{ marks: [], figures: null, moving: null, unsent: null },
});

/**
 * Loads the board for the state's game. Nothing is drawn until `mount` is called.
 * @template {BoardState} S
 * @param {S} state @param {PlayerInput} [input] without it, the board only shows
 * @param {{sight?: () => Sight | undefined, targetOnly?: boolean}} [inWords] for `createDescriber`
 */
export async function createScreen(state, input, { sight, targetOnly } = {}) {
  const { createBoard } = await (state.view.family === "battleship"
    ? import("../battleship/battle.js")
    : import("../connect4/board.js"));
  /** @type {ReturnType<typeof mount<S>>} */
  let mounted;
  /** @param {Partial<S> | Partial<BoardState>} [changes] */
  const update = (changes) => mounted.update(/** @type {Partial<S>} */ (changes));
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (mounted.el.querySelector(selector));
  /** @type {Board<any>} */
  const board = createBoard({ state: /** @type {any} */ (state), update, find, input });
  /** The router makes a screen inert when the player leaves it. */
  const isLeft = () => mounted?.el.inert;
  const describer = createDescriber(state, sight ?? board.sight, { isLeft, targetOnly });

  /** @typedef {(Partial<S> | Partial<BoardState>) & {view: View}} Scene */

  /**
   * At sea, the ocean that is marked comes to the front. So does the one to be called at, or if
   * nobody plays the one fired at.
   * @param {View} view @param {MarkData[]} [marks]
   */
  function facing({ seat, events, traits, choices }, marks = []) {
    const called = traits.includes("calls") ? Object(choices[0]).ocean : undefined;
    const ocean = marks[0]?.seat ?? called ?? (!input && events.length ? 1 - events[0].seat : null);
    return ocean !== null && { ownInFront: ocean === (seat ?? 0) };
  }

  /** Shows a view at once, with whatever else changes with it. @param {Scene} scene */
  function show(scene) {
    const movedOn = !samePoint(scene.view, state.view) || !scene.view.can_move;
    update({
      ...(movedOn && board.putAway()),
      ...facing(scene.view, scene.marks),
      moving: null,
      ...scene,
    });
  }

  /** Plays the move that leads to a view, which is then to be shown. @param {View} view */
  function animate(view) {
    if (state.moving) update({ moving: null }); // undoes what the last animation had done
    update({
      ...facing(forShowOnly(view)),
      moving: view,
      marks: [],
      figures: null,
      revealed: null,
    });
    return board.animate(view);
  }

  return {
    ...{ state, input, update, find, board, describer, show, animate, isLeft },
    tell: (/** @type {string} */ text) => tell(text, mounted.el),

    /** @param {MarkData[]} marks */
    mark: (marks) => update({ marks, ...facing(state.view, marks) }),

    /** @param {(state: S) => HTMLElement} render */
    mount(render) {
      mounted = mount(state, render);
      // A square that was being typed is not carried on after a dialog.
      mounted.el.addEventListener("focusout", () => openedDialog() && (state.typed = ""));
      return mounted.el;
    },

    /**
     * Shows a view, after playing its move if it is the next one. The answer is false if something
     * else was shown meanwhile.
     * @param {Scene} scene
     */
    async playTo(scene) {
      if (followsOn(state.view, scene.view)) {
        await animate(scene.view);
        if (state.moving !== scene.view) return false;
      }
      show(scene);
      return true;
    },

    /** @param {string} title @param {Children} extras @param {HTMLElement} [back] */
    bar: (title, extras, back = homeLink()) =>
      h(
        "header.bar",
        {},
        back,
        h("h1.unseen", {}, title),
        headline(state),
        describer.button(),
        extras,
      ),

    /** The line of advice under the board. @param {Children} [otherwise] for when there is none */
    tip(otherwise, usual = board.tip()) {
      const text = state.reply?.text ?? usual;
      return h("p.tip", { "data-tone": state.reply?.tone }, text ? h("span", {}, text) : otherwise);
    },
  };
}

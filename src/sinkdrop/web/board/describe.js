// The board in words: one answer at a key, or all of them in a dialog. Nothing is fetched unasked.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { ignoreRefusal } from "../core/refusal.js";
import { msg, sentences } from "../core/words.js";
import { openDialog } from "../ui/dialog.js";
import { QUESTION_KEYS, questionKeys } from "../ui/keys.js";
import { announce, attempt } from "../ui/notices.js";
import { button, folded } from "../ui/widgets.js";
import { seatsOf } from "./player-card.js";

const PATIENCE_MS = 4000;

/** Whether the player last used a key, and not a pointer. */
export const isKeyed = () => document.documentElement.matches(".keyed");

/** What to say once, so that someone at a keyboard learns that they can ask. */
export const wayToAsk = () => isKeyed() && msg("For the board in words, press semicolon.");

/** A whole view is too long to send. @param {View} view */
function partsOf(view) {
  const { seat, traits, events, outcome } = view;
  const common = { seat, traits, events, outcome };
  if (view.family === "battleship") return { ...common, family: view.family, oceans: view.oceans };
  const { family, rows, board, line, unplayed, scores, locked } = view;
  return { ...common, family, rows, board, line, unplayed, scores, locked };
}

/** @param {string} title @param {string[]} lines */
const fold = (title, lines) =>
  lines.length > 0 && folded(title, {}, ...lines.map((line) => h("p", {}, line)));

/** @param {Schemas["Description"]} words @param {string[]} status @param {Family} family */
function openWords({ grids, last, left }, status, family) {
  const lead = h("p", {}, sentences(...status));
  const body = [
    lead,
    fold(msg("Last move"), last),
    fold(family === "battleship" ? msg("Ships left") : msg("Chips to come"), left),
    ...grids.flatMap(({ title, whole, rows, columns, diagonals }) => [
      h("h3", {}, title),
      fold(msg("At a glance"), whole),
      fold(msg("Rows"), rows),
      fold(msg("Columns"), columns),
      fold(msg("Diagonals"), diagonals),
    ]),
    isKeyed() && folded(msg("Keys"), {}, questionKeys()),
  ];
  openDialog(msg("Board in words"), body, { look: "words", lead });
}

/**
 * @param {BoardState} state @param {() => Sight | undefined} sight nothing while no board shows
 * @param {{isLeft(): boolean, targetOnly?: boolean}} screen a puzzle leaves out the own ocean
 */
export function createDescriber(state, sight, { isLeft, targetOnly = false }) {
  let hasAsked = false;

  /** The board may move on, or be covered, while its words are fetched. Then they are dropped. */
  async function described() {
    hasAsked = true;
    for (let seen = sight(); seen; seen = sight()) {
      const body = { view: partsOf(seen.view), ...seatsOf(state.players), target_only: targetOnly };
      const words = await request("POST /describe", { body, patience: PATIENCE_MS });
      if (sight()?.view === seen.view) return { ...seen, ...words };
    }
    return null;
  }

  /** @param {Question} question */
  async function ask(question) {
    const found = await described();
    if (!found || isLeft()) return;
    const { view, cursor, grids, last, left } = found;
    const status = [state.status, ...found.status];
    if (question === "all") return openWords(found, status, view.family);
    const grid = grids.find(({ ocean }) => ocean === cursor.ocean) ?? grids[0];
    const [row, column] = [[grid.rows[cursor.row]], [grid.columns[cursor.column]]];
    const answers = { row, column, last, status, left: left.length ? left : status };
    announce(sentences(...answers[question]));
  }

  return {
    ask: (/** @type {Question} */ question) => void attempt(() => ask(question)),

    button: () =>
      !!sight() &&
      button(msg("Board in words"), () => ask("all"), {
        look: "by-ear",
        attributes: { "aria-keyshortcuts": Object.keys(QUESTION_KEYS).at(-1) },
      }),

    /** A long narration is cut short for someone who has asked before. @param {string[]} told */
    async inShort(told) {
      const long = hasAsked && told.length > 2 && state.view.family === "battleship";
      const found = long && (await described().catch(ignoreRefusal));
      return found && found.volley.length ? found.volley : told;
    },
  };
}

// The dialog in which a shot's answer is entered: in a game, on the advice board, or to correct one.

import { shipPicture } from "./fleet-status.js";
import { drawOcean } from "./ocean.js";
import { h, mount, set } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { sound } from "../core/sound.js";
import { msg } from "../core/words.js";
import { picture, use } from "../ui/art.js";
import { closeDialog, openDialog, openedDialog } from "../ui/dialog.js";
import { button, preferred } from "../ui/widgets.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} square
 * @property {OceanData} ocean on which the answers that clash are marked
 * @property {Schemas["AnswerChoice"][]} choices
 * @property {(answer: string) => Promise<unknown>} pick the caller closes the dialog
 * @property {(square: string, refused: string) => unknown} change asks again about an earlier
 *   answer. The one just refused goes with it, since two wrong answers may only be mended together.
 * @property {string} [news] what happened just before, which the dialog would hide
 * @property {Children} [extras] more buttons
 */

export const closeAnswers = () => openedDialog()?.el.matches(".answering") && closeDialog();

/** @param {Schemas["AnswerChoice"]} choice */
function pictureOf({ kind, ship }) {
  if (!ship) return picture("peg", "-50 -50 100 100", use(`peg-${kind}`));
  const drawn = shipPicture({ ...ship, status: kind === "sunk" ? "sunk" : "damaged" });
  return set(drawn, { "aria-hidden": true });
}

/** Why an answer was refused, with a way to change each one that it clashes with. @param {Question} question @param {Refusal} refusal @param {string} refused */
function clash({ square, ocean, change }, { message, squares = [] }, refused) {
  /** @type {MarkData[]} */
  const marks = [{ kind: "clue", seat: 0, slots: [], squares }];
  const earlier = squares.filter((each) => each !== square);
  return h(
    "div.clash",
    {},
    drawOcean(ocean, { marks }),
    h("p", { role: "alert" }, message),
    h(
      "div.row",
      {},
      earlier.map((each) =>
        button(msg("Change {square}", { square: each }), () => change(each, refused)),
      ),
    ),
  );
}

/** @param {Question} question */
export function openAnswers(question) {
  const { title, square, news, choices, pick, extras } = question;
  let picking = false;

  /** @param {string} answer */
  async function tryAnswer(answer) {
    if (picking) return;
    picking = true;
    try {
      await pick(answer);
    } catch (refusal) {
      picking = false;
      if (!(refusal instanceof Refusal && refusal.squares)) throw refusal;
      sound("refuse");
      update({ refusal, answer });
    }
  }

  /** @param {Schemas["AnswerChoice"]} choice @param {number} at */
  function answerButton(choice, at) {
    const style = {
      picture: pictureOf(choice),
      look: choice.ship ? "ship" : "",
      key: choice.answer,
    };
    const made = button(choice.words, () => tryAnswer(choice.answer), style);
    return at ? made : preferred(made);
  }

  const { el, update } = mount(
    { refusal: /** @type {Refusal | null} */ (null), answer: "" },
    ({ refusal, answer }) =>
      h(
        "div.question",
        {},
        refusal
          ? clash(question, refusal, answer)
          : h("div", {}, h("p.called", {}, square), news && h("p.before", {}, news)),
        h("div.answers", {}, choices.map(answerButton)),
        extras && h("div.row", {}, extras),
      ),
  );
  openDialog(title, el, { look: "answering" });
}

// Battleship's analysis board: enter the pegs of a real game, and see where to fire next.
// The answers and the house rules are kept in the address, so it can be reloaded or copied.
// They are also kept for the player, because an app that was closed opens again at its first screen.

import { closeAnswers, openAnswers } from "../battleship/answers.js";
import { boardState, createScreen } from "../board/screen.js";
import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { asked } from "../core/navigation.js";
import { keepOwn, recallOwn } from "../core/players.js";
import { msg, sentences } from "../core/words.js";
import { askFirst } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { linkButton } from "../ui/invites.js";
import { button, coachSays } from "../ui/widgets.js";
import { adviceAddress } from "./addresses.js";

/**
 * @typedef {object} AdviceState
 * @property {string[]} answers each a square and its answer, such as "B7 miss"
 * @property {boolean} inOrder whether they are in the order of the shots
 * @property {Answer<"POST /advice">} shown
 */

/** @returns {Promise<Page>} */
export async function open() {
  const { answers: typed = "", order, ...options } = Object.fromEntries(asked());
  const emptyBoard = adviceAddress(options);
  const last = recallOwn("advice");
  const resumed = !typed && last?.emptyBoard === emptyBoard ? last : null;

  /** @param {string} answers @param {boolean} inOrder */
  async function advised(answers, inOrder) {
    const shown = await request("POST /advice", { body: { answers, in_order: inOrder, options } });
    const { view, advice, fleets } = shown;
    const status = advice.move
      ? msg("Best shot: {square}", { square: advice.move })
      : msg("Advice");
    const figures = { ...advice, values: {}, move: advice.move ?? "" };
    const best = view.choices[0]?.targets.findIndex(({ move }) => move === advice.move);
    const words = { status, story: [fleets] };
    return {
      shown,
      view,
      answers: shown.given,
      inOrder,
      ...words,
      figures,
      ...(best >= 0 && { cursor: best }),
    };
  }

  const first = await advised(resumed?.answers ?? typed, resumed?.inOrder ?? order === "kept");
  if (resumed) history.replaceState(null, "", adviceAddress(options, first.answers, first.inOrder));
  const players = [msg("You"), msg("The other side")].map((name) => ({ name, label: name }));
  /** @type {BoardState & AdviceState} */
  const state = { ...boardState({ view: first.view, players }), ...first };
  const input = { accepts: () => true, play: ask, oneTap: true };
  const screen = await createScreen(state, input, { targetOnly: true });

  /** Nothing changes unless the referee finds the answers possible. @param {string[]} answers */
  async function enter(answers, inOrder = state.inOrder) {
    const next = await advised(answers.join(", "), inOrder);
    if (screen.isLeft()) return;
    closeAnswers();
    screen.show(next);
    history.replaceState(null, "", adviceAddress(options, next.answers, inOrder));
    keepOwn("advice", { emptyBoard, answers: next.answers.join(", "), inOrder });
    screen.tell(sentences(next.status, next.shown.advice.reason, ...next.story));
  }

  /** @param {string} square @param {string[]} answers with any that wait for this one to change */
  function ask(square, answers = state.answers) {
    const { shown } = state;
    const at = answers.findIndex((each) => each.startsWith(`${square} `));
    const [before, after] = at < 0 ? [answers, []] : [answers.slice(0, at), answers.slice(at + 1)];
    const remove = () => enter([...before, ...after]);
    /** @param {string} answer */
    const withThis = (answer) => [...before, `${square} ${answer}`, ...after];
    openAnswers({
      ...{ title: msg("What was the answer?"), square, ocean: shown.view.oceans[1] },
      choices: shown.answers.filter(({ used }) => at >= 0 || !used),
      pick: (answer) => enter(withThis(answer)),
      change: (other, refused) => ask(other, withThis(refused)),
      extras: at >= 0 && button(msg("Take the peg out"), remove, { icon: "bin" }),
    });
  }

  /** A keypad has no Tab, so the softkey and the menu key go between the grid and the buttons. @type {KeyHandler} */
  function act(action, key) {
    const onButton = document.activeElement?.matches("a, button");
    if (action !== "softkey" && action !== "menu")
      return !onButton && screen.board.act(action, key);
    if (onButton) screen.board.focus();
    else focusFirst(screen.find(".dock"));
    return true;
  }

  function render() {
    const { answers, inOrder, shown } = state;
    const clear = () =>
      askFirst(msg("Start again?"), msg("Every peg is taken out."), msg("Start again"), () =>
        enter([]),
      );
    const advice = answers.length
      ? shown.advice.reason
      : msg("Pick each square that you have fired at, and enter its answer.");
    const buttons = [
      button(msg("In order"), () => enter(answers, !inOrder), {
        icon: "check",
        attributes: {
          "aria-pressed": inOrder,
          title: msg("The pegs were entered in the order of the shots, which tells a little more."),
        },
      }),
      button(msg("Start again"), clear, { icon: "bin", attributes: { disabled: !answers.length } }),
    ];
    const dock = [screen.tip(), h("div.note", {}, coachSays(advice)), h("div.row", {}, buttons)];
    return h(
      "div.game.puzzle.advice",
      { "data-pegs": answers.length },
      screen.bar(msg("Advice"), linkButton()),
      h("div.arena", {}, screen.board.render(h("div.dock", {}, dock))),
    );
  }

  return {
    el: screen.mount(render),
    title: msg("Advice"),
    family: () => "battleship",
    ask: screen.describer.ask,
    act,
    enter: screen.board.focus,
  };
}

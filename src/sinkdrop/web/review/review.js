// The review opens here, on the two or three moments that mattered. Each is a question: the board
// before the move, and a try at a better one.

import { boardState, createScreen, forShowOnly } from "../board/screen.js";
import { h } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { sound } from "../core/sound.js";
import { msg, sentences } from "../core/words.js";
import { announce, attempt } from "../ui/notices.js";
import { button, coachSays, coachThinks, link } from "../ui/widgets.js";
import { openFinishedGame, placeAsked, playLine } from "./finished-game.js";
import { openSummary } from "./summary.js";

/**
 * @typedef {object} Asked
 * @property {Schemas["MomentData"]} moment
 * @property {View} before the board on which the move is to be found
 * @property {number} number of the moment, from 0
 * @property {boolean} isLast
 */
/**
 * @typedef {object} ReviewState
 * @property {Asked | null} asked null until the coach has answered
 * @property {boolean} failed whether the coach could not be reached
 * @property {number} hints how many steps of the hint have been given
 * @property {string | null} tried the move that has been answered, if any
 * @property {boolean} trying whether a try is being played out
 */

/** @param {string} id @returns {Promise<Page>} */
export async function open(id) {
  const game = await openFinishedGame(id);
  const { ending, players, opponent } = game;
  const atSea = ending.family === "battleship";
  /** @type {BoardState & ReviewState} */
  const state = {
    ...boardState({ view: ending, players, opponent }),
    ...{ status: msg("Review"), asked: null, failed: false, hints: 0, tried: null, trying: false },
  };
  const screen = await createScreen(state, {
    // A shot is not fired, since its luck is not the point, so the next can follow at once.
    accepts: () => !!state.asked && (atSea || (state.tried === null && !state.trying)),
    play: (move) => void attempt(() => state.asked && answer(state.asked, move)),
  });
  const { board, update } = screen;

  /** @param {number} number of a moment, from 0 */
  async function showMoment(number) {
    update({ failed: false });
    const { moments } = await game.review().catch((error) => {
      update({ failed: true });
      throw error;
    });
    const moment = moments[number];
    if (screen.isLeft()) return;
    if (!moment)
      return goTo(game.address("grades", ending.moves.length), { replace: !state.asked });
    const [start] = await game.branch(moment.ply);
    if (screen.isLeft()) return;
    // Only plain shots are asked about.
    const before =
      start.family === "battleship" ? { ...start, choices: start.choices.slice(0, 1) } : start;
    const blanks = { number: number + 1, count: moments.length, place: moment.place };
    const place =
      game.reader === null
        ? msg("{number} of {count}: {place}, {name}", {
            ...blanks,
            name: players[moment.seat].name,
          })
        : msg("{number} of {count}: {place}", blanks);
    const asked = { moment, before, number, isLast: number === moments.length - 1 };
    history.replaceState(null, "", game.address("review", number + 1));
    announce(moment.title);
    const fresh = boardState({ view: before, players, opponent });
    ask(asked, 0, { ...fresh, status: moment.title, story: [place] });
  }

  /** @param {Asked} asked @param {number} hints @param {Partial<BoardState>} [fresh] */
  function ask(asked, hints, fresh) {
    const { steps, marks, task } = asked.moment;
    const step = steps[hints - 1] ?? { marks, text: task };
    screen.show({
      ...fresh,
      view: asked.before,
      marks: step.marks,
      asked,
      hints,
      tried: null,
      trying: false,
    });
    screen.tell(step.text);
    board.focus();
  }

  /** @param {Asked} asked @param {string} move */
  async function answer({ moment, before }, move) {
    if (!(move in moment.replies)) {
      const text = msg("The salvo is aimed there already. Pick another square.");
      return update({ reply: { spot: state.cursor, move: null, text, tone: "refusal" } });
    }
    const { right, verdict, sentence, marks } = moment.replies[move];
    if (atSea) screen.show({ view: before, marks, tried: move });
    else {
      update({ trying: true });
      const [, after] = await game.branch(moment.ply, [move]).catch((error) => {
        update({ trying: false });
        throw error;
      });
      const scene = { view: forShowOnly(after), marks, tried: move, trying: false };
      if (!state.trying || !(await screen.playTo(scene))) return;
    }
    sound(right ? "score" : "tick");
    screen.tell(sentences(verdict, sentence));
    if (right || !atSea) screen.find(right ? ".onward" : ".again").focus();
    else board.focus();
  }

  /** The buttons while a moment's question stands. @param {Asked} asked */
  function helpWith(asked) {
    const { mistake } = asked.moment;
    return [
      ending.traits.includes("pops") && board.tools()[0],
      hintButton(asked),
      mistake && button(msg("Why not?"), () => answer(asked, mistake), { icon: "help" }),
    ];
  }

  /** The buttons after a wrong try. @param {Asked} asked @param {string} move */
  function afterWrong(asked, move) {
    if (atSea) return [hintButton(asked)];
    const { ply, replies } = asked.moment;
    const line = async () => (await game.branch(ply, [move, ...replies[move].line])).slice(1);
    const watch = () => void attempt(() => playLine(screen, line()));
    return [
      button(msg("Try again"), () => ask(asked, state.hints), { icon: "undo", look: "again" }),
      replies[move].line.length > 0 && button(msg("Watch"), watch, { icon: "eye" }),
    ];
  }

  /** @param {Asked} asked */
  function hintButton(asked) {
    const [{ steps }, { hints, tried }] = [asked.moment, state];
    const label = hints ? steps[hints - 1].more || msg("Show me") : msg("Hint");
    const attributes = { disabled: tried === null && hints === steps.length };
    const give = () => ask(asked, Math.min(hints + 1, steps.length));
    return button(label, give, { icon: "hint", attributes });
  }

  /** The coach's bubble and the buttons for a moment. @param {Asked} asked */
  function question(asked) {
    const [{ moment, number, isLast }, { hints, tried }] = [asked, state];
    const reply = tried === null ? null : moment.replies[tried];
    const said = reply
      ? [h("b", { class: reply.right && "verdict" }, reply.verdict), ` ${reply.sentence}`]
      : (moment.steps[hints - 1]?.text ?? moment.task);
    const buttons = tried === null ? helpWith(asked) : !reply?.right && afterWrong(asked, tried);
    const onward = button(isLast ? msg("Finish") : msg("Next"), () => showMoment(number + 1), {
      icon: "next",
      look: reply?.right ? "onward.primary" : "onward",
    });
    // The coach has set the task, so the first tool needs no tip of its own.
    const tip = state.choice ? screen.tip() : screen.tip(null, "");
    return [tip, h("div.note", {}, coachSays(said)), h("div.row", {}, buttons, onward)];
  }

  function render() {
    const { asked, failed } = state;
    const retry = button(msg("Ask the coach"), () => showMoment(0), { icon: "hint" });
    const waiting = failed ? h("div.row", {}, retry) : h("div.note", {}, coachThinks());
    const sumUp = async () => openSummary(await game.review(), players);
    const whole = game.address("grades", asked ? asked.moment.ply + 1 : undefined);
    return h(
      "div.game.moments",
      { "data-showing": "board", "data-moment": asked && asked.number + 1 },
      screen.bar(msg("Review"), [
        button(msg("Short review"), sumUp, { look: "by-ear" }),
        link(msg("Whole game"), whole, { icon: "play", look: "round" }),
      ]),
      h("div.arena", {}, board.render(h("div.dock", {}, asked ? question(asked) : waiting))),
    );
  }

  return {
    el: screen.mount(render),
    title: msg("Review"),
    family: () => ending.family,
    ask: screen.describer.ask,
    enter: () => attempt(() => showMoment(Math.max(placeAsked() - 1, 0))),
    act(action, key) {
      // On a button, the keys move and press as in any menu.
      if (document.activeElement?.matches("a, button") && action !== "type") return false;
      if (action !== "menu") return board.act(action, key);
      screen.find(".onward")?.focus();
      return true;
    },
  };
}

// A game in which shots are called aloud: entering answers, correcting them, and what to say.

import { openAnswers } from "../battleship/answers.js";
import { h } from "../core/dom.js";
import { localVoice, speakOpenly } from "../core/voice.js";
import { inContext, msg, sentences, series } from "../core/words.js";
import { openDialog, openedDialog } from "../ui/dialog.js";
import { button } from "../ui/widgets.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {string} text */
const readAloud = (text) =>
  localVoice() &&
  button(msg("Read aloud"), () => speakOpenly(text, { asked: true }), {
    icon: "sound",
    look: "round",
  });

/** The square that is waiting for this player to enter its answer. @param {Snapshot} snapshot */
const squareAsked = ({ view }) => view.family === "battleship" && view.can_move && view.called;

/** @param {Schemas["GivenAnswer"]} given */
const spelled = ({ square, words }) => msg("{square} {answer}", { square, answer: words });

/** @param {Schemas["GivenAnswer"][]} shots */
const ownShots = (shots) => msg("You fired: {shots}", { shots: series(shots.map(spelled)) });

/** In the middle of a salvo it takes back an answer, and not the call. @param {Game} game */
function undoButton({ state, client }) {
  const { can, version, view } = state.snapshot;
  const label = view.events[0]?.kind === "called" ? msg("Wrong square") : msg("Undo");
  const undo = () => client.send("POST /games/{game_id}/undo", { version });
  return can.includes("undo") && button(label, undo, { icon: "undo" });
}

/**
 * Asks for the answer at the square that was called, or for a new one at an earlier square.
 * @param {Game} game @param {string} square
 * @param {Record<string, string>} [waiting] by square, corrections that cannot be made without this one
 */
function ask(game, square, waiting = {}) {
  const { client, state } = game;
  const { calls, view, players, status } = state.snapshot;
  if (!calls || view.family !== "battleship") return;
  const given = calls.given.find((each) => each.square === square);
  const { version } = client.snapshot;
  const computer = players.find((each) => each.computer);
  const called = computer ? msg("{name} calls", { name: computer.name }) : status;
  const ocean = view.oceans[calls.ocean];
  /** @param {string} answer */
  const corrections = (answer) => (given ? { ...waiting, [square]: answer } : {});
  /** @param {string} answer */
  const correcting = (answer) =>
    `correct ${Object.entries(corrections(answer)).map((each) => each.join(" "))}`;
  openAnswers({
    title: given ? msg("It says {answer}. What was it?", { answer: given.words }) : called,
    ...{ square, ocean, change: (other, refused) => ask(game, other, corrections(refused)) },
    news: !given && calls.fired.length ? ownShots(calls.fired) : "",
    choices: calls.answers.filter(({ used }) => given || !used),
    pick: (answer) => client.play({ move: given ? correcting(answer) : answer, version }),
    extras: !given && [undoButton(game), readAloud(series(ocean.aimed))],
  });
}

/** Every answer so far, the latest first. @param {Game} game @param {Schemas["GivenAnswer"][]} given */
function openCorrections(game, given) {
  const buttons = given.map((each) => button(spelled(each), () => ask(game, each.square)));
  openDialog(msg("Which answer was wrong?"), h("div.answers", {}, buttons.reverse()), {
    look: "answering",
  });
}

/** Opens the question that the game is waiting on, unless the player is busy in a dialog. @param {Game} game */
export function askIfCalled(game) {
  const square = squareAsked(game.state.snapshot);
  if (square && !openedDialog() && !game.screen.isLeft()) ask(game, square);
}

/** @param {Game} game */
export function callButtons(game) {
  const { snapshot } = game.state;
  const [given, square] = [snapshot.calls?.given, squareAsked(snapshot)];
  if (!given || snapshot.seat === null) return [];
  const attributes = { disabled: !given.length };
  return [
    square &&
      button(inContext("to a called shot", "Answer"), () => ask(game, square), { look: "primary" }),
    !snapshot.view.outcome &&
      button(msg("Fix an answer"), () => openCorrections(game, given), {
        icon: "pencil",
        attributes,
      }),
  ];
}

/** What to tell the other side about their shots. @param {Snapshot} snapshot */
export function whatToSay({ calls }) {
  if (!calls?.say.length) return null;
  const said = calls.say.map(({ square, words }) =>
    msg("{name}: {text}", { name: square, text: words }),
  );
  const lines = said.map((line) => h("b", {}, line));
  return h(
    "div.say",
    {},
    h("p", {}, h("small", {}, msg("Say")), lines),
    readAloud(sentences(...said)),
  );
}

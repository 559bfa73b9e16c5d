// The controls beside the board: what the seat may do now, the coach's word, and the result.

import { openReport } from "../battleship/report.js";
import { isPlacing } from "../board/screen.js";
import { CALLS, FRIEND, catalogue } from "../core/catalogue.js";
import { h, memo } from "../core/dom.js";
import { msg } from "../core/words.js";
import { face, icon, threeStars } from "../ui/art.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { button, coachSays, coachThinks, engineProgress } from "../ui/widgets.js";
import { callButtons, whatToSay } from "./calls.js";
import { tally, waysOn } from "./ending.js";
import { isChangingHands, maySeeSecrets } from "./hand-over.js";
import { computerThinks } from "./snapshots.js";

/** @typedef {import("./game.js").Game} Game */

/** Hands the keys back to the board, so that Enter does not press the button again. @param {Game} game @param {() => unknown} work */
const thenBoard = (game, work) => () => {
  game.refocus();
  return work();
};

/** Asks before help that has a cost. @param {Game} game @param {string} label @param {() => unknown} work */
function unlessItCosts(game, label, work) {
  const { help_warning: warning } = game.state.snapshot;
  const run = thenBoard(game, work);
  return warning ? () => askFirst(warning.question, warning.text, label, run) : run;
}

/** On a shared device it leaves out the seat's own damage, unless they ask. @param {Game} game */
export async function showReport(game, reveal = false) {
  const { state, screen, client } = game;
  const { version } = state.snapshot;
  const report = await client.ask("GET /games/{game_id}/report", { query: { reveal } });
  if (state.showing !== "board" || screen.isLeft() || (reveal && !maySeeSecrets(game, version)))
    return;
  const covered = state.discreet && !reveal && !isChangingHands(game);
  openReport(report, covered ? () => showReport(game, true) : undefined);
}

/** Shows a hint's next step. After the comparison it goes back to the move. @param {Game} game */
async function nextHint({ state, screen, client }) {
  const { version } = state.snapshot;
  const hasMovedOn = () => version !== client.snapshot.version;
  if (hasMovedOn()) return; // The board on show is still playing out the move.
  let hint = state.hint?.data;
  if (!hint) {
    screen.update({ coachIsThinking: true });
    hint = await client.hint().finally(() => screen.update({ coachIsThinking: false }));
    if (hasMovedOn()) return;
  }
  const steps = [...hint.steps, hint.comparison];
  const step =
    steps[state.hint ? steps.indexOf(state.hint.step) + 1 : 0] ?? hint.steps[hint.steps.length - 1];
  screen.update({ hint: { data: hint, step }, figures: step === hint.comparison ? hint : null });
  if (step.gives_move) screen.board.pointAt(hint.move);
  screen.mark(step.marks);
  screen.tell(step.text);
}

/** The ready-made sayings that friends send in place of chat. @param {Game} game */
function openReactions({ client }) {
  const buttons = catalogue.reactions.map(({ key, text }) =>
    button(text, () => {
      closeDialog();
      return client.send("POST /games/{game_id}/reactions", { reaction: key });
    }),
  );
  openDialog(msg("Say something"), h("div.stack", {}, buttons), { look: "narrow" });
}

/** A takeback or a rematch that has been asked for, and what became of it. @param {Game} game */
function offerBox(game) {
  const { offer, can, version } = game.state.snapshot;
  if (!offer || offer.kind === "invite") return null;
  const refusedRematch = offer.kind === "rematch" && offer.state !== "accepted";
  if (offer.state !== "open" && !refusedRematch && game.state.offerHeardAt !== version) return null;
  /** @param {"accept" | "decline" | "withdraw"} answer @param {string} label */
  function reply(answer, label, look = "") {
    const send = () =>
      game.client.send("POST /games/{game_id}/offer", { answer, serial: offer?.serial ?? 0 });
    return can.includes(answer) && button(label, thenBoard(game, send), { look });
  }
  return h(
    "div.offer",
    {},
    h("p", {}, offer.text),
    reply("accept", msg("Yes"), "primary"),
    reply("decline", msg("No")),
    reply("withdraw", msg("Never mind")),
  );
}

/** At sea an answer is known at once, unless it was entered by ear. @param {Snapshot} snapshot */
const undoable = ({ view, opponent }) => view.family !== "battleship" || opponent === CALLS;

/** @param {Game} game */
function claimButton({ state, client }) {
  const claim = () => client.send("POST /games/{game_id}/claim");
  const style = { icon: "trophy", look: "primary" };
  return state.snapshot.can.includes("claim") && button(msg("Claim the win"), claim, style);
}

/** The buttons for playing. @param {Game} game */
function controls(game) {
  const { state, screen, client } = game;
  const { opponent, seat, view, can, version } = state.snapshot;
  const [placing, atSea] = [isPlacing(view), view.family === "battleship"];
  // Hint and Undo keep their place between turns, so that the row does not jump.
  const local = opponent !== FRIEND && seat !== null && !view.outcome && !placing;
  // Asking for what has just been offered is a yes, which the offer has a button for.
  const [mayHint, mayUndo] = [
    can.includes("hint"),
    can.includes("undo") && !can.includes("accept"),
  ];
  const step = state.hint?.step;
  const hinting = {
    disabled: !mayHint,
    "data-hinting": !!step,
    "data-more": step && !step.gives_move,
  };
  const hintLabel = step ? step.more || msg("Show me") : msg("Hint");
  const undo = () => client.send("POST /games/{game_id}/undo", { version });
  return [
    ...(state.showing === "board" ? screen.board.tools() : []),
    ...(placing ? [] : callButtons(game)),
    (mayHint || local) &&
      button(
        hintLabel,
        unlessItCosts(game, hintLabel, () => nextHint(game)),
        { icon: "hint", attributes: hinting },
      ),
    (mayUndo || (local && undoable(state.snapshot))) &&
      button(msg("Undo"), unlessItCosts(game, msg("Undo"), undo), {
        icon: "undo",
        attributes: { disabled: !mayUndo },
      }),
    atSea &&
      !placing &&
      button(msg("Report"), () => showReport(game), { icon: "report", look: "reporter" }),
    can.includes("react") &&
      button(msg("React"), () => openReactions(game), { icon: "react", look: "round" }),
    opponent === FRIEND && claimButton(game),
  ];
}

/**
 * The line for what comes and goes: a tip, a friend's reaction, and what keeps the game waiting.
 * @param {Game} game @param {Children} [tip]
 */
export function asides({ state: { connected, moveIsWaiting, snapshot, reaction } }, tip) {
  const offline = !connected && msg("Reconnecting…");
  const delay = moveIsWaiting ? msg("Your move is waiting to be sent.") : offline;
  const from = reaction && h("b", {}, snapshot.players[reaction.seat].label);
  return h(
    "div.asides",
    {},
    tip,
    reaction && h("p.reaction", { key: reaction.serial }, from, ` ${reaction.text}`),
    h("p.offline", { role: "status" }, delay),
    computerThinks(snapshot) && memo("engine", engineProgress),
  );
}

/** The best stars still in reach, and what they take. @param {Schemas["MissionStanding"]} mission */
const goal = (mission) =>
  h("span.goal", {}, threeStars(mission), mission.text, h("small", {}, mission.so_far));

/** @param {Game} game */
export function dock(game) {
  const { snapshot, hint, coachIsThinking, nextStep } = game.state;
  const { seat, view, remark, opponent, room, mission } = snapshot;
  const coach = coachIsThinking ? coachThinks() : hint && coachSays(hint.step.text);
  const note = coach || whatToSay(snapshot);
  // The answer to the last called shot takes the tally's place, as there is no room for both.
  const tallied = view.outcome && !room && !snapshot.calls?.say.length;
  const offer = offerBox(game);
  const said = remark && h("span.remark", {}, face(opponent), remark);
  const aside = !coach && !offer && (mission && !view.outcome ? goal(mission) : said);
  const tip = isPlacing(view) ? mission && h("p.tip", {}, goal(mission)) : game.screen.tip(aside);
  // After a room's game, the way back and the review need the whole row.
  const watching =
    seat === null &&
    !(room && view.outcome) &&
    h("p.watching", {}, icon("eye"), msg("You are watching"));
  return h(
    "div.dock",
    {},
    asides(game, tip),
    note && h("div.note", {}, note),
    offer,
    tallied && tally(snapshot, nextStep?.reward),
    h("div.row", {}, watching, waysOn(game), controls(game)),
  );
}

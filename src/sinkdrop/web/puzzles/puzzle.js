// One puzzle. A wrong try is played out, and then the board goes back.

import { createAsking, wayToAsk } from "../board/asking.js";
import { samePoint } from "../board/choosing.js";
import { createHeadline } from "../board/headline.js";
import { followsOn, loadPlayfield } from "../board/playfields.js";
import { createTip } from "../board/tip.js";
import { fill, h, set } from "../core/dom.js";
import { pause, sleep } from "../core/motion.js";
import { goTo } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { sound } from "../core/sound.js";
import { inContext, msg, sentences } from "../core/words.js";
import { face } from "../ui/art.js";
import { announce, attempt, tell } from "../ui/notices.js";
import { button, coachSays, link, preferred, relabel } from "../ui/widgets.js";
import { nextAddress, pinPuzzle, posedIn } from "./courses.js";

/** @typedef {"asking" | "waiting" | "wrong" | "over"} State */

const BETWEEN_MOVES_MS = 250;
/** Marks are there to be read, so they stay this long even with animations off. */
const MARKS_MS = 1400;

/** @param {Schemas["Posed"]} posed */
const goOn = (posed) => goTo(nextAddress(posed), { replace: true });

/** @param {string} course @returns {Promise<Page>} */
export async function open(course) {
  const posed = await posedIn(course);
  return posed.puzzle ? solving(course, posed, posed.puzzle) : ended(posed);
}

/** @param {Schemas["Posed"]} posed @returns {Page} */
function ended(posed) {
  const { title, text } = posed;
  const more = preferred(button(msg("Keep going"), () => goOn(posed), { look: "primary" }));
  const ways = h("div.row", {}, link(msg("Puzzles"), "#/puzzles"), more);
  const card = h("div.card", {}, face("master"), h("h1", {}, title), h("p", {}, text), ways);
  return { title, el: h("div.cover", {}, card) };
}

/** @param {string} course @param {Schemas["Posed"]} posed @param {Schemas["PuzzleData"]} puzzle @returns {Promise<Page>} */
async function solving(course, posed, { id, view: start, task, clue, about }) {
  const path = { puzzle_id: id };
  const subtitle = course === start.game ? about : posed.title;
  const sides = [
    { name: msg("You"), label: msg("You") },
    { name: msg("The other side"), label: inContext("puzzle", "Them") },
  ];
  const players = start.seat ? sides.reverse() : sides;
  /** The board that the next move is to be found on, and how many were found before it. */
  let asked = { view: start, step: 0, hints: 0 };
  let shown = start;
  /** @type {State} */
  let state = "asking";
  /** Rises when a line that is being played out is no longer wanted. */
  let showings = 0;

  const headline = createHeadline();
  const tip = createTip();
  const note = h("div.note");
  const hint = button(msg("Hint"), askForHint, { icon: "hint" });
  const reveal = button(msg("Answer"), showSolution, { icon: "eye" });
  const again = button(msg("Try again"), () => ask(asked), { icon: "undo", look: "primary" });
  const next = button(msg("Skip"), () => goOn(posed), { icon: "next" });
  const dock = h("div.dock", {}, tip.el, note, h("div.row", {}, again, hint, reveal, next));
  const input = {
    tools: h("div"),
    tip: tip.say,
    accepts: () => state === "asking",
    play: (/** @type {string} */ move) => void attempt(() => tryMove(move)),
  };
  const playfield = (await loadPlayfield(start.family))({ dock, input }, { view: start, players });
  const asking = createAsking(headline, () => playfield, { targetOnly: true });
  const back = link(msg("Puzzles"), "#/puzzles", { icon: "back", look: "round" });
  const el = h(
    "div.game.puzzle",
    {},
    h("header.bar", {}, back, h("h1.unseen", {}, posed.title), headline.el, asking.el),
    h("div.arena", {}, playfield.el),
  );

  /** @param {View} view @param {Schemas["MarkData"][]} [marks] */
  function draw(view, marks = []) {
    shown = view;
    playfield.draw({ view: state === "asking" ? view : { ...view, choices: [] }, players });
    playfield.mark?.(marks);
  }

  /** @param {State} now */
  function become(now) {
    state = now;
    set(el, { "data-state": now, "data-yours": now === "asking", "data-over": now !== "asking" });
    set(again, { hidden: now !== "wrong" });
    set(hint, { hidden: now === "wrong" || now === "over" });
    relabel(reveal, now === "over" ? msg("Show again") : msg("Answer"));
    relabel(next, now === "over" ? msg("Next puzzle") : msg("Skip"));
    next.classList.toggle("primary", now === "over");
    if (now !== "waiting") (now === "asking" ? playfield : now === "wrong" ? again : next).focus();
  }

  /** @param {string} text @param {string} [first] is in the headline, and is read out before it */
  function say(text, first) {
    fill(note, !!text && coachSays(text));
    if (text || first) tell(sentences(first, text), note);
  }

  /** @param {typeof asked} question */
  function ask(question, text = sentences(posed.text, clue)) {
    showings += 1;
    asked = question;
    become("asking");
    draw(asked.view);
    headline.say(task, [subtitle]);
    say(text, task);
    announce(playfield.prompt?.() ?? "");
  }

  /** Says whether it got to the end. @param {Schemas["SceneData"][]} scenes */
  async function playOut(scenes) {
    const mine = ++showings;
    for (const [at, { view, marks, narration }] of scenes.entries()) {
      if (at) await (scenes[at - 1].marks.length ? sleep(MARKS_MS) : pause(BETWEEN_MOVES_MS));
      if (mine !== showings) return false;
      playfield.mark?.([]);
      if (followsOn(shown, view)) await playfield.animate?.(view);
      if (mine !== showings) break;
      draw(view, marks);
      if (narration.length) announce(sentences(...narration));
      if (view.outcome) headline.say(task, narration.slice(-1));
    }
    if (mine !== showings) draw(shown);
    return mine === showings;
  }

  /** @param {string} move */
  async function tryMove(move) {
    become("waiting");
    const body = { move, step: asked.step };
    const { right, solved, sentence, scenes, progress } = await asPlayer(
      "POST /puzzles/{puzzle_id}/moves",
      { path, body },
    ).catch((error) => {
      if (state === "waiting") become("asking");
      throw error;
    });
    if (state !== "waiting") return;
    const { view } = scenes[scenes.length - 1];
    if (right && !solved) {
      if (await playOut(scenes)) ask({ view, step: asked.step + 1, hints: 0 }, sentence);
      return;
    }
    become(solved ? "over" : samePoint(view, asked.view) ? "asking" : "wrong");
    say(solved ? sentence : sentences(msg("Not quite."), sentence));
    sound(solved ? "score" : "refuse");
    if ((await playOut(scenes)) && solved) headline.say(msg("Well done!"), [progress || about]);
  }

  async function askForHint() {
    const question = asked;
    const body = { step: question.step };
    const { steps } = await asPlayer("POST /puzzles/{puzzle_id}/hint", { path, body });
    if (state !== "asking" || question !== asked) return;
    const { text, marks } = steps[Math.min(question.hints++, steps.length - 1)];
    playfield.mark?.(marks);
    say(text);
  }

  async function showSolution() {
    const { sentence, scenes } = await asPlayer("POST /puzzles/{puzzle_id}/solution", { path });
    become("over");
    headline.say(task, [subtitle]);
    say(sentence);
    await playOut(scenes);
  }

  return {
    el,
    title: posed.title,
    family: () => start.family,
    ask: asking.ask,
    // The player's own ocean is no part of a puzzle, so there is no grid to switch to.
    act: (action, key) =>
      state === "asking" && action !== "softkey" && !!playfield.act?.(action, key),
    enter() {
      pinPuzzle(course, id);
      ask(asked);
      announce(wayToAsk() || "");
    },
    leave: () => void (showings += 1),
  };
}

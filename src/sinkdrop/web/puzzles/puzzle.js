// One puzzle. A wrong try is played out, and then the board goes back.

import { wayToAsk } from "../board/describe.js";
import { boardState, createScreen, forShowOnly, samePoint } from "../board/screen.js";
import { h } from "../core/dom.js";
import { pause, sleep } from "../core/motion.js";
import { asked, goTo } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { sound } from "../core/sound.js";
import { inContext, msg, sentences, today } from "../core/words.js";
import { face } from "../ui/art.js";
import { announce, attempt } from "../ui/notices.js";
import { button, coachSays, link, preferred, trouble } from "../ui/widgets.js";

/**
 * @typedef {object} PuzzleState
 * @property {"asking" | "waiting" | "wrong" | "over"} stage
 * @property {{view: View, step: number, hints: number}} question the board that the next move is
 *   to be found on, how many were found before it, and how many hints it has had
 * @property {string} said by the coach
 * @property {Schemas["SceneData"][] | null} scenes those that are being played out
 */

const BETWEEN_MOVES_MS = 250;
/** Marks are there to be read, so they stay this long even with animations off. */
const MARKS_MS = 1400;

/** The key of the mission that this lesson was opened from, if any. */
const forMission = () => asked().get("for");

/** @param {string} course @param {Record<string, string>} query */
function address(course, query) {
  const mission = forMission();
  return `#/puzzle/${course}?${new URLSearchParams({ ...(mission && { for: mission }), ...query })}`;
}

/** @param {Schemas["Posed"]} posed */
function goOn({ then, puzzle }) {
  const mission = !puzzle && forMission();
  const next = mission ? `#/voyage/${mission}` : address(then, puzzle ? { after: puzzle.id } : {});
  goTo(next, { replace: true });
}

/** @param {import("../ui/widgets.js").Style} [style] */
const wayBack = (style) =>
  forMission() ? link(msg("Map"), "#/voyage", style) : link(msg("Puzzles"), "#/puzzles", style);

/** @param {string} course @returns {Promise<Page>} */
export async function open(course) {
  const [puzzle, after] = ["id", "after"].map((name) => asked().get(name) ?? "");
  const query = { day: today(), puzzle, after };
  const posed = await asPlayer("GET /courses/{course}", { path: { course }, query });
  return posed.puzzle ? solving(course, posed, posed.puzzle) : ended(posed);
}

/** @param {Schemas["Posed"]} posed @returns {Page} */
function ended(posed) {
  const more = preferred(button(msg("Keep going"), () => goOn(posed), { look: "primary" }));
  return trouble(posed.title, posed.text, [wayBack(), more], face("master"));
}

/** @param {string} course @param {Schemas["Posed"]} posed @param {Schemas["PuzzleData"]} puzzle @returns {Promise<Page>} */
async function solving(course, posed, { id, view: start, task, clue, about }) {
  const path = { puzzle_id: id };
  const heading = { status: task, story: [course === start.game ? about : posed.title] };
  const sides = [
    { name: msg("You"), label: msg("You") },
    { name: msg("The other side"), label: inContext("puzzle", "Them") },
  ];
  /** @type {BoardState & PuzzleState} */
  const state = {
    ...boardState({ view: start, players: start.seat ? sides.reverse() : sides }),
    ...{ ...heading, stage: "asking", said: "", scenes: null },
    question: { view: start, step: 0, hints: 0 },
  };
  /** @type {PlayerInput} */
  const input = {
    accepts: () => state.stage === "asking",
    play: (move) => void attempt(() => tryMove(move)),
  };
  const screen = await createScreen(state, input, { targetOnly: true });
  const { board, update } = screen;

  /** @param {PuzzleState["stage"]} stage @param {string} said @param {string} [told] to a screen reader */
  function become(stage, said, told = said) {
    update({ stage, said });
    if (told) screen.tell(told);
    if (stage === "asking") board.focus();
    else screen.find(".dock .primary").focus();
  }

  /** @param {PuzzleState["question"]} question */
  function ask(question, text = sentences(posed.text, clue)) {
    screen.show({ ...heading, view: question.view, marks: [], question, scenes: null });
    become("asking", text, sentences(task, text));
    announce(board.prompt());
  }

  /** Says whether it got to the end. @param {Schemas["SceneData"][]} scenes */
  async function playOut(scenes) {
    state.scenes = scenes;
    for (const [at, { view, marks, narration }] of scenes.entries()) {
      if (at) await (scenes[at - 1].marks.length ? sleep(MARKS_MS) : pause(BETWEEN_MOVES_MS));
      const story = view.outcome ? narration.slice(-1) : state.story;
      const scene = { view: state.stage === "asking" ? view : forShowOnly(view), marks, story };
      if (state.scenes !== scenes || screen.isLeft() || !(await screen.playTo(scene))) return false;
      announce(sentences(...narration));
    }
    return true;
  }

  /** @param {string} move */
  async function tryMove(move) {
    const { question } = state;
    update({ stage: "waiting" });
    const { right, solved, sentence, scenes } = await asPlayer("POST /puzzles/{puzzle_id}/moves", {
      path,
      body: { move, step: question.step },
    }).catch((error) => {
      if (state.stage === "waiting") update({ stage: "asking" });
      throw error;
    });
    if (state.stage !== "waiting") return;
    const { view } = scenes[scenes.length - 1];
    if (right && !solved) {
      if (await playOut(scenes)) ask({ view, step: question.step + 1, hints: 0 }, sentence);
      return;
    }
    if (solved) become("over", sentence);
    else
      become(
        samePoint(view, question.view) ? "asking" : "wrong",
        sentences(msg("Not quite."), sentence),
      );
    sound(solved ? "score" : "refuse");
    if ((await playOut(scenes)) && solved) update({ status: msg("Well done!"), story: [about] });
  }

  async function giveHint() {
    const { question } = state;
    const body = { step: question.step };
    const { steps } = await asPlayer("POST /puzzles/{puzzle_id}/hint", { path, body });
    if (state.stage !== "asking" || question !== state.question) return;
    const { text, marks } = steps[Math.min(question.hints++, steps.length - 1)];
    state.said = text;
    screen.mark(marks);
    screen.tell(text);
  }

  async function showSolution() {
    const { sentence, scenes } = await asPlayer("POST /puzzles/{puzzle_id}/solution", { path });
    update(heading);
    become("over", sentence);
    await playOut(scenes);
  }

  function render() {
    const { stage, said, question } = state;
    const [wrong, over] = [stage === "wrong", stage === "over"];
    const buttons = [
      wrong && button(msg("Try again"), () => ask(question), { icon: "undo", look: "primary" }),
      !wrong && !over && button(msg("Hint"), giveHint, { icon: "hint" }),
      button(over ? msg("Show again") : msg("Answer"), showSolution, { icon: "eye" }),
      button(over ? msg("Next puzzle") : msg("Skip"), () => goOn(posed), {
        icon: "next",
        look: over ? "primary" : "",
      }),
    ];
    const dock = [
      screen.tip(),
      h("div.note", {}, !!said && coachSays(said)),
      h("div.row", {}, buttons),
    ];
    return h(
      "div.game.puzzle",
      { "data-state": stage, "data-yours": stage === "asking", "data-over": stage !== "asking" },
      screen.bar(posed.title, null, wayBack({ icon: "back", look: "round" })),
      h("div.arena", {}, board.render(h("div.dock", {}, dock))),
    );
  }

  return {
    el: screen.mount(render),
    title: posed.title,
    family: () => start.family,
    ask: screen.describer.ask,
    // The player's own ocean is no part of a puzzle, so there is no grid to switch to.
    act: (action, key) =>
      state.stage === "asking" && action !== "softkey" && board.act(action, key),
    enter() {
      history.replaceState(null, "", address(course, { id })); // for a reload
      ask(state.question);
      announce(wayToAsk() || "");
    },
  };
}

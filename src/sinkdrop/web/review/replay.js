// Steps through a finished game or an opened record. At #/grades, the coach speaks of each move.

import { openReport } from "../battleship/report.js";
import { boardState, createScreen } from "../board/screen.js";
import { gameNamed } from "../core/catalogue.js";
import { clamp, h, set } from "../core/dom.js";
import { sleep } from "../core/motion.js";
import { inContext, msg, sentences } from "../core/words.js";
import { downloadRecord } from "../ui/files.js";
import { attempt } from "../ui/notices.js";
import { button, coachSays, coachThinks, link, preferred } from "../ui/widgets.js";
import { leadChart } from "./chart.js";
import { openFinishedGame, placeAsked, playLine } from "./finished-game.js";
import { openSummary } from "./summary.js";

/**
 * @typedef {object} ReplayState
 * @property {number} step how many moves have been played
 * @property {boolean} playing whether it steps on by itself
 * @property {"playing" | "over" | null} line whether the coach's line is on show, and not the game
 * @property {ReviewData | null} review
 * @property {boolean} coachIsThinking
 */

const AUTOPLAY_MS = 500;

/** @param {string} label @param {string} icon @param {() => unknown} work */
const control = (label, icon, work, key = icon) =>
  button(label, work, { icon, key, look: "round" });

/** @param {GradeData} grade */
const wordOn = ({ verdict, heading, comment, lost_it: lostIt }) => [
  h(`b.verdict.${verdict}`, {}, heading),
  " ",
  sentences(comment, lostIt && msg("This move lost the game.")),
];

/** @param {string} id @param {string} route @returns {Promise<Page>} */
export async function open(id, route) {
  const game = await openFinishedGame(id);
  const { frames, report, ending, players, opponent, record } = game;
  const last = frames.length - 1;
  const graded = route === "grades" && !!ending.outcome;
  /** @type {BoardState & ReplayState} */
  const state = {
    ...boardState({ view: frames[0].view, players, opponent }),
    ...{ step: 0, playing: false, line: null, review: null, coachIsThinking: graded },
  };
  const screen = await createScreen(state);
  const { update } = screen;

  /** @param {number} step */
  const gradeAt = (step) => state.review?.grades.find(({ ply }) => ply === step - 1);

  /** @param {ReviewData} review */
  function summed({ summaries }) {
    const said = players.map(({ name }, seat) =>
      msg("{name}: {text}", { name, text: summaries[seat] }),
    );
    if (game.reader !== null) return summaries[game.reader];
    // Two battles' summaries are too long for a phone's bubble.
    return report ? msg("To see how each side did, press Luck or skill?") : sentences(...said);
  }

  /** What the coach says besides a move's grade. @param {ReviewData} review @param {number} step */
  function aside(review, step) {
    if (step && step <= game.opening) return msg("This move set the position up. It is nobody's.");
    return step === last || !gradeAt(step) ? summed(review) : "";
  }

  /** @param {number} step */
  function sceneAt(step) {
    const { view, status, narration } = frames[step];
    const place = step ? msg("Move {step} of {last}", { step, last }) : msg("The start");
    const words =
      step === last ? { status, story: [] } : { status: place, story: step ? narration : [] };
    return { view, step, line: null, marks: gradeAt(step)?.marks ?? [], ...words };
  }

  function narrate() {
    const { step, review } = state;
    const grade = gradeAt(step);
    const more = review && (grade || !step || step === last) && aside(review, step);
    screen.tell(sentences(...frames[step].narration, grade?.heading, grade?.comment, more));
  }

  /** @param {number} step */
  function jump(step, playing = false) {
    screen.show({ ...sceneAt(clamp(step, 0, last)), playing });
    narrate();
  }

  /** Counts from where an animation is going, so that no quick press is lost. @param {number} moves */
  const stepBy = (moves) => state.step + moves + (state.moving && !state.line ? 1 : 0);

  async function forward() {
    if (state.line) jump(state.step);
    if (state.step === last) return;
    // A second press does not wait for the animation.
    if (state.moving) jump(stepBy(1), state.playing);
    else if (await screen.playTo(sceneAt(state.step + 1))) narrate();
  }

  async function autoplay() {
    if (state.playing) return update({ playing: false });
    if (state.line || state.step === last) jump(state.step === last ? 0 : state.step);
    update({ playing: true });
    while (state.playing && state.step < last && !screen.isLeft()) {
      await forward();
      await sleep(AUTOPLAY_MS);
    }
    return update({ playing: false });
  }

  async function watchLine() {
    const { step } = state;
    const story = [msg("If both sides play their best.")];
    update({ playing: false, line: "playing", status: msg("What could follow"), story });
    if (await playLine(screen, game.branch(step, gradeAt(step)?.line))) update({ line: "over" });
  }

  async function askCoach() {
    state.review = await game.review().finally(() => update({ coachIsThinking: false }));
    jump(state.step, state.playing);
  }

  /** @param {ReviewData} review */
  function coachOn(review) {
    const grade = gradeAt(state.step);
    const unsound = !!grade && ["weak", "blunder"].includes(grade.verdict);
    const more = aside(review, state.step);
    // At the end the summary takes the place of a last word of praise.
    const bubble = coachSays(grade && (unsound || !more) ? wordOn(grade) : more);
    if (unsound && grade.line.length)
      bubble.append(control(msg("Watch what could follow"), "eye", () => void attempt(watchLine)));
    return bubble;
  }

  function stepper() {
    const { step, playing } = state;
    const [label, icon] = playing ? [msg("Pause"), "pause"] : [inContext("replay", "Play"), "play"];
    const oninput = (/** @type {any} */ { target }) => jump(Number(target.value));
    return h(
      "div.stepper",
      {},
      control(msg("Previous move"), "back", () => jump(stepBy(-1))),
      control(label, icon, () => void autoplay(), "play"),
      preferred(control(msg("Next move"), "next", () => void forward())),
      h("input", { type: "range", "aria-label": msg("Move"), max: last, value: step, oninput }),
    );
  }

  function buttons() {
    const { step, review, coachIsThinking } = state;
    const analysis = game.analysis(step);
    const mover = players[frames[step].view.events[0]?.seat];
    const analyse =
      report && mover?.computer
        ? msg("What {name} knew", { name: mover.name })
        : msg("Analyse this move");
    const summarise = () => review && openSummary(review, players);
    // So that Back returns to this move.
    const keepPlace = () => history.replaceState(null, "", game.address(route, step));
    const retry = () => game.tryAgain(Math.max(0, step - 1));
    return [
      ending.outcome &&
        !review &&
        !coachIsThinking &&
        link(msg("Ask the coach"), game.address("review"), { icon: "hint" }),
      review && report && button(msg("Luck or skill?"), summarise, { icon: "chart" }),
      review && !report && control(msg("Summary"), "report", summarise),
      analysis &&
        set(link(analyse, analysis, { icon: report ? "eye" : "chart", look: "round" }), {
          onclick: keepPlace,
        }),
      report
        ? button(msg("Report"), () => openReport(report), { icon: "report" })
        : button(msg("Try again from here"), retry, { icon: "rotate", look: "primary" }),
    ];
  }

  function render() {
    const { step, line, review, coachIsThinking } = state;
    const coach = review ? coachOn(review) : coachIsThinking && coachThinks();
    const dock = h(
      "div.dock",
      {},
      coach && h("div.note", {}, coach),
      review && h("div.standings", {}, leadChart(review, players, { step, last, jump })),
      stepper(),
      h("div.row", {}, buttons()),
    );
    const save = () => downloadRecord(record, ending.game);
    const title = msg("Replay of {game}", { game: gameNamed(ending.game).title });
    return h(
      "div.game.replay",
      { "data-over": true, "data-step": step, "data-line": line },
      screen.bar(title, control(msg("Download record"), "download", save)),
      h("div.arena", {}, screen.board.render(dock)),
    );
  }

  const el = screen.mount(render);
  jump(placeAsked());
  return {
    el,
    title: msg("Replay"),
    ask: screen.describer.ask,
    enter: () => graded && attempt(askCoach),
    act(action) {
      // In the row of buttons, left and right move the focus as in any menu.
      if (document.activeElement?.closest(".row") && action !== "report") return false;
      if (action === "left") jump(stepBy(-1));
      else if (action === "right") forward();
      else if (action === "report" && report) openReport(report);
      else return false;
      return true;
    },
  };
}

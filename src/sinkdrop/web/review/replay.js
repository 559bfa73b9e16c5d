// Steps through a finished game or an opened record. At #/grades, the coach speaks of each move.

import { openReport } from "../battleship/report.js";
import { createAsking } from "../board/asking.js";
import { createHeadline } from "../board/headline.js";
import { loadPlayfield } from "../board/playfields.js";
import { gameNamed } from "../core/catalogue.js";
import { clamp, fill, h, set } from "../core/dom.js";
import { sleep } from "../core/motion.js";
import { inContext, msg, sentences } from "../core/words.js";
import { downloadRecord } from "../ui/files.js";
import { attempt, tell } from "../ui/notices.js";
import {
  button,
  coachSays,
  coachThinks,
  homeLink,
  link,
  preferred,
  relabel,
} from "../ui/widgets.js";
import { createLinePlayer } from "./lines.js";
import { createStandings } from "./standings.js";
import { openStudy, placeAsked } from "./study.js";
import { openSummary } from "./summary.js";

const AUTOPLAY_MS = 500;

/** @param {string} label @param {string} icon @param {() => unknown} work */
const control = (label, icon, work) => button(label, work, { icon, look: "round" });

/** @param {GradeData} grade */
const wordOn = ({ verdict, heading, comment, lost_it: lostIt }) => [
  h(`b.verdict.${verdict}`, {}, heading),
  " ",
  sentences(comment, lostIt && msg("This move lost the game.")),
];

/** @param {string} id @param {string} route @returns {Promise<Page>} */
export async function open(id, route) {
  const study = await openStudy(id);
  const { frames, report, ending, players, opponent, record } = study;
  const last = frames.length - 1;
  const game = gameNamed(ending.game);
  const graded = route === "grades" && !!ending.outcome;
  let step = 0;
  let playing = false;
  /** @type {{review: ReviewData, standings: ReturnType<typeof createStandings>} | null} */
  let coached = null;
  const gradeOnShow = () => coached?.review.grades.find(({ ply }) => ply === step - 1);

  const [headline, note, chart] = [createHeadline(), h("div.note"), h("div.standings")];
  const slider = /** @type {HTMLInputElement} */ (
    h("input", {
      type: "range",
      "aria-label": msg("Move"),
      max: last,
      oninput: () => jump(Number(slider.value)),
    })
  );
  const player = control(inContext("replay", "Play"), "play", () => void autoplay());
  const stepper = h(
    "div.stepper",
    {},
    control(msg("Previous move"), "back", () => jump(step - 1)),
    player,
    preferred(control(msg("Next move"), "next", () => void forward())),
    slider,
  );
  const asker = link(msg("Ask the coach"), study.address("review"), { icon: "hint" });
  const watch = control(msg("Watch what could follow"), "eye", () => void attempt(playOut));
  const summarise = () => coached && openSummary(coached.review, players);
  const summary = report
    ? button(msg("Luck or skill?"), summarise, { icon: "chart" })
    : control(msg("Summary"), "report", summarise);
  const analyse = link(msg("Analyse this move"), "", { icon: "chart", look: "round" });
  const retry = button(msg("Try again from here"), () => study.tryAgain(Math.max(0, step - 1)), {
    icon: "rotate",
    look: "primary",
  });
  const reporter = report && button(msg("Report"), () => openReport(report), { icon: "report" });
  const row = h("div.row", {}, asker, summary, analyse, reporter, !report && retry);
  const dock = h("div.dock", {}, note, chart, stepper, row);
  const playfield = (await loadPlayfield(game.family))({ dock }, { view: frames[0].view, players });
  const line = createLinePlayer(() => playfield, { players, opponent });
  const asking = createAsking(headline, () => playfield);
  const save = control(msg("Download record"), "download", () => downloadRecord(record, game.name));
  const title = h("h1.unseen", {}, msg("Replay of {game}", { game: game.title }));
  const el = h(
    "div.game.replay",
    { "data-over": true },
    h("header.bar", {}, homeLink(), title, headline.el, asking.el, save),
    h("div.arena", {}, playfield.el),
  );

  /** @param {number} wanted */
  function draw(wanted) {
    step = clamp(wanted, 0, last);
    const { view, status, narration } = frames[step];
    const [grade, analysis] = [gradeOnShow(), study.analysis(step)];
    playfield.draw({ view, players, opponent });
    playfield.mark?.(grade?.marks ?? []);
    if (step === last) headline.say(status);
    else if (!step) headline.say(msg("The start"));
    else headline.say(msg("Move {step} of {last}", { step, last }), narration);
    slider.value = String(step);
    set(el, { "data-step": step, "data-line": null });
    set(analyse, { href: analysis, hidden: !analysis });
    const opening = coached && !step && summed(coached.review);
    tell(sentences(...narration, grade?.heading, grade?.comment, opening), note);
    if (!coached) return;
    coached.standings.mark(step);
    const watchable = grade?.line.length && ["weak", "blunder"].includes(grade.verdict);
    const bubble = coachSays(grade ? wordOn(grade) : summed(coached.review));
    if (watchable) bubble.append(watch);
    fill(note, bubble);
  }

  /** @param {ReviewData} review */
  function summed({ summaries }) {
    const said = players.map(({ name }, seat) =>
      msg("{name}: {text}", { name, text: summaries[seat] }),
    );
    return study.reader === null ? sentences(...said) : summaries[study.reader];
  }

  /** @param {number} wanted */
  function jump(wanted) {
    setPlaying(false);
    line.stop();
    draw(wanted);
  }

  async function playOut() {
    setPlaying(false);
    headline.say(msg("What could follow"), [msg("If both sides play their best.")]);
    set(el, { "data-line": "playing" });
    if (await line.play(study.branch(step, gradeOnShow()?.line))) set(el, { "data-line": "over" });
  }

  let moving = false;
  async function forward() {
    if (el.dataset.line) jump(step);
    const from = step;
    if (from === last) return;
    // A second press does not wait for the animation.
    if (!moving) {
      moving = true;
      playfield.mark?.([]);
      await playfield.animate?.(frames[from + 1].view);
      moving = false;
    }
    draw(step === from ? from + 1 : step);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    relabel(player, on ? msg("Pause") : inContext("replay", "Play"));
    player.querySelector("use")?.setAttribute("href", on ? "#icon-pause" : "#icon-play");
  }

  async function autoplay() {
    if (el.dataset.line) jump(step);
    setPlaying(!playing);
    if (playing && step === last) draw(0);
    while (playing && step < last) {
      await forward();
      await sleep(AUTOPLAY_MS);
    }
    setPlaying(false);
  }

  async function askCoach() {
    fill(note, coachThinks());
    const review = await study.review().finally(() => fill(note));
    coached = { review, standings: createStandings(review, players, last, jump) };
    fill(chart, coached.standings.el);
    set(summary, { hidden: false });
    draw(step);
  }

  set(summary, { hidden: true });
  set(asker, { hidden: !ending.outcome || graded });
  draw(placeAsked());
  return {
    el,
    title: msg("Replay"),
    ask: asking.ask,
    enter: () => graded && attempt(askCoach).then(() => set(asker, { hidden: !!coached })),
    leave() {
      setPlaying(false);
      line.stop();
    },
    act(action) {
      // In the row of buttons, left and right move the focus as in any menu.
      if (document.activeElement?.closest(".row") && action !== "report") return false;
      if (action === "left") jump(step - 1);
      else if (action === "right") forward();
      else if (action === "report" && report) openReport(report);
      else return false;
      return true;
    },
  };
}

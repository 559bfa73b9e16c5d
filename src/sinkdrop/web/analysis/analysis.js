// A Connect 4 board for trying moves, with each column's value. Every line is kept in the address.

import { createAsking } from "../board/asking.js";
import { createHeadline } from "../board/headline.js";
import { unnamedPlayers } from "../board/player.js";
import { followsOn } from "../board/playfields.js";
import { createTip } from "../board/tip.js";
import { createPlayfield } from "../connect4/playfield.js";
import { request } from "../core/api.js";
import { fill, h, set } from "../core/dom.js";
import { hurry, unhurry } from "../core/motion.js";
import { Refusal } from "../core/refusal.js";
import { msg, sentences } from "../core/words.js";
import { attempt, tell } from "../ui/notices.js";
import { button, coachSays, coachThinks, homeLink } from "../ui/widgets.js";
import { openPasteBox, openPlayOn } from "./dialogs.js";
import { createMoveList } from "./moves.js";
import { createVariations } from "./variations.js";

/** The last step names the move, without which the reason reads as of the one just played. @param {HintData | null} [hint] */
const adviceIn = (hint) => hint?.steps.at(-1)?.text;

/** @param {URLSearchParams} query */
async function variationsIn(query) {
  const body = new Blob([query.get("pos") ?? ""]);
  const line = (await attempt(() => request("POST /position", { body })))?.position ?? "";
  const others = query.getAll("also").filter((each) => /^[1-7]+$/.test(each));
  const at = /^\d+$/.test(query.get("at") ?? "") ? Number(query.get("at")) : line.length;
  return createVariations([line, ...others], Math.min(at, line.length));
}

/** @param {import("./variations.js").Variations} variations @param {number} first */
function addressOf({ lines: [line, ...others], position }, first) {
  const parts = [
    line && `pos=${line}`,
    position !== line && `at=${position.length}`,
    first && `first=${first}`,
    ...others.map((each) => `also=${each}`),
  ].filter(Boolean);
  return `${location.pathname}#/analysis${parts.length ? "?" : ""}${parts.join("&")}`;
}

/** @returns {Promise<Page>} */
export async function open() {
  const query = new URLSearchParams(location.hash.split("?")[1] ?? location.search);
  const first = Number(query.get("first") === "1");
  /** @param {string} pos @param {boolean} hint */
  const analyse = (pos, hint) => request("GET /analysis", { query: { pos, hint, first } });
  let variations = await variationsIn(query);
  let shown = await analyse(variations.position, false);
  /** @type {Map<string, HintData | null>} */
  const hints = new Map();
  /** Columns typed while a chip was falling. @type {string[]} */
  const typed = [];
  let [moving, thinking, threatsOn] = [false, false, true];

  const headline = createHeadline();
  const tip = createTip();
  const note = h("div.note");
  const moves = createMoveList(() => variations, goTo);
  const best = button(msg("Best line"), followBest, { icon: "hint" });
  const threats = button(msg("Threats"), toggleThreats, { icon: "eye" });
  const playOn = button(msg("Play on"), () => openPlayOn(shown.position), { icon: "play" });
  const dock = h("div.dock", {}, tip.el, note, moves.el, h("div.row", {}, best, threats, playOn));
  const input = {
    tools: h("div"),
    tip: tip.say,
    accepts: () => shown.position === variations.position,
    play: (/** @type {string} */ move) => goTo(shown.position + move),
  };
  const players = unnamedPlayers();
  const playfield = createPlayfield({ dock, input }, { view: shown.view, players });
  const asking = createAsking(headline, () => playfield);
  const paste = () => openPasteBox(variations.position, begin);
  const el = h(
    "div.game.analysis",
    {},
    h(
      "header.bar",
      {},
      homeLink(),
      h("h1.unseen", {}, msg("Analysis")),
      headline.el,
      asking.el,
      button(msg("Open a position"), paste, { icon: "open", look: "round" }),
    ),
    h("div.arena", {}, playfield.el),
  );

  /** @param {string} position */
  function begin(position) {
    variations = createVariations([position], position.length);
    goTo(position);
  }

  /** Takes effect at once, so that no press is lost while a chip falls. @param {string} position */
  function goTo(position) {
    variations.goTo(position);
    history.replaceState(null, "", addressOf(variations, first));
    moves.draw(first);
    if (moving) hurry();
    else retriable(catchUp);
  }

  async function catchUp() {
    moving = true;
    try {
      while (shown.position !== variations.position && el.isConnected) {
        const next = await analyse(variations.position, false);
        playfield.advise?.(null);
        playfield.mark?.([]);
        if (followsOn(shown.view, next.view) && next.position.startsWith(shown.position))
          await playfield.animate?.(next.view);
        shown = next;
        draw();
      }
    } finally {
      moving = false;
      unhurry();
    }
    draw();
    while (typed.length && !moving) playfield.act?.("type", typed.shift() ?? "");
    if (!thinking && !moving) retriable(appraise);
  }

  /** Asks for one position's values at a time, so that quick moves do not pile up work. */
  async function appraise() {
    while (!hints.has(shown.position) && el.isConnected) {
      thinking = true;
      const { position, hint } = await analyse(shown.position, true).finally(
        () => (thinking = false),
      );
      hints.set(position, hint);
    }
    if (moving || !el.isConnected) return;
    draw();
    tell(sentences(shown.status, adviceIn(hints.get(shown.position))), note);
  }

  /** @param {() => Promise<void>} work */
  async function retriable(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      typed.length = 0;
      const retry = button(msg("Try again"), () => goTo(variations.position));
      fill(note, h("div.offer", { role: "alert" }, h("p", {}, error.message), retry));
    }
  }

  function draw() {
    const { view, status, position } = shown;
    const hint = hints.get(position);
    playfield.draw({ view, players });
    playfield.advise?.(hint ?? null);
    playfield.mark?.(threatsOn ? shown.threats : []);
    headline.say(status, view.outcome ? [] : [msg("Analysis board")]);
    set(el, { "data-over": !!view.outcome, "data-position": position });
    set(best, { disabled: !hint });
    set(threats, { "aria-pressed": threatsOn });
    set(playOn, { disabled: !!view.outcome });
    const said = view.outcome
      ? msg("That game is over. Go back to try another move.")
      : adviceIn(hint);
    fill(note, said ? coachSays(said) : coachThinks());
  }

  function followBest() {
    const line = hints.get(variations.position)?.line ?? [];
    variations.follow(variations.position + line.join(""));
    goTo(variations.position + (line[0] ?? ""));
  }

  function toggleThreats() {
    threatsOn = !threatsOn;
    if (!moving) draw();
  }

  return {
    el,
    title: msg("Analysis"),
    family: () => "connect4",
    act(action, key) {
      if (!moving || action !== "type") return !!playfield.act?.(action, key);
      typed.push(key);
      hurry();
      return true;
    },
    ask: asking.ask,
    enter() {
      goTo(variations.position);
      playfield.focus();
    },
  };
}

// A board of Connect 4 or Power Chips for trying moves, with each one's value. The rules and every
// line are kept in the address.

import { unnamedPlayers } from "../board/player-card.js";
import { boardState, createScreen } from "../board/screen.js";
import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { hurry, unhurry } from "../core/motion.js";
import { asked, goTo as openScreen } from "../core/navigation.js";
import { Refusal } from "../core/refusal.js";
import { msg, sentences } from "../core/words.js";
import { linkButton } from "../ui/invites.js";
import { attempt } from "../ui/notices.js";
import { button, coachSays, coachThinks } from "../ui/widgets.js";
import { openPasteBox, openPlayOn } from "./dialogs.js";
import { addressOf, after, begins, following, moveList, movesIn, upTo } from "./variations.js";

/**
 * @typedef {object} AnalysisState
 * @property {string} rules what differs from plain Connect 4, as a link's query
 * @property {number} first the seat that began
 * @property {string[]} lines
 * @property {string} position the one asked for, which the board catches up with
 * @property {Answer<"GET /analysis">} shown
 * @property {Map<string, HintData | null>} hints by position
 * @property {boolean} showThreats
 * @property {string} fault why the referee could not answer
 */

/** The last step names the move, without which the reason reads as of the one just played. @param {HintData | null} [hint] */
const adviceIn = (hint) => hint?.steps.at(-1)?.text;

/** @param {HintData | null} [hint] */
const heading = (hint) =>
  !hint
    ? msg("Analysis board")
    : hint.exact
      ? msg("These values are exact.")
      : msg("Some of these figures are estimates.");

/** Links from other Connect 4 sites carry the position before the hash, and no rules. */
async function linked() {
  const query = location.hash.includes("?") ? asked() : new URLSearchParams(location.search);
  const house = [...asked()].filter(([name]) => !["pos", "at", "first", "also"].includes(name));
  /** @param {string} text */
  const read = (text) =>
    request("POST /position", {
      query: { rules: String(new URLSearchParams(house)) },
      body: new Blob([text]),
    });
  // A wrong position leaves the board empty. With wrong rules there is no board to show.
  const { position: line, rules } =
    (await attempt(() => read(query.get("pos") ?? ""))) ?? (await read(""));
  const others = query.getAll("also").filter((each) => each && movesIn(each).join("") === each);
  const at = /^\d+$/.test(query.get("at") ?? "") ? Number(query.get("at")) : Infinity;
  const first = Number(query.get("first") === "1");
  return { rules, first, lines: [line, ...others], position: upTo(line, at) };
}

/** @returns {Promise<Page>} */
export async function open() {
  const start = await linked();
  const { rules, first } = start;
  /** @param {string} pos @param {boolean} hint */
  const analyse = (pos, hint) => request("GET /analysis", { query: { pos, hint, first, rules } });
  const opening = await analyse(start.position, false);
  /** @type {BoardState & AnalysisState} */
  const state = {
    ...boardState({ view: opening.view, players: unnamedPlayers() }),
    ...{ ...start, shown: opening, hints: new Map(), showThreats: true, fault: "" },
  };
  const screen = await createScreen(state, {
    accepts: () => state.shown.position === state.position,
    play: (move) => goTo(after(state.position, move)),
  });
  const { board, update } = screen;
  /** Columns typed while a chip was falling. @type {string[]} */
  const typedAhead = [];
  let [catchingUp, appraising] = [false, false];

  /** @param {AnalysisState["shown"]} shown */
  const sceneOf = (shown, { view, status, threats, position } = shown) => ({
    ...{ shown, view, status, story: view.outcome ? [] : [heading(state.hints.get(position))] },
    marks: state.showThreats ? threats : [],
    figures: state.hints.get(position) ?? null,
  });

  /** Takes effect at once, so that no press is lost while a chip falls. @param {string} position */
  function goTo(position, lines = state.lines) {
    update({ position, lines: following(lines, position), fault: "" });
    history.replaceState(null, "", location.pathname + addressOf(state));
    const [list, current] = [".moves", "[aria-current=step]"].map(screen.find);
    list.scrollLeft = current ? current.offsetLeft - list.clientWidth / 3 : 0;
    if (catchingUp) hurry();
    else retriable(catchUp);
  }

  async function catchUp() {
    catchingUp = true;
    try {
      while (state.shown.position !== state.position && !screen.isLeft()) {
        const next = await analyse(state.position, false);
        const onward = begins(next.position, state.shown.position);
        await (onward ? screen.playTo : screen.show)(sceneOf(next));
      }
    } finally {
      catchingUp = false;
      unhurry();
    }
    while (typedAhead.length && !catchingUp) board.act("type", typedAhead.shift() ?? "");
    if (!appraising && !catchingUp) retriable(appraise);
  }

  /** Asks for one position's values at a time, so that quick moves do not pile up work. */
  async function appraise() {
    while (!state.hints.has(state.shown.position) && !screen.isLeft()) {
      appraising = true;
      const asking = analyse(state.shown.position, true).finally(() => (appraising = false));
      const { position, hint } = await asking;
      state.hints.set(position, hint);
    }
    if (catchingUp) return;
    screen.show(sceneOf(state.shown));
    if (state.figures) board.pointAt(state.figures.move);
    screen.tell(sentences(state.status, adviceIn(state.hints.get(state.shown.position))));
  }

  /** @param {() => Promise<void>} work */
  const retriable = (work) =>
    work().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      typedAhead.length = 0;
      update({ fault: error.message });
    });

  function followBest() {
    const { position, lines, hints } = state;
    const hint = hints.get(position);
    // A guessed line's later moves are searched less deeply, so the coach might disown them.
    const best = hint?.line.slice(0, hint.exact ? undefined : 1) ?? [];
    goTo(after(position, best[0] ?? ""), following(lines, after(position, ...best)));
  }

  /** Other rules need another board. @param {Answer<"POST /position">} pasted */
  function showPasted(pasted) {
    if (pasted.rules === rules) goTo(pasted.position, []);
    else openScreen(addressOf({ ...pasted, first, lines: [pasted.position] }));
  }

  function toggleThreats() {
    state.showThreats = !state.showThreats;
    screen.mark(state.moving ? [] : sceneOf(state.shown).marks);
  }

  function render() {
    const { view, fault, position, shown, showThreats } = state;
    const [hint, over] = [state.hints.get(shown.position), !!view.outcome];
    const said = over ? msg("That game is over. Go back to try another move.") : adviceIn(hint);
    const retry = button(msg("Try again"), () => goTo(position));
    const trouble = fault && h("div.offer", { role: "alert" }, h("p", {}, fault), retry);
    const buttons = [
      ...board.tools(),
      button(msg("Best line"), followBest, { icon: "hint", attributes: { disabled: !hint } }),
      button(msg("Threats"), toggleThreats, {
        icon: "eye",
        attributes: { "aria-pressed": showThreats },
      }),
      button(msg("Play on"), () => openPlayOn(shown.view), {
        icon: "play",
        attributes: { disabled: over },
      }),
    ];
    const note = h("div.note", {}, trouble || (said ? coachSays(said) : coachThinks()));
    // Under two hands of chips there is no room to explain each. The Deal button does.
    const tip = screen.tip(null, view.traits.includes("hands") ? "" : board.tip());
    const dock = [tip, note, moveList(state, goTo), h("div.row", {}, buttons)];
    const paste = () => openPasteBox(state, showPasted);
    return h(
      "div.game.analysis",
      { "data-over": over, "data-position": shown.position },
      screen.bar(msg("Analysis"), [
        button(msg("Open a position"), paste, { icon: "open", look: "round" }),
        linkButton(),
      ]),
      h("div.arena", {}, board.render(h("div.dock", {}, dock))),
    );
  }

  Object.assign(state, sceneOf(opening));
  return {
    el: screen.mount(render),
    title: msg("Analysis"),
    family: () => "connect4",
    ask: screen.describer.ask,
    act(action, key) {
      if (!catchingUp || action !== "type") return board.act(action, key);
      typedAhead.push(key);
      hurry();
      return true;
    },
    enter() {
      goTo(state.position);
      board.focus();
    },
  };
}

// A game being played or watched: shows its snapshots one at a time, and sends the player's moves.

import { createAsking, wayToAsk } from "../board/asking.js";
import { createHeadline } from "../board/headline.js";
import { followsOn } from "../board/playfields.js";
import { catalogue, gameNamed } from "../core/catalogue.js";
import { h, set } from "../core/dom.js";
import { pause } from "../core/motion.js";
import { goTo, reopen } from "../core/navigation.js";
import { openGame } from "../core/seats.js";
import { setOverheard } from "../core/voice.js";
import { msg, sentences } from "../core/words.js";
import { openedDialog } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { announce, attempt, clearToast, toast } from "../ui/notices.js";
import { button, homeLink } from "../ui/widgets.js";
import { createArena } from "./arena.js";
import { GameClient } from "./client.js";
import { createClock } from "./clock.js";
import { createDock } from "./dock.js";
import { openMenu } from "./menu.js";
import { lastMover, narrationOf, remarkIn, storyAfter, tellNews } from "./news.js";
import { waitingMoveIn } from "./outbox.js";
import { Pacing } from "./pacing.js";
import { createStrips } from "./strips.js";

const THINKING_MS = 350;
const HANDOVER_MS = 900;
/** A move that has no answer after this long is shown as waiting. */
const SLOW_MOVE_MS = 500;

/** A snapshot, less what changes by itself. @param {Snapshot} snapshot */
const essence = (snapshot) => JSON.stringify({ ...snapshot, clock: null, revision: null });

/** A watching link follows its series to the latest game. @param {string} id @param {string} route */
async function latest(id, route) {
  const watching = route === "watch";
  let opened = await openGame(id, watching);
  while (watching && opened.snapshot.next) opened = await openGame(opened.snapshot.next, true);
  return opened;
}

/** @param {string} asked the game's id @param {string} route @returns {Promise<Page>} */
export async function open(asked, route) {
  const opened = await latest(asked, route);
  let shown = opened.snapshot;
  let story = narrationOf(shown);
  /** The version that the last move sent from here answered. */
  let answered = -1;
  let left = false;
  const { id, view: first } = shown;
  const { title } = gameNamed(first.game);

  const [clock, headline, strips] = [createClock(), createHeadline(), createStrips()];
  const client = new GameClient(shown, opened.secret, {
    changed(snapshot) {
      clock.set(snapshot);
      if (pacing.busy || essence(snapshot) !== essence(shown)) pacing.enqueue(() => show(snapshot));
    },
    connected(connected) {
      clock.hear(connected);
      strips.tell({ connected });
    },
    gone: reopen,
  });
  const dock = createDock(client, {
    playfield: () => arena.playfield,
    refocus,
    goToRematch,
  });
  const arena = await createArena(
    client,
    { dock: dock.el, input: { accepts, play, tip: dock.tip, tools: dock.tools } },
    () => left || pacing.enqueue(() => draw(client.snapshot).then(() => announce(turn()))),
  );
  const asking = createAsking(headline, () => arena.playfield);
  const menu = () =>
    openMenu(client, arena.kind === "cover" ? [] : shown.can, [dock.el, headline.el], asking.el);
  const top = h(
    "header.bar",
    {},
    [homeLink(), h("h1.unseen", {}, title), headline.el, asking.el, clock.el],
    button(msg("Menu"), menu, { icon: "menu", look: "round" }),
  );
  const el = h("div.game", { "data-game": id }, top, strips.el, arena.el);
  const pacing = new Pacing(el);

  function accepts() {
    pacing.hurry();
    if (pacing.busy || shown.view.outcome) return false;
    if (shown.paused) toast(shown.status);
    else if (shown.seat === null) toast(msg("You are watching this game."));
    else if (!shown.view.can_move) toast(sentences(msg("Just a moment."), shown.status));
    return shown.view.can_move && !shown.paused;
  }

  /** @param {string} move */
  function play(move) {
    if (accepts()) awaitAnswer({ move, version: shown.version }, (sent) => client.play(sent));
  }

  /**
   * @template {Schemas["Move"]} M
   * @param {M} move @param {(move: M) => Promise<void>} send
   */
  function awaitAnswer(move, send) {
    /** @param {string | null} waiting */
    function mark(waiting) {
      strips.tell({ moveWaiting: waiting !== null });
      arena.playfield?.markWaiting?.(waiting);
    }
    answered = move.version;
    const slow = setTimeout(mark, SLOW_MOVE_MS, move.move);
    pacing.during(() =>
      send(move).finally(() => {
        clearTimeout(slow);
        mark(null);
      }),
    );
  }

  /** A key that plays a move ends an animation, and then counts if it was this player's turn to come. @type {KeyHandler} */
  function cutShort(action, key) {
    const plays = action === "confirm" || (action === "type" && first.family === "connect4");
    if (!pacing.busy || !plays) return false;
    const { version, view } = client.snapshot;
    const inSight = version === (pacing.animated ?? shown).version;
    if (inSight && view.can_move && version !== answered)
      pacing.whenIdle(() => arena.playfield?.act?.(action, key));
    pacing.hurry();
    return true;
  }

  /** At the end the keys rest on the result, so only a step to a button can leave it. @type {KeyHandler} */
  function leaveResult(action) {
    if (action in catalogue.controls.steps) focusFirst(arena.kind === "board" ? dock.el : arena.el);
    return true;
  }

  /** Whose turn it is, unless that is over in a moment, or the focus is there to read it. */
  function turn() {
    const { view, players, status } = shown;
    const thinking = !view.can_move && players[view.turn ?? -1]?.computer;
    if (thinking || document.activeElement?.matches(".status")) return "";
    const begins = lastMover(shown) !== shown.seat;
    return sentences(status, begins && arena.playfield?.prompt?.());
  }

  function refocus() {
    if (openedDialog()) return;
    if (shown.view.outcome) headline.focus();
    else arena.playfield?.focus();
  }

  function goToRematch() {
    const next = client.snapshot.next ?? id;
    goTo(`#/${route}/${next}`, { replace: route === "watch" });
  }

  /** @param {Snapshot} snapshot */
  async function draw(snapshot) {
    const focused = document.activeElement;
    const changed = await arena.draw(snapshot);
    const ended = !!snapshot.view.outcome !== !!shown.view.outcome;
    shown = snapshot;
    dock.draw(snapshot);
    strips.draw(snapshot);
    set(el, {
      "data-showing": arena.kind,
      "data-version": snapshot.version,
      "data-yours": snapshot.view.can_move,
      "data-over": !!snapshot.view.outcome,
    });
    headline.say(snapshot.status, snapshot.view.outcome ? [] : story);
    if (changed || ended || !(focused instanceof HTMLElement && focused.offsetParent)) refocus();
  }

  /** Plays out the move that leads to a snapshot. @param {Snapshot} snapshot @param {Playfield} board */
  async function playOut(snapshot, board) {
    if (snapshot.players[lastMover(snapshot) ?? -1]?.computer) await pause(THINKING_MS);
    await pacing.animate(snapshot, board);
    if (arena.kindFor(snapshot) !== "cover") return;
    board.draw(snapshot);
    headline.say(snapshot.status, story);
    await pause(HANDOVER_MS);
  }

  /** @param {Snapshot} snapshot */
  async function show(snapshot) {
    const before = shown;
    if (left || essence(snapshot) === essence(before)) return;
    story = storyAfter(story, before, snapshot);
    if (snapshot.version !== before.version) {
      clearToast();
      dock.clearHint();
    }
    if (arena.playfield && arena.kind === "board" && followsOn(before.view, snapshot.view))
      await playOut(snapshot, arena.playfield);
    if (left) return;
    await draw(snapshot);
    const happened = await asking.inShort(narrationOf(snapshot));
    if (left) return;
    tellNews(before, snapshot, el, { happened, turn: turn() });
    if (snapshot.view.outcome && !document.hidden) client.markSeen();
    if (snapshot.next && !before.next) goToRematch();
  }

  await draw(shown);
  return {
    el,
    title,
    family: () => first.family,
    ask: asking.ask,
    enter() {
      setOverheard(!!shown.discreet);
      if (id !== asked) history.replaceState(null, "", `#/${route}/${id}`);
      clock.set(shown);
      client.follow();
      const waiting = shown.seat !== null && waitingMoveIn(id);
      if (waiting) awaitAnswer(waiting, (held) => client.deliver(held));
      refocus();
      const hint = !!arena.playfield?.sight && wayToAsk();
      announce(sentences(...story, turn(), hint));
      announce(remarkIn(shown));
    },
    leave() {
      left = true;
      client.close();
      clock.stop();
    },
    act(action, key) {
      if (action === "menu") menu();
      else if (action === "report" && arena.kind === "board") attempt(dock.report);
      else if (shown.view.outcome && !document.activeElement?.matches("a, button"))
        return leaveResult(action, key);
      else if (!cutShort(action, key)) return arena.playfield?.act?.(action, key) ?? false;
      return true;
    },
  };
}

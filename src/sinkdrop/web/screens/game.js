// A game being played or watched: shows its snapshots one at a time, on the table that each calls for.

import { keepSeat, openGame } from "../core/api.js";
import { SAME_DEVICE, gameNamed } from "../core/catalogue.js";
import { fill, h, set } from "../core/dom.js";
import { pause } from "../core/motion.js";
import { recall } from "../core/storage.js";
import { createClock } from "../play/clock.js";
import { createCover } from "../play/cover.js";
import { createDock } from "../play/dock.js";
import { createHeadline } from "../play/headline.js";
import { createLobby } from "../play/lobby.js";
import { Match } from "../play/match.js";
import { openMenu } from "../play/menu.js";
import { tellNews } from "../play/news.js";
import { Pacing } from "../play/pacing.js";
import { followsOn, tableFor } from "../play/tables.js";
import { closeDialog, openedDialog } from "../ui/dialog.js";
import { clearAnnouncements, clearToast, explain, toast } from "../ui/notices.js";
import { button, homeLink } from "../ui/widgets.js";

const THINKING_MS = 350;
const HANDOVER_MS = 900;

/** A snapshot, less what changes by itself. @param {Snapshot} snapshot */
const essence = (snapshot) => JSON.stringify({ ...snapshot, clock: null, revision: null });

/** @param {string} id @param {string} route @returns {Promise<Page>} */
export async function open(id, route) {
  const opened = await openGame(id, route === "watch");
  const game = gameNamed(opened.snapshot.view.game);
  const passedAround =
    opened.snapshot.opponent === SAME_DEVICE &&
    game.family === "battleship" &&
    opened.snapshot.seat !== null;
  const placing =
    opened.snapshot.view.phase === "placing" ? await import("../battleship/placing.js") : null;
  const createTable = await tableFor(game);
  /** Who has said that they hold a device that is passed around. @type {number | null} */
  let holder = null;
  let shown = opened.snapshot;
  /** @type {{kind: string, table: Table<any>} | null} */
  let current = null;
  /** The version that the last move sent from here answered. */
  let answered = -1;
  let left = false;

  const offline = h("p.offline", { role: "status" });
  const match = new Match(shown, opened.secret, {
    changed(snapshot) {
      clock.set(snapshot.clock);
      if (pacing.busy || essence(snapshot) !== essence(shown)) pacing.enqueue(() => show(snapshot));
    },
    connected: (up) => !!offline.textContent === up && fill(offline, !up && "Reconnecting…"),
    gone(why) {
      explain(why);
      location.hash = "#/";
    },
  });
  const clock = createClock();
  const headline = createHeadline();
  const dock = createDock(match, {
    advise: (hint) => current?.table.advise?.(hint),
    refocus,
    goToRematch,
  });
  const menu = () => openMenu(match, current?.kind === "cover" ? [] : shown.can, dock.hint);
  const arena = h("div.arena");
  const top = h(
    "header.bar",
    {},
    homeLink(),
    h("h1.unseen", {}, game.title),
    headline.el,
    clock.el,
    button("Menu", menu, { icon: "menu", look: "round" }),
  );
  const el = h("div.game", {}, top, offline, arena);
  const pacing = new Pacing(el);
  /** @type {Host} */
  const host = { dock: dock.el, tools: dock.tools, play, tip: headline.tip };

  /** @param {string} move */
  function play(move) {
    pacing.hurry();
    if (pacing.busy || shown.view.outcome) return;
    if (!shown.view.can_move)
      toast(shown.seat === null ? "You are watching this game." : `Just a moment. ${shown.status}`);
    else {
      answered = shown.version;
      pacing.during(match.play(move, answered));
    }
  }

  /**
   * A key that plays a move ends an animation, and then counts if it was this player's turn to come.
   * @type {Actor}
   */
  function cutShort(action, key) {
    const plays = action === "confirm" || (action === "type" && game.family === "connect4");
    if (!pacing.busy || !plays) return false;
    const { version, view } = match.snapshot;
    const inSight = version === (pacing.animated ?? shown).version;
    if (inSight && view.can_move && version !== answered)
      pacing.whenIdle(() => current?.table.act?.(action, key));
    pacing.hurry();
    return true;
  }

  function refocus() {
    if (openedDialog()) return;
    if (shown.view.outcome) dock.focus();
    else current?.table.focus();
  }

  function goToRematch() {
    const next = match.snapshot.next ?? id;
    keepSeat({ id: next, token: recall(`seat.${id}`) });
    location.hash = `#/${route}/${next}`;
  }

  /** @param {Snapshot} snapshot */
  function kindFor({ view, waiting, seat }) {
    if (waiting && seat === 0 && !view.outcome) return "lobby";
    if (passedAround && !view.outcome && holder !== view.turn) return "cover";
    return view.phase === "placing" && view.can_move ? "placing" : "board";
  }

  /** @param {string} kind @param {Snapshot} snapshot */
  async function tableOf(kind, snapshot) {
    if (kind === "lobby") return createLobby(match);
    if (kind === "cover") return createCover(snapshot, () => uncover(snapshot.view.turn));
    if (kind === "placing" && placing) return placing.createPlacing(host, match);
    return createTable(host, snapshot);
  }

  /** @param {number | null} seat */
  async function uncover(seat) {
    await match.follow(seat);
    holder = seat;
    if (!left) pacing.enqueue(() => draw(match.snapshot));
  }

  /** @param {string} kind @param {Snapshot} snapshot */
  function tell(kind, { status, narration, view, players }) {
    // In mid-turn, the last move may have been a radar or a mine, which a cover must not tell.
    const secret = kind === "cover" && view.events[0]?.seat === view.turn;
    if (kind === "lobby") headline.say("Waiting for your friend…");
    else if (kind === "cover" && view.phase === "placing") headline.say("Time to hide the fleets.");
    else headline.say(status, secret ? [] : narration);
    if (view.turn !== null && players[view.turn].computer && !view.can_move)
      headline.sayLater("Thinking hard. The first time takes longest.");
  }

  /** @param {Snapshot} snapshot */
  async function draw(snapshot) {
    const kind = kindFor(snapshot);
    const changed =
      kind !== current?.kind || (kind === "cover" && snapshot.view.turn !== shown.view.turn);
    if (changed) {
      fill(dock.tools);
      headline.tip("");
      if (kind === "cover") {
        clearAnnouncements();
        closeDialog();
      }
      current = { kind, table: await tableOf(kind, snapshot) };
      fill(arena, current.table.el);
    }
    const ended = !!snapshot.view.outcome !== !!shown.view.outcome;
    const focused = document.activeElement;
    shown = snapshot;
    current?.table.draw(snapshot);
    dock.draw(snapshot);
    tell(kind, snapshot);
    set(el, {
      "data-table": kind,
      "data-version": snapshot.version,
      "data-yours": snapshot.view.can_move,
      "data-over": !!snapshot.view.outcome,
    });
    if (changed || ended || !focused?.isConnected) refocus();
  }

  /** @param {Snapshot} snapshot */
  async function show(snapshot) {
    const before = shown;
    if (left || essence(snapshot) === essence(before)) return;
    if (snapshot.version !== before.version) {
      clearToast();
      dock.clearNote();
      current?.table.advise?.(null);
    }
    const played = current?.kind === "board" && followsOn(before.view, snapshot.view);
    if (played) {
      if (snapshot.players[snapshot.view.events[0].seat].computer) await pause(THINKING_MS);
      if (current) await pacing.animate(snapshot, current.table);
    }
    if (played && kindFor(snapshot) === "cover") {
      current?.table.draw(snapshot);
      headline.say(snapshot.narration.at(-1) ?? "");
      await pause(HANDOVER_MS);
    }
    if (left) return;
    await draw(snapshot);
    tellNews(before, snapshot, el);
    if (snapshot.next && !before.next) goToRematch();
  }

  await draw(shown);
  return {
    el,
    title: game.title,
    family: () => game.family,
    enter() {
      clock.set(shown.clock);
      match.follow();
      refocus();
    },
    leave() {
      left = true;
      match.close();
      clock.stop();
    },
    act(action, key) {
      if (action === "menu") menu();
      else if (action === "report" && current?.kind === "board") dock.report().catch(explain);
      else if (!cutShort(action, key)) return current?.table.act?.(action, key) ?? false;
      return true;
    },
  };
}

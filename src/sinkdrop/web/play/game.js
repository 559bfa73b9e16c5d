// A game being played or watched: its state, and the player's moves and keys.
// snapshots.js puts what the referee sends into the state, and layout.js draws it.

import { findMove } from "../board/choosing.js";
import { wayToAsk } from "../board/describe.js";
import { boardState, createScreen, isPlacing, samePoint } from "../board/screen.js";
import { CALLS, FRIEND, catalogue, gameNamed } from "../core/catalogue.js";
import { hurry } from "../core/motion.js";
import { reopen } from "../core/navigation.js";
import { isSwapped, knownRoom, openGame } from "../core/seats.js";
import { setOverheard } from "../core/voice.js";
import { msg, sentences } from "../core/words.js";
import { swapColours } from "../ui/art.js";
import { openedDialog } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { announce, attempt, clearAnnouncements, toast } from "../ui/notices.js";
import { askIfCalled } from "./calls.js";
import { GameClient } from "./client.js";
import { createClock } from "./clock.js";
import { showReport } from "./dock.js";
import { awaitLull, reveal } from "./hand-over.js";
import { render } from "./layout.js";
import { openMenu } from "./menu.js";
import { waitingMoveIn } from "./outbox.js";
import { draw, show, whoseTurn } from "./snapshots.js";

/**
 * @typedef {object} GameState
 * @property {Snapshot} snapshot the one on show, which trails the client's while moves play out
 * @property {"called-off" | "lobby" | "cover" | "placing" | "board" | null} showing
 * @property {number | null} uncoveredBy the seat that holds a shared device
 * @property {boolean} justPassed whether it has just changed hands, so that a press may be the last player's
 * @property {import("../battleship/draft.js").Draft | null} draft
 * @property {Answer<"GET /games/{game_id}/share"> | null} invite
 * @property {boolean} busy whether a move is being sent or a snapshot is being shown
 * @property {boolean} connected
 * @property {boolean} moveIsWaiting
 * @property {{data: HintData, step: Schemas["StepData"]} | null} hint
 * @property {boolean} coachIsThinking
 * @property {number} offerHeardAt the answer to an offer stays on show until the version changes
 * @property {Schemas["ReactionData"] | null} reaction
 * @property {Schemas["NextStep"] | null} nextStep
 * @property {number | null} secondsToRoom
 */
/**
 * What the other files of this folder work with.
 * @typedef {object} Game
 * @property {BoardState & GameState} state
 * @property {Awaited<ReturnType<typeof createScreen<BoardState & GameState>>>} screen
 * @property {GameClient} client
 * @property {string} route `game` or `watch`
 * @property {() => Playfield | undefined} playfield
 * @property {() => void} refocus
 * @property {(seat: number) => Promise<void>} passTo lifts a shared device's cover
 */

/** A move that has no answer after this long is shown as waiting. */
const SLOW_MOVE_MS = 500;

/**
 * A watching link follows its series to the latest game.
 * @param {string} id @param {boolean} watching @param {ConstructorParameters<typeof GameClient>[2]} listener
 */
async function clientFor(id, watching, listener) {
  let opened = await openGame(id, watching);
  while (watching && opened.snapshot.next) opened = await openGame(opened.snapshot.next, true);
  return new GameClient(opened.snapshot, opened.secret, listener);
}

/** @param {string} asked the game's id @param {string} route @returns {Promise<Page>} */
export async function open(asked, route) {
  const client = await clientFor(asked, route === "watch", {
    changed(snapshot) {
      clock.set(snapshot);
      inTurn(() => show(game, snapshot));
    },
    connected(connected) {
      clock.hear(connected);
      if (connected !== state.connected) update({ connected });
    },
    gone: reopen,
  });
  const first = client.snapshot;
  const { id } = first;
  swapColours(isSwapped(id));
  const { title, family } = gameNamed(first.view.game);
  /** @type {Game["state"]} */
  const state = {
    ...boardState(first),
    ...{ snapshot: first, showing: null, uncoveredBy: null, justPassed: false, draft: null },
    ...{ invite: null, busy: false, connected: true, moveIsWaiting: false, offerHeardAt: -1 },
    ...{ hint: null, coachIsThinking: false, reaction: null, nextStep: null, secondsToRoom: null },
  };
  // Loaded now, so that nothing is missing if the network goes in mid-game.
  const ships = isPlacing(first.view) ? await import("../battleship/placing.js") : null;
  /** @type {PlayerInput} */
  const input = {
    accepts,
    play,
    oneTap: first.opponent === CALLS,
    reveal: async () => accepts() && reveal(game),
  };
  const screen = await createScreen(state, input, { sight: () => playfield()?.sight() });
  const { update } = screen;
  const clock = createClock(first);
  /** @type {Game} */
  const game = { state, screen, client, route, playfield, refocus, passTo };

  let queue = Promise.resolve();
  let jobs = 0;
  /** Keys that were pressed during an animation, and count after it. @type {(() => unknown)[]} */
  const keysHeld = [];
  /** The version that the last move sent from here answered. */
  let answered = -1;

  /** @returns {Playfield | undefined} */
  function playfield() {
    if (state.draft) return ships?.placing(game, state.draft);
    return state.showing === "board" ? screen.board : undefined;
  }

  function refocus() {
    if (openedDialog()) return;
    if (state.view.outcome) screen.find(".status").focus();
    else if (playfield()) playfield()?.focus();
    else focusFirst(screen.find(".arena"));
  }

  /** @param {number} seat */
  async function passTo(seat) {
    await client.follow(seat);
    inTurn(async () => {
      state.uncoveredBy = seat;
      await show(game, client.snapshot);
      announce(whoseTurn(game));
    });
  }

  /** Counts work under way, and explains a refusal. @param {() => unknown} work */
  async function whileBusy(work) {
    if (!jobs++) update({ busy: true });
    await attempt(work).finally(() => --jobs || update({ busy: false }));
    if (!state.busy) for (const press of keysHeld.splice(0)) press();
  }

  /** Does a step once those before it are done. @param {() => Promise<void>} step */
  function inTurn(step) {
    const earlier = queue;
    queue = whileBusy(() => earlier.then(step)).catch(reportError);
  }

  function accepts() {
    const { view, paused, seat, status } = state.snapshot;
    if (state.moving) hurry();
    if (state.busy || view.outcome) return false;
    if (state.justPassed) awaitLull(game);
    else if (view.can_move && !paused) return true;
    const wait = paused ? status : sentences(msg("Just a moment."), status);
    const text = seat === null ? msg("You are watching.") : wait;
    if (isPlacing(view)) toast(text);
    else {
      update({ reply: { spot: state.cursor, move: null, text } });
      announce(text);
    }
    return false;
  }

  /** @param {string} move */
  function play(move) {
    const sent = { move, version: state.snapshot.version };
    if (!accepts()) return;
    if (state.discreet) clearAnnouncements(); // They may have told where the ships lie.
    awaitAnswer(sent, () => client.play(sent));
  }

  /** @param {Schemas["Move"]} sent @param {() => Promise<void>} send */
  function awaitAnswer({ move, version }, send) {
    answered = version;
    const slow = setTimeout(
      () => update({ moveIsWaiting: true, unsent: findMove(state, move) }),
      SLOW_MOVE_MS,
    );
    whileBusy(() =>
      send().finally(() => {
        clearTimeout(slow);
        if (state.moveIsWaiting) update({ moveIsWaiting: false, unsent: null });
      }),
    );
  }

  /** A key that plays a move ends an animation, and then counts if it was this player's turn to come. @type {KeyHandler} */
  function cutShort(action, key) {
    const plays = action === "confirm" || (action === "type" && family === "connect4");
    if (!state.busy || !plays) return false;
    const { version, view } = client.snapshot;
    if (samePoint(view, state.moving ?? state.view) && view.can_move && version !== answered)
      keysHeld.push(() => playfield()?.act(action, key));
    if (state.moving) hurry();
    return true;
  }

  const el = screen.mount(() => render(game, title, clock.el));
  await draw(game, first);
  return {
    el,
    title,
    family: () => family,
    ask: screen.describer.ask,
    room: first.room && knownRoom(first.room).playing === id ? first.room : null,
    isAwaited: () => first.opponent === FRIEND && first.seat !== null && !state.view.outcome,
    enter() {
      setOverheard(!!first.discreet);
      if (id !== asked) history.replaceState(null, "", `#/${route}/${id}`);
      client.follow();
      const waiting = first.seat !== null && waitingMoveIn(id);
      if (waiting) awaitAnswer(waiting, () => client.deliver(waiting));
      refocus();
      const told = first.notices.flatMap((notice) => (notice.on_opening ? notice.lines : []));
      announce(sentences(...told, whoseTurn(game), playfield() && wayToAsk()));
      askIfCalled(game);
    },
    leave() {
      client.close();
      clock.stop();
    },
    act(action, key) {
      if (action === "menu") openMenu(game);
      else if (action === "report" && state.showing === "board") attempt(() => showReport(game));
      else if (state.view.outcome && !document.activeElement?.matches("a, button")) {
        // At the end the keys rest on the result, so only a step to a button can leave it.
        if (action in catalogue.controls.steps) focusFirst(screen.find(".dock, .card"));
      } else if (!cutShort(action, key)) return playfield()?.act(action, key) ?? false;
      return true;
    },
  };
}

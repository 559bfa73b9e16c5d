// A game being played or watched: shows its snapshots one at a time, and sends the player's moves.
//
// On a device that two players share, the state holds no fleet. `reveal` fetches one for its owner,
// only while `maySeeSecrets`, and it is dropped when they move.

import { findMove } from "../board/choosing.js";
import { wayToAsk } from "../board/describe.js";
import { boardState, createScreen, followsOn, isPlacing, samePoint } from "../board/screen.js";
import { poll } from "../core/api.js";
import { catalogue, gameNamed } from "../core/catalogue.js";
import { h, island } from "../core/dom.js";
import { hurry, pause, unhurry } from "../core/motion.js";
import { goTo, reopen } from "../core/navigation.js";
import { keepRoom, knownRoom, openGame } from "../core/seats.js";
import { keep } from "../core/storage.js";
import { setOverheard } from "../core/voice.js";
import { msg, sentences } from "../core/words.js";
import { closeDialog, openedDialog } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { announce, attempt, clearAnnouncements, clearToast, toast } from "../ui/notices.js";
import { button, engineProgress } from "../ui/widgets.js";
import { calledOff, cover, lobby } from "./cards.js";
import { GameClient } from "./client.js";
import { createClock } from "./clock.js";
import { dock, showReport } from "./dock.js";
import { openMenu } from "./menu.js";
import { lastMover, newsSince, speakMove, storyAfter, tellNotice } from "./notices.js";
import { waitingMoveIn } from "./outbox.js";

/**
 * @typedef {object} GameState
 * @property {Snapshot} snapshot the one on show, which trails the client's while moves play out
 * @property {"called-off" | "lobby" | "cover" | "placing" | "board" | null} showing
 * @property {number | null} uncoveredBy the seat that has said that it holds a shared device
 * @property {boolean} coverIsLocked
 * @property {import("../battleship/placing.js").Draft | null} draft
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
 * What the dock, the menu, the cards and the placing of ships work with.
 * @typedef {object} Game
 * @property {BoardState & GameState} state
 * @property {Awaited<ReturnType<typeof createScreen<BoardState & GameState>>>} screen
 * @property {GameClient} client
 * @property {() => boolean} isChangingHands
 * @property {(version: number) => boolean} maySeeSecrets
 * @property {(seat: number) => Promise<void>} uncover
 * @property {() => void} refocus
 * @property {() => void} goToRematch
 * @property {() => void} goToRoom
 */

const THINKING_MS = 350;
/** How long a shot stays in sight before the cover comes down. */
const HANDOVER_MS = 900;
/** The cover opens only after this long without a press, so the last player's cannot pass it. */
const LULL_MS = 600;
/** A move that has no answer after this long is shown as waiting. */
const SLOW_MOVE_MS = 500;
const REACTION_MS = 4000;
const RESULT_SECONDS = 7;

/**
 * A watching link follows its series to the latest game.
 * @param {string} id @param {boolean} watching @param {ConstructorParameters<typeof GameClient>[2]} listener
 */
async function clientFor(id, watching, listener) {
  let opened = await openGame(id, watching);
  while (watching && opened.snapshot.next) opened = await openGame(opened.snapshot.next, true);
  return new GameClient(opened.snapshot, opened.secret, listener);
}

/** @param {Snapshot} snapshot */
const computerThinks = ({ view, players }) => !view.can_move && players[view.turn ?? -1]?.computer;

/** @param {string} asked the game's id @param {string} route @returns {Promise<Page>} */
export async function open(asked, route) {
  const client = await clientFor(asked, route === "watch", {
    changed(snapshot) {
      clock.set(snapshot);
      inTurn(() => show(snapshot));
    },
    connected(connected) {
      clock.hear(connected);
      if (connected !== state.connected) update({ connected });
    },
    gone: reopen,
  });
  const first = client.snapshot;
  const { id, room } = first;
  const { title, family } = gameNamed(first.view.game);
  /** @type {Game["state"]} */
  const state = {
    ...boardState(first),
    ...{ snapshot: first, showing: null, uncoveredBy: null, coverIsLocked: false, draft: null },
    ...{ invite: null, busy: false, connected: true, moveIsWaiting: false, offerHeardAt: -1 },
    ...{ hint: null, coachIsThinking: false, reaction: null, nextStep: null, secondsToRoom: null },
  };
  // Loaded now, so that nothing is missing if the network goes in mid-game.
  const ships = isPlacing(first.view) ? await import("../battleship/placing.js") : null;
  const screen = await createScreen(
    state,
    { accepts, play, reveal },
    { sight: () => playfield()?.sight() },
  );
  const { update } = screen;
  const clock = createClock(first);
  /** @type {Game} */
  const game = {
    state,
    screen,
    client,
    isChangingHands,
    maySeeSecrets,
    uncover,
    refocus,
    goToRematch,
    goToRoom,
  };

  let queue = Promise.resolve();
  let jobs = 0;
  /** Keys that were pressed during an animation, and count after it. @type {(() => unknown)[]} */
  const keysHeld = [];
  /** The version that the last move sent from here answered. */
  let answered = -1;
  let lull = 0;
  let stopCounting = () => {};
  let left = false;

  // Drawing

  /** @returns {Playfield | undefined} */
  function playfield() {
    if (state.draft) return ships?.placing(game, state.draft);
    return state.showing === "board" ? screen.board : undefined;
  }

  function arena() {
    if (state.showing === "cover") return cover(game);
    if (state.showing === "called-off") return calledOff(state.view);
    return state.invite ? lobby(game, state.invite) : playfield()?.render(dock(game));
  }

  function render() {
    const { snapshot, view, showing, reaction } = state;
    const offline = !state.connected && msg("Reconnecting…");
    const delay = state.moveIsWaiting ? msg("Your move is waiting to be sent…") : offline;
    const menu = button(msg("Menu"), () => openMenu(game), { icon: "menu", look: "round" });
    return h(
      "div.game",
      {
        "data-game": id,
        "data-showing": showing,
        "data-version": snapshot.version,
        "data-yours": view.can_move,
        "data-over": !!view.outcome,
        "data-busy": state.busy,
      },
      screen.bar(title, [island("clock", () => clock.el), menu]),
      h(
        "div.strips",
        {},
        h("p.offline", { role: "status" }, delay),
        computerThinks(snapshot) && island("engine", engineProgress),
      ),
      h("div.arena", {}, arena()),
      reaction &&
        h(
          "p.reaction",
          { key: reaction.serial, "data-seat": reaction.seat },
          h("b", {}, state.players[reaction.seat].label),
          ` ${reaction.text}`,
        ),
    );
  }

  function refocus() {
    if (openedDialog()) return;
    if (state.view.outcome) screen.find(".status").focus();
    else if (playfield()) playfield()?.focus();
    else focusFirst(screen.find(".arena"));
  }

  // Handing a shared device over

  /** Whether the player to move has yet to say that they hold a shared device. */
  function isChangingHands({ discreet, seat, view } = state.snapshot) {
    return !!discreet && !(seat === view.turn && seat === state.uncoveredBy);
  }

  /** Ask when secrets arrive, since the game may have moved on meanwhile. @param {number} version they were asked for at */
  function maySeeSecrets(version) {
    return !left && !state.busy && !isChangingHands() && version === state.snapshot.version;
  }

  async function reveal() {
    if (!accepts()) return false;
    const { view, version } = await client.ask("GET /games/{game_id}");
    if (view.family !== "battleship" || !maySeeSecrets(version)) return false;
    update({ revealed: view });
    return true;
  }

  function lockCover() {
    clearTimeout(lull);
    update({ coverIsLocked: true });
    lull = setTimeout(update, LULL_MS, { coverIsLocked: false });
  }

  /** @param {number} seat */
  async function uncover(seat) {
    if (state.coverIsLocked) return lockCover();
    await client.follow(seat);
    return inTurn(async () => {
      state.uncoveredBy = seat;
      await show(client.snapshot);
      announce(turn());
    });
  }

  // Moving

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
    if (paused) toast(status);
    else if (seat === null) toast(msg("You are watching this game."));
    else if (!view.can_move) toast(sentences(msg("Just a moment."), status));
    return view.can_move && !paused;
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

  // Showing snapshots

  /** @param {Snapshot} snapshot @returns {GameState["showing"]} */
  function showingFor(snapshot) {
    const { view, stage, seat } = snapshot;
    // A game that a room's host has settled keeps its board, and the way back beside it.
    if (stage === "called-off" && !room) return stage;
    if (stage === "invited" && seat !== null) return "lobby";
    if (isChangingHands(snapshot)) return "cover";
    return isPlacing(view) && view.can_move ? "placing" : "board";
  }

  /** The one place where the snapshot on show changes. @param {Snapshot} snapshot @param {string[]} story */
  async function draw(snapshot, story, showing = showingFor(snapshot)) {
    const { view, seat, players, status, practice } = snapshot;
    const draftName = `draft.${id}.${seat}`;
    let [draft, invite] = [
      showing === "placing" ? state.draft : null,
      showing === "lobby" ? state.invite : null,
    ];
    if (showing === "lobby") invite ??= await client.ask("GET /games/{game_id}/share");
    if (view.family === "battleship" && seat !== null) {
      if (showing === "placing")
        draft ??= (await ships?.openDraft(client, view, draftName)) ?? null;
      else if (view.oceans[seat].placed) keep(draftName, null);
    }
    if (left) return;

    const focused = document.activeElement;
    const changed =
      showing !== state.showing || (showing === "cover" && view.turn !== state.view.turn);
    const ended = !view.outcome !== !state.view.outcome;
    const moved = snapshot.version !== state.snapshot.version;
    if (isChangingHands(snapshot) && (changed || moved)) {
      state.uncoveredBy = null;
      clearAnnouncements();
      closeDialog();
    }
    screen.show({
      ...(changed && boardState(snapshot)),
      ...(moved && { hint: null, marks: [], figures: null, unsent: null }),
      ...{ snapshot, view, players, status, story, practice, showing, draft, invite },
      discreet: !!snapshot.discreet,
      nextStep: view.outcome && state.nextStep,
    });
    if (changed && showing === "cover") lockCover();
    if (changed || ended || !(focused instanceof HTMLElement && focused.offsetParent)) refocus();
    if (view.outcome && (changed || ended)) attempt(lookAhead);
    if (room && seat !== null && !view.outcome && knownRoom(room).playing !== id)
      keepRoom(room, { playing: id });
  }

  /** Plays out the move that leads to a snapshot, draws it, and tells its news. @param {Snapshot} now */
  async function show(now) {
    if (left) return;
    const before = state.snapshot;
    const [story, moved] = [storyAfter(state.story, before, now), now.version !== before.version];
    if (moved) clearToast();
    if (state.showing === "board" && followsOn(before.view, now.view)) {
      if (now.players[lastMover(now) ?? -1]?.computer) await pause(THINKING_MS);
      state.hint = null;
      await screen.animate(now.view).finally(unhurry);
      if (isChangingHands(now)) await draw(now, story, "board").then(() => pause(HANDOVER_MS));
    }
    await draw(now, story);
    const happened = moved ? await screen.describer.inShort(now.narration) : [];
    if (left) return;
    if (moved) speakMove(before, now);
    const news = newsSince(before, now);
    if (moved) announce(sentences(...happened, turn()));
    for (const notice of news) if (notice.kind !== "move") hear(notice);
    if (!moved && before.stage === "invited" && now.stage !== "invited") announce(turn());
    if (now.view.outcome && news.length && !document.hidden) client.markSeen();
    if (now.next && !before.next) goToRematch();
  }

  /** @param {Schemas["Notice"]} notice */
  function hear(notice) {
    const { version, reaction } = state.snapshot;
    tellNotice(notice, state.snapshot);
    if (notice.kind === "offer") update({ offerHeardAt: version });
    if (notice.kind !== "reaction") return;
    update({ reaction });
    setTimeout(() => state.reaction === reaction && update({ reaction: null }), REACTION_MS);
  }

  /** Whose turn it is, unless that is over in a moment, or the focus is there to read it. */
  function turn() {
    const { snapshot, showing } = state;
    if (computerThinks(snapshot) || document.activeElement?.matches(".status")) return "";
    const begins = showing === "board" && lastMover(snapshot) !== snapshot.seat;
    return sentences(snapshot.status, begins && screen.board.prompt());
  }

  // After the game

  /** Asks for the stars and the next opponent, or counts down to the room. */
  async function lookAhead() {
    const { seat, players, next } = state.snapshot;
    if (seat === null) return;
    if (players.some(({ computer }) => computer) && !next)
      update({ nextStep: await client.ask("GET /games/{game_id}/next-step") });
    // An old game, opened from the list of past ones, takes nobody anywhere.
    if (!room || knownRoom(room).playing !== id || state.secondsToRoom !== null) return;
    update({ secondsToRoom: RESULT_SECONDS });
    stopCounting = poll(async () => {
      if (!openedDialog()) update({ secondsToRoom: Number(state.secondsToRoom) - 1 });
      if (!state.secondsToRoom) goToRoom();
    }, 1000);
  }

  function goToRoom() {
    goTo(`#/room/${room}`, { replace: true });
  }

  function goToRematch() {
    goTo(`#/${route}/${state.snapshot.next}`, { replace: route === "watch" });
  }

  const el = screen.mount(render);
  await draw(first, first.view.outcome ? [] : first.narration);
  return {
    el,
    title,
    family: () => family,
    ask: screen.describer.ask,
    enter() {
      setOverheard(!!first.discreet);
      if (id !== asked) history.replaceState(null, "", `#/${route}/${id}`);
      client.follow();
      const waiting = first.seat !== null && waitingMoveIn(id);
      if (waiting) awaitAnswer(waiting, () => client.deliver(waiting));
      refocus();
      const told = first.notices.flatMap((notice) => (notice.on_opening ? notice.lines : []));
      announce(sentences(...told, turn(), playfield() && wayToAsk()));
    },
    leave() {
      left = true;
      client.close();
      clock.stop();
      stopCounting();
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

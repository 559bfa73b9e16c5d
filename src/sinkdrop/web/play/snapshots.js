// Shows each snapshot of a game: plays its move out, puts it in the state, and tells its news.
// What counts as news is the referee's word, in the snapshot's notices.

import { closeAnswers } from "../battleship/answers.js";
import { openDraft } from "../battleship/draft.js";
import { portraitOf } from "../board/player-card.js";
import { boardState, followsOn, isPlacing } from "../board/screen.js";
import { SAME_DEVICE } from "../core/catalogue.js";
import { pause, sleep, unhurry } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { keep } from "../core/storage.js";
import { speakOpenly } from "../core/voice.js";
import { msg, sentences } from "../core/words.js";
import { banner, confetti } from "../ui/celebrate.js";
import { announce, attempt, clearToast } from "../ui/notices.js";
import { askIfCalled } from "./calls.js";
import { goToRematch, lookAhead } from "./ending.js";
import { changeHands, handedOver, isChangingHands } from "./hand-over.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {Game["state"]["showing"]} Showing */

const THINKING_MS = 350;
/** How long a shot stays in sight before a shared device changes hands. */
const HANDOVER_MS = 900;
const REACTION_MS = 4000;

/** @param {Snapshot} snapshot */
export const computerThinks = ({ view, players }) =>
  !view.can_move && players[view.turn ?? -1]?.computer;

/** @param {Snapshot} snapshot @returns {number | undefined} */
const lastMover = ({ view }) => view.events[0]?.seat;

/** The player's own move cuts the voice short, and a reply waits its turn. @param {Snapshot} before @param {Snapshot} now */
function speakMove(before, now) {
  const { can_move: toMove, outcome } = now.view;
  const passedOn = now.opponent === SAME_DEVICE && now.view.turn !== before.view.turn;
  const status = (toMove || outcome || passedOn) && now.status;
  const story = now.narration.filter((sentence) => !now.status.includes(sentence));
  speakOpenly(sentences(...story, status), { inTurn: lastMover(now) !== before.seat });
}

/** Whose turn it is, unless that is over in a moment, or the focus is there to read it. @param {Game} game */
export function whoseTurn({ state: { snapshot, showing }, screen }) {
  if (computerThinks(snapshot) || document.activeElement?.matches(".status")) return "";
  const begins = showing === "board" && lastMover(snapshot) !== snapshot.seat;
  return sentences(snapshot.status, begins && screen.board.prompt());
}

/** @param {Game} game @param {Schemas["Notice"]} notice of anything but a move */
function tellNotice({ state, screen }, { kind, seat, lines }) {
  const [text, { version, offer, reaction }] = [sentences(...lines), state.snapshot];
  if (kind === "won") {
    sound("won");
    confetti();
    banner(text, portraitOf(state, seat ?? 0), 1800);
  } else if (kind === "lost" || kind === "drawn") {
    sound("lost");
    banner(text, undefined, 1600);
  } else announce(text);
  if (kind === "offer") {
    sound(offer?.kind === "invite" && offer.state === "accepted" ? "score" : "tick");
    screen.update({ offerHeardAt: version });
  } else if (kind === "reaction") {
    sound("tick");
    screen.update({ reaction });
    setTimeout(() => state.reaction === reaction && screen.update({ reaction: null }), REACTION_MS);
  }
}

/** A pause, or an end that no move brought, shows only in the status. @param {Snapshot} before @param {Snapshot} now */
function roomSteppedIn(before, now) {
  const ended = now.view.outcome && now.status !== before.status;
  return now.paused !== before.paused || (now.room && ended && !followsOn(before.view, now.view));
}

/** For someone who cannot see it. A chip that set others moving may be gone. @param {View} view */
function whereItLanded({ events: [{ kind, slots }, ...more] }) {
  const stayed = kind === "dropped" && !more.length && slots;
  return stayed ? msg("It is on row {row}.", { row: stayed[0][1] + 1 }) : "";
}

/** @param {Game} game @param {Snapshot} before @param {Snapshot} now */
async function tellNews(game, before, now) {
  const moved = now.version !== before.version;
  const happened = moved ? [...(await game.screen.describer.inShort(now.narration))] : [];
  if (followsOn(before.view, now.view)) happened.push(whereItLanded(now.view));
  if (game.screen.isLeft()) return;
  if (moved) speakMove(before, now);
  if (roomSteppedIn(before, now)) announce(sentences(...happened, now.status));
  else if (moved || now.stage !== before.stage) announce(sentences(...happened, whoseTurn(game)));
  const news = now.notices.filter(({ id }) => !before.notices.some((told) => told.id === id));
  for (const notice of news) if (notice.kind !== "move") tellNotice(game, notice);
  if (now.view.outcome && news.length && !document.hidden) game.client.markSeen();
  if (now.next && !before.next) goToRematch(game);
}

/** @param {Game} game @param {Snapshot} snapshot @returns {Showing} */
function showingFor(game, snapshot) {
  const { view, stage, seat, room, tally } = snapshot;
  // In a room or a series there is a way on, which is shown beside the board.
  const inSeries = Math.max(...tally.wins, tally.draws) > 0;
  if (stage === "called-off" && !room && !inSeries) return stage;
  if (stage === "invited" && seat !== null) return "lobby";
  if (isChangingHands(game, snapshot)) return "cover";
  return isPlacing(view) && view.can_move ? "placing" : "board";
}

/** What the lobby or the placing of ships needs. @param {Game} game @param {Snapshot} snapshot @param {Showing} showing */
async function fetchedFor({ state, client }, { id, seat, view }, showing) {
  if (showing === "lobby")
    return { invite: state.invite ?? (await client.ask("GET /games/{game_id}/share")) };
  if (view.family !== "battleship" || seat === null) return null;
  const storedAs = `draft.${id}.${seat}`;
  if (view.oceans[seat].placed) keep(storedAs, null);
  if (showing !== "placing") return null;
  return { draft: state.draft ?? (await openDraft(client, view, storedAs)) };
}

/**
 * The one place where the snapshot on show changes.
 * @param {Game} game @param {Snapshot} snapshot
 */
export async function draw(game, snapshot, showing = showingFor(game, snapshot)) {
  const { state, screen } = game;
  const { view, players, status, headline: story } = snapshot;
  const practice = snapshot.practice && !snapshot.mission;
  const fetched = await fetchedFor(game, snapshot, showing);
  if (screen.isLeft()) return;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const moved = snapshot.version !== state.snapshot.version;
  const changed = changeHands(game, snapshot, showing === "cover") || showing !== state.showing;
  const newPhase = changed || !view.outcome !== !state.view.outcome;
  screen.show({
    ...(changed && boardState(snapshot)),
    ...(moved && { hint: null, marks: [], figures: null, unsent: null, nextStep: null }),
    ...{ snapshot, view, players, status, story, practice, discreet: !!snapshot.discreet },
    ...{ showing, draft: null, invite: null, ...fetched },
  });
  if (newPhase || !focused?.offsetParent) game.refocus();
  if (newPhase) attempt(() => lookAhead(game));
}

/** @param {Game} game @param {Snapshot} now */
export async function show(game, now) {
  const { state, screen } = game;
  const before = state.snapshot;
  if (screen.isLeft()) return;
  if (now.version !== before.version) {
    clearToast();
    closeAnswers();
  }
  if (state.showing === "board" && followsOn(before.view, now.view)) {
    if (now.players[lastMover(now) ?? -1]?.computer) await pause(THINKING_MS);
    state.hint = null;
    await screen.animate(now.view).finally(unhurry);
    if (isChangingHands(game, now)) {
      await draw(game, now, "board");
      await sleep(HANDOVER_MS);
    }
  }
  const next = await handedOver(game, now);
  await draw(game, next);
  if (now.version !== before.version) askIfCalled(game);
  await tellNews(game, before, next);
}

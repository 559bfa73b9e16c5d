// Says, sounds and celebrates a game's news. What counts as news is the referee's word.

import { portraitOf } from "../board/player-card.js";
import { followsOn } from "../board/screen.js";
import { SAME_DEVICE } from "../core/catalogue.js";
import { sound } from "../core/sound.js";
import { speakOpenly } from "../core/voice.js";
import { sentences } from "../core/words.js";
import { banner, confetti } from "../ui/celebrate.js";
import { announce } from "../ui/notices.js";

/** @typedef {Schemas["Notice"]} Notice */

/** @param {Snapshot} snapshot @returns {number | undefined} */
export const lastMover = ({ view }) => view.events[0]?.seat;

/** @param {Snapshot} before @param {Snapshot} now */
export const newsSince = (before, now) =>
  now.notices.filter(({ id }) => !before.notices.some((told) => told.id === id));

/**
 * What the headline tells: the last move, after whatever the player has had no time to read.
 * @param {string[]} told so far @param {Snapshot} before @param {Snapshot} now
 */
export function storyAfter(told, before, now) {
  if (now.view.outcome) return [];
  if (now.version === before.version) return told;
  const mover = lastMover(now);
  const theirs = followsOn(before.view, now.view) && mover !== undefined && mover !== before.seat;
  const unread =
    theirs &&
    now.stage !== "placing" &&
    before.stage !== "placing" &&
    (mover === lastMover(before) || (now.players[mover].computer && told.length > 1));
  return [...(unread ? told : []), ...now.narration];
}

/** The player's own move cuts the voice short, and a reply waits its turn. @param {Snapshot} before @param {Snapshot} now */
export function speakMove(before, now) {
  const { can_move: toMove, outcome } = now.view;
  const passedOn = now.opponent === SAME_DEVICE && now.view.turn !== before.view.turn;
  const status = (toMove || outcome || passedOn) && now.status;
  const story = now.narration.filter((sentence) => !now.status.includes(sentence));
  speakOpenly(sentences(...story, status), { inTurn: lastMover(now) !== before.seat });
}

/** @param {Notice} notice of anything but a move @param {Snapshot} snapshot */
export function tellNotice({ kind, seat, lines }, snapshot) {
  const text = sentences(...lines);
  if (kind === "won") {
    sound("won");
    confetti();
    banner(text, portraitOf(snapshot, seat ?? 0), 1800);
  } else if (kind === "lost" || kind === "drawn") {
    sound("lost");
    banner(text, undefined, 1600);
  } else announce(text);
  const joined = snapshot.offer?.kind === "invite" && snapshot.offer.state === "accepted";
  if (kind === "offer" || kind === "reaction") sound(kind === "offer" && joined ? "score" : "tick");
}

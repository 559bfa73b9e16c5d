// From a press on one of the view's targets to its move. Both boards choose this way.

import { sound } from "../core/sound.js";
import { speak } from "../core/voice.js";
import { msg, sentences } from "../core/words.js";
import { announce } from "../ui/notices.js";

/** A tap that follows another within this time and distance is its second half. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [500, 40];

/** A tap that is repeated out of habit comes within this time, on the same square or this near. */
const [HABIT_MS, HABIT_PIXELS] = [2000, 20];

let lastTap = { x: 0, y: 0, at: -Infinity, box: new DOMRect(), repeats: false };
/** A tap that was enough by itself, until something else is pressed. @type {typeof lastTap | null} */
let enough = null;
let byFinger = false;

/** @param {MouseEvent} click */
function isOutOfHabit({ clientX: x, clientY: y, timeStamp, detail: clicks }) {
  if (!enough || !byFinger || !clicks || timeStamp - enough.at > HABIT_MS) return false;
  const { left, right, top, bottom } = enough.box;
  const onTheSquare = left < x && x < right && top < y && y < bottom;
  return onTheSquare || Math.hypot(x - enough.x, y - enough.y) < HABIT_PIXELS;
}

addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), {
  capture: true,
});

// Anywhere, since the first half may have pressed the button that brought the board up.
addEventListener(
  "click",
  // The time is the finger's, because a busy page may hear of the second half much later.
  (click) => {
    if (isOutOfHabit(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else enough = null;
    const { clientX: x, clientY: y, timeStamp: at } = click;
    const away = Math.hypot(x - lastTap.x, y - lastTap.y);
    const repeats = at - lastTap.at < DOUBLE_TAP_MS && away < DOUBLE_TAP_PIXELS;
    const box = /** @type {Element} */ (click.target).getBoundingClientRect();
    lastTap = { x, y, at, box, repeats };
  },
  { capture: true },
);

/** Whether the tap that is being handled only repeats the one before. */
export const isDoubleTap = () => lastTap.repeats;

/**
 * For a board on which one tap is enough. A player who is used to two taps will tap again, and
 * must not press whatever the tap that is being handled brings under their finger.
 */
export const ignoreSecondTap = () => void (enough = lastTap);

/**
 * Answers a press, or gives null if the target is to be played now.
 *
 * A finger aims with one tap and plays with a second. A warning answers the press that would have
 * played, and asks for one more, so that the usual two taps cannot pass it unread.
 * @param {PressReply | null} last @param {Target} target @param {number} spot
 * @param {string | false} tapAgain what to say after a first tap; false if it was not a tap
 * @returns {PressReply | null}
 */
export function replyTo(last, { move, refusal, warning }, spot, tapAgain) {
  const second = last?.spot === spot && last.move === move;
  if (refusal) return said({ spot, move: null, text: refusal, tone: "refusal" });
  if (tapAgain && !second) return said({ spot, move, text: tapAgain });
  if (!warning || (second && last.tone === "warning")) return null;
  const text = sentences(warning, msg("Pick it again if you are sure."));
  return said({ spot, move, text, tone: "warning" });
}

/** @param {PressReply} reply */
function said(reply) {
  announce(reply.text);
  if (reply.tone) {
    sound("refuse");
    speak(reply.text);
  }
  return reply;
}

/** A reply stands for as long as the cursor stays. @param {PressReply | null} reply @param {number} spot */
export const standingAt = (reply, spot) => (reply?.spot === spot ? reply : null);

/**
 * Which of the view's choices would play a move, and where: at the cursor if it can be.
 * @param {BoardState} state @param {string} move @returns {Aim | null}
 */
export function findMove({ view, cursor }, move) {
  for (const [choice, { targets }] of view.choices.entries()) {
    const spots = targets.flatMap((target, spot) => (target.move === move ? [spot] : []));
    if (spots.length) return { choice, spot: spots.includes(cursor) ? cursor : spots[0] };
  }
  return null;
}

import { fill, h, mount, part } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { sound } from "../core/sound.js";
import { speak } from "../core/voice.js";

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

let screensLeft = 0;
let noticesShown = 0;

const notice = mount(
  { content: /** @type {import("../core/dom.js").Children[]} */ ([]) },
  ({ content }) =>
    h("div", { id: "notice", role: "status" }, content.length > 0 && h("div", {}, ...content)),
);
part("toast").before(notice.el);

/** Shows a sentence for a moment. @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  fill(part("toast"), note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Shows how some long work is going, over the title of whatever screen is on show.
 * @param {import("../core/dom.js").Children[]} content none takes the notice away
 */
export function showNotice(...content) {
  // Patched, so that a screen reader does not say it again at each step of a progress bar.
  notice.update({ content });
  noticesShown += 1;
}

/** Takes the notice away with its screen, but not before there has been time to read it. */
export function dropNoticeAfterThisScreen() {
  const [shown, readBy] = [noticesShown, Date.now() + TOAST_MS];
  const drop = () => shown === noticesShown && showNotice();
  addEventListener("hashchange", () => setTimeout(drop, readBy - Date.now()), { once: true });
}

export const noticeIsShown = () => notice.el.hasChildNodes();

export const clearToast = () => fill(part("toast"));

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = part("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Tells a screen reader and the voice, for narration and the coach.
 * @param {string} text @param {Element} from a part of the screen, which may have been left by now
 */
export function tell(text, from) {
  if (from.closest("[inert]:not(#screen)")) return;
  announce(text);
  speak(text);
}

export const clearAnnouncements = () => fill(part("announcer"));

/** A screen's errors stay behind with it, also those that are still to come. */
export function leaveNoticesBehind() {
  screensLeft += 1;
  clearAnnouncements();
  clearToast();
}

/**
 * Does some work, and tells the player if it is refused. Anything else is a bug, and is thrown on.
 * @template T
 * @param {() => T} work @param {(refusal: Refusal) => void} [explain]
 * @returns {Promise<Awaited<T> | undefined>}
 */
export async function attempt(work, explain = ({ message }) => toast(message)) {
  const begunOn = screensLeft;
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (begunOn === screensLeft) {
      sound("refuse");
      explain(error);
    }
    return undefined;
  }
}

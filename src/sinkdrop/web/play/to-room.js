// The way from a room's game back to the room, which a player is taken once they have seen the end.

import { poll } from "../core/api.js";
import { fill, h, set } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { keepRoom, knownRoom } from "../core/seats.js";
import { msg } from "../core/words.js";
import { openedDialog } from "../ui/dialog.js";
import { button } from "../ui/widgets.js";

const RESULT_SECONDS = 7;

/** @param {Snapshot} first */
export function createWayToRoom({ id, room, seat }) {
  if (!room) return { el: null, draw() {} };
  const go = () => goTo(`#/room/${room}`, { replace: true });
  const el = button(msg("Back to the room"), go, { icon: "back" });
  const count = h("span.badge.count", { "aria-hidden": true });
  let counting = false;

  /** Seconds count only while the result is in sight. */
  function countDown() {
    let left = RESULT_SECONDS;
    counting = true;
    el.append(fill(count, left));
    const stop = poll(async () => {
      if (!el.isConnected || el.closest(".game[inert]")) return stop();
      if (!openedDialog()) fill(count, --left);
      if (!left) go();
    }, 1000);
  }

  return {
    el,
    /** @param {Snapshot} snapshot */
    draw({ view: { outcome } }) {
      const { hosting, playing } = knownRoom(room);
      set(el, { hidden: !outcome && seat !== null && !hosting });
      el.classList.toggle("primary", !!outcome);
      if (seat === null) return;
      if (!outcome && playing !== id) keepRoom(room, { playing: id });
      // An old game, opened from the list of past ones, takes nobody anywhere.
      if (outcome && playing === id && !counting) countDown();
    },
  };
}

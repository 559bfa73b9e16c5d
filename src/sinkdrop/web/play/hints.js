// A hint in steps: what to look for, where, the move, and last what every move is worth.

import { fill, h, set } from "../core/dom.js";
import { msg } from "../core/words.js";
import { tell } from "../ui/notices.js";
import { coachSays, coachThinks, relabel } from "../ui/widgets.js";

/** What the next press gives, by how many steps have been shown. @param {number} shown */
export const nextHintLabel = (shown) =>
  [msg("Hint"), msg("Where?"), msg("Show me"), msg("Compare")][shown] ?? msg("Show me");

/** @param {HintData} hint */
function comparison({ heat, exact }) {
  const told = Object.keys(heat).length
    ? msg("The bigger the patch, the likelier a ship. The numbers are chances in 100.")
    : msg("Here is what each move leads to, if both sides play their best.");
  return [told, " ", !exact && h("small", {}, msg("(An estimate.)"))];
}

/**
 * @param {{ask(): Promise<HintData>, note: HTMLElement, button: HTMLElement,
 *   playfield(): Playfield<any> | undefined}} parts
 */
export function createHints({ ask, note, button, playfield }) {
  /** @type {HintData | null} */
  let hint = null;
  let shown = 0;
  /** Rises with each move, so that a hint for an earlier one is dropped when it arrives. */
  let turn = 0;

  /** @param {HintData} given */
  function show(given) {
    const step = given.steps[shown - 1];
    const figures = Object.keys({ ...given.values, ...given.heat }).length > 0;
    const pointing = shown >= given.steps.length;
    playfield()?.advise?.(step ? (pointing ? { ...given, values: {}, heat: {} } : null) : given);
    playfield()?.mark?.(step?.marks ?? []);
    fill(note, coachSays(step?.text ?? comparison(given)));
    tell(note.textContent ?? "", note);
    if (pointing && !figures) shown -= 1;
    relabel(button, nextHintLabel(shown));
    set(button, { "data-hinting": true, "data-more": !pointing });
  }

  return {
    async next() {
      const asked = turn;
      if (!hint) {
        fill(note, coachThinks());
        const given = await ask().finally(() => fill(note));
        if (asked !== turn) return;
        hint = given;
      }
      shown = shown > hint.steps.length ? hint.steps.length : shown + 1;
      show(hint);
    },

    clear() {
      [hint, shown, turn] = [null, 0, turn + 1];
      fill(note);
      playfield()?.advise?.(null);
      playfield()?.mark?.([]);
      relabel(set(button, { "data-hinting": false, "data-more": false }), nextHintLabel(0));
    },
  };
}

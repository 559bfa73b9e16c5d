// The lines that have been tried on the analysis board, and their list of moves.
// A line or a position is the columns played, as in "4453". The first line is being followed.

import { h } from "../core/dom.js";
import { inContext, msg } from "../core/words.js";
import { button } from "../ui/widgets.js";

const MOST_LINES = 30;

/** Puts first the latest line that begins so, or a new one. @param {string[]} lines @param {string} start */
export function following(lines, start) {
  const line = lines.find((each) => each.startsWith(start)) ?? start;
  return [line, ...lines.filter((each) => !line.startsWith(each))].slice(0, MOST_LINES);
}

/** The other columns that were tried at a move of the first line. @param {string[]} lines @param {number} ply */
function othersAt(lines, ply) {
  const sharing = lines.filter((each) => each.startsWith(lines[0].slice(0, ply)));
  const columns = new Set(sharing.map((each) => each[ply]));
  return [...columns].filter((column) => column && column !== lines[0][ply]).sort();
}

/**
 * The first line's moves, with a way into each variation where it parts.
 * @param {{lines: string[], position: string}} state @param {number} first the seat that began
 * @param {(position: string) => void} goTo
 */
export function moveList({ lines, position }, first, goTo) {
  const [line] = lines;
  /** @param {number} ply @param {string} column */
  function move(ply, column) {
    const reached = line.slice(0, ply) + column;
    const blanks = { number: ply + 1, column };
    const other = column !== line[ply];
    const attributes = {
      key: reached,
      type: "button",
      "aria-label": other
        ? msg("Variation at move {number}: column {column}", blanks)
        : msg("Move {number}: column {column}", blanks),
      "aria-current": reached === position && "step",
      "data-seat": (ply + first) % 2,
      "data-other": other,
      // Back and Forward reach the rest, so the list need not be a long row of tab stops.
      tabindex: other || ply === Math.max(position.length - 1, 0) ? 0 : -1,
      onclick: () => goTo(reached),
    };
    return h("button", attributes, column);
  }
  /** @param {string} label @param {string} icon @param {number} by */
  function step(label, icon, by) {
    const reached = line.slice(0, Math.max(position.length + by, 0));
    const attributes = { "aria-disabled": reached === position || null };
    return button(label, () => goTo(reached), { icon, look: "round", attributes });
  }
  const moves = [...line].flatMap((column, ply) =>
    [column, ...othersAt(lines, ply)].map((each) => move(ply, each)),
  );
  return h(
    "div.stepper",
    {},
    step(inContext("one move", "Back"), "back", -1),
    h("div.moves", { role: "group", "aria-label": msg("Moves") }, moves),
    step(msg("Forward"), "next", 1),
  );
}

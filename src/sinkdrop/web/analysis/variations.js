// The lines that have been tried on the analysis board, their address and their list of moves.
// A line or a position is its moves close together, as in "4453" or "45pop4". The first line is
// being followed.

import { chipName } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { inContext, msg, series } from "../core/words.js";
import { chipPicture, icon } from "../ui/art.js";
import { button } from "../ui/widgets.js";

const MOST_LINES = 30;

/** @param {string} line @returns {string[]} */
export const movesIn = (line) => line.match(/[a-z]*(10|[1-9])/g) ?? [];

/** @param {string} position @param {string[]} moves as the referee spells them */
export const after = (position, ...moves) => position + moves.join("").replaceAll(" ", "");

/** @param {string} line @param {number} count */
export const upTo = (line, count) => movesIn(line).slice(0, count).join("");

/** Column 10 does not begin with column 1. @param {string} line @param {string} start */
export const begins = (line, start) => line.startsWith(start) && line[start.length] !== "0";

/** @param {{rules: string, first: number, lines: string[], position: string}} state */
export function addressOf({ rules, first, lines: [line, ...others], position }) {
  const parts = [
    rules,
    line && `pos=${line}`,
    position !== line && `at=${movesIn(position).length}`,
    first && `first=${first}`,
    ...others.map((each) => `also=${each}`),
  ].filter(Boolean);
  return `#/analysis${parts.length ? "?" : ""}${parts.join("&")}`;
}

/** Puts first the latest line that begins so, or a new one. @param {string[]} lines @param {string} start */
export function following(lines, start) {
  const line = lines.find((each) => begins(each, start)) ?? start;
  return [line, ...lines.filter((each) => !begins(line, each))].slice(0, MOST_LINES);
}

/** The other moves that were tried at a move of the first line. @param {string[][]} lines @param {number} ply */
function othersAt([line, ...others], ply) {
  const sharing = others.filter(
    (each) => String(each.slice(0, ply)) === String(line.slice(0, ply)),
  );
  const moves = new Set(sharing.map((each) => each[ply]));
  return [...moves].filter((move) => move && move !== line[ply]).sort();
}

/**
 * The first line's moves, with a way into each variation where it parts.
 * @param {{lines: string[], position: string, first: number}} state `first` is the seat that began
 * @param {(position: string) => void} goTo
 */
export function moveList({ lines, position, first }, goTo) {
  const [tried, played] = [lines.map(movesIn), movesIn(position).length];
  const [line] = tried;
  /** @param {number} ply @param {string} spelled */
  function move(ply, spelled) {
    const reached = line.slice(0, ply).join("") + spelled;
    const [kind, column] = spelled.split(/(\d+)/);
    const [blanks, seat] = [{ number: ply + 1, column }, (ply + first) % 2];
    const other = spelled !== line[ply];
    const place = other
      ? msg("Variation at move {number}: column {column}", blanks)
      : msg("Move {number}: column {column}", blanks);
    const tool = kind && (kind === "pop" ? msg("Pop out") : chipName(kind));
    const attributes = {
      key: reached,
      type: "button",
      "aria-label": tool ? series([place, tool]) : place,
      "aria-current": reached === position && "step",
      "data-seat": seat,
      "data-other": other,
      // Back and Forward reach the rest, so the list need not be a long row of tab stops.
      tabindex: other || ply === Math.max(played - 1, 0) ? 0 : -1,
      onclick: () => goTo(reached),
    };
    const picture = kind && (kind === "pop" ? icon("down") : chipPicture(seat, kind));
    return h("button", attributes, picture || null, column);
  }
  /** @param {string} label @param {string} arrow @param {number} by */
  function step(label, arrow, by) {
    const reached = upTo(lines[0], Math.max(played + by, 0));
    const attributes = { "aria-disabled": reached === position || null };
    return button(label, () => goTo(reached), { icon: arrow, look: "round", attributes });
  }
  const moves = line.flatMap((spelled, ply) =>
    [spelled, ...othersAt(tried, ply)].map((each) => move(ply, each)),
  );
  return h(
    "div.stepper",
    {},
    step(inContext("one move", "Back"), "back", -1),
    h("div.moves", { role: "group", "aria-label": msg("Moves") }, moves),
    step(msg("Forward"), "next", 1),
  );
}

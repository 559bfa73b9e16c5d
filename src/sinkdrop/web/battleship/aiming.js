// Which power move a square stands for. The legal ones, and what they cover, come with the view.

import { ROWS, columnOf, nameOf, rowOf } from "./squares.js";

/** @typedef {{tip: string, move: (square: number) => string}} Aim */

/** @type {(Aim & {spelling: RegExp})[]} */
const AIMS = [
  {
    spelling: /^power [A-Z]\d+$/,
    tip: "Pick a square",
    move: (square) => `power ${nameOf(square)}`,
  },
  {
    spelling: /^power [A-Z]$/,
    tip: "Pick a row",
    move: (square) => `power ${ROWS[rowOf(square)]}`,
  },
  {
    spelling: /^power \d+$/,
    tip: "Pick a column",
    move: (square) => `power ${columnOf(square) + 1}`,
  },
];

/** The ways that the power can be aimed now: none if it needs no aim. @param {BattleView} view @returns {Aim[]} */
export const aimsIn = (view) =>
  AIMS.filter(({ spelling }) => Object.keys(view.footprints).some((move) => spelling.test(move)));

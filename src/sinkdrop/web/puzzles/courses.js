// Moving through a run of puzzles. The one on show is kept in the address, for a reload.

import { asked } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { today } from "../core/words.js";

/** The puzzle that the address asks for. @param {string} course */
export function posedIn(course) {
  const query = {
    day: today(),
    puzzle: asked().get("id") ?? "",
    after: asked().get("after") ?? "",
  };
  return asPlayer("GET /courses/{course}", { path: { course }, query });
}

/** @param {string} course @param {string} id */
export const pinPuzzle = (course, id) =>
  history.replaceState(null, "", `#/puzzle/${course}?id=${id}`);

/** @param {Schemas["Posed"]} posed */
export const nextAddress = ({ then, puzzle }) =>
  `#/puzzle/${then}${puzzle ? `?after=${puzzle.id}` : ""}`;

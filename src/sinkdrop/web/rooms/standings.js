// Who is in a room, who is ahead, and at the end the podium.

import { h } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { msg, number, plural } from "../core/words.js";
import { avatar, icon } from "../ui/art.js";
import { confetti } from "../ui/celebrate.js";

/** @typedef {Schemas["RoomData"]} Room */
/** @typedef {Schemas["StandingData"]} Standing */

/** A step that fewer stand above has room for more. */
const MOST_ON_THE_PODIUM = 5;

/** @param {number} points */
const pointsText = (points) => plural("{count} point", "{count} points", points);

/** @param {Standing} row */
export const portrait = (row) => h("div", {}, avatar(row.avatar), h("b", {}, row.name));

/** The current player's row, unless they have left. @param {Room} room */
export const ownRow = ({ standings, player }) =>
  standings.find((row) => row.player === player && !row.left);

/** @param {Room} room */
export const roundOf = ({ round, rounds, over }) =>
  round > 0 && !over && msg("Round {round} of {rounds}", { round, rounds: rounds ?? round });

/** Says why two on the same points have different places, if any have. @param {Room} room */
export const tieBreakIn = ({ standings: rows }) =>
  rows.some(
    ({ points, rank }, at) => points === rows[at + 1]?.points && rank < rows[at + 1].rank,
  ) && msg("On the same points, whoever met or beat stronger players is ahead.");

/** @param {Room} room @param {Standing[]} [rows] */
export function ranking({ begun, player: own, standings }, rows = standings) {
  const lines = rows.map(({ player, rank, name, avatar: picture, points, left }) =>
    h(
      "li",
      { key: player, "data-own": player === own, "data-left": left },
      begun && h("span.rank", {}, number(rank)),
      [avatar(picture), h("b", {}, name)],
      (player === own || left) && h("small", {}, left ? msg("left") : msg("You")),
      begun &&
        h(
          "span.points",
          {},
          h("span", { "aria-hidden": true }, number(points)),
          h("span.unseen", {}, pointsText(points)),
        ),
    ),
  );
  return h("ol.ranking", {}, lines);
}

/** @param {Standing[]} sharing those of one rank */
function step(sharing) {
  const [{ rank, points }] = sharing;
  const people = sharing.slice(0, MOST_ON_THE_PODIUM - (rank - 1)).map(portrait);
  const more = sharing.length - people.length;
  return h(
    "li",
    { key: rank, "data-rank": rank, "--people": people.length },
    rank === 1 && icon("trophy"),
    h("div.people", {}, people),
    more > 0 && h("p", {}, plural("and {count} more", "and {count} more", more)),
    h("div.step", {}, h("b", {}, number(rank)), h("span", {}, pointsText(points))),
  );
}

/** @param {Room} room */
const hasPodium = ({ over, standings }) => over && standings.some(({ points }) => points > 0);

/** It has no step for someone who never played, or who left with nothing. @param {Room} room */
export function podium(room) {
  const tookPart = room.standings.filter(({ points, lost, left }) => points || (lost && !left));
  const steps = [1, 2, 3].map((place) => tookPart.filter(({ rank }) => rank === place));
  return h("ol.podium", {}, hasPodium(room) && steps.filter((each) => each.length).map(step));
}

/** Cheers when the podium first appears. @param {Room} room @param {Room} [before] */
export function cheer(room, before) {
  if (!hasPodium(room) || (before && hasPodium(before))) return;
  sound("won");
  confetti();
}

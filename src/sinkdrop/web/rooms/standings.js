// Who is in a room, who is ahead, and at the end the podium.

import { h } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { inContext, msg, number, plural, sentences, timeOfDay } from "../core/words.js";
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

/** The round, and how long is left. @param {Room} room */
export function progress({ round, rounds, over, time }) {
  const facts = [
    round > 0 && !over && msg("Round {round} of {rounds}", { round, rounds: rounds ?? round }),
    time?.text,
    time?.ends_at && msg("Finishes at {time}", { time: timeOfDay(time.ends_at) }),
  ];
  return facts.flatMap((fact) => (fact ? h("span", {}, fact) : []));
}

/** @param {Standing} row */
export const absenceOf = ({ attendance }) =>
  ({
    here: "",
    "on-break": inContext("a player in a room", "on a break"),
    left: inContext("a player in a room", "left"),
    removed: inContext("a player in a room", "removed"),
  })[attendance];

/** Says why two on the same points have different places, if any have. @param {Room} room */
const tieBreakIn = ({ standings: rows }) =>
  rows.some(
    ({ points, rank }, at) => points === rows[at + 1]?.points && rank < rows[at + 1].rank,
  ) && msg("On the same points, whoever met or beat stronger players is ahead.");

/** With a time limit, a round may have several games. @param {Room} room */
const whenPointsCome = ({ minutes, round, over }) =>
  !!minutes && round > 0 && !over && msg("A pair's point appears when their round is over.");

/** What a reader of the standings might wonder at. @param {Room} room */
export const noteOn = (room) => sentences(whenPointsCome(room), tieBreakIn(room));

/** @param {Room} room @param {Standing[]} [rows] */
export function ranking({ begun, over, player: own, standings }, rows = standings) {
  const lines = rows.map((row) => {
    const { player, rank, name, avatar: picture, points, left } = row;
    const note = ((left || !over) && absenceOf(row)) || (player === own && msg("You"));
    return h(
      "li",
      { key: player, "data-own": player === own, "data-left": left },
      begun && h("span.rank", {}, number(rank)),
      [avatar(picture), h("b", {}, name)],
      note && h("small", {}, note),
      begun &&
        h(
          "span.points",
          {},
          h("span", { "aria-hidden": true }, number(points)),
          h("span.unseen", {}, pointsText(points)),
        ),
    );
  });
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
const hasPodium = ({ podium: placed }) => placed.some(({ points }) => points > 0);

/** @param {Room} room */
export function podium(room) {
  const steps = [1, 2, 3].map((place) => room.podium.filter(({ rank }) => rank === place));
  return h("ol.podium", {}, hasPodium(room) && steps.filter((each) => each.length).map(step));
}

/** Cheers when the podium first appears. @param {Room} room @param {Room} [before] */
export function cheer(room, before) {
  if (!hasPodium(room) || (before && hasPodium(before))) return;
  sound("won");
  confetti();
}

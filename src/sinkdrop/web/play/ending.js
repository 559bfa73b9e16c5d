// After a game: the tally, the stars, and the ways on to a rematch, a review or the room.

import { poll } from "../core/api.js";
import { h } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { keepRoom, knownRoom, startGame, startMission } from "../core/seats.js";
import { msg, plural } from "../core/words.js";
import { face, threeStars } from "../ui/art.js";
import { openedDialog } from "../ui/dialog.js";
import { button, link } from "../ui/widgets.js";

/** @typedef {import("./game.js").Game} Game */

const RESULT_SECONDS = 7;

/** @param {string} room */
const goToRoom = (room) => goTo(`#/room/${room}`, { replace: true });

/** @param {Game} game */
export const goToRematch = ({ state, route }) =>
  goTo(`#/${route}/${state.snapshot.next}`, { replace: route === "watch" });

/**
 * Notes a room's game as the one to come back from. Once a game is over, it asks for the stars and
 * the next opponent, or counts down to the room.
 * @param {Game} game
 */
export async function lookAhead({ state, screen, client }) {
  const { id, seat, players, next, room, view } = state.snapshot;
  if (seat === null) return;
  if (!view.outcome) return void (room && keepRoom(room, { playing: id }));
  if (players.some(({ computer }) => computer) && !next)
    screen.update({ nextStep: await client.ask("GET /games/{game_id}/next-step") });
  // An old game, opened from the list of past ones, takes nobody anywhere.
  if (!room || knownRoom(room).playing !== id || state.secondsToRoom !== null) return;
  screen.update({ secondsToRoom: RESULT_SECONDS });
  const stop = poll(async () => {
    if (screen.isLeft()) return stop();
    if (!openedDialog()) screen.update({ secondsToRoom: Number(state.secondsToRoom) - 1 });
    if (!state.secondsToRoom) goToRoom(room);
  }, 1000);
}

/** A mission's stars; or else the score of the series so far, and the stars won. @param {Snapshot} snapshot @param {Schemas["Reward"] | null} [reward] */
export function tally({ tally: { wins, points, draws }, players, view, mission }, reward) {
  if (mission) return h("div.tally.earned", {}, threeStars(mission), h("b", {}, mission.text));
  const [first, second] = players.map(({ label }) => h("span", {}, label));
  const score = msg("{first} – {second}", { first: wins[0], second: wins[1] });
  const about =
    view.family === "connect4"
      ? msg("Points: {first} – {second}", { first: points[0], second: points[1] })
      : msg("Wins in this series");
  const drawn = draws > 0 && plural("{count} draw", "{count} draws", draws);
  const earned =
    reward?.stars === null
      ? h("small", {}, reward.text)
      : reward && threeStars({ stars: reward.stars, stars_text: reward.text });
  return h(
    "div.tally",
    {},
    h("p", {}, first, h("b", {}, score), second),
    h("div", {}, h("small", {}, [about, drawn].filter(Boolean).join(" · ")), earned),
  );
}

/** The likeliest choice comes first. @param {Schemas["MissionStanding"]} mission */
function afterMission({ key, stars }) {
  const again = button(msg("Try again"), () => startMission(key), {
    icon: "rotate",
    look: stars ? "" : "primary",
  });
  return stars
    ? [link(msg("Sail on"), "#/voyage/next", { icon: "next", look: "primary" }), again]
    : [again, link(msg("Map"), "#/voyage", { icon: "map" })];
}

/** The buttons that lead away from this game. @param {Game} game */
export function waysOn(game) {
  const { state, client } = game;
  const { id, seat, room, next, stage, can, view, mission } = state.snapshot;
  const rival = state.nextStep?.opponent;
  const count =
    state.secondsToRoom !== null &&
    h("span.badge.count", { "aria-hidden": true }, state.secondsToRoom);
  const toRoom = button(msg("Back to the room"), () => room && goToRoom(room), {
    icon: "back",
    look: view.outcome ? "primary" : "",
  });
  if (count) toRoom.append(count);
  const rematch = () => client.send("POST /games/{game_id}/rematch");
  const again = mission
    ? afterMission(mission)
    : [button(msg("Rematch"), rematch, { icon: "rotate", look: "primary" })];
  return [
    room && (view.outcome || seat === null || knownRoom(room).hosting) && toRoom,
    ...(can.includes("rematch") && !can.includes("accept") ? again : []),
    !next &&
      rival?.changed &&
      button(rival.label, () => startGame(rival.game), {
        picture: face(rival.game.opponent ?? ""),
        look: "next-step",
      }),
    next && button(msg("Next game"), () => goToRematch(game), { icon: "next", look: "primary" }),
    stage === "over" &&
      link(msg("Review"), `#/review/${id}${seat === null ? "?watching" : ""}`, { icon: "chart" }),
  ];
}

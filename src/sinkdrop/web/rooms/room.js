// A room, as its host or a player sees it. A player is taken from here to each of their games.

import { h, mount } from "../core/dom.js";
import { asPlayer } from "../core/players.js";
import { keepRoom, knownRoom, startGame } from "../core/seats.js";
import { msg } from "../core/words.js";
import { settingsButton } from "../players/settings.js";
import { openHowTo } from "../setup/howto.js";
import { termsOf, timeRules } from "../setup/rules.js";
import { openedDialog } from "../ui/dialog.js";
import { codeCard, linksTo } from "../ui/invites.js";
import { badges, bar, button, folded, link, reconnecting } from "../ui/widgets.js";
import { leaveButton, setBreak } from "./attendance.js";
import { RoomClient } from "./client.js";
import { bigScreenOf, gameLists, nextAction, openManage } from "./host.js";
import { cheer, noteOn, ownRow, podium, portrait, progress, ranking } from "./standings.js";
import { goToGame, noteWaiting } from "./summons.js";

/** @typedef {Schemas["RoomData"]} Room */
/** @typedef {{room: Room, links: Schemas["CodeLinks"] | null, reached: boolean}} State */

/** @param {string} id @returns {Promise<Page>} */
export async function open(id) {
  const client = new RoomClient(id);
  const first = await client.enter();
  const links = first.invite ? await linksTo(first.invite) : null;
  /** @type {State} */
  const state = { room: first, links, reached: true };
  const { el, update } = mount(state, () => render(state, client));

  /** Says whether the player has gone to a game. @param {Room} room */
  function followGame(room) {
    const { playing } = knownRoom(id);
    if (playing && !room.game) keepRoom(id, { playing: null });
    // A host who plays may step out of their game to look after the room.
    const due = room.game && !(room.is_host && (playing === room.game || openedDialog()));
    if (due) goToGame(room);
    return due;
  }

  const stop = client.follow(({ room = state.room, reached }) => {
    if (room.attendance !== state.room.attendance) noteWaiting(room);
    if (reached && followGame(room)) return;
    cheer(room, state.room);
    update({ room, reached });
  });
  noteWaiting(first);
  const enter = () => followGame(first) || cheer(first);
  return { el, title: first.title, room: id, enter, leave: stop };
}

/** @param {State} state @param {RoomClient} client */
function render({ room, links, reached }, client) {
  const invite =
    !room.over &&
    !room.locked &&
    links &&
    folded(
      msg("Invite players"),
      { key: room.begun, class: "card", open: !room.begun },
      codeCard(links),
    );
  const rules =
    !room.over &&
    room.time_rules.length > 0 &&
    folded(
      msg("How the time works"),
      { key: `time ${room.begun}`, class: "card", open: !room.begun },
      timeRules(room),
    );
  const own = [now(room, client), invite, rules, tools(room, links, client)];
  const table = h(
    "section.card",
    { hidden: !room.standings.length },
    h("h2", {}, room.begun ? msg("Standings") : msg("Who is here")),
    ranking(room),
    h("small", {}, noteOn(room)),
  );
  return h(
    "div.menu.room",
    {},
    bar(room.title, settingsButton("language")),
    reconnecting(reached),
    h("div.halves", {}, h("div", {}, own, room.is_host && gameLists(client, room)), table),
  );
}

/** What is going on, and what to do about it. @param {Room} room @param {RoomClient} client */
function now(room, client) {
  const own = ownRow(room);
  const facts = [room.locked ? msg("Locked") : [], room.begun ? [] : termsOf(room)].flat();
  const play = { icon: "play", look: "primary" };
  return h(
    "section.card.centred",
    {},
    podium(room),
    own && !room.over && h("div.you", {}, portrait(own)),
    h("h2", { "aria-live": "polite" }, room.status),
    h("p.room-progress", {}, progress(room)),
    h("p", {}, room.forecast),
    h("p", {}, adviceIn(room)),
    !room.over && badges(facts),
    room.game ? button(msg("Your game"), () => goToGame(room), play) : meanwhile(room, client),
    nextAction(client, room),
  );
}

/** What a player who has no game can do. @param {Room} room @param {RoomClient} client */
function meanwhile({ over, attendance, spare, rules, is_host: isHost }, client) {
  if (over || !attendance || attendance === "removed") return null;
  const go = { icon: "play", look: "primary" };
  if (attendance !== "here") return button(msg("I am back"), () => setBreak(client, false), go);
  async function playTheComputer() {
    const { suggested } = await asPlayer("GET /ladders/{game}", { path: { game: rules.game } });
    await startGame({ ...rules, opponent: suggested });
  }
  return h(
    "div.row",
    {},
    spare && button(msg("Play the computer"), playTheComputer, go),
    !isHost && link(msg("Do a puzzle"), "#/puzzles", { icon: "hint" }),
  );
}

/** @param {Room} room */
function adviceIn(room) {
  if (room.over || room.is_host) return false;
  if (room.attendance === "here") return msg("Your next game opens by itself, even in a puzzle.");
  if (room.player !== null) return false;
  const { joined, player: token } = knownRoom(room.id);
  return joined || token
    ? msg("The host has moved you to another device.")
    : msg("You are watching. Ask the host for the code to play.");
}

/** @param {Room} room @param {State["links"]} links @param {RoomClient} client */
function tools(room, links, client) {
  const rules = { game: room.rules.game, options: room.rules.options ?? {} };
  const playing = !room.over && !!ownRow(room);
  return h(
    "div.row",
    {},
    links && [
      link(msg("Big screen"), bigScreenOf(room), { icon: "eye", attributes: { target: "_blank" } }),
      button(msg("Manage"), () => openManage(client, room, links), { icon: "settings" }),
    ],
    (playing || (!room.over && !room.is_host)) &&
      button(msg("How to play"), () => openHowTo(rules), { icon: "help" }),
    playing &&
      room.attendance === "here" &&
      button(msg("Take a break"), () => setBreak(client, true), { icon: "pause" }),
    playing && leaveButton(client),
  );
}

// What a room's host can do: the next step, rulings on games, and the dialogs behind Manage.

import { h, mount } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { forgetRoom } from "../core/seats.js";
import { msg, number } from "../core/words.js";
import { avatar } from "../ui/art.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { codeCard, copyable, linksTo } from "../ui/invites.js";
import { attempt } from "../ui/notices.js";
import { button, choices, folded, form, link, nameField, preferred } from "../ui/widgets.js";
import { absenceOf, ownRow } from "./standings.js";

/** @typedef {import("./client.js").RoomClient} RoomClient */
/** @typedef {Schemas["RoomData"]} Room */

const MINUTES_A_STEP = 5;

/** With the code in it, so that another computer can show that too. @param {Room} room */
export const bigScreenOf = ({ id, invite }) => `#/screen/${id}${invite ? `?code=${invite}` : ""}`;

/** @param {RoomClient} client */
function resultsButton(client) {
  async function save() {
    const file = await client.ask("GET /rooms/{room_id}/spreadsheet");
    download(new Blob([file]), "results", "xlsx");
  }
  return button(msg("Download results"), save, { icon: "download" });
}

/** @param {RoomClient} client @param {string} label */
function finishButton(client, label) {
  const warning = msg("Everyone sees the podium. Games that are not over count for nobody.");
  const finish = () => client.send("POST /rooms/{room_id}/finish");
  const ask = () => askFirst(msg("Finish the room?"), warning, msg("Finish"), finish);
  return button(label, ask, { icon: "flag" });
}

/** The one thing for the host to do next. @param {RoomClient} client @param {Room} room */
export function nextAction(client, { due }) {
  const start = () => client.send("POST /rooms/{room_id}/rounds");
  const resume = () => client.send("POST /rooms/{room_id}/switches", { body: { paused: false } });
  const go = { icon: "play", look: "primary" };
  const actions = {
    start: button(msg("Start"), start, go),
    "next-round": button(msg("Start the next round"), start, go),
    resume: button(msg("Carry on"), resume, go),
    finish: finishButton(client, msg("Finish")),
    results: resultsButton(client),
  };
  return due && h("div.next-action", { key: due }, preferred(actions[due]));
}

/** The games being played, to watch or settle, and those that are over. @param {RoomClient} client @param {Room} room */
export function gameLists(client, { games, results }) {
  const running = games.map((game) => {
    const about = msg("The game ends now, with the result that you choose.");
    const route = "POST /rooms/{room_id}/games/{game_id}";
    const settle = () => askWhoWins(client, route, game, msg("Settle this game"), about);
    const away = game.present.map((present) => !present && msg("away"));
    return pair(game, away, button(msg("Settle"), settle));
  });
  const finished = results.map((game) => {
    const about = msg("The standings change. Games that have been paired stay as they are.");
    const route = "POST /rooms/{room_id}/games/{game_id}/result";
    const correct = () => askWhoWins(client, route, game, msg("Change this result"), about);
    return pair(game, game.points.map(number), button(msg("Change"), correct));
  });
  return [
    running.length > 0 &&
      h("section.card.running", {}, h("h2", {}, msg("Being played")), h("ul.pairs", {}, running)),
    finished.length > 0 &&
      folded(msg("Finished games"), { class: "card finished" }, h("ul.pairs", {}, finished)),
  ];
}

/** @param {{id: string, names: string[], unplayed?: boolean}} game @param {(string | false)[]} badges by seat @param {Element} press */
function pair({ id, names, unplayed }, badges, press) {
  const lines = names.map((name, seat) =>
    h("p", {}, h("b", {}, name), badges[seat] && h("span.badge", {}, badges[seat])),
  );
  const watch = link(msg("Watch"), `#/watch/${id}`, { icon: "eye", look: "round" });
  return h("li", { key: id }, h("div", {}, lines), !unplayed && watch, press);
}

/**
 * @param {RoomClient} client @param {`POST /rooms/{room_id}/games/{game_id}${"" | "/result"}`} route
 * @param {{id: string, names: string[]}} game @param {string} title @param {string} about
 */
function askWhoWins(client, route, { id, names }, title, about) {
  /** @param {number | null} winner */
  const rule = (winner) => () => {
    closeDialog();
    return client.send(route, { path: { game_id: id }, body: { winner } });
  };
  const rulings = [
    ...names.map((name, seat) => button(msg("{name} wins", { name }), rule(seat))),
    button(msg("A draw"), rule(null)),
    preferred(button(msg("Cancel"), closeDialog)),
  ];
  openDialog(title, [h("p", {}, about), h("div.stack", {}, rulings)], { look: "narrow" });
}

/** @param {RoomClient} client @param {Room} room @param {Schemas["CodeLinks"]} links */
export function openManage(client, room, links) {
  const share = () =>
    openDialog(msg("Links"), [
      copyable(msg("Invite link"), links.link),
      copyable(msg("Link for a big screen"), `${links.site}/${bigScreenOf(room)}`),
    ]);
  async function erase() {
    await client.ask("DELETE /rooms/{room_id}");
    forgetRoom(client.id);
    goTo("#/", { replace: true, saying: msg("The room is deleted.") });
  }
  const warning = msg("Its names, games and results are erased for everyone.");
  const askToDelete = () => askFirst(msg("Delete the room?"), warning, msg("Delete"), erase);
  const more = [
    button(msg("Players"), () => openPlayers(client), { icon: "react" }),
    button(msg("Links"), share, { icon: "link" }),
    !room.over &&
      !ownRow(room) &&
      link(msg("Play too"), `#/join/${links.invite}`, { icon: "play" }),
    resultsButton(client),
    !room.over && finishButton(client, msg("Finish the room")),
    button(msg("Delete the room"), askToDelete, { icon: "bin" }),
  ];
  const body = [switches(client, room), h("div.stack", {}, more)];
  openDialog(msg("Manage the room"), body, { look: "managing" });
}

/** A switch that is refused goes back. @param {RoomClient} client @param {Room} room */
function switches(client, room) {
  const state = { ...room };
  /** @param {"locked" | "paused" | "generated_names"} name @param {string} legend @param {string[]} labels off and on */
  function toggle(name, legend, ...labels) {
    const options = labels.map((label, at) => ({ value: !!at, label }));
    return choices(legend, options, state[name], (value) => change({ [name]: value }));
  }
  /** @param {Schemas["RoomSwitches"]} body */
  async function change(body) {
    await attempt(async () => {
      await client.send("POST /rooms/{room_id}/switches", { body });
      Object.assign(state, body);
    });
    update();
  }
  function timeLimit() {
    const minutes = state.minutes ?? 0;
    /** @param {string} label @param {number} to */
    const step = (label, to) =>
      button(label, () => change({ minutes: to }), { attributes: { disabled: to < 1 } });
    const by = { minutes: MINUTES_A_STEP };
    return h(
      "fieldset.pills",
      {},
      h("legend", { "aria-live": "polite" }, msg("Time limit: {minutes} min", { minutes })),
      h(
        "div",
        {},
        step(msg("{minutes} min less", by), minutes - MINUTES_A_STEP),
        step(msg("{minutes} min more", by), minutes + MINUTES_A_STEP),
      ),
    );
  }
  const { el, update } = mount(state, ({ over }) =>
    h(
      "div.sections",
      {},
      !over && toggle("locked", msg("New players"), msg("May join"), msg("Locked out")),
      !over && toggle("paused", msg("Games and clocks"), msg("Running"), msg("Paused")),
      !over && room.minutes && timeLimit(),
      toggle("generated_names", msg("Names"), msg("Their own"), msg("Animals only")),
    ),
  );
  return el;
}

/** @param {RoomClient} client */
async function openPlayers(client) {
  const { standings, over } = await client.look();
  const byName = standings.sort((one, other) => one.name.localeCompare(other.name));
  const buttons = byName.map((row) =>
    button([row.name, " ", h("small", {}, absenceOf(row))], () => openPlayer(client, row, over), {
      key: String(row.player),
      picture: avatar(row.avatar),
    }),
  );
  const nobody = h("p", {}, msg("Nobody has joined yet."));
  openDialog(msg("Players"), buttons.length ? h("div.players", {}, buttons) : nobody);
}

/** @param {RoomClient} client @param {Schemas["StandingData"]} row @param {boolean} over */
function openPlayer(client, { player, name, attendance, left }, over) {
  const [path, body] = [{ player }, { nickname: name }];

  async function rename() {
    await client.send("POST /rooms/{room_id}/players/{player}", { path, body });
    closeDialog();
  }

  async function move() {
    const { invite } = await client.ask("POST /rooms/{room_id}/players/{player}/transfer", {
      path,
    });
    const about = msg("This code works once. {name} keeps their points and their game.", { name });
    const parts = [h("p", {}, about), codeCard(await linksTo(invite))];
    openDialog(msg("Move to another device"), parts, { look: "moving" });
  }

  const remove = () =>
    askFirst(
      msg("Remove {name}?", { name }),
      msg("They lose any game that they are playing. Lock the room to keep them out."),
      msg("Remove"),
      () => client.send("DELETE /rooms/{room_id}/players/{player}", { path }),
    );
  const resting = attendance === "on-break";
  async function switchBreak() {
    const asked = { path, body: { on_break: !resting } };
    await client.send("POST /rooms/{room_id}/players/{player}/break", asked);
    closeDialog();
  }
  const more = [
    !over &&
      !left &&
      button(resting ? msg("End their break") : msg("Give them a break"), switchBreak, {
        icon: resting ? "play" : "pause",
      }),
    !over && button(msg("Move to another device"), move, { icon: "swap" }),
    attendance !== "removed" && button(msg("Remove"), remove, { icon: "bin" }),
  ];
  const nickname = nameField(msg("Name"), "nickname", name, (to) => (body.nickname = to), {});
  const renaming = form(button(msg("Rename"), rename), nickname);
  openDialog(name, [renaming, h("div.stack", {}, more)], { look: "narrow" });
}

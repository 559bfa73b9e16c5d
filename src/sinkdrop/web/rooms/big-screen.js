// A room on a projector. Nobody scrolls it, so what does not fit is shown a page at a time.

import { gameNamed } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { asked } from "../core/navigation.js";
import { ignoreRefusal } from "../core/refusal.js";
import { msg } from "../core/words.js";
import { languageButton } from "../players/settings.js";
import { timeRules } from "../setup/rules.js";
import { codeCard, linksTo } from "../ui/invites.js";
import { link, reconnecting } from "../ui/widgets.js";
import { liveBoard } from "./boards.js";
import { RoomClient } from "./client.js";
import { nextAction } from "./host.js";
import { cheer, noteOn, podium, progress, ranking } from "./standings.js";

/** @typedef {{room: Schemas["RoomData"], links?: Schemas["CodeLinks"] | void, reached: boolean}} State */

const PAGE_MS = 10_000;
const ROWS_A_PAGE = 32;
const ROWS_A_COLUMN = 11;
const LEAST_ROWS = 7;

/**
 * The page that is due now, of as few even pages as hold them all.
 * @template T
 * @param {T[]} items @param {number} most
 */
function pageOf(items, most) {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const [size, at] = [Math.ceil(items.length / pages), Math.floor(Date.now() / PAGE_MS) % pages];
  return items.slice(at * size, (at + 1) * size);
}

/** @param {Schemas["RoomData"]} room */
function phaseOf(room) {
  if (room.over) return "podium";
  if (room.games.length) return "playing";
  return room.begun ? "between" : "joining";
}

/** @param {string} id @returns {Promise<Page>} */
export async function open(id) {
  const client = new RoomClient(id, true);
  const first = await client.enter();
  const invite = first.invite ?? asked().get("code");
  /** @type {State} */
  const state = { room: first, reached: true };
  if (invite) state.links = await linksTo(invite).catch(ignoreRefusal);
  const { el, update } = mount(state, () => render(state, client));
  const stop = client.follow(({ room = state.room, reached }) => {
    cheer(room, state.room);
    update({ room, reached });
  });
  return { el, title: first.title, room: id, enter: () => cheer(first), leave: stop };
}

/** @param {State} state @param {RoomClient} client */
function render({ room, links, reached }, client) {
  const phase = phaseOf(room);
  const atSea = gameNamed(room.rules.game).family === "battleship";
  const [rows, games] = [pageOf(room.standings, ROWS_A_PAGE), pageOf(room.games, atSea ? 2 : 6)];
  const columns =
    Math.min(phase === "between" ? 3 : 2, Math.ceil(rows.length / ROWS_A_COLUMN)) || 1;
  const grid = {
    "--columns": columns,
    "--rows": Math.max(LEAST_ROWS, Math.ceil(rows.length / columns)),
  };
  const titles = h(
    "div.titles",
    {},
    h("h1", {}, room.title),
    h("p.room-progress", {}, progress(room)),
    h("p", { role: "status" }, room.status),
    h("small", {}, noteOn(room)),
  );
  const back = link(msg("Back to the room"), `#/room/${room.id}`, { icon: "back", look: "round" });
  return h(
    "div.big-screen",
    { "data-phase": phase },
    h(
      "header.bar",
      {},
      back,
      languageButton(),
      titles,
      reconnecting(reached),
      nextAction(client, room),
    ),
    h("div.door", { hidden: !links || room.locked || room.over }, links ? codeCard(links) : null),
    h(
      "ul.boards",
      { "--across": atSea ? 1 : Math.ceil(Math.sqrt(games.length)) },
      games.map(liveBoard),
    ),
    podium(room),
    h("div.table", grid, ranking(room, rows)),
    phase === "joining" && timeRules(room),
  );
}

// My games: the current player's games and win record.

import { request } from "../core/api.js";
import { catalogue, gameNamed } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { goTo, reopen } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { Refusal, refusedAs } from "../core/refusal.js";
import { keep } from "../core/storage.js";
import { msg } from "../core/words.js";
import { gameLink } from "../home/game-list.js";
import { face } from "../ui/art.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { fileButton } from "../ui/files.js";
import { focusFirst } from "../ui/focus.js";
import { bar, button, link } from "../ui/widgets.js";
import { openBackup } from "./backup.js";

/** @param {Schemas["RecordLine"][]} results */
function winRecord(results) {
  const head = [msg("Game"), msg("Won"), msg("Lost"), msg("Drawn")].map((label) =>
    h("th", { scope: "col" }, label),
  );
  const rows = results.map(({ game, against, won, lost, drawn }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, gameNamed(game).title, " ", h("small", {}, against)),
      [won, lost, drawn].map((count) => h("td", {}, count)),
    ),
  );
  return h(
    "section.card",
    {},
    h("h2", {}, msg("Wins and losses")),
    h("table.figures", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

async function showRatings() {
  const { lines, about } = await asPlayer("GET /ratings");
  const list = lines.map((line) => h("b", {}, line));
  const none = msg("You have no rating yet.");
  openDialog(msg("My ratings"), h("div.stack", {}, lines.length ? list : none, h("p", {}, about)), {
    look: "narrow",
  });
}

/** @param {File} backup */
const offerToOpen = (backup) =>
  askFirst(
    msg("This is a backup"),
    msg("One file holds every player, game and star. Opening one only adds to what is here."),
    msg("Open a backup"),
    () => openBackup(backup).then(() => location.hash === "#/history" && reopen()),
  );

/** Checks a record, and keeps its bytes as they are for the replay screen. @param {File} file */
async function openRecord(file) {
  // Most backups are too large to be sent as a record, so the page looks for itself.
  if ((await file.slice(0, 100).text()).includes("sinkdrop-backup")) return offerToOpen(file);
  const largest = catalogue.limits.record;
  if (file.size > largest)
    throw new Refusal(
      msg("A record is at most {size} KB. This file is larger.", { size: largest / 1024 }),
      "too-large",
    );
  try {
    await request("POST /replay", { body: file });
  } catch (error) {
    if (refusedAs(error, "is-a-backup")) return offerToOpen(file);
    throw error;
  }
  keep("record", [...new Uint8Array(await file.arrayBuffer())]);
  return goTo("#/replay");
}

/** @param {ListedGame[]} earlier those on show, which the next ones are added to */
async function listing(earlier) {
  const next = await asPlayer("GET /games", { query: { offset: earlier.length } });
  return { ...next, games: [...earlier, ...next.games] };
}

/** @returns {Promise<Page>} */
export async function open() {
  /** @param {ListedGame} game */
  function row(game) {
    async function erase() {
      await asPlayer("DELETE /games/{game_id}", { path: { game_id: game.id } });
      update(await listing([]));
      focusFirst(el);
    }
    const ask = () => askFirst(msg("Delete this game?"), game.if_deleted, msg("Delete"), erase);
    const replay = link(msg("Replay"), `#/replay/${game.id}`, { icon: "play", look: "round" });
    return h(
      "li",
      { key: game.id },
      [gameLink(game), game.over && !game.damaged && replay],
      button(msg("Delete"), ask, { icon: "bin", look: "round" }),
    );
  }

  /** @param {ListedGame[]} games @returns {Promise<void>} */
  const showMore = async (games) => update(await listing(games));
  const empty = () =>
    h("div.card.centred", {}, face("easy"), h("p", {}, msg("No games yet. Go and make a splash!")));
  const { el, update } = mount(await listing([]), ({ games, record, more }) =>
    h(
      "div.menu.slim",
      {},
      bar(msg("My games")),
      record.length > 0 && winRecord(record),
      games.length ? h("ul.past", {}, games.map(row)) : empty(),
      more && button(msg("Show more"), () => showMore(games)),
      h(
        "div.row",
        {},
        fileButton(msg("Open a record"), openRecord),
        link(msg("My habits"), "#/habits", { icon: "eye" }),
        button(msg("My ratings"), showRatings, { icon: "chart" }),
      ),
    ),
  );
  return { el, title: msg("My games") };
}

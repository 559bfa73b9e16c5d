// The first screen: who is playing, the four games, what is waiting, and the voyage's next stop.

import { poll } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { sleep } from "../core/motion.js";
import { reopen } from "../core/navigation.js";
import {
  asPlayer,
  choosePlayer,
  current,
  followPlayers,
  loadPlayers,
  namedPlayers,
} from "../core/players.js";
import { ignoreRefusal } from "../core/refusal.js";
import { transport } from "../core/transport.js";
import { msg } from "../core/words.js";
import { muteButton, settingsButton } from "../players/settings.js";
import { avatar, face, icon, logo, scene, starCount } from "../ui/art.js";
import { button, dots, link, reconnecting } from "../ui/widgets.js";
import { gameLink, roomLink } from "./game-list.js";

/** @typedef {{waiting: Schemas["Home"], next?: Schemas["NextStop"], reached: boolean}} State */

const MOST_LISTED = 4;
const REFRESH_MS = 3000;
const PATIENCE_MS = 8000;
/** The screen waits this long for its list, so as not to jump when it comes. */
const FIRST_LOOK_MS = 300;

/** By player, to show while the referee cannot be reached. @type {Map<string | undefined, Schemas["Home"]>} */
const lastHeard = new Map();

/** @returns {Promise<Page>} */
export async function open() {
  const waiting = lastHeard.get(current?.id) ?? { games: [], rooms: [] };
  const { el, update } = mount(/** @type {State} */ ({ waiting, reached: true }), render);

  async function refresh() {
    const id = current?.id;
    const heard = await asPlayer("GET /home", { patience: PATIENCE_MS }).catch(ignoreRefusal);
    if (heard) lastHeard.set(id, heard);
    update(heard ? { waiting: heard, reached: true } : { reached: false });
  }

  const sailing = asPlayer("GET /voyage/next").then((next) => update({ next }), ignoreRefusal);
  const stops = [followPlayers(update), poll(refresh, REFRESH_MS)];
  loadPlayers().catch(ignoreRefusal); // A terminal may have changed them.
  await Promise.race([
    Promise.all([refresh(), sailing]),
    sleep(transport.isStarting ? 0 : FIRST_LOOK_MS),
  ]);
  return { el, title: "", leave: () => stops.forEach((stop) => stop()) };
}

/** @param {State} state */
const render = (state) =>
  h(
    "div.menu.home",
    {},
    h(
      "header.bar",
      {},
      muteButton("round"),
      h("h1.wordmark", {}, logo(), h("span", {}, "Sink", h("em", {}, "drop"))),
      settingsButton("settings"),
    ),
    whoIsPlaying(),
    h("nav.games", { "aria-label": msg("New game") }, catalogue.games.map(gameCard)),
    h("div.next-up", {}, gamesWaiting(state), voyage(state)),
    h(
      "nav.row",
      { "aria-label": msg("More") },
      transport.explainOnline
        ? button(msg("Play online"), transport.explainOnline, { icon: "link" })
        : link(msg("Play online"), "#/join", { icon: "link" }),
      link(msg("Puzzles"), "#/puzzles", { icon: "hint" }),
      link(msg("My games"), "#/history", { icon: "trophy" }),
    ),
  );

function whoIsPlaying() {
  const choosers = namedPlayers().map(({ id, name, avatar: picture }) => {
    const onclick = () => (choosePlayer(id), reopen());
    const attributes = { key: id, type: "button", "aria-pressed": id === current?.id, onclick };
    return h("button", attributes, avatar(picture), h("span", {}, name));
  });
  const [label, look] = choosers.length ? [msg("Players"), "round"] : [msg("Who is playing?"), ""];
  const manage = link(label, "#/players", { icon: "players", look });
  return h("nav.who", { "aria-label": msg("Who is playing?") }, choosers, manage);
}

/** @param {GameInfo} game @param {number} at */
const gameCard = ({ name, title, blurb }, at) =>
  h(
    "a.game-card",
    { href: `#/new/${name}`, "data-first": at === 0 },
    scene(name),
    h("span.words", {}, h("b", {}, title), h("span", {}, blurb)),
  );

/** @param {State} state */
function gamesWaiting({ waiting: { rooms, games }, reached }) {
  const links = [
    ...rooms.slice(0, MOST_LISTED).map(roomLink),
    ...games.slice(0, MOST_LISTED).map(gameLink),
  ];
  return h(
    "div",
    { hidden: reached && !links.length },
    reconnecting(reached),
    links.length > 0 &&
      h("section.continue", {}, h("h2.unseen", {}, msg("Continue")), h("div", {}, links)),
  );
}

/** The next stop, and the player's stars, which open the map. It keeps its room while it loads. @param {State} state */
const voyage = ({ next }) =>
  h(
    "nav.sail",
    { "aria-label": msg("The voyage") },
    h(
      "a.next-stop",
      { href: "#/voyage/next" },
      face(next?.opponent ?? "bubbles"),
      h("span.words", {}, h("small", {}, msg("The voyage")), h("b", {}, next?.title ?? dots())),
    ),
    h(
      "a.to-map",
      { href: "#/voyage" },
      icon("map"),
      h("span.unseen", {}, msg("Map")),
      next && starCount(next),
    ),
  );

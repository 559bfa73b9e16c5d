// The first screen: who is playing, the four games, and what is waiting. With nothing waiting, the
// next opponent.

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
  recallOwn,
} from "../core/players.js";
import { ignoreRefusal } from "../core/refusal.js";
import { startGame } from "../core/seats.js";
import { transport } from "../core/transport.js";
import { msg } from "../core/words.js";
import { muteButton, settingsButton } from "../players/settings.js";
import { avatar, face, logo, scene } from "../ui/art.js";
import { button, dots, link, reconnecting } from "../ui/widgets.js";
import { gameLink, roomLink } from "./game-list.js";

/** @typedef {{waiting: Schemas["Home"], suggestion?: Schemas["Suggestion"] | null, reached: boolean}} State */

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

  const asking = [refresh(), asPlayer("GET /next-game").then(update, ignoreRefusal)];
  const stops = [followPlayers(update), poll(refresh, REFRESH_MS)];
  loadPlayers().catch(ignoreRefusal); // A terminal may have changed them.
  await Promise.race([Promise.all(asking), sleep(transport.isStarting ? 0 : FIRST_LOOK_MS)]);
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
    nextUp(state),
    h(
      "nav.row",
      { "aria-label": msg("More") },
      transport.hasServer && link(msg("Join a friend"), "#/join", { icon: "link" }),
      transport.explainOnline &&
        button(msg("Play online"), transport.explainOnline, { icon: "link" }),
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
  const manage = link(label, "#/players", { icon: "react", look });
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
function nextUp({ waiting: { rooms, games }, suggestion, reached }) {
  const links = [
    ...rooms.slice(0, MOST_LISTED).map(roomLink),
    ...games.slice(0, MOST_LISTED).map(gameLink),
  ];
  // Whoever has played before will have a game or a suggestion here, so its room is kept.
  if (transport.isStarting && recallOwn("setup")) {
    const words = h("span.words", {}, h("b", {}, msg("Loading"), dots()));
    links.push(h("p.listed", {}, h("span.scene"), words));
  }
  return h(
    "div",
    { hidden: reached && !links.length && !suggestion },
    reconnecting(reached),
    links.length
      ? h("section.continue", {}, h("h2.unseen", {}, msg("Continue")), h("div", {}, links))
      : suggestion && h("div.next-game", {}, suggestionButton(suggestion)),
  );
}

/** One press starts it, with the usual rules. @param {Schemas["Suggestion"]} suggestion */
const suggestionButton = ({ game, opponent, options, title, label }) =>
  button(
    h("span.words", {}, h("b", {}, label), h("small", {}, title)),
    () => startGame({ game, opponent, options }),
    { look: "suggestion", picture: face(opponent) },
  );

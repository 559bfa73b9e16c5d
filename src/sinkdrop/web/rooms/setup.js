// Choosing a room's game and format. Given a time limit, the referee proposes the rest.

import { request } from "../core/api.js";
import { catalogue, gameNamed } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { asked, goTo } from "../core/navigation.js";
import { asPlayer, keepOwn, recallOwn } from "../core/players.js";
import { inContext, msg } from "../core/words.js";
import { clockChoices, clocksAsked, houseRules, termsOf } from "../setup/rules.js";
import { seaChoices, startingSea, withSea } from "../setup/seas.js";
import { scene } from "../ui/art.js";
import { attempt } from "../ui/notices.js";
import { badges, bar, button, choices, folded, form, preferred } from "../ui/widgets.js";

/** @typedef {import("../setup/rules.js").Times} Times */
/**
 * @typedef {object} Choices
 * @property {string} format
 * @property {number} minutes or 0 for no limit
 * @property {number} players
 * @property {number} rounds or 0 to leave it to the room
 * @property {boolean} openings
 * @property {Times | null} clocks unless they are left to the proposal
 */
/** @typedef {Choices & ReturnType<typeof withUsualRules> & {proposal: Schemas["Proposal"] | null}} State */
/** @typedef {(changes: Partial<State>) => void} Choose */

const MINUTES = [15, 20, 30, 40, 60];
const PLAYERS = [4, 8, 16, 25, 32, 64];
const ROUNDS = [3, 4, 5, 7];
/** @type {Choices} */
const USUAL = {
  format: "swiss",
  minutes: 30,
  players: 25,
  rounds: 0,
  openings: false,
  clocks: null,
};

/**
 * A game, with the house rules that the player last chose for it. Its sea is left to the proposal.
 * @param {string} name @returns {import("../setup/seas.js").Chosen}
 */
function withUsualRules(name) {
  const game = gameNamed(name);
  return { game, options: recallOwn(`rules.${game.name}`) ?? {}, sea: null };
}

/** Earlier releases kept the clocks beside the other choices. @returns {Choices} */
function lastChoices() {
  const { clock = 0, whole = 0, ...kept } = recallOwn("room-setup") ?? {};
  return { ...USUAL, clocks: clock || whole ? { clock, whole } : null, ...kept };
}

/** @param {GameInfo} game */
const hasOpenings = ({ family, traits }) => family === "connect4" && !traits.includes("hands");

/** @param {State} state */
const outline = ({ game, options, sea, format, rounds }) => ({
  game: game.name,
  // The full sea has no options of its own, so its rows say that it was chosen.
  options: { ...(sea && { rows: sea.rows }), ...withSea({ game, options, sea }) },
  format,
  rounds: (format === "swiss" && rounds) || null,
});

/** The host's choice, or else the proposal's. @param {State} state */
function seaIn({ game, sea, proposal }) {
  const { drawn } = catalogue.seas;
  if (game.family !== "battleship") return null;
  return sea ?? drawn.find(({ code }) => code === proposal?.sea) ?? drawn[0];
}

/** @param {State} state */
async function proposalFor(state) {
  const body = { ...outline(state), minutes: state.minutes, players: state.players };
  return state.minutes ? request("POST /room-proposals", { body }) : null;
}

/** @param {State} state @returns {Times} */
const clocksIn = ({ clocks, proposal }) =>
  clocks ?? { clock: proposal?.room.clock ?? 0, whole: proposal?.room.game_clock?.seconds ?? 0 };

/** @param {State} state */
async function create(state) {
  const { format, minutes, players, rounds, openings, clocks } = state;
  const proposal = await proposalFor(state);
  const body = {
    ...outline(state),
    ...proposal?.room,
    ...clocksAsked(clocksIn({ ...state, proposal })),
    openings: hasOpenings(state.game) && openings,
    // Open play would otherwise pair the first two who arrive.
    paused: format === "open",
  };
  const { id } = await asPlayer("POST /rooms", { body });
  keepOwn("room-setup", { format, minutes, players, rounds, openings, clocks });
  goTo(`#/room/${id}`, { replace: true });
}

/** @param {State} state @param {Schemas["Proposal"]} proposal */
function plan(state, { text }) {
  const terms = termsOf({ house_rules: [], ...clocksAsked(clocksIn(state)) });
  return h("div.plan", { role: "status" }, h("p", {}, text), badges(terms));
}

/** What a proposal settles, for a host who wants it otherwise. @param {State} state @param {Choose} choose */
function details(state, choose) {
  const lengths = [
    { value: 0, label: inContext("number of rounds", "Automatic") },
    ...ROUNDS.map((value) => ({ value, label: value })),
  ];
  const starts = [
    { value: false, label: msg("An empty frame") },
    { value: true, label: msg("A set opening, played from both sides") },
  ];
  const clocks = clocksIn(state);
  return folded(
    msg("Rounds and clocks"),
    { key: "details", class: "house" },
    h(
      "div.sections",
      {},
      state.format === "swiss" &&
        choices(msg("Rounds"), lengths, state.rounds, (rounds) => choose({ rounds })),
      clockChoices(clocks, (times) => choose({ clocks: { ...clocks, ...times } })),
      hasOpenings(state.game) &&
        choices(msg("Each game starts from"), starts, state.openings, (openings) =>
          choose({ openings }),
        ),
    ),
  );
}

/** @param {State} state @param {Choose} choose */
function render(state, choose) {
  const { game, format, minutes, proposal } = state;
  const games = catalogue.games.map((it) => ({
    value: it.name,
    label: [scene(it.name), it.title],
  }));
  const formats = catalogue.formats.map(({ key, name }) => ({ value: key, label: name }));
  const limits = [
    ...MINUTES.map((value) => ({ value, label: msg("{minutes} min", { minutes: value }) })),
    { value: 0, label: msg("No limit") },
  ];
  const sizes = PLAYERS.map((value) => ({ value, label: value }));
  /** @param {string} name */
  const chooseGame = (name) => choose({ ...withUsualRules(name), clocks: null });
  const questions = h(
    "div.card",
    {},
    h("p", {}, msg("A class or a party joins with one code, and the room keeps the score.")),
    choices(msg("Which game?"), games, game.name, chooseGame, "pills.room-games"),
    choices(msg("How long can you play for?"), limits, minutes, (to) => choose({ minutes: to })),
    minutes > 0 &&
      choices(msg("About how many players?"), sizes, state.players, (players) =>
        choose({ players }),
      ),
    choices(msg("Who plays whom?"), formats, format, (to) => choose({ format: to })),
    h("p.blurb", {}, catalogue.formats.find(({ key }) => key === format)?.blurb),
    seaChoices({ ...state, sea: seaIn(state) }, choose),
    proposal && plan(state, proposal),
    details(state, choose),
    houseRules(game, state.options, (options) => choose({ options }), state.sea),
  );
  const start = { icon: "play", look: "primary.start" };
  const press = preferred(button(msg("Open the room"), () => create(state), start));
  return h("div.menu.slim.hosting", {}, bar(msg("Host a room")), form(press, questions));
}

/** @param {string} name the game that is chosen at first @returns {Promise<Page>} */
export async function open(name) {
  /** @type {State} */
  const state = { ...lastChoices(), ...withUsualRules(name), proposal: null };
  if (asked().has("rows")) state.sea = await startingSea(state.game);
  let requests = 0;

  /** @param {Partial<State>} changes */
  async function choose(changes) {
    const mine = ++requests;
    update(changes);
    const proposal = (await attempt(() => proposalFor(state))) ?? null;
    if (mine === requests) update({ proposal });
  }

  /** @type {ReturnType<typeof mount<State>>} */
  const { el, update } = mount(state, () => render(state, choose));
  await choose({});
  return { el, title: msg("Host a room") };
}

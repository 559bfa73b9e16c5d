// Choosing a room's game, format and clocks.

import { catalogue, gameNamed } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { asPlayer, keepOwn, recallOwn } from "../core/players.js";
import { inContext, msg } from "../core/words.js";
import { clockChoices, clocksAsked, houseRules } from "../setup/rules.js";
import { scene } from "../ui/art.js";
import { bar, button, choices, form, preferred } from "../ui/widgets.js";

/**
 * @typedef {{format: string, rounds: number, openings: boolean, clock: number, whole: number}} Choices
 * @typedef {Choices & ReturnType<typeof withUsualRules>} State
 */

const ROUNDS = [3, 4, 5, 7];
const USUAL = { format: "swiss", rounds: 0, openings: false, clock: 0, whole: 0 };

/** A game, with the house rules that the player last chose for it. @param {string} name */
function withUsualRules(name) {
  const game = gameNamed(name);
  return { game, options: recallOwn(`rules.${game.name}`) ?? {} };
}

/** @param {GameInfo} game */
const hasOpenings = ({ family, traits }) => family === "connect4" && !traits.includes("hands");

/** @param {State} state */
async function create({ game, options, ...chosen }) {
  const body = {
    game: game.name,
    options,
    format: chosen.format,
    ...clocksAsked(chosen),
    rounds: (chosen.format === "swiss" && chosen.rounds) || null,
    openings: hasOpenings(game) && chosen.openings,
    // Open play would otherwise pair the first two who arrive.
    paused: chosen.format === "open",
  };
  const { id } = await asPlayer("POST /rooms", { body });
  keepOwn("room-setup", chosen);
  goTo(`#/room/${id}`, { replace: true });
}

/** @param {State} state @param {(changes: Partial<State>) => void} update */
function render(state, update) {
  const { game, format } = state;
  const games = catalogue.games.map((it) => ({
    value: it.name,
    label: [scene(it.name), it.title],
  }));
  const formats = catalogue.formats.map(({ key, name }) => ({ value: key, label: name }));
  const lengths = [
    { value: 0, label: inContext("number of rounds", "Automatic") },
    ...ROUNDS.map((value) => ({ value, label: value })),
  ];
  const starts = [
    { value: false, label: msg("An empty frame") },
    { value: true, label: msg("A set opening, played from both sides") },
  ];
  /** @param {string} name */
  const chooseGame = (name) => update(withUsualRules(name));
  const questions = h(
    "div.card",
    {},
    h("p", {}, msg("A class or a party joins with one code, and the room keeps the score.")),
    choices(msg("Which game?"), games, game.name, chooseGame, "pills.room-games"),
    choices(msg("Who plays whom?"), formats, format, (to) => update({ format: to })),
    h("p.blurb", {}, catalogue.formats.find(({ key }) => key === format)?.blurb),
    format === "swiss" &&
      choices(msg("Rounds"), lengths, state.rounds, (rounds) => update({ rounds })),
    clockChoices(state, update),
    hasOpenings(game) &&
      choices(msg("Each game starts from"), starts, state.openings, (openings) =>
        update({ openings }),
      ),
    houseRules(game, state.options, (options) => update({ options })),
  );
  const start = { icon: "play", look: "primary.start" };
  const press = preferred(button(msg("Open the room"), () => create(state), start));
  return h("div.menu.slim.hosting", {}, bar(msg("Host a room")), form(press, questions));
}

/** @param {string} name the game that is chosen at first @returns {Page} */
export function open(name) {
  /** @type {State} */
  const state = { ...USUAL, ...recallOwn("room-setup"), ...withUsualRules(name) };
  /** @type {ReturnType<typeof mount<State>>} */
  const { el, update } = mount(state, () => render(state, (changes) => update(changes)));
  return { el, title: msg("Host a room") };
}

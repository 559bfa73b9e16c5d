// Choosing the house rules and clocks of a game or a room, and saying what they are.

import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { inContext, msg, plural } from "../core/words.js";
import { button, choices, folded } from "../ui/widgets.js";

/** @typedef {Record<string, OptionValue>} Options */
/** @typedef {{clock: number, whole: number}} Times in seconds, or 0 for no clock */

/**
 * They are folded away until they are wanted. Those that the sea settles, such as the fleet, are left out.
 * @param {GameInfo} game @param {Options} options @param {(options: Options) => void} choose
 * @param {SeaInfo | null} [sea]
 */
export function houseRules(game, options, choose, sea) {
  /** @param {string} name */
  const isFree = (name) => !(name in (sea?.options ?? {}));
  const rules = game.house_rules.filter(({ name }) => isFree(name));
  const presets = game.presets.filter((preset) => Object.keys(preset.options).every(isFree));
  if (!rules.length) return null;
  /** @param {Schemas["HouseRule"]} rule */
  const valueOf = (rule) => options[rule.name] ?? rule.default;
  const count = rules.filter((rule) => valueOf(rule) !== rule.default).length;
  const changed = h("small", {}, count > 0 && plural("{count} changed", "{count} changed", count));
  const buttons = [{ name: msg("Usual rules"), options: {} }, ...presets].map((preset) =>
    button(preset.name, () => choose(Object(preset.options))),
  );
  const questions = rules.map((rule) =>
    choices(rule.label, rule.choices, valueOf(rule), (to) =>
      choose({ ...options, [rule.name]: to }),
    ),
  );
  const solved = game.solved.find((known) =>
    rules.every((rule) => known.options[rule.name] === valueOf(rule)),
  );
  return folded(
    [msg("House rules"), changed],
    { key: "rules", class: "house" },
    h("div.row", {}, buttons),
    h("div.rules", {}, questions),
    game.solved.length > 0 && h("p.solved", { role: "status" }, solved?.sentence),
  );
}

/** @param {number} seconds */
const span = (seconds) =>
  seconds % 60 ? msg("{seconds} s", { seconds }) : msg("{minutes} min", { minutes: seconds / 60 });

/** @param {Schemas["GameClock"]} clock */
const withIncrement = ({ seconds, increment }) =>
  increment
    ? msg("{time} + {more}", { time: span(seconds), more: span(increment) })
    : span(seconds);

/** @param {Schemas["GameClock"]} clock */
function timeEach({ seconds, increment }) {
  /** @param {number} count */
  const inSeconds = (count) => plural("{count} second", "{count} seconds", count);
  const time =
    seconds % 60 ? inSeconds(seconds) : plural("{count} minute", "{count} minutes", seconds / 60);
  return increment
    ? msg("{time} each, plus {more} a turn", { time, more: inSeconds(increment) })
    : msg("{time} each for the game", { time });
}

/** @param {Times} chosen @param {(times: Partial<Times>) => void} choose */
export function clockChoices(chosen, choose) {
  const none = { value: 0, label: inContext("clock", "None") };
  const turns = catalogue.clocks.map((value) => ({ value, label: span(value) }));
  const wholes = catalogue.game_clocks.map((it) => ({
    value: it.seconds,
    label: withIncrement(it),
  }));
  const forTheGame = msg("Time for the whole game, plus a little a turn");
  return h(
    "div.rules",
    {},
    choices(msg("Time for each turn"), [none, ...turns], chosen.clock, (clock) =>
      choose({ clock }),
    ),
    choices(forTheGame, [none, ...wholes], chosen.whole, (whole) => choose({ whole })),
  );
}

/** As a request has them. @param {Times} chosen */
export const clocksAsked = ({ clock, whole }) => ({
  clock: clock || null,
  game_clock: catalogue.game_clocks.find(({ seconds }) => seconds === whole) ?? null,
});

/**
 * The short facts that a player should know before they join.
 * @param {Pick<Schemas["Invitation"], "house_rules" | "clock" | "game_clock"> & {openings?: boolean}} terms
 */
export const termsOf = ({ house_rules: rules, clock, game_clock: whole, openings }) => [
  ...rules,
  ...(clock ? [msg("{time} a turn", { time: span(clock) })] : []),
  ...(whole ? [timeEach(whole)] : []),
  ...(openings ? [msg("Set openings, from both sides")] : []),
];

/** What a room's time limit means for its games. @param {{time_rules: string[]}} room */
export const timeRules = ({ time_rules: rules }) =>
  rules.length > 0 &&
  h(
    "ul.time-rules",
    {},
    rules.map((rule) => h("li", {}, rule)),
  );

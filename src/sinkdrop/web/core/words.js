// Words as data, as in `sinkdrop.words`. Both feed one catalogue, so write each text out in its call.

/** @typedef {Record<string, string | number>} Blanks */
/**
 * One language's texts, by their English. As in gettext, a context and U+0004 go before the
 * English, and a plural goes by its singular. `plurals` says which of a plural's forms each count
 * from 0 takes, by the catalogue's own rule.
 * @typedef {{language: string, messages: Record<string, string | string[]>, plurals?: number[]}} Translation
 */

const ENGLISH_PLURALS = new Intl.PluralRules("en");

/** @param {Translation} translation */
function speaking({ language, messages, plurals = [] }) {
  // The reader's own region, where it fits, decides how numbers and dates look.
  const locale = navigator.languages.find((each) => each.startsWith(`${language}-`)) ?? language;
  return {
    locale,
    messages: new Map(Object.entries(messages)),
    plurals,
    pluralRules: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(locale),
  };
}

let current = speaking({ language: "en", messages: {} });

/** What it lacks stays English. @param {Translation} translation */
export function useTranslation(translation) {
  current = speaking(translation);
  document.documentElement.lang = translation.language;
}

/** @param {string} text @param {Blanks} blanks */
export const filled = (text, blanks) =>
  text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = blanks[name];
    return typeof value === "number" ? number(value) : value;
  });

/** @param {string} key @param {string} english */
function lookUp(key, english) {
  const found = current.messages.get(key);
  return typeof found === "string" ? found : english;
}

/** A whole sentence or label, with named blanks. @param {string} text @param {Blanks} [blanks] */
export const msg = (text, blanks = {}) => filled(lookUp(text, text), blanks);

/**
 * For a short text that English uses in two senses.
 * @param {string} context @param {string} text @param {Blanks} [blanks]
 */
export const inContext = (context, text, blanks = {}) =>
  filled(lookUp(`${context}\u0004${text}`, text), blanks);

/**
 * A count beyond the list takes the form of a listed one that the browser counts as its kind.
 * Failing that, as for a fraction, it takes the last form.
 * @param {number} count
 */
function pluralForm(count) {
  const { plurals, pluralRules } = current;
  const kind = pluralRules.select(count);
  return plurals[count] ?? plurals.findLast((_, each) => pluralRules.select(each) === kind) ?? -1;
}

/**
 * A message that depends on a number, which fills the blank `count`.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks]
 */
export function plural(one, many, count, blanks = {}) {
  const forms = current.messages.get(one);
  const found = typeof forms === "object" && forms.at(pluralForm(count));
  const english = ENGLISH_PLURALS.select(count) === "one" ? one : many;
  return filled(found || english, { count, ...blanks });
}

/** @typedef {string | false | null | undefined} Part left out unless it is text */

/** @param {Part[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** As in "A, B, C". @param {Part[]} parts */
export function series(parts) {
  const [head = "", ...rest] = parts.filter((part) => typeof part === "string").filter(Boolean);
  return rest.reduce((first, second) => msg("{first}, {second}", { first, second }), head);
}

/** @param {number} value */
export const number = (value) => current.numbers.format(value);

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(current.locale, { style: "percent" });

/** As in "25 Dec". @param {number} seconds Unix time */
export const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(current.locale, { day: "numeric", month: "short" });

/** @param {number} seconds Unix time */
export const timeOfDay = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString(current.locale, { timeStyle: "short" });

/** The date on the player's own calendar, as in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// Which language the player reads, and the fetching of its words.

import { unreachable } from "./refusal.js";
import { followSettings, settings } from "./settings.js";
import { useTranslation } from "./words.js";

/** Each language's own name for itself, by its code. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(
  document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "",
);

/** Made up for tests, and never offered. */
const PSEUDO = "en-XA";

/** The player's choice, or else the first of the browser's languages that there is. */
export function language() {
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const exists = (/** @type {string} */ code) => Object.hasOwn(LANGUAGES, code) || code === PSEUDO;
  return [settings.language, ...browsers].find(exists) ?? "en";
}

/** A query, asking for its answer in that language. @param {Record<string, unknown>} fields */
export function queryOf(fields) {
  const asked = language() === "en" ? fields : { ...fields, language: language() };
  const pairs = Object.entries(asked).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** @param {() => void} changed */
export function whenLanguageChanges(changed) {
  let last = language();
  function look() {
    if (last === language()) return;
    last = language();
    changed();
  }
  followSettings(look);
  addEventListener("languagechange", look);
}

/** @param {string} code @returns {Promise<import("./words.js").Translation>} */
async function translation(code) {
  if (code === "en") return { language: code, messages: {} };
  try {
    return await (await fetch(new URL(`../words/${code}.json`, import.meta.url))).json();
  } catch {
    throw unreachable();
  }
}

let loaded = "en";

/** Has `msg` speak the player's language. */
export async function loadWords() {
  const code = language();
  if (code === loaded) return;
  const words = await translation(code);
  if (code !== language()) return; // Another was chosen meanwhile.
  useTranslation(words);
  loaded = code;
}

// What the page keeps in localStorage, or in memory for as long as it is open where that is
// blocked or full.

/** The app and a server can share an origin, so each keeps to the names under its own path. */
const PREFIX = `sinkdrop ${new URL(".", document.baseURI).pathname} `;
const FORMAT = 3;
/** Formats 1 and 2 had one set of names for the whole origin. */
const SHARED_PREFIX = "sinkdrop.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} name @returns {any} null if there is none */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value null to forget it */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} prefix */
function namesUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export const keptNames = () => [...new Set([...namesUnder(PREFIX), ...unsaved.keys()])];

/** @param {string} name @param {() => void} changed */
export const whenAnotherTabKeeps = (name, changed) =>
  addEventListener("storage", ({ key }) => key === PREFIX + name && changed());

/** Deletes the entries of formats 1 and 2 that can hold a person's name. */
export function forgetSharedNames() {
  for (const name of namesUnder(SHARED_PREFIX))
    if (["players", "settings", "setup"].includes(name))
      localStorage.removeItem(SHARED_PREFIX + name);
}

/** The originals stay, because they may be another path's too. */
function copySharedEntries() {
  for (const name of namesUnder(SHARED_PREFIX)) {
    try {
      keep(name, JSON.parse(localStorage[SHARED_PREFIX + name]));
    } catch {
      // As in `recall`, an entry that cannot be read counts as missing.
    }
  }
  keep("format", FORMAT);
}

if (!recall("format")) copySharedEntries();

// localStorage, or memory for as long as the page is open where storage is blocked or full.

const PREFIX = "sinkdrop.";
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

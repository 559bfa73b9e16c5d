// The settings of whoever is playing. players.js keeps each player's own with the referee.

import { keep, recall, whenAnotherTabKeeps } from "./storage.js";

export const DEFAULTS = {
  theme: "auto",
  sound: true,
  speed: "normal",
  scheme: "standard",
  language: "auto",
  voice: false,
  one_tap: false,
  sea: "full",
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * The entries that are settings of this page. A terminal or a backup may have kept others.
 * @param {Record<string, unknown> | null} kept @returns {Partial<Settings>}
 */
export const usable = (kept) =>
  Object.fromEntries(
    Object.entries(kept ?? {}).filter(
      ([name, value]) => typeof value === typeof Object(DEFAULTS)[name],
    ),
  );

export const settings = { ...DEFAULTS, ...usable(recall("settings")) };

const changes = new EventTarget();

/** @param {Partial<Settings>} chosen */
function apply(chosen) {
  Object.assign(settings, chosen);
  changes.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} chosen */
export function useSettings(chosen) {
  keep("settings", { ...settings, ...chosen });
  apply(chosen);
}

/** Calls `changed` now and after each change. @param {() => void} changed */
export function followSettings(changed) {
  changes.addEventListener("change", changed);
  changed();
}

const night = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const automatic = night.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? automatic : settings.theme;
  document.documentElement.dataset.speed = settings.speed;
  document.documentElement.dataset.sound = String(settings.sound);
}

night.addEventListener("change", applyTheme);
followSettings(applyTheme);
whenAnotherTabKeeps("settings", () => apply(usable(recall("settings"))));

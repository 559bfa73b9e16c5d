// Turns keys into the actions of the server's key table, and hands them to whatever is on top.

import { catalogue } from "../core/catalogue.js";
import { h, part } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { closeDialog, openDialog, openedDialog } from "./dialog.js";
import { focusFirst, moveFocus } from "./focus.js";

/** @type {Record<string, string>} */
const NAMED = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
};
/** What a phone has in the place of each digit of a computer's number pad. */
const BY_POSITION = "0789456123";
const DIRECTIONS = ["up", "down", "left", "right"];
/** Every letter and digit is a move. @type {Record<string, Question>} */
export const QUESTION_KEYS = {
  ",": "row",
  ".": "column",
  "-": "last",
  "=": "status",
  "+": "left",
  ";": "all",
};

/** A terminal may have chosen one for this player that the page lacks. */
const scheme = () => (settings.scheme in catalogue.controls.schemes ? settings.scheme : "standard");

/** @param {Family} family */
const bindings = (family) => catalogue.controls.bindings[scheme()][family];

/** @param {string} key @param {Family} family */
const actionOf = (key, family) => bindings(family).find(({ keys }) => keys.includes(key))?.action;

/** The first key for an action at sea, as the key help names it. @param {Action} wanted */
export const keyFor = (wanted) =>
  bindings("battleship")
    .find(({ action }) => action === wanted)
    ?.label.split(",")[0] ?? "";

/** @param {KeyboardEvent} event */
function keyOf(event) {
  const digit = scheme() === "keypad" && /^Numpad(\d)$/.exec(event.code);
  return digit ? BY_POSITION[Number(digit[1])] : (NAMED[event.key] ?? event.key.toLowerCase());
}

/** Whether the browser's own handling is the right one. @param {KeyboardEvent} event @param {string} key */
function isNative({ target, ctrlKey, metaKey, altKey }, key) {
  if (ctrlKey || metaKey || altKey) return true;
  if (key === "escape" || !(target instanceof HTMLElement)) return false;
  if (target.matches("textarea")) return true;
  if (target.matches("input[type=text]")) return key !== "up" && key !== "down";
  if (target.matches("input, .body")) return scheme() === "standard" && DIRECTIONS.includes(key);
  return false;
}

function focusedControl() {
  const el = document.activeElement;
  return el instanceof HTMLElement && el.matches("a, button, summary, input") ? el : null;
}

/** Carries a key out, and says whether it meant anything. @param {string} key @param {Page} page */
export function press(key, page) {
  document.documentElement.classList.add("keyed");
  const dialog = openedDialog();
  if (key === "escape") {
    if (dialog) closeDialog();
    else page.act?.("menu", key);
    return true;
  }
  const family = page.family?.() ?? "battleship";
  // Menus move in four directions, as the Battleship grid does.
  const inMenu = actionOf(key, "battleship");
  const action = dialog ? inMenu : actionOf(key, family);
  if (action === "help") showKeys(page.family?.());
  else if (inMenu === "confirm" && focusedControl()) focusedControl()?.click();
  else if (action && (dialog ?? page).act?.(action, key)) return true;
  else return driveMenu(dialog?.el ?? part("screen"), inMenu);
  return true;
}

/** @param {HTMLElement} root @param {string | undefined} action */
function driveMenu(root, action) {
  const onBoard = document.activeElement?.matches(".game:not([data-over]) [role=grid]");
  if (!action || onBoard) return false;
  if (DIRECTIONS.includes(action)) moveFocus(root, action);
  else if (action !== "confirm" && action !== "softkey") return false;
  else if (focusedControl()) focusedControl()?.click();
  else focusFirst(root);
  return true;
}

/** @param {() => Page} page the one on show */
export function listenToKeys(page) {
  addEventListener("pointerdown", () => document.documentElement.classList.remove("keyed"));
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (isNative(event, key)) return;
    if (key in QUESTION_KEYS && !openedDialog() && !event.repeat) page().ask?.(QUESTION_KEYS[key]);
    // A held key may keep moving the cursor, but must not play move after move.
    const action = actionOf(key, page().family?.() ?? "battleship");
    const held = event.repeat && action && !(action in catalogue.controls.steps);
    if (held || press(key, page())) event.preventDefault();
  });
}

/** @param {string} title @param {{label: string, meaning: string}[]} keys */
function tableOf(title, keys) {
  const rows = keys.map(({ label, meaning }) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, label)), h("td", {}, meaning)),
  );
  return h("table.keys", {}, h("caption", {}, title), h("tbody", {}, rows));
}

/** The keys are spelled out, because a screen reader may pass over punctuation. */
export const questionKeys = () =>
  tableOf(msg("With a screen reader"), [
    { label: msg("Comma"), meaning: msg("The cursor's row") },
    { label: msg("Full stop"), meaning: msg("The cursor's column") },
    { label: msg("Minus"), meaning: msg("Last move") },
    { label: msg("Equals"), meaning: msg("How the game stands") },
    { label: msg("Plus"), meaning: msg("The ships left, or the chips to come") },
    { label: msg("Semicolon"), meaning: msg("Board in words") },
  ]);

/** @param {Family} [only] */
export function showKeys(only) {
  const families = catalogue.games.filter(
    ({ name, family }) => name === family && (only ?? family) === family,
  );
  const menu = { label: msg("Esc"), meaning: msg("Open or close the menu") };
  openDialog(msg("Keys: {scheme}", { scheme: catalogue.controls.schemes[scheme()] }), [
    ...families.map(({ family, title }) => tableOf(title, [...bindings(family), menu])),
    questionKeys(),
  ]);
}

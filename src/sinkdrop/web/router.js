// Shows the screen that the address names: #/NAME/ARGUMENT. Most are loaded when first needed.

import { poll, request } from "./core/api.js";
import { loadCatalogue } from "./core/catalogue.js";
import { fill, h, part } from "./core/dom.js";
import { whenLanguageChanges } from "./core/language.js";
import { reopen, screenIsShown, takeNote } from "./core/navigation.js";
import { choosePlayer, giveUpOwnersKey, isLockedOut } from "./core/players.js";
import { Refusal, refusedAs } from "./core/refusal.js";
import { AnotherPlayersGame } from "./core/seats.js";
import { hush, setOverheard } from "./core/voice.js";
import { msg } from "./core/words.js";
import * as home from "./home/home.js";
import { summon } from "./rooms/summons.js";
import { avatar, swapColours } from "./ui/art.js";
import { closeDialog } from "./ui/dialog.js";
import { focusFirst } from "./ui/focus.js";
import { mountKeypad } from "./ui/keypad.js";
import { listenToKeys, press } from "./ui/keys.js";
import { attempt, leaveNoticesBehind, toast } from "./ui/notices.js";
import { button, dots, link, trouble } from "./ui/widgets.js";

const SLOW_MS = 500;
const RETRY_MS = 2000;
const DOUBLE_PRESS_MS = 500;

/** @type {Record<string, () => Promise<{open(argument: string, route: string): Page | Promise<Page>}>>} */
const SCREENS = {
  // Always at hand, so that Home works with the network down.
  "": async () => home,
  new: () => import("./setup/setup.js"),
  game: () => import("./play/game.js"),
  watch: () => import("./play/game.js"),
  join: () => import("./setup/join.js"),
  host: () => import("./rooms/setup.js"),
  room: () => import("./rooms/room.js"),
  screen: () => import("./rooms/big-screen.js"),
  history: () => import("./players/history.js"),
  replay: () => import("./review/replay.js"),
  review: () => import("./review/review.js"),
  grades: () => import("./review/replay.js"),
  voyage: () => import("./voyage/voyage.js"),
  puzzles: () => import("./puzzles/puzzles.js"),
  puzzle: () => import("./puzzles/puzzle.js"),
  analysis: () => import("./analysis/analysis.js"),
  advice: () => import("./analysis/advice.js"),
  sheet: () => import("./setup/sheet.js"),
  players: () => import("./players/players.js"),
  habits: () => import("./players/habits.js"),
};

const goHome = (look = "primary") => link(msg("Home"), "#/", { icon: "home", look });

/** @param {string} message @param {() => void} [recover] called once the referee answers @returns {Page} */
const failure = (message, recover) => ({
  ...trouble(msg("Oh dear"), message, goHome()),
  leave: recover && poll(() => request("GET /engines").then(recover), RETRY_MS),
});

/** For what may yet change, such as a locked room. @param {string} message */
const notNow = (message) =>
  trouble(msg("Oh dear"), message, [
    button(msg("Try again"), reopen, { icon: "rotate", look: "primary" }),
    goHome(""),
  ]);

/** @param {AnotherPlayersGame} refusal */
function anotherPlayersGame({ message, player: { id, name, avatar: picture } }) {
  function switchPlayer() {
    choosePlayer(id);
    reopen();
  }
  const actions = [goHome(), button(msg("I am {name}", { name }), switchPlayer)];
  return trouble(message, msg("Only {name} can open it.", { name }), actions, avatar(picture));
}

const lockedOut = () =>
  trouble(
    msg("The family's games are locked"),
    msg(
      "They are safe. To get back to them, open the link that Sinkdrop prints when it starts, on the computer that keeps them.",
    ),
    button(msg("Play without them"), giveUpOwnersKey),
  );

/** @param {boolean} justLoaded */
async function pageAtAddress(justLoaded) {
  // Links from other Connect 4 sites carry the position before the hash.
  const fallback = new URLSearchParams(location.search).has("pos") ? "#/analysis" : "#/";
  const [, route = "", argument = ""] = (location.hash || fallback).split("?")[0].split("/");
  if (!Object.hasOwn(SCREENS, route)) return failure(msg("There is no such page."));
  if (isLockedOut) return lockedOut();
  try {
    return await (await SCREENS[route]()).open(argument, route);
  } catch (error) {
    if (error instanceof AnotherPlayersGame) return anotherPlayersGame(error);
    if (error instanceof Refusal && error.code === "conflict") return notNow(error.message);
    if (error instanceof Refusal)
      return failure(error.message, refusedAs(error, "unavailable") ? reopen : undefined);
    reportError(error);
    // A browser does not ask again for a module that once failed to arrive, until a reload.
    const recover = justLoaded ? undefined : () => location.reload();
    return failure(msg("This page could not be opened. Check the connection."), recover);
  }
}

/** The second half of one must not land on whatever the first half brought up or laid bare. */
function guardAgainstDoublePresses() {
  /** @type {{pressed: Element, at: number} | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function judge(event) {
    const target = /** @type {Element} */ (event.target);
    const isGone = last && (!last.pressed.isConnected || last.pressed.closest("[inert]"));
    if (isGone && event.detail > 1 && event.timeStamp - Number(last?.at) < DOUBLE_PRESS_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { pressed: target.closest("a, button, .grid") ?? target, at: event.timeStamp };
  }

  addEventListener("click", judge, { capture: true });
}

export function start() {
  /** @type {Page} */
  let page = { title: "", el: h("div") };
  let visits = 0;

  async function visit() {
    const mine = ++visits;
    closeDialog();
    leaveNoticesBehind();
    hush();
    setOverheard(false);
    swapColours(false);
    page.leave?.();
    page.el.inert = true;
    page = { title: "", el: h("div.waiting", {}, h("h1.unseen", {}, msg("Loading")), dots()) };
    const slow = setTimeout(() => mine === visits && fill(part("screen"), page.el), SLOW_MS);
    const note = takeNote();
    await attempt(loadCatalogue); // The language may have changed.
    labelKeypad();
    const next = await pageAtAddress(mine === 1);
    clearTimeout(slow);
    if (mine !== visits) return next.leave?.();
    page = next;
    document.title = [page.title, "Sinkdrop"].filter(Boolean).join(" · ");
    fill(part("screen"), page.el).scrollTo(0, 0);
    focusFirst(page.el);
    if (note) toast(note);
    const entered = page.enter?.();
    screenIsShown();
    return entered;
  }

  addEventListener("hashchange", visit);
  listenToKeys(() => page);
  guardAgainstDoublePresses();
  const labelKeypad = mountKeypad((key) => press(key, page));
  whenLanguageChanges(reopen);
  poll(() => summon(() => page), RETRY_MS);
  visit();
}

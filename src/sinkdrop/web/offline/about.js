// What the app says about itself: whether it is kept, where its games are, and how to play online.

import { CALLS } from "../core/catalogue.js";
import { h, part } from "../core/dom.js";
import { keep, recall } from "../core/storage.js";
import { msg, sentences } from "../core/words.js";
import { openBackup, saveBackup } from "../players/backup.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { fileButton } from "../ui/files.js";
import { showNotice } from "../ui/notices.js";
import { button, link } from "../ui/widgets.js";
import { isKept } from "./releases.js";

/** Only Apple's browsers have it: true on the home screen, and false in a tab. @type {boolean | undefined} */
const onHomeScreen = Object(navigator).standalone;
/** A Mac's Safari has it too, but no home screen. */
const isIOS = onHomeScreen !== undefined && navigator.maxTouchPoints > 0;

/** @param {string} label @param {string} href */
const outward = (label, href) =>
  link(label, href, { attributes: { target: "_blank", rel: "noopener" } });

function readiness() {
  if (isKept()) return msg("Sinkdrop is ready to play with no network.");
  return navigator.serviceWorker
    ? msg("Sinkdrop is not yet saved on this device, so it still needs the network.")
    : msg("At this address, or in this window, Sinkdrop cannot be saved to play with no network.");
}

export const about = () =>
  h(
    "section.about.stack",
    { "data-whole-row": true },
    h(
      "p",
      { "data-whole-row": true },
      sentences(readiness(), msg("Your games are kept on this device only.")),
    ),
    h(
      "div.row",
      {},
      isIOS && button(msg("Home screen"), explainHomeScreen),
      outward(msg("Licences"), new URL("../../notices.txt", import.meta.url).href),
    ),
  );

/** On an iPhone or iPad, the copy on the home screen has storage of its own, which starts empty. */
function explainHomeScreen() {
  const steps = onHomeScreen
    ? msg("Games that were played in Safari stay there. Save a backup in Safari, and open it here.")
    : msg(
        "Choose Share and “Add to Home Screen”, and open that copy once while online. It starts with no games, so save a backup here and open it there.",
      );
  const action = onHomeScreen
    ? fileButton(msg("Open a backup"), (file) => (closeDialog(), openBackup(file)))
    : button(msg("Save a backup"), () => (closeDialog(), saveBackup()), { icon: "download" });
  openDialog(msg("Home screen"), [h("p", {}, steps), h("div.row", {}, action)]);
}

/** Once in Safari, before there are games to leave behind, and once on the home screen. */
export function mentionHomeScreen() {
  if (!isIOS || recall("told-of-home-screen")) return;
  /** @param {() => void} [then] */
  const answer = (then) => () => {
    keep("told-of-home-screen", true);
    showNotice();
    then?.();
  };
  const question = onHomeScreen
    ? msg("Did you play in Safari before?")
    : msg("Want Sinkdrop on your home screen?");
  showNotice(
    h("p", {}, question),
    button(msg("Yes"), answer(explainHomeScreen)),
    button(msg("Close"), answer(), { icon: "close", look: "round" }),
  );
  addEventListener(
    "hashchange",
    () => part("notice").textContent?.includes(question) && showNotice(),
  );
}

export function explainOnline() {
  const server = document.querySelector("link[rel=sinkdrop-server]")?.getAttribute("href");
  openDialog(msg("Play online"), [
    h("p", {}, msg("With a friend in the room or on the phone, you can call your shots aloud.")),
    h(
      "div.row",
      {},
      link(msg("Call your shots"), `#/new/battleship?opponent=${CALLS}`, { look: "primary" }),
    ),
    h(
      "p",
      {},
      msg("Any other game with a friend on another device needs a computer that runs Sinkdrop."),
    ),
    server
      ? h("div.row", {}, outward(msg("Go to the server"), server))
      : h("p", {}, msg("Here, two players can share this device.")),
  ]);
}

// Keeps the app on the device, and lets a new release take over between games.

import { h } from "../core/dom.js";
import { loadWords } from "../core/language.js";
import { ignoreRefusal } from "../core/refusal.js";
import { keep, recall } from "../core/storage.js";
import { msg, today } from "../core/words.js";
import { noticeIsShown, showNotice, toast } from "../ui/notices.js";
import { dots } from "../ui/widgets.js";

const SCRIPT = new URL("../../service-worker.js", import.meta.url);
const SLOW_MS = 1500;

const atHome = () => ["", "#/"].includes(location.hash);

/** Whether the app would open with no network. */
export const isKept = () => Boolean(navigator.serviceWorker?.controller);

/** On a first visit it waits until the app is kept, so that nothing large is downloaded twice. */
export async function keepOffline() {
  askToPersist();
  const workers = navigator.serviceWorker;
  if (!workers) return; // The address is neither HTTPS nor localhost.
  const registered = workers.register(SCRIPT).catch(() => null);
  if (!isKept() && (await explaining(registered.then(installed))))
    toast(msg("Sinkdrop is ready to play with no network."));
  registered.then((registration) => registration && followReleases(registration));
}

/** No game starts until the download ends, so a slow one says so. @param {Promise<boolean>} download */
async function explaining(download) {
  const slow = setTimeout(async () => {
    await loadWords().catch(ignoreRefusal);
    showNotice(h("p", {}, msg("Downloading the games, just this once"), dots()));
  }, SLOW_MS);
  return download.finally(() => (clearTimeout(slow), showNotice()));
}

/** @param {ServiceWorkerRegistration | null} registration @returns {Promise<boolean>} */
async function installed(registration) {
  const worker = !registration?.active && (registration?.installing ?? registration?.waiting);
  if (!worker) return false;
  return new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    worker.onstatechange = () => worker.state === "redundant" && resolve(false);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function followReleases(registration) {
  const workers = navigator.serviceWorker;
  workers.onmessage = () => location.reload();
  // A notice means work that a reload would cut short, or news of it that has not been read.
  const takeOver = () =>
    atHome() && !noticeIsShown() && registration.waiting && workers.controller?.postMessage("");
  addEventListener("hashchange", takeOver);
  document.addEventListener("visibilitychange", () => {
    takeOver();
    if (!document.hidden) registration.update().catch(() => {}); // There may be no network.
  });
  takeOver();
}

/**
 * Asks the browser never to clear the games to make room. It may agree once the app has been used
 * more, or installed. Firefox puts the question to the player, so it is asked once a day at most.
 */
function askToPersist() {
  const occasion = `${today()} ${matchMedia("(display-mode: standalone)").matches}`;
  if (recall("asked-to-persist") === occasion) return;
  keep("asked-to-persist", occasion);
  navigator.storage?.persist?.();
}

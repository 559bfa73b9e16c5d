// Saving and opening the one file that holds every player, and all that they have done. The work
// belongs to no screen: it goes on, with its notice, wherever the player goes.

import { h } from "../core/dom.js";
import { asDevice, loadPlayers } from "../core/players.js";
import { Refusal } from "../core/refusal.js";
import { msg } from "../core/words.js";
import { downloadRecord, fileButton } from "../ui/files.js";
import { showNotice } from "../ui/notices.js";
import { button, dots } from "../ui/widgets.js";

let working = false;

/** @param {string} doing @param {() => Promise<string>} work gives what to tell the player */
async function withProgress(doing, work) {
  if (working) throw new Refusal(msg("Just a moment."), "too-many");
  working = true;
  showNotice(h("p", {}, doing, dots()));
  let told = "";
  try {
    told = await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    told = error.message;
  } finally {
    working = false;
    const close = button(msg("Close"), () => showNotice(), { icon: "close", look: "round" });
    showNotice(...(told ? [h("p", {}, told), close] : []));
  }
}

export const saveBackup = () =>
  withProgress(msg("Saving the backup"), async () => {
    downloadRecord(await asDevice("GET /backup"), "backup");
    return "";
  });

/** @param {File} file */
export const openBackup = (file) =>
  withProgress(msg("Opening the backup"), async () => {
    const answer = await asDevice("POST /backup", { body: file });
    await loadPlayers();
    return answer.text;
  });

export const backupCard = () =>
  h(
    "section.card",
    {},
    h("h2", {}, msg("Backup")),
    h(
      "p",
      {},
      msg("One file holds every player, game and star. Opening one only adds to what is here."),
    ),
    h(
      "div.row",
      {},
      button(msg("Save a backup"), saveBackup, { icon: "download" }),
      fileButton(msg("Open a backup"), openBackup),
    ),
  );

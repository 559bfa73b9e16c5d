// Saving and opening the one file that holds every player, and all that they have done. The work
// belongs to no screen: it goes on, with its notice, wherever the player goes.

import { poll } from "../core/api.js";
import { h } from "../core/dom.js";
import { asDevice, loadPlayers } from "../core/players.js";
import { Refusal } from "../core/refusal.js";
import { msg } from "../core/words.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { downloadRecord, fileButton } from "../ui/files.js";
import { dropNoticeAfterThisScreen, showNotice } from "../ui/notices.js";
import { button, dots } from "../ui/widgets.js";

const PROGRESS_MS = 500;

let working = false;

/** @param {string} doing @param {() => Promise<string>} work gives what to tell the player */
async function withProgress(doing, work) {
  if (working) throw new Refusal(msg("Just a moment."), "too-many");
  working = true;
  showNotice(h("p", {}, doing), dots());
  const stop = poll(async () => {
    const { done, total } = await asDevice("GET /backup/progress");
    const bar = h("progress", { value: done / total, "aria-label": doing });
    if (working && total) showNotice(h("p", {}, doing), bar);
  }, PROGRESS_MS);
  let told = msg("Something went wrong. Please try again.");
  try {
    told = await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    told = error.message;
  } finally {
    stop();
    working = false;
    const close = button(msg("Close"), () => showNotice(), { icon: "close", look: "round" });
    showNotice(h("p", {}, told), close);
    dropNoticeAfterThisScreen();
  }
}

export const saveBackup = () =>
  withProgress(msg("Saving the backup"), async () => {
    const { file, text } = await asDevice("GET /backup/file");
    downloadRecord(file, "backup");
    return text;
  });

/** @param {File} file */
export const openBackup = (file) =>
  withProgress(msg("Opening the backup"), async () => {
    let answer = await asDevice("POST /backup", { body: file, query: { ask: true } });
    if (answer.questions.length) {
      const whose = await answersTo(answer.questions);
      answer = await asDevice("POST /backup", { body: file, query: { whose } });
    }
    await loadPlayers();
    return answer.text;
  });

/**
 * Asks whose some games are, until a question is closed. The rest then become new players'.
 * @param {Schemas["Question"][]} questions
 */
async function answersTo(questions) {
  /** @type {string[]} */
  const answers = [];
  for (const { text, choices } of questions) {
    const answer = await new Promise((resolve) => {
      const buttons = choices.map(({ value, label }) =>
        button(label, () => (resolve(value), closeDialog())),
      );
      const body = [h("p", {}, text), h("div.stack", {}, buttons)];
      openDialog(msg("Open a backup"), body, { look: "narrow", closed: () => resolve(null) });
    });
    if (answer === null) break;
    answers.push(answer);
  }
  return answers;
}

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

// Saving and opening the one file that holds every player, and all that they have done. The work
// belongs to no screen: it goes on, with its notice, wherever the player goes.

import { poll, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { asDevice, loadPlayers } from "../core/players.js";
import { Refusal } from "../core/refusal.js";
import { keep, recall } from "../core/storage.js";
import { msg, sentences } from "../core/words.js";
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
    showNotice(...(told ? [h("p", {}, told), close] : []));
    dropNoticeAfterThisScreen();
  }
}

export const saveBackup = () =>
  withProgress(msg("Saving the backup"), async () => {
    const { file, text } = await asDevice("GET /backup/file");
    downloadRecord(file, "backup");
    return sentences(text, msg("The file is in your downloads."));
  });

/** @param {File} file */
export const openBackup = (file) =>
  withProgress(msg("Opening the backup"), async () => {
    const added = await restore(file, msg("Open a backup"));
    return added?.text ?? msg("The backup was not opened. Nothing has changed.");
  });

/** A browser that has become the owner's brings along what it played with a key of its own. */
export const addEarlierGames = () =>
  withProgress(msg("Adding this browser's games"), async () => {
    const { file } = await request("GET /backup/file", { secret: recall("earlier-key") });
    const added = await restore(new Blob([file]), msg("Adding this browser's games"));
    if (!added) return ""; // The key stays, so the question comes again on the next visit.
    keep("earlier-key", null);
    return added.games || added.players ? added.text : "";
  });

/** Gives null, and adds nothing, if a question is closed. @param {Blob} file @param {string} title of any questions */
async function restore(file, title) {
  let answer = await asDevice("POST /backup", { body: file, query: { ask: true } });
  if (answer.questions.length) {
    const whose = await answersTo(answer.questions, title);
    if (!whose) return null;
    answer = await asDevice("POST /backup", { body: file, query: { whose } });
  }
  await loadPlayers();
  return answer;
}

/**
 * Asks whose some games are. Gives null if a question is closed.
 * @param {Schemas["Question"][]} questions @param {string} title
 */
async function answersTo(questions, title) {
  /** @type {string[]} */
  const answers = [];
  for (const { text, choices } of questions) {
    const answer = await new Promise((resolve) => {
      const buttons = choices.map(({ value, label }) =>
        button(label, () => (resolve(value), closeDialog())),
      );
      const body = [h("p", {}, text), h("div.stack", {}, buttons)];
      openDialog(title, body, { look: "narrow", closed: () => resolve(null) });
    });
    if (answer === null) return null;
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

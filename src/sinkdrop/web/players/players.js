// The Players screen: adding, changing and erasing players, and their backup.

import { h, mount } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { asDevice, followPlayers, loadPlayers, namedPlayers, recallOwn } from "../core/players.js";
import { settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { avatar } from "../ui/art.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { bar, button, choices, form, nameField, preferred } from "../ui/widgets.js";
import { backupCard } from "./backup.js";

/** @typedef {{name: string, avatar: string}} NameAndAvatar */

/** @returns {Promise<Page>} */
export async function open() {
  const { avatars, most } = await loadPlayers();

  /** @param {string} title @param {NameAndAvatar} answers @param {(answers: NameAndAvatar) => Promise<unknown>} save */
  function askForName(title, answers, save) {
    const pictures = avatars.map(({ key, name }) => ({
      value: key,
      label: [avatar(key), h("i.unseen", {}, name)],
    }));
    const questions = form(
      button(msg("Done"), () => save(answers), { icon: "check", look: "primary" }),
      nameField(msg("Name"), "name", answers.name, (to) => (answers.name = to), {}),
      choices(msg("Picture"), pictures, answers.avatar, (to) => (answers.avatar = to), "avatars"),
    );
    openDialog(title, questions);
    questions.querySelector("input")?.focus();
  }

  function add() {
    const free = avatars.find(({ key }) => namedPlayers().every((each) => each.avatar !== key));
    const blank = { name: recallOwn("nickname") ?? "", avatar: (free ?? avatars[0]).key };
    askForName(msg("New player"), blank, async (answers) => {
      await loadPlayers((await asDevice("POST /players", { body: { ...answers, settings } })).id);
      goTo("#/");
    });
  }

  /** @param {Promise<unknown>} change */
  async function showAfter(change) {
    await change;
    closeDialog();
    await loadPlayers();
    focusFirst(el);
  }

  /** @param {import("../core/players.js").DevicePlayer} player */
  function row({ id, name, avatar: picture }) {
    const path = { player_id: id };
    const edit = () =>
      askForName(msg("Change {name}", { name }), { name, avatar: picture ?? "" }, (body) =>
        showAfter(asDevice("POST /players/{player_id}", { path, body })),
      );
    const erase = () =>
      askFirst(
        msg("Erase {name}?", { name }),
        msg("Their games, stars and puzzles go too, and cannot be brought back."),
        msg("Erase"),
        () => showAfter(asDevice("DELETE /players/{player_id}", { path })),
      );
    return h(
      "li",
      { key: id },
      [avatar(picture), h("b", {}, name)],
      button(msg("Change {name}", { name }), edit, { icon: "settings", look: "round" }),
      button(msg("Erase {name}", { name }), erase, { icon: "bin", look: "round" }),
    );
  }

  function render() {
    const named = namedPlayers();
    const list = named.length
      ? h("ul.player-list", {}, named.map(row))
      : h("p", {}, msg("Each player has their own games and stars. The first keeps those so far."));
    const adding =
      named.length < most && preferred(button(msg("Add a player"), add, { look: "primary" }));
    const card = h("section.card", {}, list, adding);
    return h("div.menu.slim", {}, bar(msg("Players")), card, backupCard());
  }

  const { el, update } = mount({}, render);
  return { el, title: msg("Players"), leave: followPlayers(update) };
}

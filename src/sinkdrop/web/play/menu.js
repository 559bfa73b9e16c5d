import { catalogue, gameNamed, FRIEND, SAME_DEVICE } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { openHowTo } from "../screens/howto.js";
import { muteButton, openSettings } from "../screens/settings.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { downloadRecord } from "../ui/download.js";
import { showKeys } from "../ui/keys.js";
import { button, link, preferred } from "../ui/widgets.js";
import { copyable } from "./lobby.js";

/** @typedef {import("./match.js").Match} Match */

/** @param {Match} match @param {string[]} can @param {() => unknown} hint here too, for a keypad to reach */
export function openMenu(match, can, hint) {
  const { view, opponent, version, seat, players } = match.snapshot;
  const game = gameNamed(view.game);
  /** @param {() => unknown} work */
  const closing = (work) => () => {
    closeDialog();
    return work();
  };
  const resign = () =>
    askFirst(
      opponent === SAME_DEVICE ? `${players[seat ?? 0].name}, resign?` : "Resign?",
      `${players[1 - (seat ?? 0)].name} wins this game.`,
      "Resign",
      () => match.play("resign", version),
    );
  const share = async () =>
    openDialog(
      "Let others watch",
      copyable("Link for watching", (await match.ask("GET", "share")).watch_link),
    );
  const download = async () => downloadRecord(await match.ask("GET", "record"), game.name);
  const items = [
    preferred(button("How to play", () => openHowTo(game), { icon: "help" })),
    can.includes("hint") && button("Hint", closing(hint), { icon: "hint" }),
    can.includes("undo") &&
      button(
        "Undo",
        closing(() => match.send("undo", { version })),
        { icon: "undo" },
      ),
    button("Keys", () => showKeys(game.family), { icon: "keys" }),
    button("Settings", openSettings, { icon: "settings" }),
    muteButton(),
    opponent === FRIEND && button("Let others watch", share, { icon: "link" }),
    can.includes("record") && button("Download record", download, { icon: "download" }),
    can.includes("resign") && button("Resign", resign, { icon: "flag" }),
    link("Home", "#/", { icon: "home" }),
  ];
  openDialog(game.title, h("div.stack", {}, items), { look: "narrow" });
}

/** @param {Match} match */
export function openReactions(match) {
  const buttons = catalogue.reactions.map(({ key, text }) =>
    button(text, () => {
      closeDialog();
      return match.send("reactions", { reaction: key });
    }),
  );
  openDialog("Say something", h("div.stack", {}, buttons), { look: "narrow" });
}

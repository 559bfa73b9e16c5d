// The menu of a game in play.

import { isKeyed } from "../board/describe.js";
import { CALLS, FRIEND, SAME_DEVICE, gameNamed } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { muteButton, openSettings } from "../players/settings.js";
import { roomChoices } from "../rooms/attendance.js";
import { openHowTo } from "../setup/howto.js";
import { cautionAbout, copyable } from "../ui/invites.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { downloadRecord } from "../ui/files.js";
import { stopsIn } from "../ui/focus.js";
import { showKeys } from "../ui/keys.js";
import { button, link } from "../ui/widgets.js";
import { isChangingHands } from "./hand-over.js";

/** @typedef {import("./game.js").Game} Game */

/** A keypad has no Tab, so its menu repeats the buttons around the board. @param {HTMLElement} original */
function repeated(original) {
  function press() {
    closeDialog();
    original.click();
  }
  return button(original.getAttribute("aria-label") ?? original.textContent ?? "", press, {
    icon: "next",
  });
}

/** @param {Game} game */
function askToResign({ state, client }) {
  const { opponent, seat, players } = state.snapshot;
  const [mine, theirs] = seat ? [players[1], players[0]] : players;
  askFirst(
    opponent === SAME_DEVICE ? msg("{name}, resign?", { name: mine.name }) : msg("Resign?"),
    msg("{name} wins this game.", { name: theirs.name }),
    msg("Resign"),
    () => client.send("POST /games/{game_id}/resign"),
  );
}

/** @param {Game} game */
function askIfTheyResigned({ client }) {
  askFirst(msg("Did they resign?"), msg("You win this game."), msg("They resigned"), () =>
    client.send("POST /games/{game_id}/claim"),
  );
}

/** @param {Game} game */
function askToCallOff({ client }) {
  askFirst(msg("Call the game off?"), msg("This game counts for nobody."), msg("Call it off"), () =>
    client.send("POST /games/{game_id}/call-off"),
  );
}

/** @param {Game} game */
export function openMenu(game) {
  const { state, screen, client } = game;
  const { view, opponent, room, seat } = state.snapshot;
  const can = isChangingHands(game) ? [] : state.snapshot.can;
  const around = [".dock", ".headline"].map(screen.find).filter(Boolean);
  const inWords = screen.find(".by-ear");
  async function share() {
    const links = await client.ask("GET /games/{game_id}/share");
    const box = copyable(msg("Link for watching"), links.watch_link);
    openDialog(msg("Let others watch"), [box, cautionAbout(links)]);
  }
  const download = async () =>
    downloadRecord(await client.ask("GET /games/{game_id}/record"), view.game);
  const help = () => openHowTo({ game: view.game, options: view.options });
  const items = [
    ...(settings.scheme === "keypad" ? around.flatMap(stopsIn).map(repeated) : []),
    button(msg("How to play"), help, { icon: "help" }),
    isKeyed() && button(msg("Keys"), () => showKeys(view.family), { icon: "keys" }),
    inWords && repeated(inWords),
    button(msg("Settings"), openSettings, { icon: "settings" }),
    muteButton(),
    opponent === FRIEND && button(msg("Let others watch"), share, { icon: "link" }),
    can.includes("record") && button(msg("Download record"), download, { icon: "download" }),
    can.includes("call-off") &&
      button(msg("Call the game off"), () => askToCallOff(game), { icon: "close" }),
    can.includes("resign") && button(msg("Resign"), () => askToResign(game), { icon: "flag" }),
    can.includes("claim") &&
      opponent === CALLS &&
      button(msg("They resigned"), () => askIfTheyResigned(game), { icon: "trophy" }),
    ...(room && seat !== null ? roomChoices(room) : []),
    isKeyed() && link(msg("Home"), "#/", { icon: "home" }),
  ];
  const list = h("div.stack", {}, items);
  list.firstElementChild?.setAttribute("data-first", "");
  openDialog(gameNamed(view.game).title, list, { look: "narrow" });
}

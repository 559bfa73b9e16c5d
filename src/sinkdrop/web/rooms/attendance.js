// Taking a break from a room, and leaving it: from the room itself, or from one of its games.

import { goTo } from "../core/navigation.js";
import { msg } from "../core/words.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { RoomClient } from "./client.js";

/** @param {RoomClient} client @param {boolean} onBreak */
export const setBreak = (client, onBreak) =>
  client.send("POST /rooms/{room_id}/break", { body: { on_break: onBreak } });

/** @param {RoomClient} client @param {() => void} [left] */
export function leaveButton(client, left) {
  const warning = msg("You lose any game that you are playing. You can come back to your points.");
  const leave = () => client.send("POST /rooms/{room_id}/leave").then(left);
  const ask = () => askFirst(msg("Leave the room?"), warning, msg("Leave"), leave);
  return button(msg("Leave the room"), ask, { icon: "close" });
}

/** For a game's menu, since the next game may follow at once. @param {string} id */
export function roomChoices(id) {
  const client = new RoomClient(id);
  async function rest() {
    await setBreak(client, true);
    closeDialog();
    toast(msg("You will not be given another game until you are back."));
  }
  return [
    button(msg("Take a break after this game"), rest, { icon: "pause" }),
    leaveButton(client, () => goTo(`#/room/${id}`, { replace: true })),
  ];
}

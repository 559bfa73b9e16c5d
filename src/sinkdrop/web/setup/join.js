// Typing an invite's or a room's code, and accepting it. Only the button takes the seat.

import { gameNamed } from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import {
  asPlayer,
  changeSettings,
  current,
  keepOwn,
  loadPlayers,
  recallOwn,
} from "../core/players.js";
import { Refusal } from "../core/refusal.js";
import { keepRoom } from "../core/seats.js";
import { settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { languageButton } from "../players/settings.js";
import { face, scene } from "../ui/art.js";
import { badges, bar, button, field, form, link, nameField, preferred } from "../ui/widgets.js";
import { termsOf, timeRules } from "./rules.js";

const ACCEPT = { icon: "check", look: "primary" };

/** @param {string} invite a code or a link, as it was typed */
const lookUp = (invite) => asPlayer("POST /codes", { body: { invite } });

/** @param {string} title @param {import("../core/dom.js").Children[]} parts */
const screen = (title, ...parts) =>
  h("div.menu.slim", {}, bar(title, languageButton()), h("div.card.centred", {}, ...parts));

/** @param {string} argument @returns {Promise<Page>} */
export async function open(argument) {
  // Unlike decodeURIComponent, this leaves a stray % for the referee to refuse.
  const invite = new URLSearchParams(`invite=${argument}`).get("invite");
  if (!invite) return askForCode();
  const { game, room } = await lookUp(invite);
  return room
    ? joinRoom(room, invite)
    : joinGame(/** @type {Schemas["Invitation"]} */ (game), invite);
}

/** @returns {Page} */
function askForCode() {
  let typed = "";
  async function find() {
    await lookUp(typed);
    goTo(`#/join/${encodeURIComponent(typed.trim())}`);
  }
  const code = field(msg("The code or link you were given"), {
    placeholder: "K7QM-2XPD",
    autocapitalize: "characters",
    class: "code",
    oninput: ({ target }) => (typed = target.value),
  });
  const title = msg("Play online");
  const press = button(msg("Find the game"), find, { look: "primary" });
  const otherWays = [
    h("p", {}, msg("To invite one friend, pick a game, and then “Online friend”.")),
    link(msg("Host a room"), "#/host", { icon: "trophy" }),
  ];
  return {
    title,
    el: screen(title, face(1), form(press, code), otherWays),
    enter: () => code.querySelector("input")?.focus(),
  };
}

/** @param {Schemas["Invitation"]} invitation @param {string} invite @returns {Page} */
function joinGame(invitation, invite) {
  const { id, game, host, seat, note } = invitation;
  const title = msg("Join a friend");
  /** @param {string} [saying] */
  const openIt = (saying) => goTo(`#/game/${id}`, { replace: true, saying });
  if (seat !== null) return { title, el: h("div"), enter: () => openIt(note) };

  let nickname = recallOwn("nickname") ?? "";
  async function accept() {
    const body = { invite, nickname };
    await asPlayer("POST /games/{game_id}/join", { path: { game_id: id }, body });
    keepOwn("nickname", nickname || null);
    openIt();
  }
  const el = screen(
    title,
    scene(game),
    h("h2", {}, msg("{name} invites you to {game}", { name: host, game: gameNamed(game).title })),
    badges(termsOf(invitation)),
    form(
      preferred(button(msg("Accept"), accept, ACCEPT)),
      !current?.name &&
        nameField(msg("Your nickname"), "nickname", nickname, (to) => (nickname = to)),
    ),
  );
  return { title, el };
}

/** Taking a place, or one's own place again. @param {Schemas["RoomInvitation"]} room @param {string} invite @returns {Page} */
function joinRoom(room, invite) {
  const title = msg("Join the room");
  const state = {
    returningAs: room.returning_as,
    nickname: current?.name || (recallOwn("nickname") ?? ""),
  };
  // With no name, someone else would be taken for whoever has the place.
  const hint = room.returning_as ? {} : undefined;
  const asksName = () => room.asks_name && !state.returningAs;
  const input = () => /** @type {HTMLInputElement | null} */ (el.querySelector("[name=nickname]"));

  async function join() {
    if (room.returning_as && asksName() && !state.nickname.trim())
      throw new Refusal(msg("Type a name."), "invalid-request", { field: "nickname" });
    const nickname = asksName() && state.nickname !== current?.name ? state.nickname : "";
    const asked = { path: { room_id: room.id }, body: { invite, nickname } };
    const { player } = await asPlayer("POST /rooms/{room_id}/join", asked);
    // Another name than that of the player's place means another player of this device.
    if (player && player !== current?.id) {
      const inUse = { ...settings };
      await loadPlayers(player);
      if (!Object.keys(current?.settings ?? {}).length) changeSettings(inUse);
    } else if (nickname && !current?.name) keepOwn("nickname", nickname);
    keepRoom(room.id, { joined: true, playing: null });
    goTo(`#/room/${room.id}`, { replace: true });
  }

  function askWho() {
    update({ returningAs: null, nickname: "" });
    input()?.focus();
  }

  const { el, update } = mount(state, ({ returningAs: name, nickname }) =>
    screen(
      title,
      [scene(room.game), h("h2", {}, room.title), badges(termsOf(room))],
      form(
        preferred(button(name ? msg("Carry on as {name}", { name }) : title, join, ACCEPT)),
        asksName() &&
          nameField(
            msg("Your nickname"),
            "nickname",
            nickname,
            (to) => (state.nickname = to),
            hint,
          ),
      ),
      !!name && room.asks_name && button(msg("I am someone else"), askWho),
      timeRules(room),
    ),
  );
  return { title, el, enter: () => state.nickname || input()?.focus() };
}

// Typing an invite's code, and accepting it. Only the button takes the seat.

import { asVisitor, keepSeat } from "../core/api.js";
import { gameNamed } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { face, scene } from "../ui/art.js";
import { bar, button, field, form, link, preferred } from "../ui/widgets.js";
import { nicknameField } from "./settings.js";

function askForCode() {
  const { el, input } = field("Your friend's code or link", {
    placeholder: "K7QM-2XPD",
    autocapitalize: "characters",
    class: "code",
  });
  async function find() {
    await asVisitor("POST", "/invites", { invite: input.value });
    location.hash = `#/join/${input.value
      .trim()
      .replace(/[/.]+$/, "")
      .split("/")
      .at(-1)
      ?.normalize("NFKC")
      .replace(/[^a-z\d]/gi, "")}`;
  }
  const card = h(
    "div.card.centred",
    {},
    face(1),
    form(button("Find the game", find, { look: "primary" }), el),
  );
  return { card, enter: () => input.focus() };
}

/** @param {string} invite */
async function offer(invite) {
  const {
    id,
    game: name,
    options,
    clock,
    host,
    yours,
  } = await asVisitor("POST", "/invites", { invite });
  const game = gameNamed(name);
  const unusual = game.house_rules
    .filter((rule) => options[rule.name] !== rule.default)
    .map(
      (rule) =>
        `${rule.label}: ${rule.choices.find(({ value }) => value === options[rule.name])?.label}`,
    );
  const terms = [...unusual, clock && `${clock} seconds a turn`].filter(Boolean);
  async function accept() {
    keepSeat(await asVisitor("POST", `/games/${id}/join`, { invite, nickname: settings.nickname }));
    location.replace(`#/game/${id}`);
  }
  const card = h(
    "div.card.centred",
    {},
    scene(game.name),
    h("h2", {}, `${host} invites you to ${game.title}`),
    terms.length > 0 &&
      h(
        "ul.terms",
        {},
        terms.map((term) => h("li.badge", {}, term)),
      ),
    yours &&
      h(
        "p",
        {},
        "This is your own invite. Send it to a friend. ",
        link("Back to my game", `#/game/${id}`),
      ),
    form(
      preferred(button("Accept", accept, { icon: "check", look: "primary" })),
      nicknameField().el,
    ),
  );
  return { card, enter: undefined };
}

/** @param {string} invite @returns {Promise<Page>} */
export async function open(invite) {
  const { card, enter } = invite ? await offer(invite) : askForCode();
  return { title: "Join a friend", el: h("div.menu.slim", {}, bar("Join a friend"), card), enter };
}

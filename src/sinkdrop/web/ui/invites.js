// Showing an invite to a game or a room: its code, its QR code and its link.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { transport } from "../core/transport.js";
import { msg } from "../core/words.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";
import { button, field } from "./widgets.js";

/** A link in a box, with a button that copies it. @param {string} label @param {string} url */
export function copyable(label, url) {
  const box = field(label, {
    value: url,
    readonly: true,
    onfocus: ({ target }) => target.select(),
  });
  /** @param {HTMLElement} pressed */
  async function copy(pressed) {
    pressed.parentElement?.querySelector("input")?.select();
    // The clipboard API is missing on plain http, as on a home network.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    const done = copied || document.execCommand("copy");
    toast(done ? msg("Link copied.") : msg("Copy the selected link."));
  }
  const onclick = (/** @type {any} */ event) => copy(event.currentTarget);
  const press = button(msg("Copy"), () => {}, { icon: "link", attributes: { onclick } });
  return h("div.copyable", {}, box, press);
}

/** Offers a link to the screen on show, as it now is. */
export const linkButton = () =>
  button(
    msg("Copy a link"),
    () => openDialog(msg("Copy a link"), copyable(msg("Link to this board"), location.href)),
    { icon: "link", look: "round" },
  );

/** The warning under a link that no other device can open. */
export function onlyHere() {
  const flag = "--lan";
  const [before, after] = msg(
    "These links work only on this computer. For phones in the house, start the game with {flag}.",
    { flag },
  ).split(flag);
  return h("p.local", {}, before, h("kbd", {}, flag), after);
}

/** A link to a screen, for another device. @param {string} screen such as `#/new/battleship` */
export async function linkTo(screen) {
  if (!transport.hasServer)
    return { link: location.origin + location.pathname + screen, local_only: false };
  const { site, local_only } = await request("GET /address");
  return { link: `${site}/${screen}`, local_only };
}

/** @param {string} invite */
export const linksTo = (invite) => request("POST /codes/share", { body: { invite } });

/** A room's code, with the QR code and the address that lead to it. @param {Schemas["CodeLinks"]} links */
export function codeCard({ invite, site, qr, local_only: local }) {
  const how = msg("Scan this, or go to {address} and press “Join a friend”.", {
    address: site.replace("https://", ""),
  });
  return h(
    "div.invite",
    {},
    h("img", { src: qr, alt: msg("QR code of the invite link") }),
    h("div", {}, h("p.how", {}, how), h("p.code", {}, invite), local && onlyHere()),
  );
}

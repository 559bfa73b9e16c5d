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
    msg("Copy the link"),
    () => openDialog(msg("Copy the link"), copyable(msg("Link to this board"), location.href)),
    { icon: "link", look: "round" },
  );

/** Who cannot open a link, if anybody. @param {{caution: string}} links */
export function cautionAbout({ caution }) {
  const parts = caution
    .split(/(--[a-z-]+)/)
    .map((part, at) => (at % 2 ? h("kbd", {}, part) : part));
  return !!caution && h("p.local", {}, parts);
}

/** A link to a screen, for another device. @param {string} screen such as `#/new/battleship` */
export async function linkTo(screen) {
  if (!transport.hasServer)
    return { link: location.origin + location.pathname + screen, caution: "" };
  const { site, caution } = await request("GET /address");
  return { link: `${site}/${screen}`, caution };
}

/** @param {string} invite */
export const linksTo = (invite) => request("POST /codes/share", { body: { invite } });

/** A room's code, with the QR code and the address that lead to it. @param {Schemas["CodeLinks"]} links */
export function codeCard({ invite, site, qr, caution }) {
  const how = msg("Scan this, or go to {address} and press “Play online”.", {
    address: site.replace("https://", ""),
  });
  return h(
    "div.invite",
    {},
    h("img", { src: qr, alt: msg("QR code of the invite link") }),
    h("div", {}, h("p.how", {}, how), h("p.code", {}, invite), cautionAbout({ caution })),
  );
}

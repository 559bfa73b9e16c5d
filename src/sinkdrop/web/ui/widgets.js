// The parts that any screen may use. Each builds new elements, so it can be part of a render.

import { poll, request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { h, memo, mount, set } from "../core/dom.js";
import { msg } from "../core/words.js";
import { face, icon } from "./art.js";
import { attempt, toast } from "./notices.js";

/** @typedef {import("../core/dom.js").Children} Children */
/** @typedef {import("../core/dom.js").Attributes} Attributes */
/**
 * @typedef {object} Style
 * @property {string} [icon]
 * @property {Children} [picture] such as a face, to go before the label
 * @property {string} [look] classes, as in `primary.start`; `round` hides the label
 * @property {string} [key] tells it from its neighbours in a render, if its icon or label does not
 * @property {Attributes} [attributes]
 */

const WARMING_POLL_MS = 1000;

/** @param {string} tag @param {Children} label @param {Attributes} own @param {Style} style */
function control(tag, label, own, { icon: name, picture, look = "", key, attributes }) {
  const text = typeof label === "string" && label;
  return h(
    `${tag}.button`,
    {
      key: key ?? name ?? text,
      class: look.replaceAll(".", " "),
      title: look.includes("round") && text,
      ...own,
      ...attributes,
    },
    name ? icon(name) : picture,
    h("span", {}, label),
  );
}

/**
 * A button. It stays pressed while its work is under way, and explains a refusal: at the field of
 * its form that the refusal names, or else in a toast.
 * @param {Children} label @param {() => unknown} work @param {Style} [style]
 */
export function button(label, work, style = {}) {
  /** @param {{currentTarget: HTMLButtonElement}} event */
  async function onclick({ currentTarget: el }) {
    /** @param {import("../core/refusal.js").Refusal} refusal */
    function explain({ field: name = "", message }) {
      const input = el.form?.elements.namedItem(name);
      return input instanceof HTMLInputElement ? showFault(input, message) : toast(message);
    }
    if (el.hasAttribute("aria-busy")) return;
    set(el, { "aria-busy": true });
    await attempt(work, explain).finally(() => set(el, { "aria-busy": null }));
  }
  return control("button", label, { type: "button", onclick }, style);
}

/** @param {string} label @param {string} href @param {Style} [style] */
export const link = (label, href, style = {}) => control("a", label, { href }, style);

export const homeLink = () => link(msg("Home"), "#/", { icon: "home", look: "round" });

/** The top of a menu screen. @param {string} title @param {Children[]} extras */
export const bar = (title, ...extras) =>
  h("header.bar", {}, homeLink(), h("h1", {}, title), ...extras);

/** Marks what takes the focus when a screen or dialog opens. @param {HTMLElement} el */
export const preferred = (el) => set(el, { "data-first": true });

/**
 * Radio buttons.
 * @param {string} legend @param {{value: OptionValue, label: Children, attributes?: Attributes}[]} options
 * @param {OptionValue} chosen @param {(value: any) => void} choose
 */
export function choices(legend, options, chosen, choose, look = "pills") {
  const radios = options.map(({ value, label, attributes }) => {
    const state = { checked: value === chosen, onchange: () => choose(value), ...attributes };
    return h(
      "label",
      { key: value },
      h("input", { type: "radio", name: legend, value: String(value), ...state }),
      h("span", {}, label),
    );
  });
  return h(`fieldset.${look}`, { key: legend }, h("legend", {}, legend), h("div", {}, radios));
}

/** @param {Record<string, string>} labels by value */
export const labelled = (labels) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/**
 * A box for text. Give it the `name` that it has in a request, and a refusal is shown beside it.
 * @param {string} label @param {Attributes} attributes
 */
export const field = (label, attributes) =>
  h(
    "label.field",
    { key: label, oninput: ({ target }) => showFault(target, "") },
    h("span", {}, label),
    h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes }),
  );

/**
 * A box for a person's name, which may be left empty unless the `attributes` say otherwise.
 * @param {string} label @param {string} name @param {string} value
 * @param {(value: string) => unknown} typed @param {Attributes} [attributes]
 */
export const nameField = (
  label,
  name,
  value,
  typed,
  attributes = { placeholder: msg("Optional") },
) =>
  field(label, {
    name,
    value,
    maxlength: catalogue.limits.nickname,
    oninput: ({ target }) => typed(target.value),
    ...attributes,
  });

/** @param {HTMLInputElement} input @param {string} fault none takes it away */
function showFault(input, fault) {
  input.nextElementSibling?.remove();
  set(input, { "aria-invalid": fault ? true : null }).focus();
  if (fault) input.after(h("small.fault", { role: "alert" }, fault));
}

/** A fold that opens at a press. @param {Children} summary @param {Attributes} attributes @param {Children[]} children */
export const folded = (summary, attributes, ...children) =>
  h("details", attributes, h("summary", {}, summary), ...children);

/** Short facts, such as the house rules in play. @param {string[]} facts */
export const badges = (facts) =>
  facts.length > 0 &&
  h(
    "ul.terms",
    {},
    facts.map((fact) => h("li.badge", {}, fact)),
  );

/** A name in bold, the language's own colon, and what it means. @param {string} name @param {string} text */
export const explained = (name, text) =>
  h("span", {}, h("b", {}, msg("{name}: {text}", { name, text: "" })), text);

/** A form that Enter submits by pressing its button. @param {HTMLElement} press @param {Children[]} children */
export function form(press, ...children) {
  set(press, { type: "submit" });
  return h("form", { onsubmit: (event) => event.preventDefault() }, ...children, press);
}

/** Says so while the referee cannot be reached. @param {boolean} reached */
export const reconnecting = (reached) =>
  h("p.offline", { role: "status" }, !reached && msg("Reconnecting…"));

/**
 * The card that stands in for a screen that cannot be shown.
 * @param {string} title @param {string} text
 * @param {Children} actions @param {Element | null} [picture]
 * @returns {Page}
 */
export function trouble(title, text, actions, picture = face("easy")) {
  const parts = [picture, h("h1", {}, title), h("p", {}, text), h("div.row", {}, actions)];
  return { title, el: h("div.cover", {}, h("div.card", {}, parts)) };
}

export const dots = () => h("span.dots", { "aria-hidden": true }, h("i"), h("i"), h("i"));

/** The coach, saying something. A long speech scrolls. @param {Children[]} words */
export const coachSays = (...words) =>
  h("div.coach", {}, face("master"), h("p", { tabindex: 0 }, ...words));

/** Empty, unless the engines are being compiled. It keeps asking until it leaves the page. */
export function engineProgress() {
  const { el, update } = mount({ progress: 1 }, ({ progress }) =>
    h(
      "span.warming",
      { role: "status" },
      progress < 1 &&
        h(
          "label",
          {},
          msg("Warming up. This happens only once."),
          h("progress", { value: progress }),
        ),
    ),
  );
  const stop = poll(async () => {
    const progress = el.isConnected ? (await request("GET /engines")).progress : 1;
    if (progress === 1) stop();
    update({ progress });
  }, WARMING_POLL_MS);
  return el;
}

export const coachThinks = () =>
  coachSays(msg("Let me think"), dots(), memo("warming", engineProgress));

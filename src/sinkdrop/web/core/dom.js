// Builds elements, and keeps a screen in step with its state. Strings always become text.
//
// A screen has one state, and one function that draws all of it:
//
//   const { el, update } = mount({ count: 0 }, ({ count }) =>
//     h("p", {}, count, h("button", { onclick: () => update({ count: count + 1 }) }, "More")));
//
// Each `update` draws the screen afresh and patches the differences into the page. The elements
// that stay keep their focus, typed text, scroll position and running animations.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, OptionValue | null | undefined | Handler>} Attributes */

/** A render only gives these their first value. After that the player or the router sets them. */
const SET_FROM_OUTSIDE = ["open", "aria-busy", "inert"];

/** The tag and key that an element was written with. @type {WeakMap<Node, string>} */
const identities = new WeakMap();
/** @type {WeakMap<EventTarget, Record<string, Handler>>} */
const handlers = new WeakMap();
/** By a memo, or by its stand-in. @type {WeakMap<Node, {make(): Element, inputs: unknown[]}>} */
const memos = new WeakMap();
/** Whether the render under way is only to be compared with the page. */
let redrawing = false;

/**
 * An HTML element, from a tag with classes such as `p.note`. A later render reuses the element
 * that has the same tag and `key`, so give a `key` to the items of a list, and put classes that
 * come and go in `class`.
 * @param {string} tag @param {Attributes} [attributes] @param {Children[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag.split(".")[0]), tag, attributes, children);

/** An SVG element. @param {string} tag @param {Attributes} [attributes] @param {Children[]} children */
export function svg(tag, attributes = {}, ...children) {
  const el = document.createElementNS("http://www.w3.org/2000/svg", tag.split(".")[0]);
  return build(el, tag, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} el @param {string} tag @param {Attributes} attributes @param {Children[]} children
 */
function build(el, tag, { key = "", class: more, ...attributes }, children) {
  identities.set(el, `${tag} ${key}`);
  const classes = [...tag.split(".").slice(1), more].filter(Boolean).join(" ");
  return fill(set(el, { class: classes || null, ...attributes }), ...children);
}

/**
 * Sets attributes, handlers (`onclick`) and style variables (`--size`).
 * @template {HTMLElement | SVGElement} E
 * @param {E} el @param {Attributes} attributes
 */
export function set(el, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const spelled = name.startsWith("aria-");
    if (typeof value === "function") listen(el, { ...handlers.get(el), [name.slice(2)]: value });
    else if (name.startsWith("--")) el.style.setProperty(name, String(value));
    else if (value == null || (value === false && !spelled)) el.removeAttribute(name);
    else el.setAttribute(name, value === true && !spelled ? "" : String(value));
  }
  return el;
}

/** @param {Element} el @param {Record<string, Handler>} byType these replace all that it had */
function listen(el, byType) {
  handlers.set(el, byType);
  for (const type in byType) el.addEventListener(type, dispatch);
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  handlers.get(this)?.[event.type]?.(event);
}

/**
 * Replaces an element's children, leaving out any that are false or missing.
 * @template {Element} E
 * @param {E} el @param {Children[]} children
 */
export function fill(el, ...children) {
  const present = children.flat().filter((child) => child != null && child !== false);
  el.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return el;
}

/**
 * Draws a state, and draws it again at each `update`, which changes the state in place.
 * @template {object} S
 * @param {S} state @param {(state: S) => HTMLElement} render builds new elements each time
 */
export function mount(state, render) {
  const el = render(state);
  function redrawn() {
    redrawing = true;
    try {
      return render(state);
    } finally {
      redrawing = false;
    }
  }
  /** @param {Partial<S>} [changes] */
  function update(changes) {
    const focused = document.activeElement;
    Object.assign(state, changes);
    patch(el, redrawn());
    // An element that changes places in a list loses the focus.
    if (focused instanceof HTMLElement && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
  }
  return { el, update };
}

/**
 * In a render, a part that looks after itself, such as a layer of animations, or that is too large
 * to draw at every key press. It is made when its key first appears, and is then left alone unless
 * one of its `inputs` is replaced.
 * @param {string} key @param {() => Element} make @param {unknown[]} [inputs]
 */
export function memo(key, make, inputs = []) {
  const standIn = h("template", { key });
  memos.set(standIn, { make, inputs });
  return redrawing ? standIn : withMemos(standIn);
}

/** Makes the memos of a node that is about to enter the page. @template {Node} N @param {N} node @returns {N | Element} */
function withMemos(node) {
  const recipe = node instanceof HTMLTemplateElement && memos.get(node);
  if (recipe) {
    const made = recipe.make();
    identities.set(made, identityOf(node));
    memos.set(made, recipe);
    return made;
  }
  if (node instanceof Element)
    for (const each of node.querySelectorAll("template")) each.replaceWith(withMemos(each));
  return node;
}

/** @param {unknown[]} these @param {unknown[]} those */
const alike = (these, those = []) =>
  these.length === those.length && these.every((each, at) => each === those[at]);

/** @param {Node} node */
const identityOf = (node) => identities.get(node) ?? node.nodeName;

/** Makes a node of the page like a newly built one. @param {Node} live @param {Node} fresh */
function patch(live, fresh) {
  const recipe = memos.get(fresh);
  if (recipe) {
    if (!alike(recipe.inputs, memos.get(live)?.inputs)) patch(live, recipe.make());
    memos.set(live, recipe);
  } else if (live instanceof Element && fresh instanceof Element) {
    patchAttributes(/** @type {HTMLElement} */ (live), /** @type {HTMLElement} */ (fresh));
    listen(live, handlers.get(fresh) ?? {});
    patchChildren(live, fresh);
  } else if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
}

/** @param {HTMLElement} live @param {HTMLElement} fresh */
function patchAttributes(live, fresh) {
  if (live instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    live.checked = fresh.checked;
    // What was typed stays until a render gives another value than the last one did.
    if (live.defaultValue !== fresh.defaultValue) live.value = fresh.defaultValue;
  }
  for (const name of new Set([...live.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === live.getAttribute(name) || SET_FROM_OUTSIDE.includes(name)) continue;
    if (value === null) live.removeAttribute(name);
    // The page's security policy forbids setting a style as an attribute.
    else if (name === "style") live.style.cssText = value;
    else live.setAttribute(name, value);
  }
}

/** @param {Element} live @param {Element} fresh */
function patchChildren(live, fresh) {
  const unused = [...live.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const at = unused.findIndex((old) => identityOf(old) === identityOf(child));
    if (at < 0) return withMemos(child);
    const [old] = unused.splice(at, 1);
    patch(old, child);
    return old;
  });
  for (const old of unused) old.remove();
  children.forEach((child, at) => {
    if (live.childNodes[at] !== child) live.insertBefore(child, live.childNodes[at] ?? null);
  });
}

/** One of the fixed parts of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

import { h } from "../core/dom.js";
import { focusFirst } from "../ui/focus.js";
import { face } from "../ui/art.js";
import { button } from "../ui/widgets.js";

/**
 * What shows while a shared device changes hands. It holds no ocean.
 * @param {Snapshot} snapshot @param {() => unknown} uncover @returns {Table}
 */
export function createCover({ view, players }, uncover) {
  const seat = view.turn ?? 0;
  const el = h(
    "div.table.cover",
    {},
    h(
      "div.card",
      {},
      face(seat),
      h("h2", {}, `Pass to ${players[seat].name}`),
      h("p", {}, `No peeking, ${players[1 - seat].name}!`),
      button("I'm ready", uncover, { icon: "eye", look: "primary" }),
    ),
  );
  return { el, draw() {}, focus: () => focusFirst(el) };
}

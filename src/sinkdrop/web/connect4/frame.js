// Draws the frame and its chips, and names its slots for a screen reader.

import { cellName, grid } from "../board/grid.js";
import { drawMarks } from "../board/marks.js";
import { seatsOf } from "../board/player-card.js";
import { catalogue } from "../core/catalogue.js";
import { h, memo, range, svg } from "../core/dom.js";
import { msg, sentences, series } from "../core/words.js";
import { chip, picture, use } from "../ui/art.js";

/**
 * What is laid over the frame.
 * @typedef {object} Overlay
 * @property {import("../board/grid.js").Pointing} [pointing] without it, the frame is only a picture
 * @property {number} [cursor] the column that the keys are on
 * @property {FrameTool} [held] is held over the cursor
 * @property {MarkData[]} [marks]
 * @property {Figures | null} [figures] what each of the held tool's moves is worth
 * @property {PressReply | null} [reply] to a press that has not played yet
 * @property {Aim | null} [unsent] a move that is still on its way
 * @property {boolean} [moving] leaves the chips to an animation
 */

/** Room above the frame for the waiting chip, and the plastic around the holes. */
const ABOVE = 125;
const SIDE = 36;
const BELOW = 78;

/** @type {Record<string, string>} */
const VERDICT_ICONS = {
  win: "up",
  good: "up",
  draw: "level",
  fair: "level",
  loss: "down",
  poor: "down",
};

/** Where a slot's middle is in the drawing. @param {FrameView} view @param {Slot} slot */
export const centreOf = ({ rows }, [column, row]) => [column * 100 + 50, (rows - row) * 100 - 50];

/** The row that a chip would land in, or the top one. @param {FrameView} view @param {number} column */
export const nextRow = ({ rows, board }, column) => Math.min(rows - 1, board[column].length);

/** @param {FrameView} view @param {number} column */
const landing = (view, column) => `translate(${centreOf(view, [column, nextRow(view, column)])})`;

/** @param {Slot[]} slots @param {Slot} slot */
const holds = (slots, slot) => slots.some((each) => String(each) === String(slot));

/** @param {FrameView} view @param {string} classes @param {Slot} slot */
export function ring(view, classes, slot) {
  const [cx, cy] = centreOf(view, slot);
  return svg(`circle.${classes}`, { cx, cy, r: 44 });
}

/** @param {FrameView} view @param {Slot} slot @param {number} seat @param {string} [kind] */
export function chipIn(view, slot, seat, kind) {
  const [key, transform] = [String(slot), `translate(${centreOf(view, slot)})`];
  const look = holds(view.line, slot) && "winning";
  return svg("g", { key, "data-slot": key, transform, class: look }, chip(seat, kind));
}

/** @param {FrameTool} tool @param {FrameView} view */
const toolPicture = (tool, { turn }) =>
  tool.chip
    ? chip(turn ?? 0, tool.chip)
    : svg("g.pop", {}, use("icon-down", { transform: "translate(-36 -36) scale(3)" }));

/** Where a second tap would drop the chip. @param {FrameView} view @param {Overlay} overlay */
const tapped = (view, { reply, held, cursor = 0 }) =>
  svg(
    "g.tapped",
    { transform: landing(view, cursor) },
    !!reply?.move && !!held?.chip && toolPicture(held, view),
  );

/** @param {number} width @param {number} height */
function plastic(width, height) {
  const outline = `M4-20H${width - 4}q26 0 26 26V${height + 24}H-22V6q0-26 26-26z`;
  /** @param {number} x */
  const foot = (x) => svg("rect.stand", { x, y: height + 40, width: 110, height: 34, rx: 14 });
  return svg(
    "g.plastic",
    {},
    svg("rect", { width, height, fill: "url(#holes)" }),
    svg("path", { d: `${outline}M1 1V${height - 1}H${width - 1}V1z`, fill: "#2a72e8" }),
    svg("path.gloss", { d: `M-22 ${height * 0.62}V6q0-26 26-26H${width * 0.6}z` }),
    svg("path.edge", { d: outline }),
    svg("path.glint", { d: `M-11 90V8q0-17 17-17H${width * 0.7}m24 0h20` }),
    foot(-20),
    foot(width - 90),
    svg("rect.stand", { x: -32, y: height + 8, width: width + 64, height: 50, rx: 18 }),
  );
}

/** The winning line, the last chip, and a locked column. @param {FrameView} view */
function highlights(view) {
  const { events, line, locked, rows } = view;
  const last = (events.length === 1 && events[0].kind === "dropped" && events[0].slots) || [];
  return [
    ...line.map((slot) => ring(view, "won", slot)),
    ...last.map((slot) => ring(view, "last", slot)),
    locked !== null &&
      svg(
        "g.padlock",
        { transform: `translate(${locked * 100 + 50} 0)` },
        svg("rect", { x: -46, width: 92, height: rows * 100, rx: 46 }),
        svg("g.glyph", { transform: "translate(0 -12) scale(1.5)" }, use("glyph-lock")),
      ),
  ];
}

/** What a move is worth. @param {HintData["values"][string]} worth @param {string} transform @param {boolean} best */
function badge({ label, verdict }, transform, best) {
  const [first, ...rest] = label.split(" ");
  const squeezed = { textLength: 76, lengthAdjust: "spacingAndGlyphs" };
  /** @param {string} words @param {number} y */
  const line = (words, y) => svg("text", { y, ...(words.length > 5 && squeezed) }, words);
  return svg(
    `g.value.${verdict}`,
    { transform, class: best && "best" },
    svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 22 }),
    use(`icon-${VERDICT_ICONS[verdict]}`, { transform: "translate(-14 -43) scale(1.15)" }),
    line(first, rest.length ? 0 : 12),
    line(rest.join(" "), 26),
  );
}

/** @param {Position<FrameView>} position @param {Slot} slot @param {MarkData[]} marks */
function slotName({ view, players }, slot, marks) {
  const [column, row] = slot;
  const [stack, { names, reader }] = [view.board[column], seatsOf(players)];
  /** @param {number} at a row */
  const owned = (at) => ({
    taken: at < stack.length,
    yours: stack[at] === reader,
    theirs: 1 - stack[at] === reader,
  });
  const { frame, owner } = catalogue.legend;
  const below = range(row).map((at) => cellName([owner], owned(at), { name: names[stack[at]] }));
  const facts = {
    ...owned(row),
    line: holds(view.line, slot),
    locked: view.locked === column,
    top: row === view.rows - 1 && row < stack.length,
    landing: row > 0 && row === stack.length,
    marked: marks.some(({ slots }) => holds(slots, slot)),
  };
  const place = { column: column + 1, row: row + 1, below: series(below.reverse()) };
  return cellName(frame, facts, { ...place, name: names[stack[row]] });
}

/** @param {Position<FrameView>} position @param {Overlay} [overlay] */
export function drawFrame(position, overlay = {}) {
  const { view } = position;
  const { columns, rows, board, choices } = view;
  const { pointing, cursor = 0, held, marks = [], figures, unsent, moving } = overlay;
  const [width, height] = [columns * 100, rows * 100];
  const [wide, tall] = [width + 2 * SIDE, height + ABOVE + BELOW];
  const target = held?.targets[cursor];
  const worths = (held?.targets ?? []).flatMap(({ move }, column) =>
    figures?.values[move]
      ? { worth: figures.values[move], column, best: move === figures.move }
      : [],
  );
  const chips = () =>
    svg(
      "g.chips",
      {},
      ...board.map((stack, column) => stack.map((seat, row) => chipIn(view, [column, row], seat))),
    );
  const numbers = range(columns).map((column) => {
    const lit = held && column === cursor && "lit";
    return svg("text", { x: column * 100 + 50, y: height + 34, class: lit }, column + 1);
  });
  const over = { "--x": `${cursor * 100 + 50}px`, "--y": "-70px" };
  const drawing = picture(
    "drawing",
    `${-SIDE} ${-ABOVE} ${wide} ${tall}`,
    svg("rect.back", { width, height }),
    svg("g.lane", {}, held && svg("rect", { x: cursor * 100, width: 100, height })),
    moving ? memo("moving", chips) : memo("still", chips, [view]),
    svg(
      "g.unsent",
      { transform: unsent && landing(view, unsent.spot) },
      unsent && toolPicture(choices[unsent.choice], view),
    ),
    tapped(view, overlay),
    svg("g.cursor", over, held && toolPicture(held, view)),
    memo("plastic", () => plastic(width, height), [width, height]),
    svg("g.edges", {}, numbers),
    svg("g.marks", {}, !moving && highlights(view)),
    svg(
      "g.coached",
      {},
      drawMarks(marks, ({ slots }) => slots.map((slot) => centreOf(view, slot)), 43),
    ),
    svg(
      "g.values",
      {},
      ...worths.map(({ worth, column, best }) => badge(worth, landing(view, column), best)),
    ),
    svg("g.preview", {}, ...(target?.footprint ?? []).map((slot) => ring(view, "footprint", slot))),
    memo("effects", () => svg("g.effects")),
  );
  const spoken = worths.map(({ worth, column }) =>
    msg("Column {column}: {worth}.", { column: column + 1, worth: worth.label }),
  );
  const cells =
    pointing &&
    grid({
      ...{ id: "frame", label: msg("The frame"), rows, columns, ...pointing },
      cursor: [rows - 1 - nextRow(view, cursor), cursor],
      name: (top, column) => slotName(position, [column, rows - 1 - top], marks),
      namedFrom: [view, position.players, ...marks],
      attributes: { "aria-description": sentences(...spoken) || null },
    });
  const attributes = {
    class: view.line.length > 0 && "decided",
    "data-aim": held && cursor + 1,
    "data-refused": !!target?.refusal,
    ...{ "--wide": wide, "--tall": tall, "--side": SIDE, "--below": BELOW, "--above": ABOVE },
  };
  return h("div.rack", {}, h("div.frame", attributes, drawing, cells));
}

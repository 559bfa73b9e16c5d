// The analysis board's two questions: which position, and against whom.

import { request } from "../core/api.js";
import { SAME_DEVICE, catalogue, opponentName } from "../core/catalogue.js";
import { fill, h, set } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { startGame } from "../core/seats.js";
import { keepOwn, recallOwn } from "../core/players.js";
import { msg } from "../core/words.js";
import { face } from "../ui/art.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { button, choices, form, preferred } from "../ui/widgets.js";

/** @param {{position: string, rules: string}} now @param {(found: Answer<"POST /position">) => void} show */
export function openPasteBox({ position: text, rules }, show) {
  const box = /** @type {HTMLTextAreaElement} */ (
    preferred(h("textarea", { rows: 7, spellcheck: "false", autocapitalize: "off" }, text))
  );
  const fault = h("small.fault", { role: "alert" });
  const fromZero = set(
    button(msg("Count from 0"), () => read(box.value, true)),
    { hidden: true },
  );

  /** @param {string} pasted */
  async function read(pasted, zeroBased = false) {
    const asked = { query: { zero_based: zeroBased, rules }, body: new Blob([pasted]) };
    try {
      const found = await request("POST /position", asked);
      closeDialog();
      show(found);
      if (found.note) toast(found.note);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(fault, error.message);
      set(fromZero, { hidden: error.field !== "zero_based" });
    }
  }

  const label = msg("The columns played, a picture of a board, or a saved game");
  openDialog(msg("Open a position"), [
    h("label.field", {}, h("span", {}, label), box),
    fault,
    h(
      "div.row",
      {},
      button(msg("Empty board"), () => read("")),
      fromZero,
      button(msg("Show"), () => read(box.value), { look: "primary" }),
    ),
  ]);
  box.select();
}

/** The player takes the side to move, as seat 0. @param {FrameView} view */
export function openPlayOn({ game, options, moves, turn }) {
  const keys = [...catalogue.opponents.map(({ key }) => key), SAME_DEVICE];
  let opponent = keys.find((key) => key === recallOwn("play-on")) ?? "normal";
  const portraits = keys.map((key) => ({
    value: key,
    label: [face(key === SAME_DEVICE ? 0 : key), opponentName(key)],
  }));

  function start() {
    keepOwn("play-on", opponent);
    const body = { game, opponent, options: { ...options, first: moves.length % 2 }, moves };
    return startGame(body, { swapped: turn === 1 });
  }

  openDialog(
    msg("Play on"),
    form(
      preferred(button(msg("Start"), start, { icon: "play", look: "primary.start" })),
      choices(msg("Who will you play?"), portraits, opponent, (key) => (opponent = key)),
    ),
    { look: "play-on" },
  );
}

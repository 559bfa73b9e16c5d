// The controls beside the board: what the seat may do now, the coach's word, and the result.

import { openReport } from "../battleship/report.js";
import { FRIEND, gameNamed } from "../core/catalogue.js";
import { counted, fill, h, set } from "../core/dom.js";
import { announce } from "../ui/notices.js";
import { nameOf } from "../ui/plate.js";
import { button, coachSays, coachThinks, link, relabel } from "../ui/widgets.js";
import { openReactions } from "./menu.js";

/** @param {Snapshot} snapshot */
function tallyOf(snapshot) {
  const { wins, points, draws } = snapshot.tally;
  const scored = gameNamed(snapshot.view.game).family === "connect4";
  return [
    h(
      "p",
      {},
      h("span", {}, nameOf(snapshot, 0)),
      h("b", {}, `${wins[0]} – ${wins[1]}`),
      h("span", {}, nameOf(snapshot, 1)),
    ),
    h(
      "small",
      {},
      [
        scored ? `Points: ${points[0]} – ${points[1]}` : "Wins in this series",
        draws && counted(draws, "draw"),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  ];
}

/**
 * @param {import("./match.js").Match} match
 * @param {{advise: (hint: Hint) => void, refocus: () => void, goToRematch: () => void}} screen
 */
export function createDock(match, { advise, refocus, goToRematch }) {
  const { id, view } = match.snapshot;
  const note = h("div.note");
  const tools = h("div.tools");
  const tally = h("div.tally");

  /** Hands the keys back to the board, so that Enter does not press the button again. @param {() => unknown} work */
  const thenBoard = (work) => () => {
    refocus();
    return work();
  };

  async function hint() {
    const { version } = match.snapshot;
    fill(note, coachThinks());
    /** @type {Hint} */
    const advice = await match.ask("GET", "hint").finally(() => fill(note));
    if (match.snapshot.version !== version) return;
    fill(note, coachSays(advice.reason, !advice.exact && h("small", {}, " (An estimate.)")));
    announce(`Hint: ${advice.move}. ${advice.reason}`);
    advise(advice);
  }

  async function report() {
    const pages = await match.ask("GET", "report");
    // By now the device may have passed to the other player.
    if (row.isConnected) openReport(pages);
  }

  const offered = {
    hint: button("Hint", thenBoard(hint), { icon: "hint" }),
    undo: button(
      "Undo",
      thenBoard(() => match.send("undo", { version: match.snapshot.version })),
      { icon: "undo" },
    ),
    react: button("React", () => openReactions(match), { icon: "react" }),
    claim: button("Claim the win", () => match.send("claim"), { icon: "trophy", look: "primary" }),
    rematch: button(
      "Rematch",
      () => (match.snapshot.next ? goToRematch() : match.send("rematch")),
      { icon: "rotate", look: "primary" },
    ),
  };
  const review = link("Review", `#/review/${id}`, { icon: "chart" });
  const reporter = button("Report", report, { icon: "report" });
  const request = h("div.request");
  const row = h(
    "div.row",
    {},
    offered.rematch,
    review,
    tools,
    offered.hint,
    offered.undo,
    reporter,
    offered.react,
    offered.claim,
  );

  /** @param {Snapshot} snapshot */
  function drawRequest({ takeback, rematch, seat, players }) {
    /** @param {boolean} accept */
    const answer = (accept) => thenBoard(() => match.send("takeback", { accept }));
    const asker = takeback ?? rematch;
    const asks =
      asker !== null &&
      seat !== null &&
      (asker === seat
        ? `Waiting for ${players[1 - seat].name} to agree…`
        : `${players[asker].name} ${takeback === null ? "wants a rematch!" : "asks to take a move back."}`);
    if ((asks || "") === (request.firstChild?.textContent ?? "")) return;
    const answers = takeback !== null &&
      takeback !== seat && [button("Allow", answer(true)), button("No", answer(false))];
    fill(request, asks && h("p", {}, asks), asks && answers);
    if (asks) announce(asks);
  }

  return {
    el: h("div.dock", {}, note, request, tally, row),
    tools,
    hint,
    report,
    clearNote: () => fill(note),
    focus: () => (offered.rematch.hidden ? review : offered.rematch).focus(),

    /** @param {Snapshot} snapshot */
    draw(snapshot) {
      const { can, opponent, seat } = snapshot;
      const { outcome, phase } = snapshot.view;
      for (const [ability, el] of Object.entries(offered))
        set(el, { hidden: !can.includes(ability) });
      // These two keep their place between turns, so that the row does not jump.
      const local = opponent !== FRIEND && seat !== null && !outcome;
      set(offered.hint, { hidden: !local || phase === "placing", disabled: !can.includes("hint") });
      if (local && !phase) set(offered.undo, { hidden: false });
      set(offered.undo, { disabled: !can.includes("undo") });
      relabel(offered.rematch, snapshot.next ? "Next game" : "Rematch");
      set(review, { hidden: !outcome });
      set(reporter, {
        hidden: gameNamed(view.game).family !== "battleship" || phase === "placing",
      });
      fill(tally, outcome && tallyOf(snapshot));
      drawRequest(snapshot);
    },
  };
}

// A battle: two oceans, and the cursor that fires at one of them.

import { findMove, ignoreSecondTap, isDoubleTap, replyTo, standingAt } from "../board/choosing.js";
import { isKeyed } from "../board/describe.js";
import { playerCard, seatsOf } from "../board/player-card.js";
import { EMPTY_HANDED } from "../board/screen.js";
import { commanderOf } from "../core/catalogue.js";
import { h, memo } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { sound } from "../core/sound.js";
import { msg, sentences } from "../core/words.js";
import { icon } from "../ui/art.js";
import { askFirst } from "../ui/dialog.js";
import { keyFor } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { playEvents } from "./effects.js";
import { fleetStrip, gauge } from "./fleet-status.js";
import { drawOcean } from "./ocean.js";
import { gridOf } from "./squares.js";

/** @param {BattleTool} tool @param {number} spot @param {string} square its name */
function tapAgain({ kind, targets }, spot, square) {
  if (targets[spot].lifts) return msg("{square}: tap again to take the aim back.", { square });
  if (kind === "shot") return msg("{square}: tap again to fire.", { square });
  return msg("{square}: tap again to use it.", { square });
}

/** @param {BoardHost<BattleView>} screen @returns {Board<BattleView>} */
export function createBoard({ state, update, find, input }) {
  const { columnOf, middle, nameOf, rowOf, squareAt, steer, whyMistyped } = gridOf(
    state.view.oceans[0],
  );
  const view = () => state.revealed ?? state.view;
  const own = () => state.view.seat ?? 0;
  /** @returns {BattleTool | undefined} */
  const tool = () => (input && !state.moving ? view().choices[state.choice] : undefined);
  const aimsAtOwn = () => tool()?.ocean === own();
  /** Whether the own ocean is in front only to be looked at. The keys then explore it. */
  const looking = () => state.ownInFront && !aimsAtOwn();
  const spot = (atHome = aimsAtOwn()) => (atHome ? (state.ownCursor ?? middle()) : state.cursor);
  /** The square that the keys are on. */
  const keysOn = () => spot(state.ownInFront || aimsAtOwn());
  const commander = () => commanderOf(view().oceans[own()].commander);
  const charged = () => view().choices[1]?.targets.some(({ refusal }) => !refusal);
  const focus = () => find("[data-front] .grid")?.focus({ preventScroll: true });

  /** The seat whose ocean has the keys, and is the large one on a small screen. */
  const front = () => (state.ownInFront ? own() : 1 - own());

  /** @param {number} seat */
  const labelOf = (seat) =>
    seat === state.view.seat
      ? msg("Your ocean")
      : msg("{name}'s ocean", { name: seatsOf(state.players).names[seat] });

  /** Goes back to the plain shot, and covers a shared device's fleet. */
  const putAway = () => ({ ...EMPTY_HANDED, ownInFront: state.ownInFront && !state.choice });

  /** The focus follows the ocean in front. @param {Partial<BoardState>} changes */
  function change(changes) {
    const focused = document.activeElement?.matches(".grid");
    update(changes);
    if (focused) focus();
  }

  /** @param {number} square */
  const aimAt = (square) => ({
    [aimsAtOwn() ? "ownCursor" : "cursor"]: square,
    ownInFront: aimsAtOwn(),
    reply: standingAt(state.reply, square),
  });

  /** @param {number} square @param {boolean} byTouch */
  function press(square, byTouch) {
    const held = input?.accepts() && tool();
    if (!held) return;
    // A power always shows its squares first.
    const atOnce = byTouch && (settings.one_tap || input?.oneTap) && held.kind === "shot";
    const afterTap = byTouch && !atOnce && tapAgain(held, square, nameOf(square));
    if (atOnce && isDoubleTap()) return;
    pick(held.targets[square], square, afterTap);
    if (atOnce && input?.oneTap && !state.reply) ignoreSecondTap();
  }

  /** @param {Target} target @param {number} square @param {string | false} [afterTap] */
  function pick(target, square, afterTap = false) {
    const reply = replyTo(state.reply, target, square, afterTap);
    // After a power at home, the other player may look again as soon as the move is made.
    const staying = { ownInFront: aimsAtOwn() && !state.choice };
    change({ ...aimAt(square), ...(reply ? { reply } : { ...EMPTY_HANDED, ...staying }) });
    if (!reply) input?.play(target.move);
  }

  /** Steps through the ways to aim the power, and then puts it away. */
  function usePower() {
    focus();
    if (!input?.accepts()) return;
    const next = (state.choice + 1) % view().choices.length;
    const { aimed, targets, ocean } = view().choices[next];
    if (!aimed) pick(targets[0], state.cursor);
    else if (ocean === own() && state.discreet && !state.revealed)
      askToReveal(msg("This shows your own ocean."), () => arm(next));
    else arm(next);
  }

  /** On a shared device, the other player may be watching. @param {string} why @param {() => void} shown */
  function askToReveal(why, shown) {
    const title = msg("Look away, {name}!", { name: state.players[1 - own()].name });
    askFirst(title, why, msg("Show it"), async () => (await input?.reveal?.()) && shown());
  }

  /** @param {number} choice one of the view's choices */
  function arm(choice) {
    take(choice);
    announce(sentences(msg("{tool} chosen.", { tool: view().choices[choice].name }), tip()));
  }

  /** @param {number} choice one of the view's choices */
  function take(choice) {
    const ownInFront = view().choices[choice].ocean === own();
    update({ choice, ownInFront, reply: null, revealed: ownInFront ? state.revealed : null });
    sound("tick");
    focus();
  }

  /** @param {boolean} ownInFront */
  function turnTo(ownInFront, revealing = false) {
    const revealed = revealing ? state.revealed : null;
    update({ ...(aimsAtOwn() && EMPTY_HANDED), reply: null, revealed, ownInFront });
    announce(labelOf(front()));
    focus();
  }

  function toggleFleet() {
    if (state.revealed) turnTo(false);
    else if (input?.accepts())
      askToReveal(msg("This shows your own ocean."), () => turnTo(true, true));
  }

  /** @param {string} refusal */
  const refuse = (refusal) =>
    update({ reply: replyTo(null, { move: "", refusal }, keysOn(), false) });

  /** @param {string | false} mistyped what to say, if what was typed is no square */
  function confirm(mistyped) {
    if (mistyped) refuse(mistyped);
    else if (state.ownInFront === aimsAtOwn()) press(spot(), false);
    else if (state.discreet) toggleFleet();
    else if (looking()) refuse(msg("This is your own ocean. Switch grids to fire."));
    else turnTo(true);
  }

  /** @param {number} square */
  function steerTo(square) {
    if (aimsAtOwn() && !state.ownInFront) turnTo(true);
    update(looking() ? { ownCursor: square, reply: null } : aimAt(square));
    focus();
  }

  /** @type {KeyHandler} */
  function act(action, key) {
    if (state.view.outcome || !input) return false;
    const mistyped = whyMistyped(state.typed);
    const { square, typed } = steer(keysOn(), state.typed, action, key);
    state.typed = typed;
    if (square !== null) steerTo(square);
    else if (action === "confirm") confirm(mistyped);
    else if (action === "softkey") turnTo(!state.ownInFront);
    else if (action === "power" ? commander() : action === "rotate" && state.choice > 0) usePower();
    else return false;
    return true;
  }

  function tip() {
    const held = tool();
    if (!held) return "";
    if (state.ownInFront !== aimsAtOwn()) {
      const covered = state.discreet && !state.revealed && isKeyed();
      const reveal = covered && msg("{key} shows your fleet.", { key: keyFor("confirm") });
      return sentences(state.ownInFront && msg("This is your own ocean."), reveal);
    }
    if (state.choice === 0) return held.tip;
    const blanks = { power: held.name };
    if (state.choice < view().choices.length - 1)
      return sentences(held.tip, msg("Press {power} again to turn it.", blanks));
    return sentences(held.tip, msg("Press {power} again to cancel.", blanks));
  }

  /** @param {number} seat */
  function sea(seat) {
    const { marks, figures, unsent, moving } = state;
    const isOwn = seat === own();
    const aimed = !!input && isOwn === aimsAtOwn();
    const explored = state.ownCursor !== null && { target: {} };
    const waiting = unsent && state.view.choices[unsent.choice];
    /** @type {import("../board/grid.js").Pointing} */
    const pointing = {
      hover: (row, column) => change(aimAt(squareAt(row, column))),
      press: (row, column, byTouch) => press(squareAt(row, column), byTouch),
    };
    const overlay = {
      id: isOwn ? "own" : "target",
      label: labelOf(seat),
      firedAt: state.view.seat === 1 - seat,
      marks: marks.filter((each) => each.seat === seat),
      moving: !!moving,
      ...(aimed && { pointing, cursor: spot(), target: tool()?.targets[spot()] }),
      ...(isOwn && input && looking() && { cursor: keysOn(), ...explored }),
      ...(!isOwn && { heat: figures?.heat, best: figures?.move }),
      ...(waiting?.aimed && waiting.ocean === seat && { unsent: unsent?.spot }),
    };
    const attributes = { class: isOwn ? "own" : "foe", "data-front": seat === front() };
    return drawOcean(view().oceans[seat], overlay, attributes);
  }

  /** @param {number} seat */
  function card(seat) {
    const side = view().oceans[seat];
    const [score, detail, look] = [
      gauge(side),
      memo(
        "fleet",
        () => fleetStrip(side.ships),
        side.ships.map(({ status }) => status),
      ),
      seat === own() ? "own" : "foe",
    ];
    return playerCard(state, seat, { score, detail, look, commander: side.commander });
  }

  return {
    ...{ act, focus, putAway, tip },

    render(dock) {
      const onclick = () => turnTo(!state.ownInFront);
      const swap = { type: "button", "aria-label": msg("Switch grids"), onclick };
      const sides = [card(own()), card(1 - own()), sea(1 - own()), sea(own())];
      return h("div.playfield.battle", {}, sides, h("button.swap", swap, icon("swap")), dock);
    },

    tools() {
      const power = state.view.seat !== null && !state.view.outcome && commander()?.power;
      const armed = { "data-ready": charged(), "aria-pressed": state.choice > 0 };
      const shown = { "aria-pressed": !!state.revealed, disabled: !state.view.can_move };
      return [
        power && button(power, usePower, { icon: "bolt", look: "power", attributes: armed }),
        state.discreet &&
          button(msg("My fleet"), toggleFleet, { icon: "eye", look: "peek", attributes: shown }),
      ];
    },

    pointAt(move) {
      const found = findMove(state, move);
      const held = found && state.view.choices[found.choice];
      if (!found || !held?.aimed) return;
      state[held.ocean === own() ? "ownCursor" : "cursor"] = found.spot;
      take(found.choice);
    },

    animate: (next) =>
      playEvents(
        next,
        (seat) => find(`.${seat === own() ? "own" : "foe"} .ocean`),
        () => state.moving === next,
      ),
    sight: () => ({
      view: view(),
      cursor: { ocean: front(), row: rowOf(keysOn()), column: columnOf(keysOn()) },
    }),
    prompt: () => (charged() ? msg("{power} is ready.", { power: view().choices[1].name }) : ""),
  };
}

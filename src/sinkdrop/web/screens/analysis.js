// A Connect 4 board for trying moves, with each column's value. The position is kept in the address.

import { createTable } from "../connect4/table.js";
import { request, startGame } from "../core/api.js";
import { fill, h, set } from "../core/dom.js";
import { createHeadline } from "../play/headline.js";
import { followsOn } from "../play/tables.js";
import { announce, explain } from "../ui/notices.js";
import { button, coachSays, coachThinks, field, form, homeLink } from "../ui/widgets.js";

const PLAYERS = [{ name: "Player 1" }, { name: "Player 2" }];

/** @returns {Promise<Page>} */
export async function open() {
  const query = new URLSearchParams(location.hash.split("?")[1] ?? location.search);
  /** @type {{frames: {view: FrameView}[]}} */
  const empty = await request("POST", "/replay", { body: new Blob(["sinkdrop record 1\ngame: connect4\nend\n"]) });
  let view = empty.frames[0].view;
  let position = "";
  let asked = 0;
  let thinking = false;

  const headline = createHeadline();
  const note = h("div.note");
  const typed = field("Columns played", { inputmode: "numeric", placeholder: "4453" });
  const tools = h("div.tools");
  const playOn = button("Play on", () => startGame({ game: "connect4", opponent: "master", options: { first: position.length % 2 }, moves: [...position] }), { icon: "play" });
  const row = h("div.row", {}, button("Back", () => go(position.slice(0, -1)), { icon: "undo" }), button("Clear", () => go(""), { icon: "bin" }), playOn, tools);
  const dock = h("div.dock", {}, note, form(button("Show", () => go(typed.input.value)), typed.el), row);
  const table = createTable({ dock, tools, play: (move) => void (thinking || go(position + move).catch(explain)) }, { view, players: PLAYERS });
  const el = h("div.game.analysis", {}, h("header.bar", {}, homeLink(), h("h1.unseen", {}, "Analysis"), headline.el), h("div.arena", {}, table.el));

  /** @param {string} wanted */
  async function go(wanted) {
    const mine = ++asked;
    thinking = true;
    set(el, { "data-busy": true });
    fill(note, coachThinks());
    try {
      const answer = await request("GET", `/analysis?pos=${encodeURIComponent(wanted)}`);
      if (mine === asked && el.isConnected) await show(answer);
    } catch (error) {
      fill(note);
      throw error;
    } finally {
      if (mine === asked) thinking = false;
      set(el, { "data-busy": thinking });
    }
  }

  /** @param {{position: string, view: FrameView, status: string, hint: Hint | null}} answer */
  async function show(answer) {
    table.advise?.(null);
    if (followsOn(view, answer.view) && answer.position.startsWith(position)) await table.animate?.(answer.view);
    ({ view, position } = answer);
    typed.input.value = position;
    history.replaceState(null, "", `/#/analysis${position && `?pos=${position}`}`);
    table.draw({ view, players: PLAYERS });
    table.advise?.(answer.hint);
    headline.say(answer.status, ["Analysis board"]);
    fill(note, answer.hint && coachSays(answer.hint.reason));
    set(playOn, { disabled: !answer.hint });
    set(el, { "data-over": !answer.hint });
    announce(`${answer.status} ${answer.hint?.reason ?? ""}`);
  }

  table.draw({ view, players: PLAYERS });
  headline.say("Analysis board");
  return {
    el,
    title: "Analysis",
    family: () => "connect4",
    act: table.act,
    enter() {
      table.focus();
      go(query.get("pos") ?? "").catch((error) => {
        explain(error);
        return go("").catch(explain);
      });
    },
  };
}

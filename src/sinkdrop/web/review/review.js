// The review opens here, on the two or three moments that mattered.

import { createAsking } from "../board/asking.js";
import { createHeadline } from "../board/headline.js";
import { loadPlayfield } from "../board/playfields.js";
import { fill, h, set } from "../core/dom.js";
import { goTo } from "../core/navigation.js";
import { msg } from "../core/words.js";
import { announce, attempt } from "../ui/notices.js";
import { button, coachThinks, homeLink, link } from "../ui/widgets.js";
import { createMoment } from "./moment.js";
import { openStudy, placeAsked } from "./study.js";
import { openSummary } from "./summary.js";

/** @param {string} id @returns {Promise<Page>} */
export async function open(id) {
  const study = await openStudy(id);
  const { ending, players, opponent } = study;
  /** @type {Awaited<ReturnType<typeof createMoment>> | undefined} */
  let current;
  let left = false;

  const headline = createHeadline();
  const whole = link(msg("Whole game"), study.address("grades"), { icon: "play", look: "round" });
  const note = h("div.note");
  const retry = button(msg("Ask the coach"), () => show(0), { icon: "hint" });
  const dock = h("div.dock", {}, note, h("div.row", {}, retry));
  const position = { view: ending, players, opponent };
  const waiting = (await loadPlayfield(ending.family))({ dock }, position);
  const asking = createAsking(headline, () => current?.playfield ?? waiting);
  const sumUp = async () => openSummary(await study.review(), players);
  const arena = h("div.arena", {}, waiting.el);
  const top = h(
    "header.bar",
    {},
    homeLink(),
    h("h1.unseen", {}, msg("Review")),
    headline.el,
    button(msg("Short review"), sumUp, { look: "by-ear" }),
    asking.el,
    whole,
  );
  const el = h("div.game.moments", { "data-showing": "board" }, top, arena);
  waiting.draw(position);
  headline.say(msg("Review"));

  /** @param {number} number of a moment, from 0 */
  async function show(number) {
    set(retry, { hidden: true });
    fill(note, coachThinks());
    const { moments, grades } = await study.review().catch((error) => {
      set(retry, { hidden: false });
      fill(note);
      throw error;
    });
    const moment = moments[number];
    const grade = grades.find(({ ply }) => ply === moment?.ply);
    if (left) return;
    if (!grade) return goTo(study.address("grades"), { replace: !current });
    const last = number === moments.length - 1;
    const onward = button(last ? msg("Finish") : msg("Next"), () => show(number + 1), {
      icon: "next",
    });
    const made = await createMoment(study, moment, grade, onward);
    if (left) return;
    current?.leave();
    current = made;
    fill(arena, current.playfield.el);
    const blanks = { number: number + 1, count: moments.length, place: moment.place };
    headline.say(moment.title, [
      study.reader === null
        ? msg("{number} of {count}: {place}, {name}", {
            ...blanks,
            name: players[moment.seat].name,
          })
        : msg("{number} of {count}: {place}", blanks),
    ]);
    set(el, { "data-moment": number + 1, "data-kind": moment.kind });
    set(whole, { href: study.address("grades", moment.ply + 1) });
    history.replaceState(null, "", study.address("review", number + 1));
    announce(moment.title);
    await current.ask();
    current.playfield.focus();
  }

  return {
    el,
    title: msg("Review"),
    family: () => ending.family,
    ask: asking.ask,
    enter: () => attempt(() => show(Math.max(placeAsked() - 1, 0))),
    leave() {
      left = true;
      current?.leave();
    },
    act(action, key) {
      // On a button, the keys move and press as in any menu.
      if (document.activeElement?.matches("a, button") && action !== "type") return false;
      if (action !== "menu") return current?.playfield.act?.(action, key) ?? false;
      current?.onward.focus();
      return true;
    },
  };
}

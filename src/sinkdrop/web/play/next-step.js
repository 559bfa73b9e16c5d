// After a game against the computer, shows the stars won, and offers whoever is now suggested.

import { gameNamed, isOnLadder } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { asPlayer } from "../core/players.js";
import { startGame } from "../core/seats.js";
import { msg } from "../core/words.js";
import { face, stars } from "../ui/art.js";
import { attempt } from "../ui/notices.js";
import { button } from "../ui/widgets.js";

/** @param {Schemas["Rung"]} rung @param {boolean} practice */
const reward = ({ stars: won, record }, practice) =>
  practice
    ? h("small", {}, msg("No star for a practice game."))
    : h("div.stars", { role: "img", "aria-label": record }, stars(won));

export function createNextStep() {
  const el = h("div.next-step");
  const earned = h("div");
  let offered = false;

  /** @param {Snapshot} snapshot */
  async function offer({ view, opponent, seat, practice }) {
    const { name: game, house_rules: rules } = gameNamed(view.game);
    const ladder = await asPlayer("GET /ladders/{game}", { path: { game } });
    if (!offered) return;
    const rung = ladder.rungs.find(({ key }) => key === opponent);
    if (rung && view.outcome?.winner === seat) fill(earned, reward(rung, practice));
    if (ladder.suggested === opponent) return;
    const options = Object.fromEntries(rules.map(({ name }) => [name, view.options[name]]));
    const play = () => startGame({ game, opponent: ladder.suggested, options });
    const step = button(ladder.next_step, play);
    step.prepend(face(ladder.suggested));
    fill(el, step);
  }

  return {
    el,
    stars: earned,
    /** @param {Snapshot} snapshot */
    draw(snapshot) {
      const { stage, seat, opponent, next } = snapshot;
      const due = stage === "over" && seat !== null && !next && isOnLadder(opponent);
      if (due === offered) return;
      offered = due;
      fill(el);
      fill(earned);
      if (due) attempt(() => offer(snapshot));
    },
  };
}

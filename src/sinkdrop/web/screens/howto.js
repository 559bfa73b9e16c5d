import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { chipGuide } from "../connect4/deal.js";
import { face, scene } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";

/** Three pictures a game: the scene, a heading and a sentence. @type {Record<string, string[][]>} */
const STEPS = {
  battleship: [
    ["hide", "Hide", "Put your ships where nobody will guess."],
    ["fire", "Fire", "Take turns. A round white peg is a miss. A spiky red one is a hit!"],
    ["sink", "Sink", "Hit every square of a ship to sink it. Sink them all to win."],
  ],
  "power-attacks": [
    ["hide", "Hide", "Choose a commander and hide your ships."],
    ["power-attacks", "Charge", "Your gauge fills every turn. When it lights up, use your power."],
    ["sink", "Sink", "Sink the whole fleet to win."],
  ],
  connect4: [
    ["drop", "Drop", "Take turns dropping a chip into a column."],
    ["block", "Block", "Watch out for three in a row, and stop it."],
    ["line", "Line up", "Four across, down or slanting wins."],
  ],
  "power-chips": [
    ["power-chips", "Choose", "You hold two chips. Pick one and drop it."],
    ["line", "Score", "A line of four or more vanishes, for a point a chip."],
    ["drop", "Chain", "Falling chips can line up again. Most points wins."],
  ],
};

const commanderGuide = () =>
  h(
    "ul.roster",
    {},
    catalogue.commanders.map(({ key, power, sentence }) =>
      h("li", {}, face(key), h("span", {}, h("b", {}, power), " ", sentence)),
    ),
  );

/** @type {Record<string, (() => HTMLElement) | undefined>} */
const GUIDES = { "power-attacks": commanderGuide, "power-chips": chipGuide };

/** @param {GameInfo} game */
export function openHowTo({ name, title, family }) {
  const steps = (STEPS[name] ?? STEPS[family]).map(([picture, heading, text]) =>
    h("li", {}, scene(picture), h("div", {}, h("h3", {}, heading), h("p", {}, text))),
  );
  openDialog(`How to play ${title}`, [h("ol.steps", {}, steps), GUIDES[name]?.()], {
    look: "wide",
  });
}

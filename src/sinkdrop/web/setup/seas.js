// Choosing the sea of a game or a room. A set-up keeps a `sea` in its state, beside its `options`:
//
//   const state = { game, options, sea: await startingSea(game) };
//   seaChoices(state, update);                      // in its render
//   create({ options: withSea(state) });            // and then keepSea(state.sea)

import { drawIslands } from "../battleship/islands.js";
import { request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { h, range, svg } from "../core/dom.js";
import { asked, onNextScreen } from "../core/navigation.js";
import { changeSettings, keepOwn, recallOwn } from "../core/players.js";
import { ignoreRefusal } from "../core/refusal.js";
import { settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { picture } from "../ui/art.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt, toast } from "../ui/notices.js";
import { button, choices } from "../ui/widgets.js";
import { openSeaEditor } from "./sea-editor.js";

/** @typedef {{game: GameInfo, options: import("./rules.js").Options, sea: SeaInfo | null}} Chosen */

/** @param {string} code */
const drawnSea = (code) => catalogue.seas.drawn.find((sea) => sea.code === code);

/** @param {string} code */
const seaOf = async (code) => drawnSea(code) ?? request("GET /sea", { query: { code } });

/** That of the link that led here, or else the player's last. Null if the game has no sea. @param {GameInfo} game */
export async function startingSea({ family }) {
  if (family !== "battleship") return null;
  /** @param {Error} refusal */
  const explain = ({ message }) => onNextScreen(() => toast(message));
  const namesOne = Object.keys(catalogue.seas.drawn[1].options).some((name) => asked().has(name));
  const linked = namesOne && (await attempt(() => seaOf(String(asked())), explain));
  return linked || ((await seaOf(settings.sea).catch(ignoreRefusal)) ?? catalogue.seas.drawn[0]);
}

/** For the player's next game. @param {SeaInfo | null} sea */
export function keepSea(sea) {
  if (sea) changeSettings({ sea: sea.code });
  if (sea && !drawnSea(sea.code)) keepOwn("own-sea", sea.code);
}

/** All the options of a new game. @param {Chosen} chosen */
export const withSea = ({ options, sea }) => ({ ...options, ...sea?.options });

/** Every sea is drawn to one scale, so that a small one looks small. @param {SeaInfo} sea */
function chart({ rows, columns, islands }) {
  const [width, height] = [columns * 100, rows * 100];
  const across = range(rows).map((row) => `M0 ${row * 100}H${width}`);
  const down = range(columns).map((column) => `M${column * 100} 0V${height}`);
  return picture(
    "sea-chart",
    `${width / 2 - 530} ${height / 2 - 530} 1060 1060`,
    svg("rect.water", { width, height, rx: 70 }),
    svg("path.lines", { d: [...across.slice(1), ...down.slice(1)].join("") }),
    drawIslands(islands),
  );
}

/** The full game and Quick, with the others one press away. @param {Chosen} chosen @param {(changes: {sea: SeaInfo}) => void} update */
export function seaChoices(chosen, update) {
  if (!chosen.sea) return null;
  const { code } = chosen.sea;
  const usual = catalogue.seas.drawn.slice(0, 2);
  const seas = usual.some((sea) => sea.code === code) ? usual : [...usual, chosen.sea];
  const options = seas.map((sea) => ({
    value: sea.code,
    label: [chart(sea), sea.name],
    attributes: { title: sea.about },
  }));
  /** @param {string} picked */
  const choose = (picked) => update({ sea: seas.find((sea) => sea.code === picked) ?? seas[0] });
  const radios = choices(msg("Sea"), options, code, choose, "pills.seas");
  radios.lastElementChild?.append(button(msg("More seas"), () => openSeas(chosen, update)));
  return radios;
}

/** @param {Chosen} chosen @param {(changes: {sea: SeaInfo}) => void} update */
async function openSeas({ game, options, sea: now }, update) {
  const { drawn } = catalogue.seas;
  const kept = recallOwn("own-sea");
  const own = now && !drawnSea(now.code) ? now : kept && (await seaOf(kept).catch(ignoreRefusal));
  /** @param {SeaInfo} sea */
  function choose(sea) {
    closeDialog();
    if (!drawnSea(sea.code)) keepOwn("own-sea", sea.code);
    update({ sea });
  }
  /** @param {SeaInfo} sea */
  const card = (sea) =>
    button([h("b", {}, sea.name), " ", h("small", {}, sea.about)], () => choose(sea), {
      picture: chart(sea),
      attributes: { "aria-pressed": sea.code === now?.code, "data-first": sea.code === now?.code },
    });
  const edit = () =>
    openSeaEditor(game, own || now || drawn[0], options.touching !== false, choose);
  openDialog(msg("Choose a sea"), [
    h("div.sea-cards", {}, drawn.map(card), own && card(own)),
    button(msg("Make your own sea"), edit, { look: "primary" }),
  ]);
}

import { gameNamed } from "../core/catalogue.js";

/** The table for a game's family, loaded when first needed. @param {Host} host @param {Scene<any>} scene @returns {Promise<Table<any>>} */
export async function tableFor(host, scene) {
  const atSea = gameNamed(scene.view.game).family === "battleship";
  const { createTable } = await (atSea ? import("../battleship/battle.js") : import("../connect4/table.js"));
  return createTable(host, scene);
}

/** Whether one view is the other after exactly one more move. @param {View} before @param {View} after */
export const followsOn = (before, after) => after.moves.length === before.moves.length + 1;

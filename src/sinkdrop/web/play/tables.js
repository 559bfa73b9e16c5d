/**
 * Loads the table for a game's family.
 * @param {GameInfo} game @returns {Promise<(host: Host, scene: Scene<any>) => Table<any>>}
 */
export async function tableFor({ family }) {
  const loading =
    family === "battleship" ? import("../battleship/battle.js") : import("../connect4/table.js");
  return (await loading).createTable;
}

/** Whether one view is the other after exactly one more move. @param {View} before @param {View} after */
export const followsOn = (before, after) => after.moves.length === before.moves.length + 1;

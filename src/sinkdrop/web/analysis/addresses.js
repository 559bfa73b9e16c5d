// The addresses of the advice board and the printed sheet, which both carry the house rules.

/** @typedef {Record<string, unknown>} Options */

/** @param {string} route @param {Options} parts */
function address(route, parts) {
  const given = Object.entries(parts).filter(
    ([name, value]) => value !== "" && name !== "first" && name !== "unseen",
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#/${route}${given.length ? "?" : ""}${String(query).replaceAll("%2C", ",")}`;
}

/** @param {Options} options @param {string[]} answers such as "B7 miss" */
export const adviceAddress = (options, answers = [], inOrder = false) =>
  address("advice", { ...options, order: inOrder ? "kept" : "", answers: answers.join(",") });

/** @param {Options} options */
export const sheetAddress = (options) => address("sheet", options);

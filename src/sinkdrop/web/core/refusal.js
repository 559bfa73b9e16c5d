import { msg } from "./words.js";

/** @typedef {Schemas["Refusal"]["code"]} Code */

/** The referee said no, or could not be reached. The message is a sentence for the player. */
export class Refusal extends Error {
  /** @param {string} detail @param {Code} code @param {Partial<Schemas["Refusal"]>} [about] */
  constructor(detail, code, { field, squares } = {}) {
    super(detail);
    this.code = code;
    this.field = field;
    this.squares = squares;
  }
}

export const unreachable = () =>
  new Refusal(
    msg("The game cannot be reached. Check the connection and try again."),
    "unavailable",
  );

/** @param {unknown} error @param {Code[]} codes */
export const refusedAs = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

/** For a request that nobody is waiting on. A bug is still thrown. @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

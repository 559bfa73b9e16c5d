// Requests to the server, and the secrets that they carry.

import { keep, recall } from "./storage.js";

/** The server said no, or could not be reached. The message is a sentence for the player. */
export class Refusal extends Error {
  /** @param {string} detail @param {string} code */
  constructor(detail, code) {
    super(detail);
    this.code = code;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const refusedAs = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

const AWAY = "The game cannot be reached. Check the connection and try again.";

/**
 * @param {string} method @param {string} path below /api
 * @param {{body?: object, secret?: string | null, patience?: number}} [extras]
 * @returns {Promise<any>} JSON, or a Blob for a record
 */
export async function request(method, path, { body, secret, patience } = {}) {
  const headers = new Headers(secret ? { Authorization: `Bearer ${secret}` } : {});
  const raw = body instanceof Blob;
  if (body) headers.set("Content-Type", raw ? "text/plain" : "application/json");
  let response, answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers,
      body: raw ? body : JSON.stringify(body),
      signal: patience ? AbortSignal.timeout(patience) : null,
    });
    const json = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (json ? response.json() : response.blob());
  } catch {
    throw new Refusal(AWAY, "unavailable");
  }
  if (!response.ok) throw new Refusal(answer.detail ?? AWAY, answer.code ?? "unavailable");
  return answer;
}

/**
 * A request with this browser's visitor key, which is fetched if it has none that works.
 * @param {string} method @param {string} path @param {object} [body]
 */
export async function asVisitor(method, path, body) {
  const secret = recall("key");
  try {
    if (secret) return await request(method, path, { body, secret });
  } catch (error) {
    if (!refusedAs(error, "unauthorized")) throw error;
  }
  const { key } = await request("POST", "/visitors");
  keep("key", key);
  return request(method, path, { body, secret: key });
}

/** @param {{id: string, token: string | null}} seat */
export const keepSeat = ({ id, token }) => keep(`seat.${id}`, token);

/**
 * A game's snapshot, with the best secret that opens it: the seat's, the visitor's, or none.
 * @param {string} id @param {boolean} [watching]
 * @returns {Promise<{snapshot: Snapshot, secret: string | null}>}
 */
export async function openGame(id, watching = false) {
  const path = `/games/${encodeURIComponent(id)}`;
  if (!watching && !recall(`seat.${id}`) && !recall("key")) await asVisitor("GET", "/games");
  for (const secret of watching ? [] : [recall(`seat.${id}`), recall("key")].filter(Boolean)) {
    try {
      return { snapshot: await request("GET", path, { secret }), secret };
    } catch (error) {
      if (!refusedAs(error, "unauthorized", "forbidden")) throw error;
    }
  }
  return { snapshot: await request("GET", path), secret: null };
}

/** Creates a game and goes to it. @param {object} body */
export async function startGame(body) {
  const seat = await asVisitor("POST", "/games", body);
  keepSeat(seat);
  location.hash = `#/game/${seat.id}`;
}

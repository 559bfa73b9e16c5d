// A live channel that keeps itself open. A ping names the last revision heard, so a lost update is sent again.

import { transport } from "../core/transport.js";

/**
 * After this long without news it asks for some, and after as long again it reconnects. The server
 * repeats its pong a little sooner than this, so a game that stays quiet is pinged only once.
 */
const QUIET_MS = 4000;
const LONGEST_WAIT_MS = 4000;

/**
 * @param {GameAccess} game
 * @param {{hear(snapshot: Snapshot): void, refused(): void, connected(up: boolean): void}} listener
 * @returns {Channel}
 */
export function keepLive(game, listener) {
  const stop = new AbortController();
  /** @type {Channel | null} */
  let channel = null;
  /** @type {number | null} */
  let revision = null;
  let watchdog = 0;
  let failures = 0;
  let retry = 0;

  function connect() {
    clearTimeout(retry);
    expectNews();
    revision = null;
    channel = transport.connect(game, { hear, closed: lose });
  }

  /** @param {LiveAnswer} answer */
  function hear(answer) {
    if ("detail" in answer) return listener.refused();
    failures = 0;
    expectNews();
    listener.connected(true);
    if ("pong" in answer) return undefined;
    revision = answer.revision;
    return listener.hear(answer);
  }

  function drop() {
    clearTimeout(watchdog);
    channel?.close();
    channel = null;
  }

  function lose() {
    drop();
    listener.connected(false);
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++);
    retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  }

  const ping = () => channel?.send({ ping: true, revision, repeat: true });

  function expectNews() {
    clearTimeout(watchdog);
    if (!transport.hasServer) return;
    watchdog = setTimeout(() => {
      ping();
      watchdog = setTimeout(lose, QUIET_MS);
    }, QUIET_MS);
  }

  const wake = () => (channel ? ping() : connect());
  addEventListener("online", wake, { signal: stop.signal });
  document.addEventListener("visibilitychange", wake, { signal: stop.signal });
  connect();

  return {
    send: (message) => channel?.send(message) ?? false,
    close() {
      stop.abort();
      clearTimeout(retry);
      drop();
    },
  };
}

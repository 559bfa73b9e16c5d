// Requests to the referee, typed by their route. players.js adds the keys that they carry.

import { queryOf } from "./language.js";
import { ignoreRefusal } from "./refusal.js";
import { transport } from "./transport.js";

/**
 * @template {Route} R
 * @param {R} route @param {Input<R>} [input] @returns {Promise<Answer<R>>}
 */
export function request(route, { path: blanks, query, ...rest } = {}) {
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Object(blanks)[name]));
  return /** @type {Promise<Answer<R>>} */ (
    transport.request({ method, path: path + queryOf(Object(query)), ...rest })
  );
}

/**
 * Does some work every so often while the page is in sight, and as soon as it is back in sight or
 * online. A refusal waits for the next time.
 * @param {() => Promise<unknown>} work @param {number} ms @returns {() => void} stops it
 */
export function poll(work, ms) {
  const stop = new AbortController();
  let working = false;

  async function run() {
    if (working || document.hidden) return;
    working = true;
    await work()
      .catch(ignoreRefusal)
      .finally(() => (working = false));
  }

  const timer = setInterval(run, ms);
  addEventListener("online", run, { signal: stop.signal });
  document.addEventListener("visibilitychange", run, { signal: stop.signal });
  return () => {
    clearInterval(timer);
    stop.abort();
  };
}

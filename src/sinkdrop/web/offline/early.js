// Starts the referee's worker while the rest of the page is still loading. It must import nothing.

export function newReferee() {
  const worker = new Worker(new URL("referee.js", import.meta.url), { type: "module" });
  return { worker, failed: new Promise((resolve) => (worker.onerror = resolve)) };
}

/** On a first visit there is none, since Python must come from the service worker. */
export const earlyReferee = navigator.serviceWorker?.controller && newReferee();

// Hands pickled jobs, one at a time, to a worker. Only ending a worker can interrupt it.
// The page starts it, so that it comes from the service worker just as the referee's does.

/** A cancelled job may take this long to finish, which costs less than starting Python again. */
const GRACE_MS = 500;

/** @param {Worker} worker @returns {Promise<any>} its next message, or null if it failed */
const nextFrom = (worker) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => (event.preventDefault(), resolve(null));
  });

/** @param {WebAssembly.Module | null} compiled */
function startWorker(compiled) {
  const worker = new Worker(new URL("engines-worker.js", import.meta.url), { type: "module" });
  worker.postMessage(compiled);
  return { worker, ready: nextFrom(worker) };
}

export function startEngines() {
  /** It waits for the first job, since a game against a gentle opponent may have none.
   * @type {ReturnType<typeof startWorker> | null} */
  let current = null;
  /** @type {WebAssembly.Module | null} */
  let compiled = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {Uint8Array} job @param {AbortSignal} signal @returns {Promise<Uint8Array | null>} */
  async function run(job, signal) {
    if (signal.aborted) return null;
    const { worker, ready } = (current ??= startWorker(compiled));
    let result = null;
    if (await ready) {
      if (signal.aborted) return null;
      worker.postMessage(job);
      const overdue = new Promise(
        (end) => (signal.onabort = () => setTimeout(end, GRACE_MS, null)),
      );
      result = await Promise.race([nextFrom(worker), overdue]);
    }
    if (!result) {
      worker.terminate();
      current = null;
    }
    return result;
  }

  return {
    /** The port gets the outcome, or null. Any message on it cancels the job.
     * @param {Uint8Array} job @param {MessagePort} port */
    think(job, port) {
      const controller = new AbortController();
      port.onmessage = () => controller.abort();
      queue = queue.then(async () => port.postMessage(await run(job, controller.signal)));
    },
    /** @param {WebAssembly.Module} python */
    share: (python) => void (compiled = python),
    end() {
      current?.worker.terminate();
      queue = new Promise(() => {});
    },
  };
}

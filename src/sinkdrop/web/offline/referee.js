// The worker that holds the referee. Long thinking goes to a second one, which can be stopped.

import { compilePython, importPython } from "./python.js";
import { openStore, Superseded } from "./indexeddb.js";

/** @param {Reply} reply */
const tell = (reply) => postMessage(reply);

/** The page passes it on, and the outcome comes back on the job's own port. @param {Uint8Array} job */
function think(job) {
  const { port1: port, port2 } = new MessageChannel();
  postMessage({ job }, { transfer: [port2] });
  const result = new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  return { result: result.finally(() => port.close()), cancel: () => port.postMessage("cancel") };
}

async function start() {
  /** The page has told any other tab to stop, and listens, by the time of its first errand. */
  const language = new Promise((resolve) =>
    addEventListener("message", ({ data }) => resolve(data.language), { once: true }),
  );
  const compiled = compilePython();
  const service = await importPython("service", compiled, language);
  await language;
  tell({ compiled: await compiled });
  const store = await openStore().catch(() => null);
  if (!store) {
    tell({ stopped: "no-storage" });
    return () => {};
  }
  return service.start({
    stored: JSON.stringify(store.contents),
    think,
    reply: (/** @type {string} */ json) => tell(JSON.parse(json)),
    /** Gives the name of the error, if any. @param {string} changes */
    save: (changes) =>
      store.save(JSON.parse(changes)).then(
        () => "",
        (error) => {
          if (error instanceof Superseded) tell({ stopped: "other-tab" });
          return error?.name ?? "AbortError";
        },
      ),
  });
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof WebAssembly.CompileError) tell({ stopped: "too-old" });
  else reportError(error); // The page hears it, and the console shows it.
}

const started = start();
started.catch(() => {}); // Each errand reports it.
onmessage = (/** @type {MessageEvent<Errand>} */ { data: { file, ...errand } }) =>
  started.then((receive) => receive(JSON.stringify(errand), file)).catch(fail);

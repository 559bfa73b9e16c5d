// Starts Python in a worker.

import { fromSnapshot, keepSnapshot } from "./snapshot.js";

const HOME = new URL("../../python/", import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(HOME + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Rejects if Pyodide cannot be fetched or compiled. It only logs that, and then waits for ever. */
const failure = () =>
  new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });

/** @param {Uint8Array<ArrayBuffer>} data */
const digestOf = async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join();

async function boot() {
  const [{ loadPyodide }, { default: createPyodideModule }, game, numpy] = await Promise.all([
    import(`${HOME}pyodide.js`),
    import(`${HOME}pyodide.asm.js`),
    download("game.zip"),
    download("numpy.zip"),
  ]);

  /** @param {object} options */
  async function load(options) {
    const python = await loadPyodide({ indexURL: HOME, createPyodideModule, ...options });
    python.FS.writeFile("/game.zip", game, { canOwn: true });
    python.FS.writeFile("/numpy.zip", numpy, { canOwn: true });
    return python;
  }

  async function restored() {
    const options = await fromSnapshot(await digestOf(game), createPyodideModule);
    return options && load(options);
  }

  async function afresh() {
    const python = await load({ _makeSnapshot: true });
    python.runPython("import sys; sys.path += '/game.zip', '/numpy.zip'");
    python.pyimport("sinkdrop.app.browser.preloading").preload(self.name);
    await digestOf(game)
      .then((source) => keepSnapshot(python, source))
      .catch(() => null);
    return python;
  }

  // A snapshot only saves time. The device may be full, or the address may allow no cache.
  return (await restored().catch(() => null)) ?? afresh();
}

/**
 * The worker's name is the player's language.
 * @param {string} name a module of sinkdrop.app.browser @returns {Promise<any>}
 */
export async function importPython(name) {
  const python = await Promise.race([failure(), boot()]);
  python.pyimport("random").seed(); // or every start would draw the snapshot's numbers
  return python.pyimport(`sinkdrop.app.browser.${name}`);
}

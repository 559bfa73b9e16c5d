// Starts Python in a worker.

import { fromSnapshot, keepSnapshot } from "./snapshot.js";

const HOME = new URL("../../python/", import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(HOME + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Both workers share what this gives, so that the browser compiles and optimises it only once. */
export const compilePython = () => WebAssembly.compileStreaming(fetch(`${HOME}pyodide.asm.wasm`));

/**
 * Pyodide has no option for this. It also only logs a failure, and then waits for ever.
 * @param {Promise<WebAssembly.Module>} compiled @returns {Promise<never>} rejects on that failure
 */
const makePyodideUse = (compiled) =>
  new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = async (ownCopy, imports) => {
      Promise.resolve(ownCopy).then((response) => response.body?.cancel(), reject);
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });

/** @param {Uint8Array<ArrayBuffer>} data */
const digestOf = async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join();

/** @param {Promise<string | undefined>} [language] */
async function boot(language) {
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
    python.pyimport("sinkdrop.app.browser.preloading").preload((await language) ?? "");
    await digestOf(game)
      .then((source) => keepSnapshot(python, source))
      .catch(() => null);
    return python;
  }

  // A snapshot only saves time. The device may be full, or the address may allow no cache.
  return (await restored().catch(() => null)) ?? afresh();
}

/**
 * @param {string} name a module of sinkdrop.app.browser
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} compiled
 * @param {Promise<string | undefined>} [language] the one to have ready in a new snapshot
 * @returns {Promise<any>}
 */
export async function importPython(name, compiled, language) {
  const python = await Promise.race([makePyodideUse(Promise.resolve(compiled)), boot(language)]);
  python.pyimport("random").seed(); // or every start would draw the snapshot's numbers
  return python.pyimport(`sinkdrop.app.browser.${name}`);
}

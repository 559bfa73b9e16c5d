// Keeps Python's memory as it is once the game is imported, so that later starts need do no work.
// It is taken before the store is opened, so it holds nothing of any player's.
//
// This uses parts of Pyodide that are not public, so a new version of Pyodide needs it checked.

const SCOPE = new URL("../../", import.meta.url).href;
const KEY = `${SCOPE}?snapshot`;
/** The service worker's, which clears it out with the release. In a private window, WebKit empties any other. */
const shelf = async () => caches.open(`sinkdrop ${SCOPE}`);

/**
 * @typedef {object} Layout
 * @property {string} source names what was imported
 * @property {number[]} header Pyodide's own
 * @property {number} size of the whole memory
 * @property {number[]} stack where it starts and ends. It is empty, and is left out.
 */

/** @param {any} python loaded with `_makeSnapshot` @param {string} source */
export async function keepSnapshot(python, source) {
  const core = python._module;
  const [whole, size] = [python.makeMemorySnapshot(), core.HEAPU8.length];
  const stack = [core._emscripten_stack_get_end(), core._emscripten_stack_get_base()];
  /** @type {Layout} */
  const layout = { source, header: [...whole.subarray(0, -size)], size, stack };
  const memory = whole.subarray(-size);
  const body = new Blob([memory.subarray(0, stack[0]), memory.subarray(stack[1], core._sbrk(0))]);
  await (
    await shelf()
  ).put(KEY, new Response(body, { headers: { layout: JSON.stringify(layout) } }));
}

/**
 * The options that make Pyodide start from the snapshot, if there is one of this source.
 * @param {string} source @param {(settings: object) => Promise<any>} createCore
 */
export async function fromSnapshot(source, createCore) {
  const kept = await (await shelf()).match(KEY);
  /** @type {Layout | null} */
  const layout = JSON.parse(kept?.headers.get("layout") ?? "null");
  if (!kept?.body || layout?.source !== source) return null;
  const { body } = kept;
  // Pyodide would hold on to a whole snapshot, so it is given only the header.
  return {
    _loadSnapshot: Uint8Array.from(layout.header),
    createPyodideModule: async (/** @type {object} */ settings) =>
      restore(await createCore(settings), layout, body),
  };
}

/** @param {any} core Pyodide, before Python starts @param {Layout} layout @param {ReadableStream<Uint8Array>} body */
async function restore(core, { size, stack: [start, end] }, body) {
  // Pyodide has just noted in this word how Python may call C, which a browser's update can change.
  const word = (core.__PyRuntime + core.HEAP32[core.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const trampoline = core.HEAP32[word];
  core.growMemory(size);
  let read = 0;
  /** @param {Uint8Array} chunk */
  function write(chunk) {
    const below = chunk.subarray(0, Math.max(start - read, 0));
    core.HEAPU8.set(below, read);
    if (below.length < chunk.length)
      core.HEAPU8.set(chunk.subarray(below.length), read + below.length + end - start);
    read += chunk.length;
  }
  await body.pipeTo(new WritableStream({ write }));
  core.HEAP32[word] = trampoline;
  return core;
}

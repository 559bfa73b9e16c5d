// Texts by key, in IndexedDB. Writes are counted, so that a tab that has missed one cannot write.

const [TEXTS, COUNTS] = ["texts", "counts"];
/** It shuts older releases out. app/browser/store.py upgrades what the texts hold. */
const VERSION = 2;

export class Superseded extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Gives the work's result once it is on disk. Each has its own connection, because Safari drops
 * those of a page that has been in the background.
 * @template T @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore, counts: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open("sinkdrop", VERSION);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (!oldVersion) for (const name of [TEXTS, COUNTS]) opening.result.createObjectStore(name);
  };
  const database = await resultOf(opening);
  try {
    const transaction = database.transaction([TEXTS, COUNTS], mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore(TEXTS), transaction.objectStore(COUNTS));
    return (await Promise.all([working, committed]))[0];
  } finally {
    database.close();
  }
}

/** Opening writes no text, so a full store can be read. */
export async function openStore() {
  const [keys, values, count] = await transact("readonly", (texts, counts) =>
    Promise.all([
      resultOf(texts.getAllKeys()),
      resultOf(texts.getAll()),
      resultOf(counts.get("writes")),
    ]),
  );
  let writes = count ?? 0;

  /** All or nothing, one call at a time. @param {Record<string, string | null>} changes null deletes */
  async function save(changes) {
    await transact("readwrite", async (texts, counts) => {
      if (((await resultOf(counts.get("writes"))) ?? 0) !== writes) throw new Superseded();
      counts.put(writes + 1, "writes");
      for (const [key, text] of Object.entries(changes)) {
        if (text === null) texts.delete(key);
        else texts.put(text, key);
      }
    });
    writes++;
  }

  return { contents: Object.fromEntries(keys.map((key, at) => [key, values[at]])), save };
}

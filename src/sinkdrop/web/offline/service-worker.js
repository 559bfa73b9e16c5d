// Keeps whole releases, so that the app opens with no network. Files are kept by their digests:
// an update fetches only what has changed, resumes if it is cut off, and overwrites nothing.
//
// The release in use is named in the cache, and any worker can serve it. So taking over needs no
// `skipWaiting`, which Chromium puts off for minutes if a request comes at the wrong moment.

/** @typedef {Record<string, string>} Release each file's digest, by its path */

/* global RELEASE -- the builder writes it above this */
/** @type {Release} */
// @ts-expect-error It is not declared here.
const own = RELEASE;
/** @type {any} */
const worker = self;

const { scope } = worker.registration;
const [IN_USE, NEWEST] = [`${scope}?in-use`, `${scope}?newest`];
const shelf = caches.open(`sinkdrop ${scope}`);

/** @param {string} key */
const lookUp = async (key) => (await shelf).match(key, { ignoreVary: true });

/** @param {string} key @returns {Promise<Release>} */
const releaseAt = async (key) => (await lookUp(key))?.json() ?? own;

/** @param {string} key @param {Release} release */
const record = async (key, release) =>
  (await shelf).put(key, new Response(JSON.stringify(release)));

/** @param {[path: string, digest: string]} file */
const keyOf = ([path, digest]) => `${scope}${path}?${encodeURIComponent(digest)}`;

let inUse = releaseAt(IN_USE);

/** @param {[path: string, digest: string]} file @returns {Promise<Response>} */
async function kept(file) {
  const found = await lookUp(keyOf(file));
  if (found) return found;
  const [url, integrity] = [scope + file[0], file[1]];
  // The browser's own cache saves a second download, unless it holds an older release.
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await (await shelf).put(keyOf(file), response); // A clone would stay in memory, unread.
  return kept(file);
}

async function install() {
  await Promise.all(Object.entries(own).map(kept));
  await record(NEWEST, own);
}

/** Puts the newest whole release in use, and says whether that is a change. */
async function takeOver() {
  const [before, newest] = [await inUse, await releaseAt(NEWEST)];
  await record(IN_USE, newest);
  inUse = Promise.resolve(newest);
  return Object.keys({ ...before, ...newest }).some((path) => before[path] !== newest[path]);
}

async function prune() {
  if (worker.registration.installing) return; // Its files are in no release yet.
  const releases = await Promise.all([IN_USE, NEWEST].map(releaseAt));
  const wanted = new Set([IN_USE, NEWEST, ...releases.flatMap(Object.entries).map(keyOf)]);
  const cache = await shelf;
  for (const key of await cache.keys()) if (!wanted.has(key.url)) await cache.delete(key);
}

async function activate() {
  await takeOver();
  await prune();
  await worker.clients.claim();
}

/** @param {{postMessage(message: string): void}} page */
async function offerNewest(page) {
  if (!(await takeOver())) return;
  page.postMessage("reload");
  await prune();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url
    .slice(scope.length)
    .split(/[?#]/)[0]
    .replace(/^index\.html$/, "");
  const release = await inUse;
  return Object.hasOwn(release, path) ? kept([path, release[path]]) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(offerNewest(event.source));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
};

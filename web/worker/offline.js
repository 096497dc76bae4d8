// Keeps one whole release, so that the game starts with no network. A new release is fetched beside the old,
// and takes over once every tab of the old has closed.

// tools/make-site.mjs fills this in.
const release = { version: '', files: [''] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `duskwheel ${worker.registration.scope} `;
const shelf = prefix + release.version;

/** @returns {Promise<void>} */
async function keepRelease() {
  const requests = release.files.map((name) => new Request(name, { cache: 'no-cache' }));
  await (await caches.open(shelf)).addAll(requests);
}

/** @returns {Promise<void>} */
async function dropOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== shelf) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  return (await caches.match(request, { cacheName: shelf, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOthers()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

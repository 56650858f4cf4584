/** The service worker's first job: when a page cannot be fetched, it says so. */

const worker = /** @type {any} */ (self);
/** @type {{page: string, assets: string[]}} */
const offline = worker.offline;
const CACHE = "offline";

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(keepAssets().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  // Pages then start loading while the worker wakes.
  event.waitUntil(worker.registration.navigationPreload?.enable());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.mode === "navigate") {
    event.respondWith(pageOrApology(request, event.preloadResponse));
  } else if (offline.assets.includes(new URL(request.url).pathname)) {
    event.respondWith(storedAsset(request));
  }
});

async function keepAssets() {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll(offline.assets);
}

/**
 * Their names hold a hash of their content, so a stored one is never stale.
 * @param {Request} request
 */
async function storedAsset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {Promise<Response | undefined> | undefined} preloaded
 */
async function pageOrApology(request, preloaded) {
  try {
    return (await preloaded) ?? (await fetch(request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(offline.page, { status: 503, headers });
  }
}

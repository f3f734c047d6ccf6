// Sets up the service worker, and takes a new build when it has fetched one.

const site = new URL("..", import.meta.url);
const build = new URL(".", import.meta.url).href.slice(site.href.length, -1);
// These are the names that service-worker.js gives to its caches.
const family = `fleeting ${site} `;
const cacheName = family + build;

let isInUse = false;
/** @type {Promise<void>[]} */
const cacheWrites = [];

// A player in mid-game is left alone, and gets the new build at the next visit.
const takeNewBuild = () => isInUse || location.reload();

/** Plain HTTP and some frames have no service workers, and in a sandboxed frame even asking throws. */
export function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Call it before the game loads, since a new build can take over at any moment. */
export function watchForNewBuild() {
  if (!hasServiceWorker()) return;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (isInUse = true), { capture: true });
  navigator.serviceWorker.addEventListener("controllerchange", takeNewBuild);
}

/**
 * Puts a download in the service worker's cache, so that it is there offline and is not fetched twice.
 * @param {URL} address
 * @param {Blob} file
 */
export function keepOffline(address, file) {
  // Without a cache, as in a private window, the game just needs the network next time.
  cacheWrites.push(putInCache(address, file).catch(() => {}));
}

/**
 * @param {URL} address
 * @param {Blob} file
 */
async function putInCache(address, file) {
  // A newer build has deleted this build's cache, so it must not be created again.
  if (hasServiceWorker() && !(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  if (!(await cache.match(address))) await cache.put(address, new Response(file));
}

/** @param {URL} address */
export async function forgetOfflineCopy(address) {
  try {
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(address);
  } catch {
    // This browser has no cache, so it has no copy either.
  }
}

export async function registerServiceWorker() {
  await Promise.all(cacheWrites);
  const registration = await navigator.serviceWorker.register(new URL("worker.js", site), { updateViaCache: "none" });
  await registration.update();
  // If this page began to load just as a new build was taking over, Chromium leaves that one waiting.
  registration.waiting?.postMessage("take over");
  // A new build may also have taken over before any script was listening, and deleted this build's cache.
  const builds = (await caches.keys()).filter((name) => name.startsWith(family));
  if (hasServiceWorker() && builds.length > 0 && !builds.includes(cacheName)) takeNewBuild();
}

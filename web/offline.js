// Sets up the service worker, and takes a new build when it has fetched one.

import { build } from "./build.js";

const site = new URL("..", import.meta.url);
const family = `fleeting ${site} `;

let isInUse = false;

// A player in mid-game is left alone, and gets the new build at the next visit.
const takeNewBuild = () => isInUse || location.reload();

/** Call it before the game loads, since a new build can take over at any moment. */
export async function watchForNewBuild() {
  const workers = navigator.serviceWorker;
  if (!workers.controller) return;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (isInUse = true), { capture: true });
  workers.addEventListener("controllerchange", takeNewBuild);
}

/**
 * @param {URL} packAddress
 * @param {Blob} pack the download, which the worker then need not repeat
 */
export async function keepOffline(packAddress, pack) {
  const workers = navigator.serviceWorker;
  if (!workers.controller) {
    const cache = await caches.open(family + build);
    await cache.put(packAddress, new Response(pack));
  }
  const registration = await workers.register(new URL("worker.js", site), { updateViaCache: "none" });
  await registration.update();
  // If this page began to load just as a new build was taking over, Chromium leaves that one waiting.
  registration.waiting?.postMessage("take over");
  // Or it took over before any script was listening, and has since dropped this build's cache.
  const builds = (await caches.keys()).filter((name) => name.startsWith(family));
  if (workers.controller && builds.length > 0 && !builds.includes(family + build)) takeNewBuild();
}

// Sets up the service worker, and takes a new build when it has fetched one.

import { build } from "./build.js";

/**
 * @param {URL} packAddress
 * @param {Blob} pack the download, which the worker then need not repeat
 */
export async function keepOffline(packAddress, pack) {
  const site = new URL("..", import.meta.url);
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    let isInUse = false;
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (isInUse = true), { capture: true });
    // A player in mid-game is left alone, and gets the new build at the next visit.
    workers.addEventListener("controllerchange", () => isInUse || location.reload());
  } else {
    const cache = await caches.open(`fleeting ${site} ${build}`);
    await cache.put(packAddress, new Response(pack));
  }
  const registration = await workers.register(new URL("worker.js", site), { updateViaCache: "none" });
  await registration.update();
}

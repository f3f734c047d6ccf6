// Sets up the service worker, and takes a new build when it has fetched one.

import { build } from "./build.js";

/**
 * @param {URL} packAddress
 * @param {Blob} pack the download, which the worker then need not repeat
 */
export async function keepOffline(packAddress, pack) {
  const site = new URL("..", import.meta.url);
  const family = `fleeting ${site} `;
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    let isInUse = false;
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (isInUse = true), { capture: true });
    // A player in mid-game is left alone, and gets the new build at the next visit.
    const takeNewBuild = () => isInUse || location.reload();
    workers.addEventListener("controllerchange", takeNewBuild);
    // A new build may have taken over while this one was loading, and has then dropped its cache.
    const builds = (await caches.keys()).filter((name) => name.startsWith(family));
    if (builds.length > 0 && !builds.includes(family + build)) takeNewBuild();
  } else {
    const cache = await caches.open(family + build);
    await cache.put(packAddress, new Response(pack));
  }
  const registration = await workers.register(new URL("worker.js", site), { updateViaCache: "none" });
  await registration.update();
}

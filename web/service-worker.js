// The service worker, which serves one whole build from the cache. It is sent as worker.js.

import { build, commonFiles, languageFiles } from "generated:site-files";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const family = `fleeting ${worker.registration.scope} `;
const cacheName = family + build;

/** @param {string} path */
const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** The page caches a language when it first uses one. A new build then fetches the same ones. */
async function languageFilesInUse() {
  const cachedNames = new Set();
  for (const name of (await caches.keys()).filter((name) => name.startsWith(family))) {
    for (const { url } of await (await caches.open(name)).keys()) cachedNames.add(fileName(url));
  }
  return languageFiles.filter((file) => cachedNames.has(fileName(file)));
}

async function fetchBuild() {
  const cache = await caches.open(cacheName);
  // A host in mid-upload may still serve the last build's page, which must not be kept with this one.
  const page = await fetch(`index.html?${build}`, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(build)) throw new Error("the page is from another build");
  await cache.put("index.html", page);
  for (const file of [...commonFiles, ...(await languageFilesInUse())]) {
    if (await cache.match(file)) continue;
    // A file in the build's own folder never changes, so the browser's copy of it will do, unless that
    // is a 404 from the middle of an upload.
    await cache
      .add(new Request(file, { cache: file.includes("/") ? "force-cache" : "no-cache" }))
      .catch(() => cache.add(new Request(file, { cache: "reload" })));
  }
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const cached = await caches.match(address, { cacheName, ignoreSearch: true });
  // A host may have redirected index.html, and a browser refuses a redirected page from a worker.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

// The service worker: serves one whole build from the cache. scripts/web fills in the two names.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = "@FILES@".split(" ");
// Several copies of the site may share an origin, and so its caches.
const family = `fleeting ${worker.registration.scope} `;
const cacheName = `${family}@BUILD@`;

async function fetchBuild() {
  const cache = await caches.open(cacheName);
  // A host in mid-upload may still serve the last build's page, which must not be kept with this one.
  const page = await fetch("index.html?@BUILD@", { cache: "no-cache" });
  if (!(await page.clone().text()).includes("@BUILD@")) throw new Error("the page is from another build");
  await cache.put("index.html", page);
  for (const file of files) {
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

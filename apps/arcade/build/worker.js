// The service worker. The build puts `SITE` before it: a version, and the list of files.
//
// A page comes from the network where there is one, so a new version is seen on the next visit. All
// else has its hash in its name, and comes from the cache.

/** Other sites may share the origin. */
const FAMILY = `carom ${self.registration.scope} `;
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => {
  const requests = SITE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches.open(FAMILY + SITE.version).then((cache) => cache.addAll(requests).then(() => self.skipWaiting())),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : asset(request));
});

/** The version before is kept too, as an open tab may still ask for a part of it. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + SITE.version);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function kept(request) {
  const cache = await caches.open(FAMILY + SITE.version);
  return cache.match(request.url.replace(/index\.html(?=$|[?#])/, ""), { ignoreSearch: true, ignoreVary: true });
}

async function page(request) {
  const copy = await kept(request);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? copy : response)).catch(() => copy), late]);
}

async function asset(request) {
  return (await kept(request)) ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

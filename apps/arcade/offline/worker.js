// The service worker. Workbox keeps a copy of the site, and on an update fetches only the files that have changed.
//
// What is in assets/ has its hash in its name, and comes from the copy. All else comes from the network where there
// is one, so a new version is seen on the next visit.
import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

const { scope } = self.registration;
const ASSETS = `${scope}assets/`;
/** The assets of the version before, which an open tab may still ask for. Other sites may share the origin. */
const OUTGOING = `carom-outgoing-${scope}`;
/** The site's first worker began its caches' names with this. */
const FIRST_WORKERS = `carom ${scope} `;
const PATIENCE_SECONDS = 3;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);
const isKept = (address) => precache.getCacheKeyForURL(address) !== undefined;
const fileAt = (url) => url.origin + url.pathname.replace(/\/$/, "/index.html");

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));
clientsClaim();

registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ url, request }) =>
    (await precache.matchPrecache(fileAt(url))) ??
    (await caches.match(fileAt(url), { cacheName: OUTGOING, ignoreVary: true })) ??
    fetch(request),
);

registerRoute(
  ({ url }) => isKept(fileAt(url)),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
        fetchDidSucceed: async ({ response }) => (response.status < 500 ? response : undefined),
        handlerDidError: ({ request }) => precache.matchPrecache(fileAt(new URL(request.url))),
      },
    ],
  }),
);

// A page's links are relative, so it must be opened with its final slash.
registerRoute(
  ({ url }) => isKept(`${fileAt(url)}/index.html`),
  async ({ url }) => Response.redirect(`${fileAt(url)}/${url.search}`),
);

async function takeOver(event) {
  const firstWorkers = (await caches.keys()).filter((name) => name.startsWith(FIRST_WORKERS));
  // With storage full there is no room to set them aside, and the clearing up matters all the more.
  await setAsideAssets([...firstWorkers, cacheNames.precache]).catch(() => {});
  await Promise.all([precache.activate(event), ...firstWorkers.map((name) => caches.delete(name))]);
}

/** Copies the assets that this version no longer has, in place of those that were set aside before. */
async function setAsideAssets(names) {
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const dropped = new Set(
    requests
      .flat()
      .map(({ url }) => url)
      .filter((url) => url.startsWith(ASSETS) && !isKept(url)),
  );
  if (dropped.size === 0) return;
  await caches.delete(OUTGOING);
  const outgoing = await caches.open(OUTGOING);
  for (const url of dropped) await outgoing.put(url, await caches.match(url, { ignoreVary: true }));
}

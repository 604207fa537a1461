/** Registers the service worker that caches the built site for offline play. `root` is the path to the home page. */
export async function keepOffline(root: string): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    await (await navigator.serviceWorker.register(`${root}worker.js`)).update();
  } catch {
    // Where workers are not allowed, as in a sandboxed frame, the site is simply online only.
  }
}

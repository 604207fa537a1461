/** Has the built site keep itself for playing offline. `root` is the way to its home page. */
export function keepOffline(root: string): void {
  if (!import.meta.env.PROD) return;
  // Where workers are not allowed, the site is simply online only.
  navigator.serviceWorker
    ?.register(`${root}worker.js`)
    .then((worker) => worker.update())
    .catch(() => {});
}

// The game is the user's own source, so it is served by their own Vite, with their own config.
import { extname, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { levelsPlugin } from "carom/vite";
import type { Plugin } from "vite";

export interface ServeOptions {
  readonly bytes: Uint8Array;
  /** The module that exports the game. None for a scene from one of Carom's own checks. */
  readonly source: string | undefined;
  /** The module that exports its view, if there is one. */
  readonly view: string | undefined;
  readonly port: number | undefined;
  readonly open: boolean;
}

const ENTRY = "/carom-replay-entry.js";
const DATA = "/carom-replay-data";
/** Beside this file, compiled or not. */
const [PAGE, SCENES] = ["page", "scenes"].map((name) =>
  fileURLToPath(new URL(name + extname(import.meta.url), import.meta.url)),
);

/** What the viewer needs, and a module that shows it to be there. Pixi 7 lacks that one. */
const NEEDED = { vite: "vite", "pixi.js 8": "pixi.js/unsafe-eval" };

const HTML = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Carom replay</title>
  <link rel="icon" href="data:," />
  <style>
    :root { color-scheme: dark; accent-color: #5ec8ff; background: #14171f; font: 16px/1.4 system-ui, sans-serif }
    body { display: grid; grid-template-rows: minmax(0, 1fr) auto auto; gap: 0.75rem; height: calc(100dvh - 2rem); max-width: 60rem; margin: 1rem auto; padding: 0 1rem; text-align: center }
    button, select { padding: 0.3rem 0.8rem; font: inherit }
    pre { height: 3lh; margin: 0; overflow: auto; white-space: pre-wrap; color: #a9b0c0 }
    [role="alert"] { color: #ff5d8f }
  </style>
  <body></body>
  <script type="module" src="/@vite/client"></script>
  <script type="module" src="${ENTRY}"></script>
</html>`;

/** Serves the viewer on this machine alone, and returns its address. */
export async function serveReplay(options: ServeOptions): Promise<string> {
  for (const [name, module] of Object.entries(NEEDED)) {
    try {
      import.meta.resolve(module);
    } catch {
      throw new Error(`The viewer needs ${name}, which is not installed. Run: npm install --save-dev vite pixi.js@8`);
    }
  }
  const { source = SCENES, view } = options;
  const { createServer } = await import("vite");
  const server = await createServer({
    root: process.cwd(),
    base: "/",
    appType: "custom",
    logLevel: "warn",
    cacheDir: "node_modules/.vite-carom",
    plugins: [levelsPlugin(), viewerPlugin(options)],
    // Vite must learn of every package before the page asks: one that it finds later spoils the requests under way.
    optimizeDeps: { entries: [PAGE, source, view ?? []].flat().map(patternOf) },
    // It looks at nothing in a folder of this name, which by default would hide the page.
    build: { outDir: ".carom-unused" },
    server: { host: "localhost", port: options.port },
  });
  await server.listen();
  if (options.open) server.openBrowser();
  return server.resolvedUrls?.local[0] ?? "";
}

function patternOf(file: string): string {
  return relative(process.cwd(), file)
    .replaceAll(sep, "/")
    .replace(/[()[\]{}*?!]/g, "\\$&");
}

function viewerPlugin({ bytes, source = SCENES, view }: ServeOptions): Plugin {
  const [page, game, data] = [PAGE, source, DATA].map((path) => JSON.stringify(path));
  const loadView = view ? `() => import(${JSON.stringify(view)})` : "undefined";
  return {
    name: "carom-replay",
    resolveId: (id) => (id === ENTRY ? id : undefined),
    load: (id) =>
      id === ENTRY
        ? `import { openPage } from ${page}; openPage(() => import(${game}), ${data}, ${loadView});`
        : undefined,
    configureServer({ middlewares }): void {
      middlewares.use(({ url }, response, next) => {
        if (url === "/") response.setHeader("Content-Type", "text/html").end(HTML);
        else if (url === DATA) response.end(bytes);
        else next();
      });
    },
  };
}

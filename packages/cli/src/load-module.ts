import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { levelsPlugin } from "carom/vite";

/** JavaScript is run as it is. Anything else is bundled first, by the game's own Vite and config. */
export async function loadModule(module: string): Promise<object> {
  if (/\.m?js$/.test(module)) return import(pathToFileURL(module).href);
  const { build } = await import("vite");
  // Below the project, so that the bundle finds its packages.
  mkdirSync("node_modules", { recursive: true });
  const outDir = mkdtempSync(resolve("node_modules/.carom-module-"));
  try {
    await build({
      logLevel: "warn",
      publicDir: false,
      plugins: [levelsPlugin({ images: false })],
      ssr: { external: ["carom"] },
      build: { ssr: module, outDir, rollupOptions: { output: { entryFileNames: "module.mjs" } } },
    });
    return await import(pathToFileURL(join(outDir, "module.mjs")).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

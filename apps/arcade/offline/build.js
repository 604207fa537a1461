// Adds the service worker to a built site: `node build.js FOLDER`. Run it last, as it lists the files there.
// It is a package of its own so that `npm start` need not install Workbox.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { injectManifest } from "workbox-build";

if (process.argv.length !== 3) throw new Error("Expected one argument, the built site's folder.");
const site = resolve(process.argv[2]);
const worker = join(site, "worker.js");

await build({
  configFile: false,
  logLevel: "warn",
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: site,
    emptyOutDir: false,
    copyPublicDir: false,
    lib: {
      entry: fileURLToPath(new URL("worker.js", import.meta.url)),
      formats: ["iife"],
      name: "worker",
      fileName: () => "worker.js",
    },
    rolldownOptions: { output: { postBanner: "/*! Includes Workbox. Copyright 2018 Google LLC. MIT licence. */" } },
  },
});

const { warnings } = await injectManifest({
  swSrc: worker,
  swDest: worker,
  globDirectory: site,
  globPatterns: ["**/*"],
  // It is of no use offline, and a site with no server never loads it.
  globIgnores: ["assets/colyseus-*.js"],
  dontCacheBustURLsMatching: /^assets\//,
});
// A file that was left out would be missed only offline.
if (warnings.length > 0) throw new Error(warnings.join("\n"));

import { defineConfig, type Plugin } from "vite";
import { levelsPlugin } from "../../packages/levels/src/vite.ts";
import { roomsPlugin } from "../../packages/server/src/vite-plugin.ts";
import { sourceAliases } from "../../scripts/source-aliases.js";

const PAGES = ["missile-defence", "survivor", "battleship", "air-hockey", "swarm", "playground", "rules", "examples"];
const LICENCES = "licences.txt";
const FUNCTIONS = { function: true, class: false };

/** What every page has in its head. */
const commonHead: Plugin = {
  name: "common-head",
  transformIndexHtml: {
    order: "pre",
    handler: () =>
      [
        { tag: "meta", attrs: { name: "viewport", content: "width=device-width, initial-scale=1" } },
        { tag: "meta", attrs: { name: "color-scheme", content: "dark" } },
        { tag: "meta", attrs: { name: "theme-color", content: "#0d1020" } },
        { tag: "link", attrs: { rel: "icon", href: "/icon.svg" } },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "/icon.png" } },
        { tag: "link", attrs: { rel: "manifest", href: "/manifest.webmanifest" } },
      ].map((tag) => ({ ...tag, injectTo: "head" })),
  },
};

/** Only a built site has these to link to. */
const builtLinks: Plugin = {
  name: "built-links",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<!-- licences -->",
      `<a href="${LICENCES}">Licence texts</a>. <a href="reference/">The engine's reference</a>.`,
    ),
};

/** A site that is to be hosted apart from its rooms is told where they are. */
const serverTag: Plugin = {
  name: "server-tag",
  apply: "build",
  transformIndexHtml() {
    const content = process.env.CAROM_SERVER?.trim();
    return content ? [{ tag: "meta", attrs: { name: "carom-server", content } }] : [];
  },
};

export default defineConfig({
  // Relative links, so that the site works under any sub-path.
  base: "./",
  appType: "mpa",
  resolve: { alias: sourceAliases },
  plugins: [levelsPlugin(), commonHead, builtLinks, serverTag, roomsPlugin("/server/rooms.ts")],
  build: {
    // Pixi alone is most of the default limit.
    chunkSizeWarningLimit: 750,
    // Every browser that runs the games has it.
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: ["index.html", "examples/play.html", ...PAGES.map((page) => `${page}/index.html`)],
      output: {
        // The inspector lists systems by their functions' names.
        minify: { mangle: { keepNames: FUNCTIONS }, compress: { keepNames: FUNCTIONS } },
        // The service worker leaves this chunk out, by its name.
        codeSplitting: { groups: [{ name: "colyseus", test: /node_modules[\\/]@colyseus[\\/]/ }] },
      },
    },
  },
});

import { defineConfig, type Plugin } from "vite";
import { levelsPlugin } from "../../packages/levels/src/vite.ts";
import { roomsPlugin } from "../../packages/server/src/vite-plugin.ts";
import { sourceAliases } from "../../scripts/source-aliases.js";

const pages = (...folders: string[]): string[] => folders.map((folder) => `${folder}/index.html`);
/** These are built apart from the rest, or each would load parts of the engine that only another page needs. */
const GAMES = ["index.html", ...pages("missile-defence", "survivor", "battleship")];
const REST = ["examples/play.html", ...pages("air-hockey", "swarm", "playground", "rules", "examples")];
const [LICENCES, MORE_LICENCES] = ["licences.txt", "licences-examples.txt"];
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
      `<a href="${LICENCES}">Licence texts</a>, and <a href="${MORE_LICENCES}">the examples'</a>. <a href="reference/">The engine's reference</a>.`,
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
  builder: {
    async buildApp(builder): Promise<void> {
      for (const name of ["client", "rest"]) await builder.build(builder.environments[name]);
    },
  },
  environments: {
    client: { build: { license: { fileName: LICENCES }, rolldownOptions: { input: GAMES } } },
    rest: {
      consumer: "client",
      build: { emptyOutDir: false, license: { fileName: MORE_LICENCES }, rolldownOptions: { input: REST } },
    },
  },
  build: {
    // Pixi alone is most of the default limit.
    chunkSizeWarningLimit: 750,
    // Every browser that runs the games has it.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The inspector lists systems by their functions' names.
        minify: { mangle: { keepNames: FUNCTIONS }, compress: { keepNames: FUNCTIONS } },
        // The service worker leaves this chunk out, by its name.
        codeSplitting: { groups: [{ name: "colyseus", test: /node_modules[\\/]@colyseus[\\/]/ }] },
      },
    },
  },
});

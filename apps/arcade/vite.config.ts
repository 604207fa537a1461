import { defineConfig, type Plugin } from "vite";
import { sourceAliases } from "../../scripts/source-aliases.js";

const GAMES = ["missile-defence", "survivor", "battleship", "swarm"];
const LICENCES = "licences.txt";

/** The file lists what was bundled, so only a built site has one to link to. */
const licencesLink: Plugin = {
  name: "licences-link",
  apply: "build",
  transformIndexHtml: (html) => html.replace("<!-- licences -->", `<a href="${LICENCES}">Licence texts</a>.`),
};

export default defineConfig({
  // Relative links, so that the site works under any sub-path.
  base: "./",
  appType: "mpa",
  resolve: { alias: sourceAliases },
  plugins: [licencesLink],
  build: {
    // Pixi alone is most of the default limit.
    chunkSizeWarningLimit: 700,
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: ["index.html", ...GAMES.map((game) => `${game}/index.html`)],
      // The inspector lists systems by their functions' names.
      output: { keepNames: true },
    },
  },
});

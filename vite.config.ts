// For `npm run replay`, which serves this repository's games from their sources.
import { defineConfig } from "vite";
import { sourceAliases } from "./scripts/source-aliases.js";

export default defineConfig({ resolve: { alias: sourceAliases } });

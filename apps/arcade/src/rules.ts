// Shows the source of one game's rules, or of all of them.
import { sourceFile } from "./source-file.ts";

const sources = import.meta.glob<string>(["../../*/src/rules/*.ts", "!**/*.test*.ts", "!**/index.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const game = new URLSearchParams(location.search).get("game")?.trim().toLowerCase();
const files = Object.entries(sources).map(([path, text]) => ({ name: path.replace("../../", ""), text }));
const own = files.filter(({ name }) => name.startsWith(`${game}/`));

for (const { name, text } of own.length > 0 ? own : files) {
  document.querySelector("main")?.append(sourceFile(name, text, /(siege|horde|daily)\.ts$/.test(name)));
}

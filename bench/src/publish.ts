import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { printedTables } from "./table.ts";

const DOCS = join(import.meta.dirname, "../../docs");
const PAGES = ["performance.md", "benchmarks.md"];

/** Puts each table that was printed in place of the one that follows its marker in the manual. */
export function publish(chart: string | undefined): void {
  for (const path of PAGES.map((page) => join(DOCS, page))) {
    let page = readFileSync(path, "utf8");
    for (const [name, lines] of printedTables) {
      page = page.replace(
        new RegExp(`(<!-- ${name} -->\n\n)(\\|.*\n)+`),
        (_, marker) => `${marker}${lines.join("\n")}\n`,
      );
    }
    writeFileSync(path, page);
  }
  if (chart) writeFileSync(join(DOCS, "search.svg"), chart);
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  execFileSync(process.execPath, [biome, "format", "--write", DOCS]);
  console.log(`\nThe tables are now in docs/${PAGES.join(" and docs/")}.`);
}

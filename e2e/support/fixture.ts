import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll } from "vitest";
import { sourceAliases } from "../../scripts/source-aliases.js";
import { type Site, useSite } from "./browser.ts";

/** Like `useSite`, for a folder of `fixtures/`, which it builds against the engine's sources. `publicDir` has more to serve. */
export function useFixture(name: string, publicDir?: () => string): Site {
  let outDir: string;
  const open = useSite(async () => {
    outDir = mkdtempSync(join(tmpdir(), "carom-fixture-"));
    const root = join(import.meta.dirname, "../fixtures", name);
    await build({
      root,
      publicDir: publicDir?.(),
      base: "./",
      logLevel: "error",
      resolve: { alias: sourceAliases },
      build: { outDir },
    });
    return outDir;
  });
  afterAll(() => rmSync(outDir, { recursive: true }));
  return open;
}

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "vite";

/** Writes the service worker, with a list of all that was built. Any change to the site changes it. */
export const offline: Plugin = {
  name: "offline",
  apply: "build",
  writeBundle({ dir = "dist" }) {
    const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort();
    const hash = paths.reduce((sofar, path) => sofar.update(readFileSync(path)), createHash("sha256"));
    const files = paths.map(
      (path) =>
        `./${relative(dir, path)
          .replaceAll(sep, "/")
          .replace(/index\.html$/, "")}`,
    );
    const site = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
    const worker = readFileSync(join(import.meta.dirname, "worker.js"), "utf8");
    writeFileSync(join(dir, "worker.js"), `const SITE = ${site};\n${worker}`);
  },
};

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { SITE } from "./support/arcade.ts";
import { surface } from "./support/surface.ts";

const ROOT = join(import.meta.dirname, "..");
const { names, report } = surface();
const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ path: join(ROOT, name), text: readFileSync(join(ROOT, name), "utf8") }));

// Programs are written against this. It may gain lines, with `npx vitest run surface --update`, and must lose none.
it("has the public surface that is on record", async () => {
  await expect(report).toMatchFileSnapshot("../docs/surface.txt");
});

it("has every export of the core in the manual", () => {
  const manual = pages.slice(1).map(({ text }) => text.match(/```.*?```|`[^`]+`/gs).join(" "));
  expect(names.carom.length).toBeGreaterThan(100);
  expect(names.carom.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual.join(" ")))).toEqual([]);
});

it("has a page in the built site's reference for every export", () => {
  const files = readdirSync(join(SITE, "reference"), { recursive: true }).join("\n");
  expect(
    Object.values(names)
      .flat()
      .filter((name) => !new RegExp(`\\.${name}(-\\d)?\\.html`).test(files)),
  ).toEqual([]);
});

it("has no broken link in the manual", () => {
  const anchorsIn = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]/g)]
      .filter(([, file, anchor]) => {
        const target = file === "" ? path : join(dirname(path), file);
        return (
          !existsSync(target) || (anchor !== undefined && !anchorsIn(readFileSync(target, "utf8")).includes(anchor))
        );
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

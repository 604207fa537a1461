import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { SITE } from "./support/arcade.ts";
import { grownRecord, unannounced } from "./support/removals.ts";
import { declarations, sourcePath, surface } from "./support/surface.ts";

const ROOT = join(import.meta.dirname, "..");
const today = declarations();
const current = surface(today);
const { names } = current;
const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ path: join(ROOT, name), text: readFileSync(join(ROOT, name), "utf8") }));

const record = readFileSync(join(import.meta.dirname, "fixtures/exports.txt"), "utf8")
  .trim()
  .split("\n");
const changelog = readFileSync(join(ROOT, "CHANGELOG.md"), "utf8");

/** Today's declarations, with one change. */
function planted(path, from, to) {
  const text = today.get(sourcePath(path));
  expect(text).toMatch(from);
  return new Map(today).set(sourcePath(path), text.replace(from, to));
}

// `npx vitest run surface --update` writes both files again.
it("has the public surface that is on record", async () => {
  await expect(current.report).toMatchFileSnapshot("../docs/surface.txt");
  await expect(`${grownRecord(record, current.exports).join("\n")}\n`).toMatchFileSnapshot("fixtures/exports.txt");
});

it("has lost no export that the changelog does not name", () => {
  expect(unannounced(record, current.exports, changelog), "what CHANGELOG.md must say").toEqual([]);
});

describe("a removal", () => {
  it.each([
    ["a function", "core", /\bspawn\b,?/, "", "Removed `spawn` from `carom`"],
    ["a type", "pixi", /\btype Stage\b,?/, "", "Removed `Stage` from `carom/pixi`"],
    ["a name", "testing", /\bcheckGame\b/, "checkGame as playGame", "Removed `checkGame` from `carom/testing`"],
    [
      "a class that stays as a type",
      "testing",
      /\bCheckFailure\b/,
      "type CheckFailure",
      "Removed `CheckFailure` from `carom/testing`",
    ],
  ])("of %s is refused until it is announced, even after an update", (_, folder, from, to, notice) => {
    const { exports } = surface(planted(`${folder}/src/index.ts`, from, to));
    const updated = grownRecord(current.exports, exports);
    expect(unannounced(updated, exports, "")).toEqual([notice]);
    expect(unannounced(updated, exports, `- ${notice}. Use something else.`)).toEqual([]);
  });

  it.each([
    ["- Removed `make`, `spawn` and\n  `create` from `carom`.", 0],
    ["- `spawn` is faster.", 1],
    ["- Removed `make` from `carom`. Use `spawn` from `carom`.", 1],
    ["- Removed `spawn` from `carom/pixi`.", 1],
    ["- Removed `spawnAll` from `carom`.", 1],
  ])("of spawn, with the changelog %j, leaves %i unannounced", (text, count) => {
    expect(unannounced(["carom: value spawn"], [], text)).toHaveLength(count);
  });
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

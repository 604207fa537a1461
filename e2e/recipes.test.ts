// The recipes that need a page. package.long.test.ts compiles them all, and runs the others.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

const manual = readFileSync(join(import.meta.dirname, "../docs/recipes.md"), "utf8");
const PATIENCE = { timeout: 30_000 };

/** Three squares of 16: red, green and blue. */
function sheet(): Buffer {
  const png = new PNG({ width: 48, height: 16 });
  for (let at = 0; at < 48 * 16; at++) {
    png.data[4 * at + Math.floor((at % 48) / 16)] = 255;
    png.data[4 * at + 3] = 255;
  }
  return PNG.sync.write(png);
}

describe.skipIf(noBrowser)("the recipe for", () => {
  let folder: string;
  const open = useSite(() => {
    folder = mkdtempSync(join(tmpdir(), "carom-recipes-"));
    writeFileSync(join(folder, "sheet.png"), sheet());
    return folder;
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(title, visit = {}) {
    const [, contents] = manual.match(new RegExp(`## ${title}\n.*?\`\`\`ts\n(.*?)\`\`\``, "s"));
    buildSync({
      stdin: { contents, loader: "ts", resolveDir: import.meta.dirname },
      tsconfig: join(import.meta.dirname, "../tsconfig.base.json"),
      bundle: true,
      format: "esm",
      outfile: join(folder, "recipe.js"),
    });
    const html = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="recipe.js"></script>';
    writeFileSync(join(folder, "index.html"), html);
    return open("index.html", visit);
  }

  it("a pause stops the ticks, and starts them again", async () => {
    const page = await run("A pause");
    const label = page.getByRole("status");
    await label.getByText(/^Tick [1-9]/).waitFor();
    await page.keyboard.press("KeyP");
    const paused = await label.textContent();
    await page.waitForTimeout(200);
    expect([paused, await label.textContent()]).toEqual([expect.stringMatching(/^Paused/), paused]);
    await page.keyboard.press("KeyP");
    const tick = async () => Number((await label.textContent()).match(/\d+/));
    await expect.poll(tick, PATIENCE).toBeGreaterThan(Number(paused.match(/\d+/)));
  });

  it("sound plays both pitches, once a key has been pressed", async () => {
    const eavesdrop = () => {
      const { start } = OscillatorNode.prototype;
      window.heard = new Set();
      OscillatorNode.prototype.start = function () {
        heard.add(this.frequency.value);
        start.call(this);
      };
    };
    const page = await run("Sound from events", { prepare: (fresh) => fresh.addInitScript(eavesdrop) });
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate("[...heard].sort()"), PATIENCE).toEqual([440, 880]);
  });

  it("art shows the ground and the hero from one sheet", async () => {
    const page = await run("Loading art");
    const colours = async () => {
      const at = await coloursOf(page, 160);
      return [at(8, 88), at(80, 72), at(8, 72)];
    };
    await expect.poll(colours, PATIENCE).toEqual(["#ff0000", "#00ff00", "#000000"]);
  });
});

// The recipes that need a page. package.long.test.ts compiles them all, and runs the others.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

const manual = ["recipes", "effects"]
  .map((page) => readFileSync(join(import.meta.dirname, `../docs/${page}.md`), "utf8"))
  .join("");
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
    const frames = [0, 16, 32].map((x) => ({ frame: { x, y: 0, w: 16, h: 16 }, duration: 100 }));
    const meta = { image: "sheet.png", frameTags: [{ name: "run", from: 1, to: 2 }] };
    writeFileSync(join(folder, "hero.json"), JSON.stringify({ frames, meta }));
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

  it("sound plays on both sides, once a key has been pressed", async () => {
    const eavesdrop = () => {
      window.heard = new Set();
      AudioBufferSourceNode.prototype.connect = (next) => {
        heard.add(next.pan.value);
        return next;
      };
    };
    const page = await run("Sound", { prepare: (fresh) => fresh.addInitScript(eavesdrop) });
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate("[...heard].sort()"), PATIENCE).toEqual([-1, 1]);
  });

  it("animation shows the first frame of its tag", async () => {
    const page = await run("Animation");
    await expect.poll(async () => (await coloursOf(page, 160))(80, 48), PATIENCE).toBe("#00ff00");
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

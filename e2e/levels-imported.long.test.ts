import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLevels, tilesOf } from "carom/levels";
import { levelsPlugin } from "carom/vite";
import { build, createServer } from "vite";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { sourceAliases } from "../scripts/source-aliases.js";
import { noBrowser, useSite } from "./support/browser.ts";
import { MAPS, writeMaps } from "./support/tiled.ts";

const root = mkdtempSync(join(tmpdir(), "carom imports "));
afterAll(() => rmSync(root, { recursive: true }));
const config = { root, configFile: false, logLevel: "silent", resolve: { alias: sourceAliases } };

writeMaps(root, {
  "plain.json": JSON.stringify({ orientation: "orthogonal", width: 2, height: 3, tilewidth: 8, tileheight: 8 }),
  "lost.tmx": MAPS.images.replace("prop9", "prop8"),
  "index.html": '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  "main.js": `import { loadLevel } from "carom/levels";
    import { drawLevel } from "carom/pixi";
    import tall from "./tall tiles.tmx";
    import plain from "./plain.json?level";
    Object.assign(window, { loadLevel, drawLevel, tall, plain });`,
});

describe.skipIf(noBrowser)("a built game that imports levels", () => {
  const outDir = join(root, "dist");
  // Twice, as under `carom serve` in a project that has the plugin.
  const open = useSite(() =>
    build({ ...config, base: "./", plugins: [levelsPlugin(), levelsPlugin()] }).then(() => outDir),
  );

  it("has what readLevels gives, with its images as assets", async () => {
    const page = await open("");
    const [[tall], [plain]] = await page.evaluate(() => [window.tall, window.plain]);
    const [read] = await readLevels(join(root, "tall tiles.tmx"));
    expect([{ ...tall, images: read.images }, plain.bounds.height]).toEqual([read, 24]);
    const served = await page.evaluate(
      async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())],
      tall.images[1].source,
    );
    expect(Buffer.from(served)).toEqual(readFileSync(read.images[1].source));
  });

  it("has no parser, and no path of the machine that built it", () => {
    const scripts = readdirSync(join(outDir, "assets")).filter((file) => file.endsWith(".js"));
    const code = scripts.map((file) => readFileSync(join(outDir, "assets", file), "utf8")).join();
    expect(
      ["loadLevel: solid", "firstgid", "intGridCsv", "zstd", "carom imports"].filter((word) => code.includes(word)),
    ).toEqual(["loadLevel: solid"]);
  });
});

describe("a development server", () => {
  async function serve() {
    const server = await createServer({
      ...config,
      plugins: [levelsPlugin()],
      server: { middlewareMode: true, ws: false },
    });
    onTestFinished(() => server.close());
    return async (path) => (await server.ssrLoadModule(path)).default;
  }

  it("follows an edit to a map, and to its tileset", async () => {
    const load = await serve();
    const first = async () => tilesOf((await load("/flips.tmx"))[0])[0];
    expect(await first()).toMatchObject({ id: 0, tileset: "plain" });
    const edit = (file, from, to) => {
      const text = readFileSync(join(root, file), "utf8");
      // Again and again, as the watcher may not have started.
      return () => writeFileSync(join(root, file), text.replace(from, to)) ?? first();
    };
    await expect
      .poll(edit("plain.tsx", 'name="plain"', 'name="fancy"'), { timeout: 30_000, interval: 300 })
      .toMatchObject({ tileset: "fancy" });
    await expect.poll(edit("flips.tmx", "\n1,", "\n3,"), { timeout: 30_000, interval: 300 }).toMatchObject({ id: 2 });
  });

  it("names a map's missing image", async () => {
    await expect((await serve())("/lost.tmx")).rejects.toThrow(/lost\.tmx: could not find the image .*art\/prop8\.png/);
  });
});

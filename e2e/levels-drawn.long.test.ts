import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLevels } from "carom/levels";
import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import * as ldtk from "../packages/levels/src/fixtures/ldtk.ts";
import { layer, objects, tmx } from "../packages/levels/src/fixtures/tiled.ts";
import { noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";
import { convert, MAPS, noTiled, png, rasterize, writeMaps } from "./support/tiled.ts";

const [RED, GREEN, BLUE, BLACK] = ["#ff0000", "#00ff00", "#0000ff", "#000000"];
const folder = mkdtempSync(join(tmpdir(), "carom-maps-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A green tile between a red one and a blue one, with no gaps. */
const RGB = '<tileset firstgid="1" name="rgb" tilewidth="16" tileheight="16"><image source="art/rgb.png"/></tileset>';
const filled = (side, gid) => Array.from({ length: side }, () => Array(side).fill(gid));
const stamps = [
  { px: [0, 0], t: 0 },
  { px: [8, 0], t: 1, a: 0.5 },
];
const picture = { px: [48, 32], width: 16, height: 16, __tile: { tilesetUid: 20, x: 19, y: 1, w: 16, h: 16 } };
writeMaps(folder, {
  "art/rgb.png": png(48, 16, (x) => [0, 1, 2].map((channel) => (x >> 4 === channel ? 255 : 0))),
  "art/rock.png": png(72, 36, (x) => (x < 18 ? [255, 0, 0] : [0, 255, 0])),
  "lawn.tmx": tmx(RGB + layer("L", filled(300, 2))),
  "layers.tmx": tmx(RGB + layer("Far", [[1, 0, 0, 0]], 'parallaxx="0.5"') + layer("Near", [[0, 0, 0, 3]]), {
    parallaxoriginx: 32,
    backgroundcolor: "#202020",
  }),
  "blends.tmx": tmx(
    RGB +
      layer("A", [[1, 1, 1]]) +
      layer("B", [[2, 0, 0]], 'mode="add"') +
      layer("C", [[0, 1, 0]], 'mode="difference"'),
  ),
  "text.tmx": tmx(
    objects(
      "O",
      '<object x="0" y="0" width="64" height="64"><text color="#00ff00" halign="right" valign="bottom">MM</text></object>',
    ),
  ),
  "lost.tmx": tmx('<imagelayer name="Sky"><image source="lost.tmx"/></imagelayer>'),
  "cave.ldtk": JSON.stringify(
    ldtk.project([
      ldtk.level("Cave", [
        ldtk.layer("Entities", 2, { entityInstances: [ldtk.entity("Door", "d", picture)] }),
        ldtk.layer("Tiles", 2, { gridTiles: stamps }),
        ldtk.layer("IntGrid", 1, { intGridCsv: [0, 0, 0, 0, 1, 0, 0, 0] }),
      ]),
    ]),
  ),
});

describe.skipIf(noTiled)("a map that Tiled has saved again", () => {
  it.each(Object.keys(MAPS))("is the same level, as XML and as JSON: %s", async (name) => {
    const [level] = await readLevels(join(folder, `${name}.tmx`));
    const [asXml, asJson] = ["again.tmx", "again.tmj"].map((file) => join(folder, file));
    convert(join(folder, `${name}.tmx`), asXml);
    // With either flag, Tiled 1.8 forgets that an image repeats.
    convert(asXml, asJson, ...(name === "images" ? [] : ["--embed-tilesets", "--detach-templates"]));
    for (const [again] of [await readLevels(asXml), await readLevels(asJson)]) {
      expect({ ...again, id: name, name, revision: level.revision }).toEqual(level);
    }
  });
});

describe.skipIf(noBrowser)("drawLevel", () => {
  const open = useFixture("levels", () => folder);

  /** Runs a function in the page, renders, and returns the picture. */
  async function shot(page, change = () => {}, given = undefined) {
    await page.evaluate(change, given);
    const url = await page.evaluate(() => {
      drawn.draw(world);
      stage.render();
      return stage.canvas.toDataURL();
    });
    const image = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    const at = (x, y) =>
      `#${image.data.subarray(4 * (y * image.width + x), 4 * (y * image.width + x) + 3).toString("hex")}`;
    return {
      ...image,
      at,
      colours: () => new Set(Array.from({ length: image.width * image.height }, (_, i) => at(i, 0))),
    };
  }

  async function opened(path, options = {}) {
    const page = await open("");
    await page.evaluate((given) => show(...given).then(() => {}), [path, options]);
    return page;
  }

  /** Where ours differs from Tiled's picture laid on black, by more than rounding. */
  function differences(ours, theirs) {
    return Array.from({ length: ours.width * ours.height }, (_, i) => [
      i % ours.width,
      Math.floor(i / ours.width),
    ]).filter(([x, y]) => {
      const [at, their] = [4 * (y * ours.width + x), 4 * (y * theirs.width + x)];
      return [0, 1, 2].some(
        (i) => !(Math.abs(ours.data[at + i] - (theirs.data[their + i] * theirs.data[their + 3]) / 255) <= 3),
      );
    });
  }

  it.skipIf(noTiled).each(Object.keys(MAPS))("draws every pixel as tmxrasterizer does: %s", async (name) => {
    const page = await opened(`${name}.tmx`, { pixelArt: true });
    const ours = await shot(page, () => {
      camera.bounds = level.bounds;
    });
    expect(ours.colours().size).toBeGreaterThan(50);
    // It cannot read templates.
    const [map, detached] = [name, "detached"].map((stem) => join(folder, `${stem}.tmx`));
    if (name === "objects") convert(map, detached, "--detach-templates");
    expect(
      differences(ours, rasterize(name === "objects" ? detached : map))
        .slice(0, 5)
        .join(" "),
    ).toBe("");
  });

  it.skipIf(noTiled)("animates tiles by the world's tick, forwards and back", async () => {
    const page = await opened("flips.tmx", { pixelArt: true });
    await page.evaluate(() => Object.assign(window, { start: carom.checkpoint(world) }) && 0);
    for (const ticks of [15, 36, 9, 47]) {
      const advance = (count) => {
        carom.rewind(world, start);
        while (world.tick < count) carom.step(world);
      };
      const theirs = rasterize(join(folder, "flips.tmx"), "--advance-animations", String(10 * ticks));
      expect([ticks, differences(await shot(page, advance, ticks), theirs).length]).toEqual([ticks, 0]);
    }
  });

  it.each([true, false])("shows no seam and no neighbour's colour at any zoom, with pixelArt %s", async (pixelArt) => {
    const page = await opened("lawn.tmx", { width: 200, height: 150, pixelArt });
    for (const zoom of [0.07, 0.33, 0.9, 1, 1.37, 2.5, 7.31, 40]) {
      const look = (given) => {
        camera.zoom = given;
        camera.lookAt({ x: 2400 + 1.7 * given, y: 2400.3 });
      };
      expect([zoom, ...(await shot(page, look, zoom)).colours()]).toEqual([zoom, GREEN]);
    }
  });

  it("asks only about what is near the view, under a camera or none", async () => {
    const page = await opened("lawn.tmx", { width: 160, height: 160 });
    const counts = await page.evaluate(async () => {
      const asked = [0, 0];
      const drawings = [camera.space, stage.root].map((parent, i) =>
        carom.drawLevel(parent, level, { hide: () => void asked[i]++ }),
      );
      await Promise.all(drawings.map(({ ready }) => ready));
      for (let frame = 0; frame < 10; frame++) stage.render();
      return asked;
    });
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(100);
    expect(Math.max(...counts)).toBeLessThan(400);
  });

  it("scrolls a layer by its parallax, and takes sprites between its layers", async () => {
    const page = await opened("layers.tmx");
    const row = (picture) => [4, 12, 20, 36, 52].map((x) => picture.at(x, 8));
    expect(row(await shot(page))).toEqual([RED, RED, "#202020", "#202020", BLUE]);
    const between = () => {
      const game = carom.defineGame({
        name: "bar",
        components: [carom.Position],
        systems: [],
        setup: (own) => carom.spawn(own, carom.Position({ x: 48, y: 8 })),
      });
      carom
        .bindSprites(drawn.above("Far"), carom.createWorld(game), [
          { with: [], look: stage.textures.rectangle(28, 16, "lime") },
        ])
        .draw();
      camera.lookAt({ x: 48, y: 8 });
    };
    expect(row(await shot(page, between))).toEqual([RED, "#202020", GREEN, BLUE, BLACK]);
  });

  it("hides a tile once a grid has changed, and shows it again after a rewind", async () => {
    const page = await opened("lawn.tmx", { width: 32, height: 16 });
    const breakOne = async () => {
      drawn.destroy();
      window.drawn = carom.drawLevel(camera.space, level, {
        hide: ({ column, row }) => !carom.gridOf(world, grid).blocked(column, row),
      });
      stage.render();
      window.start = carom.checkpoint(world);
      carom.gridOf(world, grid).setBlocked(1, 0, false);
    };
    const [broken, mended] = [await shot(page, breakOne), await shot(page, () => carom.rewind(world, start))];
    expect([broken.at(8, 8), broken.at(24, 8), mended.at(24, 8)]).toEqual([GREEN, BLACK, GREEN]);
  });

  it("blends layers", async () => {
    const picture = await shot(await opened("blends.tmx"));
    expect([8, 24, 40].map((x) => picture.at(x, 8))).toEqual(["#ffff00", BLACK, RED]);
  });

  it("writes a text in its box", async () => {
    const picture = await shot(await opened("text.tmx"));
    const inked = Array.from({ length: 64 * 64 }, (_, i) => i).filter((i) => picture.at(i, 0) !== BLACK);
    expect(inked.length).toBeGreaterThan(50);
    expect(inked.filter((i) => i % 64 < 28 || i < 42 * 64)).toEqual([]);
  });

  it("draws an LDtk level's colour, values, stacked tiles and entities", async () => {
    const picture = await shot(await opened("cave.ldtk"));
    expect([picture.at(4, 8), picture.at(12, 8), picture.at(8, 24), picture.at(48, 24), picture.at(60, 4)]).toEqual([
      RED,
      "#7f8000",
      "#102030",
      GREEN,
      "#40465b",
    ]);
  });

  it("names an image that it cannot load", async () => {
    await expect(opened("lost.tmx")).rejects.toThrow(/drawLevel: could not load the image .*lost\.tmx/);
  });
});

import { expect, it } from "vitest";
import { entity, field, layer, level, project } from "../../fixtures/ldtk.ts";
import { readFiles } from "../../fixtures/tiled.ts";
import { tilesOf } from "../../index.ts";

const read = async (layers, more = {}) => (await readFiles({ "game.ldtk": project([level("One", layers, more)]) }))[0];
const withEntity = (...given) =>
  read([layer("Entities", 2, { entityInstances: [entity(...given)], __pxTotalOffsetX: 100 })]);

it("puts layers from the back to the front, with stacked tiles in their order", async () => {
  const autoLayerTiles = [
    { px: [16, 0], t: 5, f: 2, a: 0.5 },
    { px: [19, 0], t: 0, f: 1 },
  ];
  const one = await read([
    layer("IntGrid", 1, { intGridCsv: [0, 1, 0, 0, 2, 2, 3, 0], autoLayerTiles }),
    layer("Tiles", 3, { visible: false }),
  ]);
  expect(one.layers.map(({ name, visible }) => `${name} ${visible}`)).toEqual(["Far false", "Walls true"]);
  expect(tilesOf(one)).toMatchObject([
    {
      column: 1,
      row: 0,
      id: 5,
      tileset: "Rock",
      flipX: false,
      flipY: true,
      properties: { Sharp: true, customData: "ouch" },
    },
    { column: 1, row: 0, id: 0, flipX: true, flipY: false },
  ]);
  expect(one.layers[1].values.cells).toEqual([0, 1, 0, 0, 2, 2, 3, 0]);
  expect(one.layers[1].legend[1]).toEqual({ value: 1, name: "stone", group: "hard", color: "#102030" });
  expect(one.layers[0].parallax).toEqual({ x: 0.75, y: 1, origin: { x: 32, y: 16 }, scale: 1 });
  expect(JSON.parse(JSON.stringify(one))).toStrictEqual(one);
});

it("centres an entity by its pivot and its layer's offset", async () => {
  expect((await withEntity("Door", "d")).objects[0]).toMatchObject({
    id: "d",
    type: "Door",
    layer: "Things",
    shape: { x: 140, y: 52, width: 16, height: 24 },
  });
});

it("reads fields of every type, and tags", async () => {
  const fieldInstances = [
    field("n", "Int", null),
    field("c", "Color", "#FF8800"),
    field("e", "Array<LocalEnum.Loot>", ["Gem", null]),
    field("p", "Point", { cx: 1, cy: 2 }),
    field("near", "EntityRef", { entityIid: "k", levelIid: "One-iid" }),
    field("far", "EntityRef", { entityIid: "k", levelIid: "Two-iid" }),
    field("t", "Tile", { tilesetUid: 20, x: 1, y: 2, w: 3, h: 4 }),
    field("f", "FilePath", "a\\b.txt"),
  ];
  expect((await withEntity("Door", "d", { fieldInstances, __tags: ["heavy"] })).objects[0].properties).toEqual({
    ...{ heavy: true, n: null, c: "#ff8800", e: ["Gem", null], p: { x: 124, y: 40, column: 1, row: 2 }, f: "a/b.txt" },
    ...{
      near: { $ref: "k" },
      far: { $ref: "k", level: "Two-iid" },
      t: { tileset: "Rock", x: 1, y: 2, width: 3, height: 4 },
    },
  });
});

it("fits an entity's tile to its box", async () => {
  const __tile = { tilesetUid: 20, x: 32, y: 0, w: 16, h: 16 };
  const [door, key] = await Promise.all(
    ["Door", "Key"].map(async (type) => (await withEntity(type, "e", { __tile })).objects[0].picture.parts),
  );
  expect(door).toEqual([{ from: { x: 32, y: 0, width: 16, height: 16 }, to: { x: -8, y: -4, width: 16, height: 16 } }]);
  expect([key.length, key.reduce((area, { to }) => area + to.width * to.height, 0)]).toEqual([12, 16 * 24]);
});

it("reads several worlds, with their levels in files of their own, and one such file alone", async () => {
  const __bgPos = { topLeftPx: [1, 2], scale: [2, 2], cropRect: [0, 0, 8, 8] };
  const own = (name, more = {}) => level(name, null, { externalRelPath: `my game/${name}.ldtkl`, ...more });
  const worlds = [
    { identifier: "Up", worldLayout: "LinearHorizontal", levels: [own("A"), own("B")] },
    { identifier: "Down", worldLayout: "Free", levels: [own("C", { worldX: -5, worldY: 9, worldDepth: 1 })] },
  ];
  const files = {
    "x/my game.ldtk": project([], { worlds }),
    ...Object.fromEntries(
      ["A", "B", "C"].map((name) => [`x/my game/${name}.ldtkl`, level(name, [], { __bgPos, bgRelPath: "sky.png" })]),
    ),
  };
  const levels = await readFiles(files);
  expect(levels.map(({ name, world }) => [name, ...Object.values(world)].join())).toEqual([
    "A,Up,0,0,0",
    "B,Up,64,0,0",
    "C,Down,-5,9,1",
  ]);
  expect(levels[1]).toMatchObject({
    background: "#40465b",
    images: [{ source: "x/sky.png" }],
    layers: [{ kind: "image", offset: { x: 1, y: 2 } }],
  });
  expect(await readFiles({ "x/my game/B.ldtkl": undefined, ...files })).toEqual([levels[1]]);
});

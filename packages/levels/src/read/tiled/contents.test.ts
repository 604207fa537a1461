import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { GROUND, layer, levelOf, objects, point, property, readFiles, tileset, tmx } from "../../fixtures/tiled.ts";
import { readLevels, tilesOf } from "../../index.ts";

const shapeOf = async (object, set = tileset(), map = {}) =>
  (await levelOf(set + objects("O", object), map)).objects[0].shape;
const BOX = 'x="100" y="100" width="32" height="16"';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "carom levels #"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": "{}", ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === "string" ? text : JSON.stringify(text));
  }
  return folder;
}

describe("an object's shape", () => {
  it.each([
    ["a rectangle", `<object ${BOX}/>`, { x: 116, y: 108, width: 32, height: 16 }],
    [
      "a turned rectangle",
      `<object ${BOX} rotation="90"/>`,
      { x: 92, y: 116, width: 32, height: 16, angle: Math.PI / 2 },
    ],
    [
      "a turned tile",
      `<object gid="1" ${BOX} rotation="90"/>`,
      { x: 108, y: 116, width: 32, height: 16, angle: Math.PI / 2 },
    ],
    ["a tile with no size", '<object gid="1" x="0" y="16"/>', { x: 8, y: 8, width: 16, height: 16 }],
    ["a circle", '<object x="10" y="10" width="8" height="8"><ellipse/></object>', { x: 14, y: 14, radius: 4 }],
    ["a capsule", `<object ${BOX}><capsule/></object>`, { x: 116, y: 108, radius: 8, width: 16, height: 0 }],
    ["a point", '<object x="1.5" y="-2"><point/></object>', { x: 1.5, y: -2 }],
    [
      "a polyline",
      '<object x="1" y="2"><polyline points="0,0 3,-4"/></object>',
      {
        x: 1,
        y: 2,
        points: [
          { x: 0, y: 0 },
          { x: 3, y: -4 },
        ],
        chain: "open",
      },
    ],
  ])("is as Tiled shows %s", async (_, object, shape) => {
    expect(await shapeOf(object)).toEqual(shape);
  });

  it("has an ellipse's points on the ellipse", async () => {
    const { points, ...centre } = await shapeOf(`<object ${BOX}><ellipse/></object>`);
    expect(centre).toEqual({ x: 116, y: 108 });
    for (const { x, y } of points) expect((x / 16) ** 2 + (y / 8) ** 2).toBeCloseTo(1, 12);
  });

  it("follows a tileset's alignment, and its offset at the object's scale", async () => {
    const set = tileset('<tileoffset x="1" y="-2"/>', 'firstgid="1" objectalignment="topright"');
    expect(await shapeOf(`<object gid="1" ${BOX}/>`, set)).toMatchObject({ x: 86, y: 106 });
  });

  it("is a diamond on an isometric map", async () => {
    const { x, y, points } = await shapeOf('<object x="16" y="0" width="16" height="16"/>', "", {
      orientation: "isometric",
      tilewidth: 32,
    });
    expect(points.map((corner) => `${x + corner.x},${y + corner.y}`)).toEqual(["80,8", "96,16", "80,24", "64,16"]);
  });

  it("is sheared on an oblique map", async () => {
    const shape = await shapeOf('<object x="0" y="32"><point/></object>', "", { orientation: "oblique", skewx: 4 });
    expect(shape).toEqual({ x: 8, y: 32 });
  });
});

it("gives a layer the effect of its groups", async () => {
  const looks = 'offsetx="3" offsety="4" opacity="0.5" parallaxx="0.5" tintcolor="#80ff8000"';
  const inner = `<objectgroup name="O" ${looks} mode="multiply">${point(1, "", 1, 1)}</objectgroup>${layer("L", ["#"])}`;
  const level = await levelOf(`${tileset()}<group name="G" ${looks} visible="0">${inner}</group>`, {
    parallaxoriginx: 7,
  });
  expect(level.layers.map(({ kind }) => kind)).toEqual(["group", "objects", "tiles"]);
  expect(level.layers[1]).toMatchObject({
    groups: ["G"],
    visible: false,
    opacity: 0.25,
    tint: "#ff400040",
    blend: "multiply",
  });
  expect(level.layers[1].parallax).toEqual({ x: 0.25, y: 1, origin: { x: 7, y: 0 }, scale: 1 });
  expect(level.objects[0].shape).toEqual({ x: 7, y: 9 });
  expect(tilesOf(level, "G")).toHaveLength(1);
  expect(() => tilesOf(level, "g")).toThrow('tilesOf: expected a layer of level "map", got "g". It has "G", "O", "L".');
});

it("numbers a collection's tiles by their ids, gaps and all", async () => {
  const tiles = [0, 2, 9].map(
    (id) => `<tile id="${id}"><image source="${id}.png" width="8" height="${id + 1}"/></tile>`,
  );
  const set = `<tileset firstgid="1" name="props" tilewidth="8" tileheight="10" tilecount="3" columns="0">${tiles.join("")}</tileset>`;
  const level = await levelOf(set + objects("O", '<object gid="10" x="0" y="0"/>'));
  expect(level.objects[0]).toMatchObject({ tile: { id: 9, tileset: "props" }, shape: { width: 8, height: 10 } });
  await expect(levelOf(set + layer("L", [[2]]))).rejects.toThrow('tileset "props" has no tile 1');
});

describe("a template", () => {
  const files = {
    "sets/ground.tsx": GROUND,
    "t/spike.tx": `<template><tileset firstgid="1" source="../sets/ground.tsx"/><object name="spike" gid="2147483653" width="8" height="8">
      <properties>${property("a", "int", 1)}${property("b", "int", 1)}${property("script", "file", "s.lua")}</properties></object></template>`,
    "t/ball.tj": { type: "template", object: { class: "ball", ellipse: true, width: 4, height: 4 } },
  };
  const spike = `<object id="1" template="t/spike.tx" x="0" y="8" width="16"><properties>${property("b", "int", 2)}</properties></object>`;

  it.each(['<tileset firstgid="65" source="sets/ground.tsx"/>', ""])(
    "keeps its tile, wherever the map has the tileset: %s",
    async (set) => {
      const [level] = await readFiles({
        "map.tmx": tmx(tileset().replace("ground", "other") + set + objects("O", spike)),
        ...files,
      });
      expect(level.objects[0]).toMatchObject({
        name: "spike",
        type: "spikes",
        tile: { id: 4, tileset: "ground", flipX: true },
      });
      expect(level.objects[0].shape).toEqual({ x: 8, y: 4, width: 16, height: 8 });
      expect(level.objects[0].properties).toEqual({ hurts: true, a: 1, b: 2, script: "t/s.lua" });
    },
  );

  it("may be JSON in a map that is XML", async () => {
    const [level] = await readFiles({
      "map.tmx": tmx(objects("O", '<object id="1" template="t/ball.tj" x="1" y="1"/>')),
      ...files,
    });
    expect(level.objects[0]).toMatchObject({ type: "ball", shape: { x: 3, y: 3, radius: 2 } });
  });
});

describe("properties", () => {
  const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
  const project = {
    propertyTypes: [
      { type: "enum", name: "Mood", values: ["calm"] },
      {
        type: "class",
        name: "Gun",
        members: [member("range", "int", 5), member("aim", "object", 0), member("glow", "color", "#ff00ff00")],
      },
      {
        type: "class",
        name: "Guard",
        members: [member("speed", "float", 1.5), member("gun", "class", { range: 9 }, "Gun")],
      },
    ],
  };

  it("have their types", async () => {
    const list =
      '<property name="l" type="list"><item type="int" value="1"/><item value="x"/><item type="list"/></property>';
    const given = [
      ["s", "string", "1"],
      ["i", "int", -3],
      ["f", "float", "1e3"],
      ["b", "bool", false],
      ["c", "color", "#80FF0000"],
      ["n", "color", ""],
      ["o", "object", 7],
      ["z", "object", 0],
      ["__proto__", "int", 1],
    ];
    const { properties } = await levelOf(
      `<properties>${given.map((each) => property(...each)).join("")}${list}</properties>`,
    );
    expect(properties).toEqual({
      s: "1",
      i: -3,
      f: 1000,
      b: false,
      c: "#ff000080",
      n: null,
      o: { $ref: 7 },
      z: null,
      l: [1, "x", []],
      ["__proto__"]: 1,
    });
  });

  it("take their classes' defaults, in XML and in JSON", async () => {
    const gun = `<property name="gun" type="class" propertytype="Gun"><properties>${property("aim", "object", 1)}</properties></property>`;
    const own = [{ name: "gun", type: "class", propertytype: "Gun", value: { aim: 1 } }];
    const list = [
      { id: 1, type: "Guard", point: true },
      { id: 2, class: "Guard", point: true, properties: own },
    ];
    const json = {
      orientation: "orthogonal",
      width: 4,
      height: 4,
      tilewidth: 16,
      tileheight: 16,
      layers: [{ type: "objectgroup", name: "O", objects: list }],
    };
    for (const map of [tmx(objects("O", point(1, "Guard", 0, 0), point(2, "Guard", 0, 0, gun))), json]) {
      const [level] = await readFiles({ map, "p.tiled-project": project }, { project: "p.tiled-project" });
      expect(level.objects.map(({ properties }) => properties)).toEqual([
        { speed: 1.5, gun: { range: 9, aim: null, glow: "#00ff00" } },
        { speed: 1.5, gun: { range: 5, aim: { $ref: 1 }, glow: "#00ff00" } },
      ]);
    }
  });

  it("come from the nearest project on a disk, and from its older file of object types", async () => {
    const folder = folderWith({
      "maps/a b.tmx": tmx(objects("O", point(1, "Guard", 0, 0), point(2, "Bat", 0, 0))),
      "game.tiled-project": { ...project, objectTypesFile: "types.xml" },
      "types.xml":
        '<objecttypes><objecttype name="Bat"><property name="wings" type="int" default="2"/></objecttype></objecttypes>',
    });
    const [level] = await readLevels(pathToFileURL(join(folder, "maps/a b.tmx")));
    expect([level.name, level.objects[0].properties.speed, level.objects[1].properties]).toEqual([
      "a b",
      1.5,
      { wings: 2 },
    ]);
  });
});

it("reads a world's maps, by name and by pattern, each in its own coordinates", async () => {
  const patterns = [{ regexp: "room_(-?\\d+)_(\\d+)\\.tmx", multiplierX: 64, multiplierY: 32, offsetY: 5 }];
  const world = { type: "world", maps: [{ fileName: "maps/hall.tmx", x: -64, y: 8 }], patterns };
  const folder = folderWith({ "all.world": world, "maps/hall.tmx": tmx(""), "room_-1_2.tmx": tmx("") });
  const levels = await readLevels(join(folder, "all.world"));
  expect(levels.map(({ name, world, bounds }) => [name, world, bounds.x])).toEqual([
    ["hall", { name: "all", x: -64, y: 8, depth: 0 }, 0],
    ["room_-1_2", { name: "all", x: -64, y: 69, depth: 0 }, 0],
  ]);
  await expect(readFiles({ "all.world": world })).rejects.toThrow(
    "all.world, pattern #1: a pattern needs a folder that can be listed",
  );
});

it("reads animations, texts and image layers", async () => {
  const set = tileset('<tile id="1"><animation><frame tileid="2" duration="100"/></animation></tile>');
  const text = `<object ${BOX}><text wrap="1" halign="right" color="#ff0000">a &lt;b&gt;</text></object>`;
  const image = '<imagelayer name="Sky" repeatx="1"><image source="sky.png" trans="ff00ff"/></imagelayer>';
  const level = await levelOf(set + objects("O", text) + image);
  expect(level.tilesets[0].tiles[1].animation).toEqual([{ id: 2, duration: 100 }]);
  expect(level.objects[0].text).toMatchObject({
    text: "a <b>",
    wrap: true,
    align: "right",
    color: "#ff0000",
    size: 16,
  });
  expect(level.layers[1]).toMatchObject({ kind: "image", repeatX: true, repeatY: false });
  expect(level.images[level.layers[1].image]).toEqual({ source: "sky.png", transparent: "#ff00ff" });
});

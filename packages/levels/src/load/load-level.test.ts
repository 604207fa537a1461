import * as carom from "carom";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as ldtk from "../fixtures/ldtk.ts";
import {
  GROUND,
  layer,
  levelOf,
  objects,
  point,
  polygon,
  property,
  readFiles,
  shaped,
  tileset,
} from "../fixtures/tiled.ts";
import {
  Coin,
  cellsOf,
  coin,
  gameOf,
  grid,
  Hero,
  hero,
  Link,
  link,
  placesOf,
  sceneryOf,
  worldOf,
} from "../fixtures/worlds.ts";
import { loadLevel } from "../index.ts";

const { Position, checksum, createWorld, read, select, spawn, step } = carom;
const drawn = (rows, more = "", name = "map") => levelOf(GROUND + layer("L", rows) + more, {}, name);

describe("what is solid", () => {
  it("goes into the grid if it is whole cells, and is merged into statics if not", async () => {
    const world = worldOf(await drawn(["~~~.--o", "___.ab#"]), { solid: "L", oneWay: "ledge" });
    expect(cellsOf(world)).toEqual(["....--.", "......#"]);
    expect(sceneryOf(world)).toEqual(["0,24 48,32", "0,8 16,8 32,8 48,8", "104,8 r4", "64,32 96,16 96,32"]);
  });

  it.each([
    [0x0, "0,0 0,4 16,0"],
    [0x8, "0,0 16,0 16,4"],
    [0x4, "0,12 0,16 16,16"],
    [0xc, "0,16 16,12 16,16"],
    [0x2, "0,0 0,16 4,0"],
    [0xa, "12,0 16,0 16,16"],
    [0x6, "0,0 0,16 4,16"],
    [0xe, "12,16 16,0 16,16"],
  ])("is flipped with its tile: %i", async (flips, corners) => {
    const level = await levelOf(tileset(shaped(0, polygon("0,0 16,0 0,4"))) + layer("L", [[flips * 2 ** 28 + 1]]));
    expect(sceneryOf(worldOf(level))).toEqual([corners]);
  });

  it("is just what the tiles' own shapes cover, however they are merged", async () => {
    const shapes = { 2: "0,16 16,0 16,16", 3: "0,8 16,8 16,16 0,16", 6: "0,16 16,8 16,16", 7: "0,8 16,0 16,16 0,16" };
    const cell = fc.record({ gid: fc.constantFrom(0, 2, 3, 6, 7), flips: fc.nat(7) });
    const isIn = ({ gid, flips }, x, y) => {
      const [u, v] = [flips & 4 ? 16 - x : x, flips & 2 ? 16 - y : y];
      const points = shapes[gid]?.split(" ").map((pair) => ({ x: +pair.split(",")[0], y: +pair.split(",")[1] }));
      return gid > 0 && carom.shapesTouch({ x: 0, y: 0, points }, flips & 1 ? { x: v, y: u } : { x: u, y: v });
    };
    const property = fc.asyncProperty(fc.array(cell, { minLength: 9, maxLength: 9 }), async (cells) => {
      const world = worldOf(
        await drawn([0, 3, 6].map((at) => cells.slice(at, at + 3).map(({ gid, flips }) => gid + flips * 2 ** 29))),
      );
      for (let x = 1.1; x < 48; x += 3.7) {
        for (let y = 0.4; y < 48; y += 4.31) {
          const expected = isIn(cells[3 * Math.floor(y / 16) + Math.floor(x / 16)], x % 16, y % 16);
          expect([x, y, carom.queryPoint(world, { x, y }).length]).toEqual([x, y, Number(expected)]);
        }
      }
    });
    await fc.assert(property, { numRuns: 60 });
  });

  it("closes the gaps of shapes that were drawn a little out", async () => {
    const tiles =
      shaped(0, '<object x="0.1" y="0.2" width="15.8" height="16"/>') +
      shaped(1, polygon("0.1,16 15.9,7.9 16.1,16")) +
      shaped(2, polygon("0,8.2 16,0.1 16,16 0,15.8"));
    const world = worldOf(await levelOf(tileset(tiles) + layer("L", [[2, 3, 1]])));
    expect(cellsOf(world)).toEqual(["..#"]);
    expect(sceneryOf(world)).toEqual(["0,16 16,7.900390625 32,0 32,16"]);
  });

  it("is where an infinite map and a layer's offset put it", async () => {
    const data = '<data encoding="csv"><chunk x="-2" y="-16" width="2" height="1">1,0</chunk></data>';
    const walls = carom.gridOf(
      worldOf(await levelOf(`${GROUND}<layer name="L" offsetx="5">${data}</layer>`, { infinite: 1 })),
      grid,
    );
    const { x, y } = walls.cellAt({ x: -20, y: -250 });
    expect([walls.blocked(x, y), walls.centreOf({ x, y })]).toEqual([true, { x: -19, y: -248 }]);
  });

  it("takes two cells for a tile that is twice as wide as it is high", async () => {
    expect(cellsOf(worldOf(await levelOf(GROUND + layer("L", ["#."]), { tileheight: 8 })))).toEqual(["##.."]);
  });

  it("may be objects, and a tile object has its tile's shapes", async () => {
    const list = [
      '<object x="0" y="0" width="8" height="4" rotation="90"/>',
      '<object gid="2" x="32" y="32" width="32" height="16"/>',
      point(9, "", 1, 1),
    ];
    expect(sceneryOf(worldOf(await levelOf(GROUND + objects("L", ...list))))).toEqual([
      "-4,0 0,8",
      "32,32 64,16 64,32",
    ]);
  });

  it("may be picked by a property, or by an IntGrid's values", async () => {
    expect(cellsOf(worldOf(await drawn(["#^"]), { solid: "hurts" }))).toEqual([".#"]);
    const walls = ldtk.layer("IntGrid", 1, {
      intGridCsv: [1, 2, 3, 0, 0, 0, 0, 0],
      autoLayerTiles: [{ px: [48, 16], t: 0 }],
    });
    const [level] = await readFiles({ "a.ldtk": ldtk.project([ldtk.level("One", [walls])]) });
    expect(cellsOf(worldOf(level, { solid: "Walls" }))).toEqual(["###.", "...."]);
    expect(cellsOf(worldOf(level, { solid: "hard", oneWay: "plank" }))).toEqual(["#.-.", "...."]);
  });

  it("may be picked by a group's class, or by a collision shape's", async () => {
    const grouped = await levelOf(`${GROUND}<group class="Wall"><group>${layer("L", ["#."])}</group></group>`);
    expect(cellsOf(worldOf(grouped, { solid: "Wall" }))).toEqual(["#."]);
    const halves = '<object type="floor" y="8" width="16" height="8"/><object type="sensor" width="16" height="8"/>';
    const level = await levelOf(tileset(shaped(0, halves)) + layer("L", [[1]]));
    expect(sceneryOf(worldOf(level, { solid: "floor" }))).toEqual(["0,8 16,16"]);
  });

  it("keeps the top of each ledge in a stack", async () => {
    expect(sceneryOf(worldOf(await drawn(["##", "##"]), { oneWay: "L", grid: undefined }))).toEqual([
      "0,0 32,16",
      "0,16 32,32",
    ]);
  });

  it("has the editor's cells, even with no tiles", async () => {
    expect(cellsOf(worldOf(await levelOf(objects("L"), { width: 3, height: 1 })))).toEqual(["..."]);
  });

  it("is all statics without a grid", async () => {
    expect(sceneryOf(worldOf(await drawn(["##", "##"]), { solid: "L", grid: undefined }))).toEqual(["0,0 32,32"]);
  });
});

describe("spawning", () => {
  const linked = (id, to) => point(id, "link", id, 0, property("to", "object", to));
  const targetsOf = (world) =>
    [...select(world, Link)]
      .map((e) => `${read(world, e, Position).x}>${carom.columns(world, Position).x[read(world, e, Link).to]}`)
      .sort();

  it("makes objects and tiles by their types, and leaves the rest as data", async () => {
    const level = await drawn(
      ["#^"],
      objects("O", point(1, "coin", 5, 6, property("worth", "int", 3)), point(2, "note", 0, 0)),
    );
    const world = worldOf(level, { solid: "L", spawn: { coin, spikes: hero } });
    expect([placesOf(world, Coin), placesOf(world, Hero), cellsOf(world)]).toEqual([["5,6"], ["24,8"], ["#."]]);
    expect(read(world, select(world, Coin)[0], Coin).worth).toBe(3);
  });

  it("turns references into entities, forwards, back and in rings", async () => {
    const targets = fc
      .array(fc.nat(), { minLength: 1, maxLength: 8 })
      .map((list) => list.map((n) => n % (list.length + 1)));
    await fc.assert(
      fc.asyncProperty(targets, async (list) => {
        const world = worldOf(await levelOf(objects("O", ...list.map((to, i) => linked(i + 1, to)))), {
          spawn: { link },
        });
        expect([targetsOf(world), carom.count(world)]).toEqual([list.map((to, i) => `${i + 1}>${to}`), list.length]);
      }),
    );
  });

  it("spawns what is referred to first, and gives an object that is not spawned as it is", async () => {
    const seen = [];
    const level = await levelOf(
      objects("O", linked(1, 2), point(2, "coin", 7, 7), linked(3, 4), point(4, "path", 9, 9)),
    );
    worldOf(level, {
      spawn: { coin, link: (world, { properties: { to } }) => void seen.push(to.shape ?? read(world, to, Position)) },
    });
    expect(seen).toEqual([
      { x: 7, y: 7 },
      { x: 9, y: 9 },
    ]);
  });
});

describe("a change of level", async () => {
  const levels = [
    await drawn(["#/"], objects("O", point(1, "coin", 1, 1)), "one"),
    await drawn(["a.", ".#"], objects("O", point(1, "hero", 2, 2)), "two"),
  ];
  const options = { grid, solid: "L", spawn: { coin, hero } };
  const game = gameOf(levels[0], options, {
    levels,
    systems: [(world, next) => next === null || loadLevel(world, levels[next], options)],
  });

  it("takes away all that the last one made, and nothing else", () => {
    const world = createWorld(game);
    carom.despawn(world, select(world, Coin)[0]);
    step(world, null);
    spawn(world, Coin, Position({ x: 50 }));
    step(world, 1);
    expect([cellsOf(world), sceneryOf(world), placesOf(world, Coin), placesOf(world, Hero)]).toEqual([
      ["..", ".#"],
      ["0,16 16,16 16,8"],
      ["50,0"],
      ["2,2"],
    ]);
  });

  it("names the object whose function throws, and later takes away what was made before it", async () => {
    const world = createWorld(game);
    const faulty = await drawn(
      ["a"],
      objects("O", point(1, "coin", 5, 5), point(2, "coin", 6, 6, property("worth", "int", 300))),
      "bad",
    );
    expect(() => loadLevel(world, faulty, options)).toThrow('level "bad", layer "O", object 2: spawn: Coin.worth');
    step(world, 0);
    expect([sceneryOf(world), placesOf(world, Coin)]).toEqual([["16,16 32,0 32,16"], ["1,1"]]);
  });

  it("does not let a world grow", () => {
    const world = createWorld(game, { capacity: 8 });
    const sizes = Array.from({ length: 100 }, (_, tick) => {
      step(world, tick % 2);
      return carom.snapshot(world).length;
    });
    expect(sizes.at(-1)).toBe(sizes[11]);
  });

  it("rewinds, restores and replays", () => {
    const property = fc.property(fc.array(fc.constantFrom(null, 0, 1), { minLength: 2, maxLength: 8 }), (inputs) => {
      const [world, other] = [createWorld(game, { capacity: 20 }), createWorld(game, { capacity: 20 })];
      const recording = carom.record(world);
      step(world, inputs[0]);
      const mark = carom.checkpoint(world);
      carom.restore(other, carom.snapshot(world));
      step(world, 1);
      carom.rewind(world, mark);
      for (const input of inputs.slice(1)) for (const each of [world, other]) step(each, input);
      expect(carom.diffWorlds(world, other)).toBeUndefined();
      expect(checksum(carom.playReplay(game, recording.replay()))).toBe(checksum(world));
    });
    fc.assert(property, { numRuns: 50 });
  });
});

describe("a load that is refused", async () => {
  const first = await drawn(["#/"], objects("O", point(1, "coin", 1, 1)), "first");
  it.each([
    [
      first,
      { solid: "Wals" },
      'loadLevel: solid: expected a layer, a type or a property of level "first", got "Wals". It has "L", "O", "coin"',
    ],
    [
      first,
      { spawn: { con: coin } },
      'loadLevel: spawn: expected a type of level "first", got "con". It has "coin", "ledge", "spikes".',
    ],
    [first, { solids: "L" }, 'got "solids"'],
    [[first], {}, "expected one level, such as levels[0]"],
    [
      await levelOf(objects("O", point(4, "Coin", 0, 0))),
      { spawn: { coin } },
      'object 4: expected its type to be spelt "coin", got "Coin"',
    ],
    [
      await levelOf(GROUND + layer("L", ["#"]), { orientation: "isometric" }),
      { solid: "L" },
      'got layer "L" of level "map", which is isometric',
    ],
    [
      await levelOf(objects("L", polygon("0,0 8,8 8,0 0,8", 'id="3"'))),
      { solid: "L" },
      'object 3 of layer "L": expected a simple outline',
    ],
    [
      await levelOf(objects("O", point(1, "link", 0, 0, property("to", "object", 9)))),
      { spawn: { link } },
      'expected "to" to refer to an object, got 9',
    ],
    [await drawn([Array(600).fill("o")]), { solid: "L" }, "needs 600 entities, and the world has room for 498 more"],
    [
      await drawn(Array(1000).fill("/".repeat(1000))),
      { solid: "L" },
      "too many objects and solid shapes for a world of 500 entities",
    ],
  ])("says why, and changes nothing: %#", (level, options, message) => {
    const world = worldOf(first, { solid: "L", spawn: { coin } });
    const before = carom.snapshot(world);
    expect(() => loadLevel(world, level, { grid, ...options })).toThrow(message);
    expect(carom.snapshot(world)).toEqual(before);
  });

  it("names the components that scenery needs", () => {
    expect(() => worldOf(first, { solid: "L" }, { components: [Position] })).toThrow(
      "Add Collider, Static, Polygon to its components.",
    );
  });
});

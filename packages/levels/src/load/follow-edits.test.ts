import { readFileSync } from "node:fs";
import * as carom from "carom";
import { describe, expect, it } from "vitest";
import { GROUND, layer, levelOf, objects, point, property, readFiles, tmx } from "../fixtures/tiled.ts";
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

const { Position, checksum, createWorld, despawn, gridOf, read, restore, select, snapshot, step, teleport } = carom;
const drawn = (rows, name = "map") => levelOf(GROUND + layer("L", rows), {}, name);
const peopled = (...list) => levelOf(objects("O", ...list));

/** Plays one game, and opens its save in another. */
function reopened(before, play, after) {
  play(before);
  step(before);
  restore(after, snapshot(before));
  return after;
}

describe("the map of a save", () => {
  it("is today's, with the cells that play changed", async () => {
    const play = (world) => {
      gridOf(world, grid).setBlocked(0, 0, false);
      gridOf(world, grid).setBlocked(2, 0, true);
      gridOf(world, grid).setOneWay(3, 0, true);
    };
    const world = reopened(worldOf(await drawn(["##../"])), play, worldOf(await drawn(["#....#", "_#####"])));
    expect([cellsOf(world), sceneryOf(world), world.tick]).toEqual([["..#-.#", ".#####"], ["0,24 16,32"], 1]);
  });

  it("keeps a changed cell in its place when the map grows to the left", async () => {
    const from = (x, csv) =>
      levelOf(
        `${GROUND}<layer name="L"><data encoding="csv"><chunk x="${x}" y="0" width="${2 - x}" height="1">${csv}</chunk></data></layer>`,
        { infinite: 1 },
      );
    const world = reopened(
      worldOf(await from(0, "1,1")),
      (old) => gridOf(old, grid).setBlocked(0, 0, false),
      worldOf(await from(-2, "1,1,1,1")),
    );
    expect(cellsOf(world)).toEqual(["##.#"]);
  });

  it("goes without the scenery that play removed", async () => {
    const world = reopened(worldOf(await drawn(["o.."])), (old) => despawn(old, 1), worldOf(await drawn(["o.o"])));
    expect(sceneryOf(world)).toEqual(["40,8 r4"]);
  });

  it("follows a second edit too", async () => {
    const once = reopened(
      worldOf(await drawn(["#/"])),
      (old) => gridOf(old, grid).setBlocked(0, 0, false),
      worldOf(await drawn(["##_"])),
    );
    const twice = reopened(once, () => {}, worldOf(await drawn(["#.#"])));
    expect([cellsOf(twice), sceneryOf(twice)]).toEqual([["..#"], []]);
  });

  it("is made solid by today's names", async () => {
    const today = worldOf(await levelOf(GROUND + layer("Walls", ["#-"])), { solid: "Walls", oneWay: "ledge" });
    expect(cellsOf(reopened(worldOf(await drawn([".#"])), () => {}, today))).toEqual(["#-"]);
  });

  it("stays a rule's own, if one has loaded a map over the level's", async () => {
    const play = (world) => carom.loadGrid(world, grid, { width: 3, height: 1 });
    expect(cellsOf(reopened(worldOf(await drawn(["#"])), play, worldOf(await drawn(["##"]))))).toEqual(["..."]);
  });
});

describe("the objects of a save", () => {
  const options = { spawn: { coin, hero, link } };
  const start = point(9, "hero", 0, 0);
  const types = `<tileset firstgid="1" tilewidth="1" tileheight="1">${["coin", "link"].map((type, id) => `<tile id="${id}" type="${type}"/>`).join("")}</tileset>`;
  const worldWith = async (...list) => worldOf(await levelOf(types + objects("O", ...list)), options);

  it("are added, moved and removed as in the level, unless play has changed them", async () => {
    const coins = (...list) => worldWith(start, ...list.map(([id, x]) => point(id, "coin", x, 0)));
    const play = (world) => {
      const [taken, , , pushed] = select(world, Coin);
      despawn(world, taken);
      teleport(world, pushed, { x: 44, y: 0 });
    };
    const world = reopened(
      await coins([1, 10], [2, 20], [3, 30], [4, 40]),
      play,
      await coins([1, 11], [3, 31], [4, 41], [5, 50]),
    );
    expect(placesOf(world, Coin)).toEqual(["31,0", "44,0", "50,0"]);
  });

  it("keep their entities through an edit, and new ones can refer to them", async () => {
    const linked = (id, x) => point(id, "link", x, 0, property("to", "object", 1));
    const before = await worldWith(start, point(1, "coin", 1, 0), linked(2, 2));
    const [old] = select(before, Coin);
    const world = reopened(
      before,
      () => {},
      await worldWith(start, point(1, "coin", 7, 0, property("worth", "int", 5)), linked(2, 2), linked(3, 3)),
    );
    expect([read(world, old, Position).x, read(world, old, Coin).worth]).toEqual([7, 5]);
    expect([...select(world, Link)].map((entity) => read(world, entity, Link).to)).toEqual([old, old]);
  });

  it("do not gain a second hero when its start is deleted and put down again", async () => {
    const play = (world) => teleport(world, select(world, Hero)[0], { x: 5, y: 5 });
    expect(placesOf(reopened(await worldWith(start), play, await worldWith(point(10, "hero", 1, 1))), Hero)).toEqual([
      "5,5",
    ]);
  });

  it("are counted once by a function that counts them", async () => {
    const counted = (world, object) => {
      world.state.total++;
      return coin(world, object);
    };
    const [before, after] = [
      await peopled(point(1, "coin", 1, 0)),
      await peopled(point(1, "coin", 2, 0), point(2, "coin", 3, 0)),
    ].map((level) => worldOf(level, { spawn: { coin: counted } }, { state: { total: 0 } }));
    expect(reopened(before, () => {}, after).state.total).toBe(2);
  });

  it("follow an object that they refer to, which is not spawned", async () => {
    const guard = (world, { properties }) => hero(world, properties.to);
    const [before, after] = await Promise.all(
      [10, 99].map(async (x) =>
        worldOf(await peopled(point(1, "guard", 0, 0, property("to", "object", 2)), point(2, "", x, 0)), {
          spawn: { guard },
        }),
      ),
    );
    expect(
      placesOf(
        reopened(before, () => {}, after),
        Hero,
      ),
    ).toEqual(["99,0"]);
  });

  it("take with them the cells that their functions changed", async () => {
    const door = (world, { shape }) => gridOf(world, grid).setBlocked(shape.x / 16, 0, true);
    const doors = async (...list) =>
      worldOf(
        await levelOf(objects("O", ...list.map(([id, x]) => point(id, "door", 16 * x, 0))), { width: 6, height: 1 }),
        { spawn: { door } },
      );
    const open = (world) => gridOf(world, grid).setBlocked(2, 0, false);
    expect(cellsOf(reopened(await doors([1, 0], [2, 1], [3, 2]), open, await doors([1, 4], [3, 5])))).toEqual([
      "....#.",
    ]);
  });

  it("stay taken if they are tiles, and their layer is renamed", async () => {
    const [before, after] = await Promise.all(
      ["A", "B"].map(async (name) => worldOf(await levelOf(GROUND + layer(name, ["^^"])), { spawn: { spikes: coin } })),
    );
    expect(
      placesOf(
        reopened(before, (world) => despawn(world, 1), after),
        Coin,
      ),
    ).toEqual(["24,8"]);
  });

  it("are left alone if setup has no function for them, or if the load that they came with spawned none", async () => {
    const both = objects("O", point(1, "coin", 1, 0), point(2, "hero", 2, 0));
    const [old, tinted] = await Promise.all(
      ["", 'tintcolor="#ff0000"'].map((tint) => levelOf(GROUND + layer("L", ["#^"], tint) + both)),
    );
    const today = () => worldOf(tinted, { solid: "L", spawn: { coin } });
    const load = (spawn) => (world) => loadLevel(world, old, { grid, solid: "L", spawn });
    const more = reopened(worldOf(old, { solid: "L", spawn: { coin } }), load({ coin, hero, spikes: hero }), today());
    expect([cellsOf(more), placesOf(more, Hero), placesOf(more, Coin)]).toEqual([["#."], ["2,0", "24,8"], ["1,0"]]);
    expect(placesOf(reopened(worldOf(old, { solid: "L", spawn: { coin } }), load({}), today()), Coin)).toEqual([]);
  });

  it("leave the world as it was if a function throws", async () => {
    const fussy = (world, object) => (world.tick > 0 ? carom.spawn(world, Coin({ worth: -1 })) : coin(world, object));
    const after = worldOf(await peopled(point(1, "coin", 1, 0), point(2, "coin", 2, 0)), { spawn: { coin: fussy } });
    const [sum, before] = [checksum(after), worldOf(await peopled(point(1, "coin", 1, 0)), { spawn: { coin } })];
    expect(() => reopened(before, () => {}, after)).toThrow("Coin.worth");
    expect(checksum(after)).toBe(sum);
  });
});

describe("a save in a later level", async () => {
  const [first, old, edited] = [
    await drawn(["#"], "first"),
    await drawn([".#"], "second"),
    await drawn(["#.#"], "second"),
  ];
  const goTo = (level) => (world) => loadLevel(world, level, { grid, solid: "L" });

  it("follows it if the game lists it", () => {
    expect(
      cellsOf(reopened(worldOf(first), goTo(old), worldOf(first, undefined, { levels: [first, edited] }))),
    ).toEqual(["#.#"]);
  });

  it("follows it if it is in the same file as the first", async () => {
    const both = (rows) =>
      readFiles({
        "a.world": { maps: [{ fileName: "1.tmx" }, { fileName: "cave/1.tmx" }] },
        "1.tmx": tmx(GROUND + layer("L", ["#"])),
        "cave/1.tmx": tmx(GROUND + layer("L", rows)),
      });
    const [before, after] = [await both([".#"]), await both(["#.#"])];
    expect(cellsOf(reopened(worldOf(before[0]), goTo(before[1]), worldOf(after[0])))).toEqual(["#.#"]);
  });

  it("opens whole if the game does not know it", () => {
    expect(cellsOf(reopened(worldOf(first), goTo(old), worldOf(first)))).toEqual([".#"]);
  });

  it("is not taken for an edit of another level that has its name", () => {
    expect(cellsOf(reopened(worldOf(edited), goTo(old), worldOf(edited)))).toEqual([".#"]);
    const game = gameOf(first, undefined, { setup: (world, { isOld }) => goTo(isOld ? old : edited)(world) });
    expect(cellsOf(reopened(createWorld(game, { options: { isOld: true } }), () => {}, createWorld(game)))).toEqual([
      ".#",
    ]);
  });
});

it("gives a level that only looks different the same checksum", async () => {
  const [plain, tinted] = [await drawn(["#/"]), await levelOf(GROUND + layer("L", ["#/"], 'tintcolor="#ff0000"'))];
  const before = worldOf(plain);
  expect(checksum(reopened(before, () => {}, worldOf(tinted)))).toBe(checksum(before));
});

it("follows an edit from the first form in which a level was saved", async () => {
  // Saved in ["##/"], with coins at 1, 2 and 3, once its first cell had been opened and the first coin taken.
  const bytes = readFileSync(new URL("../fixtures/format-1-level.snapshot", import.meta.url));
  const level = await levelOf(
    GROUND + layer("L", ["##/#"]) + objects("O", ...[1, 2, 30].map((x, i) => point(i + 1, "coin", x, 0))),
  );
  const world = worldOf(level, { solid: "L", spawn: { coin } });
  restore(world, bytes);
  expect([cellsOf(world), sceneryOf(world), placesOf(world, Coin)]).toEqual([
    [".#.#"],
    ["32,16 48,0 48,16"],
    ["2,0", "30,0"],
  ]);
});

// A save is opened by a later edition of its game.
import { readFileSync } from "node:fs";
import {
  attach,
  checksum,
  columns,
  component,
  count,
  createGrid,
  createWorld,
  defineGame,
  gridOf,
  Position,
  read,
  record,
  restore,
  select,
  snapshot,
  spawn,
  step,
  track,
} from "carom";
import { describe, expect, it, vi } from "vitest";
import { busyGame, busyInput } from "../fixtures/busy-game.ts";
import { drawnGrid } from "../fixtures/maps.ts";

const Loot = component("Loot", { gold: "i32", weight: "f64", owner: "entity" });
const Cursed = component("Cursed");
const first = { name: "quest", components: [Position, Loot, Cursed], systems: [], state: { score: 0, lives: 3 } };
const worldOf = (change = {}) => createWorld(defineGame({ ...first, ...change }), { capacity: 50 });

/** Entity 1 has a position, and entity 2 has loot. Nobody is cursed. */
function played(change) {
  const world = worldOf(change);
  const owner = spawn(world, Position({ x: 4 }));
  spawn(world, Loot({ gold: 300, weight: 0.1, owner }));
  world.state.score = 12;
  step(world);
  return world;
}

function opened(change, bytes = snapshot(played())) {
  const world = worldOf(change);
  restore(world, bytes);
  return world;
}

const otherGame = (message) =>
  expect.objectContaining({ fault: "other-game", message: expect.stringMatching(message) });

describe("restoring by name", () => {
  it("gives a new field its default and a new component to nobody, in any order, with the same checksum", () => {
    const Wider = component("Loot", {
      luck: { type: "f32", default: 0.3 },
      owner: "entity",
      weight: "f64",
      gold: "i32",
    });
    const Armour = component("Armour", { plates: "u8" });
    const world = worldOf({ components: [Wider, Armour, Cursed, Position] });
    spawn(world, Armour({ plates: 2 }), Wider({ luck: 1 }));
    restore(world, snapshot(played()));
    expect(read(world, 2, Wider)).toEqual({ luck: Math.fround(0.3), owner: 1, weight: 0.1, gold: 300 });
    expect([count(world, Armour), columns(world, Armour).plates[1], columns(world, Wider).luck[1]]).toEqual([0, 0, 0]);
    expect(checksum(world)).toBe(checksum(played()));
  });

  it("loses nothing with a component that nobody had", () => {
    expect(checksum(opened({ components: [Position, Loot] }))).toBe(checksum(played()));
  });

  it.each(["f64", "f32", "u16"])("takes values that a new type holds exactly: %s", (type) => {
    const Retyped = component("Loot", { ...Loot.fields, gold: type });
    expect(read(opened({ components: [Position, Retyped] }), 2, Retyped).gold).toBe(300);
  });

  it.each([
    [{ gold: "i32", owner: "entity" }, /expected nothing, got "Loot.weight: f64"/],
    [{ ...Loot.fields, gold: "u8" }, /expected "Loot.gold: u8", got "Loot.gold: i32"/],
    [{ ...Loot.fields, weight: "f32" }, /expected "Loot.weight: f32", got "Loot.weight: f64"/],
    [{ ...Loot.fields, owner: "u32" }, /expected "Loot.owner: u32", got "Loot.owner: entity"/],
  ])("refuses to drop or change a value, and leaves the world be (%#)", (fields, message) => {
    const world = worldOf({ components: [Position, component("Loot", fields)] });
    const before = snapshot(world);
    expect(() => restore(world, snapshot(played()))).toThrow(otherGame(message));
    expect(snapshot(world)).toEqual(before);
  });

  it("gives a new key of the state a copy of its first value, and leaves one that a rule deleted or added", () => {
    const saved = played();
    delete saved.state.lives;
    saved.state.combo = 5;
    const update = { state: { score: 0, lives: 3, combo: 0, bag: [] } };
    const world = opened(update, snapshot(saved));
    expect(world.state).toStrictEqual({ score: 12, combo: 5, bag: [] });
    world.state.bag.push("key");
    restore(world, snapshot(saved));
    expect(world.state.bag).toEqual([]);
  });

  it("keeps a key of the state that the game no longer declares", () => {
    expect(opened({ state: { lives: 3 } }).state).toEqual({ score: 12, lives: 3 });
  });

  it("keeps the player's changes to a map that the update has also changed, and leaves a new map as it is", () => {
    const [old, patched, cellar] = [drawnGrid(["##.."]), drawnGrid([".#.#"]), drawnGrid(["#"])];
    const saved = played({ grids: { keep: old } });
    gridOf(saved, old).setBlocked(0, 0, false);
    gridOf(saved, old).setBlocked(2, 0, true);
    const world = worldOf({ grids: { keep: patched, cellar } });
    gridOf(world, cellar).setBlocked(0, 0, false);
    restore(world, snapshot(saved));
    expect([0, 1, 2, 3].map((x) => gridOf(world, patched).blocked(x, 0))).toEqual([false, true, true, true]);
    expect(gridOf(world, cellar).blocked(0, 0)).toBe(true);
  });

  it.each([
    [{}, /got "grids"/],
    [{ other: createGrid({ width: 1, height: 1 }) }, /expected nothing, got "grid keep: 1 x 1"/],
  ])("refuses to drop a map (%#)", (grids, message) => {
    const bytes = snapshot(played({ grids: { keep: drawnGrid(["#"]) } }));
    expect(() => opened({ grids }, bytes)).toThrow(otherGame(message));
  });

  it("opens format 1 too", () => {
    const components = [component("Shield", { left: "u8" }), ...busyGame.components];
    const world = createWorld({ ...busyGame, components, state: { ...busyGame.state, streak: 7 } });
    restore(world, readFileSync(new URL("../fixtures/format-1.snapshot", import.meta.url)));
    expect(world.state.streak).toBe(7);
    delete world.state.streak;
    const plain = createWorld(busyGame);
    restore(plain, readFileSync(new URL("../fixtures/format-1.snapshot", import.meta.url)));
    for (const either of [world, plain]) while (either.tick < 300) step(either, busyInput(either.tick));
    expect(checksum(world)).toBe(checksum(plain));
  });
});

describe("migrate", () => {
  const Purse = component("Purse", { coins: "u32" });
  const second = {
    version: 2,
    components: [Position, Purse],
    state: { points: 0, lives: 3 },
    migrate(world, saved) {
      for (const entity of select(world)) {
        const loot = saved.read(entity, "Loot");
        if (loot) attach(world, entity, Purse({ coins: loot.gold * 10 }));
      }
      world.state.points = saved.state.score + saved.version;
      delete world.state.score;
    },
  };

  it("opens an older save, after what matches has been loaded", () => {
    const world = opened(second);
    expect([world.tick, world.state]).toStrictEqual([1, { lives: 3, points: 13 }]);
    expect([read(world, 1, Position).x, [...select(world, Purse)], read(world, 2, Purse).coins]).toEqual([
      4,
      [2],
      3000,
    ]);
  });

  it("is shown the save as it was: every field, and none of the game's new keys", () => {
    const migrate = vi.fn((_, saved) => {
      expect(saved.state).toStrictEqual({ score: 12, lives: 3 });
      expect(saved.read(2, "Loot")).toEqual({ gold: 300, weight: 0.1, owner: 1 });
      expect([saved.read(1, "Loot"), saved.read(40, "Loot"), saved.read(1, "Unheard")]).toEqual(
        Array(3).fill(undefined),
      );
      expect(() => saved.read(1, Loot)).toThrow(/saved.read: the component's name/);
    });
    opened({ ...second, migrate });
    expect(migrate).toHaveBeenCalledOnce();
  });

  it.each([
    ["of this version and layout", {}, 0],
    ["that only lacks things", { components: [Position, Loot, Purse], state: { ...first.state, new: 1 } }, 0],
    ["of an older version", { version: 5 }, 1],
    ["with a component that is gone", { components: [Position] }, 1],
    ["with a field that is gone", { components: [Position, component("Loot", { gold: "i32" })] }, 1],
    ["with a key of the state that is gone", { state: { lives: 3 } }, 1],
  ])("runs as needed for a save %s", (_, change, calls) => {
    const migrate = vi.fn();
    const world = opened({ ...change, migrate });
    restore(world, snapshot(world));
    expect(migrate).toHaveBeenCalledTimes(calls);
  });

  it("is needed for an older save, and does not open a newer one", () => {
    expect(() => opened({ version: 2 })).toThrow(otherGame(/expected version 2, got 1/));
    expect(() => opened(second, snapshot(played({ version: 3 })))).toThrow(otherGame(/expected version 2, got 3/));
  });

  it.each([
    [() => expect.unreachable("no such save"), /no such save/],
    [async () => {}, /migrate returned a promise/],
    [(world) => Object.assign(world.state, { points: Number.NaN }), /state.points: expected JSON data/],
  ])("that fails leaves the world, its recording and its followers as they were (%#)", (fail, message) => {
    const migrate = (world, saved) => {
      second.migrate(world, saved);
      return fail(world);
    };
    const world = worldOf({ ...second, migrate });
    spawn(world, Purse({ coins: 1 }));
    const [recording, onLeave, before] = [record(world), vi.fn(), snapshot(world)];
    const tracker = track(world, { only: Purse, onEnter() {}, onLeave });
    tracker.update();
    expect(() => restore(world, snapshot(played()))).toThrow(message);
    tracker.update();
    expect([snapshot(world), recording.replay().inputs, onLeave.mock.calls]).toEqual([before, [], []]);
  });

  it("can carry a player's changes over to a map of another size", () => {
    const [small, large] = [drawnGrid(["##", ".."]), drawnGrid(["##.", "..."])];
    const old = played({ grids: { keep: small } });
    gridOf(old, small).setBlocked(1, 0, false);
    const migrate = (world, saved) => {
      for (const y of [0, 1]) {
        for (const x of [0, 1, 2]) {
          if (saved.cellChanged("keep", x, y)) gridOf(world, large).setBlocked(x, y, !large.blocked(x, y));
        }
      }
    };
    const walls = gridOf(opened({ grids: { keep: large }, migrate }, snapshot(old)), large);
    expect([0, 1].map((y) => [0, 1, 2].filter((x) => walls.blocked(x, y)))).toEqual([[0], []]);
  });
});

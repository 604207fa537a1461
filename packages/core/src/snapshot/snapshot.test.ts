import { getAllEntities, query } from "bitecs";
import {
  attach,
  checksum,
  columns,
  component,
  contacts,
  createWorld,
  defineGame,
  despawn,
  detach,
  diffWorlds,
  isAlive,
  Position,
  random,
  read,
  restore,
  select,
  snapshot,
  spawn,
  step,
  Velocity,
} from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { busyGame, busyInput } from "../fixtures/busy-game.ts";

function busy(seed, ticks, capacity = 500) {
  const world = createWorld(busyGame, { seed, capacity, options: { drones: 12 } });
  return play(world, ticks);
}

function play(world, ticks) {
  for (let i = 0; i < ticks; i++) step(world, busyInput(world.tick));
  return world;
}

const Tag = component("Tag");
const Mixed = component("Mixed", {
  a: "f64",
  b: "f32",
  c: "i32",
  d: "u32",
  e: "i16",
  f: "u16",
  g: "i8",
  h: "u8",
  i: "bits",
});
const plain = { name: "plain", components: [Position, Velocity, Tag, Mixed], systems: [], state: { n: 0 } };
const fresh = (change = {}, capacity = 64) => createWorld(defineGame({ ...plain, ...change }), { capacity });

function copyOf(world, into = fresh()) {
  restore(into, snapshot(world));
  return into;
}

describe("restore", () => {
  it("lets a busy game go on exactly as it would have, in a fresh world", () => {
    const inputs = fc.record({ burst: fc.nat(3) });
    expect(() =>
      checkGame(busyGame, { inputs, options: fc.constant({ drones: 12 }), runs: 10, ticks: 150 }),
    ).not.toThrow();
  });

  it("does so in a used world of another seed, age and capacity, and brings bitecs along", () => {
    const ascending = (ids) => [...ids].sort((a, b) => a - b);
    const seenByBitecs = (world) =>
      [getAllEntities(world), ...busyGame.components.map((C) => query(world, [columns(world, C)]))].map(ascending);
    fc.assert(
      fc.property(fc.nat(), fc.nat(80), fc.nat(80), (seed, age, otherAge) => {
        const [world, used] = [busy(seed, age), busy(seed + 1, otherAge, 700)];
        seenByBitecs(used);
        restore(used, snapshot(world));
        expect(seenByBitecs(used)).toEqual(seenByBitecs(world));
        expect(diffWorlds(play(world, 30), play(used, 30))).toBeUndefined();
        expect(snapshot(used)).toEqual(snapshot(world));
      }),
      { numRuns: 40 },
    );
  });

  it("takes away a newcomer, and gives its id to the next spawn", () => {
    const world = fresh();
    spawn(world, Tag);
    const bytes = snapshot(world);
    const newcomer = spawn(world, Position({ x: 5 }));
    const before = select(world);
    restore(world, bytes);
    expect([isAlive(world, newcomer), [...select(world)], [...before]]).toEqual([false, [1], []]);
    expect(spawn(world, Tag)).toBe(newcomer);
  });

  it("remembers ids that are despawned but not yet free", () => {
    const world = fresh();
    despawn(world, spawn(world));
    const copy = copyOf(world);
    expect([spawn(world), spawn(copy)]).toEqual([2, 2]);
    step(copy);
    expect(spawn(copy)).toBe(1);
  });

  it("keeps every value of every type of field, and the state, to the bit", () => {
    fc.assert(
      fc.property(fc.double(), fc.jsonValue({ stringUnit: "binary" }), (value, state) => {
        const world = Object.assign(fresh(), { state });
        const entity = spawn(world, Mixed);
        for (const column of Object.values(columns(world, Mixed))) column[entity] = value;
        const copy = copyOf(world);
        expect([read(copy, entity, Mixed), copy.state]).toEqual([read(world, entity, Mixed), state]);
        expect(checksum(copy)).toBe(checksum(world));
      }),
    );
  });

  it.each([
    [
      "one object under two keys",
      (state) => {
        state.all = [{ hp: 3 }];
        state.leader = state.all[0];
      },
      (state) => state.leader.hp--,
    ],
    [
      "a key whose value is undefined",
      (state) => Object.assign(state, { seen: { a: undefined } }),
      (state) => Object.assign(state, { n: Object.keys(state.seen).length }),
    ],
    [
      "an object with no prototype",
      (state) => Object.assign(state, { seen: Object.create(null) }),
      (state) => Object.assign(state, { n: Number("constructor" in state.seen) }),
    ],
  ])("gives the same future to a state with %s", (_, prepare, rule) => {
    const game = { systems: [(world) => void rule(world.state)] };
    const world = fresh(game);
    prepare(world.state);
    const copy = copyOf(world, fresh(game));
    for (const each of [world, copy]) step(each);
    expect(diffWorlds(world, copy)).toBeUndefined();
  });

  it("leaves a column the same for those without the component as in the original", () => {
    const [world, used] = [fresh(), fresh()];
    for (const each of [world, used]) for (let i = 0; i < 3; i++) spawn(each, Velocity({ x: 7 }));
    despawn(world, 1);
    detach(world, 2, Velocity);
    step(world);
    for (const each of [world, copyOf(world), copyOf(world, used)])
      expect([...columns(each, Velocity).x.slice(0, 5)]).toEqual([0, 0, 0, 7, 0]);
  });

  it("leaves no contacts of the past", () => {
    const world = busy(1, 60);
    expect(contacts(world).length).toBeGreaterThan(0);
    restore(world, snapshot(world));
    expect(contacts(world).length).toBe(0);
  });

  it("takes a view at any offset, and a Buffer", () => {
    const world = busy(1, 20);
    const bytes = snapshot(world);
    for (const view of [Uint8Array.of(9, 9, 9, ...bytes, 9).subarray(3, -1), Buffer.from(bytes)]) {
      const other = busy(2, 0);
      restore(other, view);
      expect(checksum(other)).toBe(checksum(world));
    }
  });

  it("does not mind the order in which components are declared", () => {
    const world = fresh();
    spawn(world, Position({ x: 1 }), Velocity({ x: 2 }));
    expect(checksum(copyOf(world, fresh({ components: plain.components.toReversed() })))).toBe(checksum(world));
  });

  it.each([
    [{ name: "other" }, /from another game: expected "other", got "plain"/],
    [{ version: 2 }, /another version of the rules of plain: expected version 2, got 1/],
    [{ components: [Position, Velocity, Mixed] }, /other components or grids: expected nothing, got "Tag"/],
  ])("refuses a snapshot of another game (%#)", (change, message) => {
    const refusal = expect.objectContaining({ fault: "other-game", message: expect.stringMatching(message) });
    const world = fresh();
    spawn(world, Tag);
    expect(() => restore(fresh(change), snapshot(world))).toThrow(refusal);
  });

  it("refuses more entities than the world holds, what is not bytes, and a call from a system", () => {
    const world = fresh();
    for (let i = 0; i < 9; i++) spawn(world);
    expect(() => restore(fresh({}, 8), snapshot(world))).toThrow(/too large: .*capacity of 8, got 9/);
    expect(() => restore(world, snapshot(world).buffer)).toThrow(
      /restore: expected a Uint8Array, got an instance of ArrayBuffer/,
    );
    expect(() => step(fresh({ systems: [snapshot] }))).toThrow(/snapshot: expected to be called between ticks/);
  });
});

describe("snapshot", () => {
  it("has a size that follows the living entities, not the capacity or the past", () => {
    const [small, large] = [fresh(), fresh({}, 100_000)];
    for (let i = 0; i < 20_000; i++) spawn(large, Position);
    for (let entity = 11; entity <= 20_000; entity++) despawn(large, entity);
    for (let i = 0; i < 10; i++) spawn(small, Position);
    for (const world of [small, large]) step(world);
    expect(snapshot(large)).toEqual(snapshot(small));
    // The values, two runs of ids, and one run of births.
    expect(snapshot(small).length - snapshot(fresh()).length).toBe(10 * 16 + 3 * 2);
  });

  it("refuses a state that it could not keep", () => {
    const world = Object.assign(fresh(), { state: { seen: new Map() } });
    expect(() => snapshot(world)).toThrow(/snapshot: state.seen: expected JSON data, got an instance of Map/);
  });
});

describe("checksum and diffWorlds", () => {
  function sample() {
    const world = fresh();
    for (let i = 0; i < 3; i++) spawn(world, Position({ x: i }));
    return Object.assign(world, { state: { n: 0, list: [1, { deep: true }] } });
  }

  it.each([
    [
      (w) => columns(w, Position).y.fill(5e-324, 2),
      { message: "entity 2, Position.y: 0 and 5e-324", entity: 2, component: "Position", field: "y" },
    ],
    [(w) => columns(w, Position).x.fill(-0, 1, 2), { message: "entity 1, Position.x: 0 and -0" }],
    [(w) => attach(w, 3, Tag), { message: "entity 3 has Tag: false and true", entity: 3, component: "Tag" }],
    [(w) => despawn(w, 2), { message: "entity 2 is alive: true and false", entity: 2 }],
    [(w) => Object.assign(w.state.list[1], { deep: 1 }), { message: "state.list[1].deep: true and 1" }],
    [(w) => step(w), { message: "tick: 0 and 1" }],
    [(w) => random(w), { message: expect.stringMatching(/^the random generator/) }],
    [(w) => despawn(w, spawn(w)), { message: 'ids despawned but not free: "" and "4"' }],
  ])("both see a difference (%#)", (change, difference) => {
    const [a, b] = [sample(), sample()];
    expect([diffWorlds(a, b), checksum(a)]).toEqual([undefined, checksum(b)]);
    change(b);
    expect(diffWorlds(a, b)).toMatchObject(difference);
    expect(checksum(b)).not.toBe(checksum(a));
  });

  it("are blind to the order of the state's keys, and to the bits of a NaN", () => {
    const [a, b] = [sample(), sample()];
    b.state = { list: b.state.list, gone: undefined, n: 0 };
    columns(a, Position).x[1] = Number.NaN;
    const { buffer, byteOffset } = columns(b, Position).x;
    new BigUint64Array(buffer, byteOffset)[1] = 0xfff8000000000123n;
    expect([diffWorlds(a, b), checksum(a)]).toEqual([undefined, checksum(b)]);
  });

  it("gives one checksum to a run whether or not its game has gained an unused component or field", () => {
    const sums = [{}, { mass: { type: "f32", default: 0.1 }, flags: { type: "bits", default: ~0 } }].map((more, i) => {
      const Body = component("Body", { size: "f64", ...more });
      const world = fresh({ components: i === 0 ? [Body] : [Body, Tag] });
      spawn(world, Body({ size: 3 }));
      return checksum(world);
    });
    expect(sums[1]).toBe(sums[0]);
  });

  it("gives each of two worlds that are stepped in turn the checksum that it has alone", () => {
    const worlds = [busy(1, 0), busy(2, 0)];
    for (let tick = 0; tick < 100; tick++) for (const world of worlds) play(world, 1);
    expect(worlds.map(checksum)).toEqual([busy(1, 100), busy(2, 100)].map(checksum));
  });

  it("refuses to compare worlds of two games", () => {
    expect(() => diffWorlds(fresh(), busy(1, 0))).toThrow(
      /two worlds of one game.* got plain version 1 and busy version 1/,
    );
  });
});

import { addEntity, getAllEntities, hasComponent, observe, onAdd, query } from "bitecs";
import {
  attach,
  Collider,
  columns,
  component,
  createWorld,
  defineGame,
  despawn,
  detach,
  has,
  isAlive,
  NONE,
  Position,
  read,
  select,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const Tag = component("Tag");
const Loot = component("Loot", { points: { type: "u8", default: 7 } });
const Follow = component("Follow", { target: "entity" });
const components = [Position, Velocity, Collider, Tag, Loot, Follow];

/** Each tick's input is a function, which runs as the game's only system. */
const game = defineGame({ name: "test", components, systems: [(world, act) => void act?.(world)] });
const worldOf = (capacity = 100) => createWorld(game, { capacity });

describe("against a model", () => {
  const CAPACITY = 40;
  const KINDS = [Tag, Loot, Follow];
  const kinds = fc.subarray(KINDS);
  const id = fc.oneof(fc.nat(6), fc.nat(CAPACITY));
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant("spawn"), id, kinds, id) },
    fc.tuple(fc.constantFrom("despawn", "despawn", "attach", "detach"), id, kinds, id),
  );

  function apply(world, model, [verb, entity, chosen, target]) {
    const parts = chosen.map((kind) => (kind === Follow ? Follow({ target }) : kind));
    const follows = chosen.includes(Follow) ? { target: model.living.has(target) ? target : NONE } : {};
    const old = model.living.get(entity);
    if (verb === "spawn") {
      let lowest = 1;
      while (model.living.has(lowest) || model.held.has(lowest)) lowest++;
      if (lowest > CAPACITY) return expect(() => spawn(world, ...parts)).toThrow(/capacity/);
      expect(spawn(world, ...parts)).toBe(lowest);
      model.living.set(lowest, { kinds: chosen, ...follows });
    } else if (verb === "despawn") {
      despawn(world, entity);
      if (model.living.delete(entity)) model.held.add(entity);
      for (const other of model.living.values()) if (other.target === entity) other.target = NONE;
    } else if (verb === "attach") {
      if (!old) return expect(() => attach(world, entity, ...parts)).toThrow(/expected a living entity/);
      attach(world, entity, ...parts);
      Object.assign(old, { kinds: [...old.kinds, ...chosen], ...follows });
    } else {
      detach(world, entity, ...chosen);
      if (old) old.kinds = old.kinds.filter((kind) => !chosen.includes(kind));
    }
  }

  function compare(world, model, wanted) {
    const ascending = (ids) => [...ids].sort((a, b) => a - b);
    const having = (all) =>
      ascending(model.living.keys()).filter((e) => all.every((k) => model.living.get(e).kinds.includes(k)));
    const seen = {
      selected: [...select(world, ...wanted)],
      alive: [...Array(CAPACITY + 2).keys()].filter((e) => isAlive(world, e)),
      tagged: [...Array(CAPACITY + 2).keys()].filter((e) => has(world, e, Tag)),
      targets: select(world, Follow).map((e) => columns(world, Follow).target[e]),
      bitecsAlive: ascending(getAllEntities(world)),
      bitecsLoot: ascending(query(world, [columns(world, Loot), columns(world, Tag)])),
    };
    expect(seen).toEqual({
      selected: having(wanted),
      alive: having([]),
      tagged: having([Tag]),
      targets: having([Follow]).map((e) => model.living.get(e).target),
      bitecsAlive: having([]),
      bitecsLoot: having([Loot, Tag]),
    });
  }

  it("spawn, despawn, attach, detach and select agree with it, and so does bitecs", () => {
    const batch = fc.tuple(fc.boolean(), fc.array(fc.tuple(action, kinds), { maxLength: 20, size: "max" }));
    fc.assert(
      fc.property(fc.array(batch), (batches) => {
        const world = worldOf(CAPACITY);
        const model = { living: new Map(), held: new Set() };
        for (const [inTick, actions] of batches) {
          const run = () => {
            for (const [next, wanted] of actions) {
              apply(world, model, next);
              compare(world, model, wanted);
            }
          };
          if (inTick) {
            step(world, run);
            model.held.clear();
          } else run();
        }
      }),
    );
  });
});

describe("spawn", () => {
  it("leaves nothing of an id's last owner", () => {
    const world = worldOf();
    const old = spawn(world, Velocity({ x: 5, y: 5 }), Loot({ points: 1 }), Tag);
    const follower = spawn(world, Follow({ target: old }));
    step(world, () => despawn(world, old));
    expect(spawn(world, Velocity({}), Loot)).toBe(old);
    expect(read(world, old, Velocity)).toEqual({ x: 0, y: 0 });
    expect([read(world, old, Loot), has(world, old, Tag)]).toEqual([{ points: 7 }, false]);
    expect(read(world, follower, Follow).target).toBe(NONE);
  });

  it("refuses to pass capacity, and the world goes on", () => {
    const world = worldOf(32);
    for (let i = 0; i < 32; i++) spawn(world, Position({ x: i }));
    expect(() => spawn(world, Tag)).toThrow(/full at its capacity of 32 entities\. Give createWorld a larger capacity/);
    despawn(world, 32);
    expect(() => spawn(world, Tag)).toThrow(/1 despawned, whose ids are free when the tick ends/);
    step(world);
    expect(read(world, spawn(world, Position({ x: 9 })), Position).x).toBe(9);
  });

  it("holds at least 10,000 entities by default", () => {
    const world = createWorld(game);
    for (let i = 0; i < 10_000; i++) spawn(world, Tag);
    expect(select(world, Tag)).toHaveLength(10_000);
  });

  it.each([
    [Velocity({ x: Number.NaN }), /Velocity.x: expected a finite number .* got NaN/],
    [Velocity({ y: Number.POSITIVE_INFINITY }), /Velocity.y: .* got Infinity/],
    [Position({ x: 2e12 }), /Position.x: .*limits of -1e12 to 1e12, got 2000000000000/],
    [Position({ x: "5" }), /Position.x: .* got "5"/],
    [Position({ x: null }), /Position.x: .* got null/],
    [Position({ z: 1 }), /Position: expected only the fields "x", "y", got "z"/],
    [Position(5), /Position: expected an object of field values, got 5/],
    [Collider({ radius: -1 }), /Collider.radius: .* got -1/],
    [Loot({ points: 256 }), /Loot.points: expected a whole number within the limits of 0 to 255, got 256/],
    [Loot({ points: 1.5 }), /Loot.points: .* got 1.5/],
    [Follow({ target: 101 }), /Follow.target: expected an entity or NONE, got 101/],
    [component("Stray"), /expected a component that game test declares, got Stray\. Add it/],
    [component("Loot"), /got Loot\. The game has another of that name/],
    [Tag, /expected each component once, got Tag twice/],
    [{ x: 1 }, /expected a component, got an object/],
    [undefined, /expected a component, got undefined/],
  ])("refuses a bad part (%#), as attach does, and changes nothing", (part, message) => {
    const world = worldOf();
    const entity = spawn(world);
    expect(() => spawn(world, Tag, part)).toThrow(message);
    expect(() => attach(world, entity, Tag, part)).toThrow(message);
    expect([select(world), select(world, Tag), getAllEntities(world), spawn(world)]).toEqual([[1], [], [1], 2]);
  });
});

describe("despawn", () => {
  it.each([undefined, 1.5, -1, 101, "1"])("refuses %o, which is no entity", (entity) => {
    const world = worldOf();
    spawn(world);
    expect(() => despawn(world, entity)).toThrow(/despawn: expected an entity/);
    expect([isAlive(world, entity), isAlive(world, 1)]).toEqual([false, true]);
  });
});

describe("select", () => {
  function tagged(count) {
    const world = worldOf();
    for (let i = 0; i < count; i++) spawn(world, Tag);
    return world;
  }

  function visit(world, act) {
    const visited = [];
    for (const entity of select(world, Tag)) {
      visited.push(entity);
      act(entity);
    }
    return visited;
  }

  it("visits all ten while the loop despawns each and selects again", () => {
    const world = tagged(10);
    const visited = visit(world, (entity) => {
      despawn(world, entity);
      expect(select(world, Tag)).toHaveLength(10 - entity);
    });
    expect(visited).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it("does not visit what the loop spawns", () => {
    const world = tagged(3);
    expect(visit(world, () => spawn(world, Tag))).toEqual([1, 2, 3]);
  });

  it("passes over what the loop despawns, or takes the component from, before its turn", () => {
    const world = tagged(4);
    expect(visit(world, () => [despawn(world, 2), detach(world, 3, Tag)])).toEqual([1, 4]);
  });

  it("kept across ticks, never yields a newcomer with an old id", () => {
    const world = tagged(2);
    const kept = select(world, Tag);
    step(world, () => despawn(world, 1));
    expect([spawn(world, Tag), [...kept]]).toEqual([1, [2]]);
  });

  it("gives an array that can be mapped but not changed", () => {
    const selected = select(tagged(2), Tag);
    expect(selected.map((entity) => `#${entity}`)).toStrictEqual(["#1", "#2"]);
    expect(() => selected.reverse()).toThrow(TypeError);
  });
});

describe("an entity field", () => {
  it("written straight to its column is NONE as soon as the target is despawned", () => {
    const world = worldOf();
    const [follower, leader] = [spawn(world, Follow), spawn(world)];
    const { target } = columns(world, Follow);
    step(world, () => {
      target[follower] = leader;
      despawn(world, leader);
      expect(target[follower]).toBe(NONE);
    });
  });

  it("never points at a newcomer, even when written between two despawns or after the last", () => {
    const world = worldOf();
    const [early, late, first, second] = [spawn(world, Follow), spawn(world, Follow), spawn(world), spawn(world)];
    const { target } = columns(world, Follow);
    step(world, () => {
      despawn(world, first);
      target[early] = second;
      despawn(world, second);
      target[late] = first;
    });
    expect([target[early], target[late]]).toEqual([NONE, NONE]);
  });
});

describe("bitecs", () => {
  it("takes fields named component and data, and its observers see the values", () => {
    const Odd = component("Odd", { component: "i32", data: "i32" });
    const world = createWorld(defineGame({ name: "odd", components: [Odd], systems: [] }));
    const odd = columns(world, Odd);
    const seen = [];
    observe(world, onAdd(odd), (entity) => seen.push(odd.data[entity]));
    expect(hasComponent(world, spawn(world, Odd({ data: 4 })), odd)).toBe(true);
    expect(seen).toEqual([4]);
  });

  it("sees all that happened before it first looked, and all that happens after", () => {
    const world = worldOf();
    const [first, second, third] = [spawn(world, Position), spawn(world), spawn(world, Position)];
    despawn(world, first);
    const placed = () => [...query(world, [columns(world, Position)])].sort();
    expect(placed()).toEqual([third]);
    attach(world, second, Position);
    despawn(world, third);
    expect(placed()).toEqual([second]);
  });

  it("is refused as a way to add entities", () => {
    const world = worldOf();
    addEntity(world);
    expect(() => step(world)).toThrow(/through bitecs\. Use spawn and despawn/);
  });
});

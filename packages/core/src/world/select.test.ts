import {
  anyOf,
  attach,
  component,
  count,
  createWorld,
  cull,
  defineGame,
  despawn,
  detach,
  has,
  isAlive,
  movement,
  not,
  Position,
  read,
  restore,
  select,
  snapshot,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const TAGS = ["A", "B", "C"].map((name) => component(name));
const [A, B, C] = TAGS;
const create = (systems = []) =>
  createWorld(defineGame({ name: "test", components: [Position, Velocity, ...TAGS], systems }), { capacity: 4000 });

/** A term, and what it means in plain words. */
const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...TAGS).map((tag) => ({ term: tag, matches: (world, entity) => has(world, entity, tag) })),
    tie("term").map((inner) => ({ term: not(inner.term), matches: (...args) => !inner.matches(...args) })),
    fc.array(tie("term"), { minLength: 1, maxLength: 3 }).map((some) => ({
      term: anyOf(...some.map((inner) => inner.term)),
      matches: (...args) => some.some((inner) => inner.matches(...args)),
    })),
  ),
}));

const onSomeone = (act) =>
  fc.tuple(fc.nat(), fc.constantFrom(...TAGS)).map(([pick, tag]) => (world) => {
    const all = select(world);
    if (all.length > 0) act(world, all[pick % all.length], tag);
  });

const change = fc.oneof(
  fc.tuple(fc.subarray(TAGS), fc.constantFrom(1, 2, 17, 40)).map(([tags, many]) => (world) => {
    for (let i = 0; i < many; i++) spawn(world, ...tags);
  }),
  ...[attach, detach, despawn].map(onSomeone),
  fc.constant(step),
);

describe("not and anyOf", () => {
  it("select exactly the living entities that match, however they are nested and whatever has changed", () => {
    fc.assert(
      fc.property(fc.array(term, { maxLength: 3 }), fc.array(change, { size: "medium" }), (asked, changes) => {
        const world = create();
        const terms = asked.map((each) => each.term);
        for (const apply of changes) {
          apply(world);
          const expected = select(world).filter((entity) => asked.every(({ matches }) => matches(world, entity)));
          expect([...select(world, ...terms)]).toEqual(expected);
        }
      }),
      { numRuns: 100 },
    );
  });

  it("pass over an entity that stops matching before its turn", () => {
    const world = create();
    for (let i = 0; i < 4; i++) spawn(world, A);
    const visited = [];
    for (const entity of select(world, anyOf(A, B), not(C))) {
      visited.push(entity);
      if (entity === 1) attach(world, 2, C);
      if (entity === 3) attach(world, 4, B);
    }
    expect(visited).toEqual([1, 3, 4]);
  });

  it("give the same array until something changes, though they are written out each time", () => {
    const world = create();
    spawn(world, A);
    expect(select(world, not(anyOf(B, C)))).toBe(select(world, not(anyOf(B, C))));
  });

  it("narrow a system", () => {
    const bounds = { x: 0, y: 0, width: 0.5, height: 1 };
    const world = create([movement({ only: not(A) }), cull({ bounds, only: [anyOf(A, B), not(C)] })]);
    for (const tags of [[A], [B], [B, C], []]) spawn(world, Position, Velocity({ x: 1 }), ...tags);
    step(world);
    expect(select(world).map((entity) => [entity, read(world, entity, Position).x])).toEqual([
      [1, 0],
      [3, 1],
      [4, 1],
    ]);
  });

  it.each([
    [() => not("A"), /not: expected a component, got "A"/],
    [() => not(A, B), /Use not\(anyOf\(A, B\)\)/],
    [() => anyOf(), /anyOf: expected at least one component/],
    [() => anyOf([A, B]), /anyOf: expected a component, got an array/],
    [() => select(create(), not(component("Stray"))), /declares, got Stray/],
    [() => movement({ only: { kind: "not", terms: [A] } }), /only: expected a component, got an object/],
  ])("refuse what is not a component of the game (%#)", (call, message) => {
    expect(call).toThrow(message);
  });
});

it("counts what select would give, whether it is asked after every change or after many", () => {
  const restoring = fc.constant((world, saved) => restore(world, saved));
  const rounds = fc.array(fc.array(fc.oneof({ weight: 20, arbitrary: change }, restoring)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(term, { maxLength: 3 }), rounds, (asked, changes) => {
      const world = create();
      const terms = asked.map((each) => each.term);
      for (let i = 0; i < 50; i++) spawn(world, TAGS[i % 3]);
      const saved = snapshot(world);
      for (const round of changes) {
        for (const apply of round) apply(world, saved);
        expect(count(world, ...terms)).toBe(select(world, ...terms).length);
      }
    }),
  );
});

it("visits each entity that belongs when its turn comes, whatever loops do meanwhile, and however old the array is", () => {
  const visitsRightly = (world, asked, before, during) => {
    const selection = select(world, ...asked.map((each) => each.term));
    const dead = new Set();
    const apply = (changes = []) => {
      for (const act of changes) {
        act(world);
        for (const entity of selection.slice()) if (!isAlive(world, entity)) dead.add(entity);
      }
    };
    const belongs = (entity) => !dead.has(entity) && asked.every(({ matches }) => matches(world, entity));
    apply(before);
    const loops = [0, 1].map(() => ({ iterator: selection[Symbol.iterator](), last: 0 }));
    for (let turn = 0; loops.some(({ last }) => last !== undefined); turn++) {
      // One goes twice as fast as the other.
      const loop = loops[turn % 3 === 0 ? 0 : 1];
      const expected = selection.find((entity) => entity > loop.last && belongs(entity));
      const { done, value } = loop.iterator.next();
      loop.last = done ? undefined : value;
      expect(loop.last).toBe(expected);
      apply(during[turn]);
    }
  };
  const changes = fc.array(fc.oneof(change, ...[attach, detach].map(onSomeone)), { maxLength: 12 });
  fc.assert(
    fc.property(fc.array(term, { maxLength: 2 }), changes, fc.array(changes), (asked, before, during) => {
      const world = create();
      for (let i = 0; i < 12; i++) spawn(world, ...TAGS.slice(0, 1 + (i % 3)));
      visitsRightly(world, asked, before, during);
    }),
  );
});

it("ends a loop at a restore", () => {
  const world = create();
  for (let i = 0; i < 3; i++) spawn(world, A);
  const [saved, visited] = [snapshot(world), []];
  for (const entity of select(world, A)) visited.push(entity, restore(world, saved));
  expect(visited).toEqual([1, undefined]);
});

it("keeps its array while others come and go, but not for a newcomer with an old id", () => {
  const world = create();
  const [first, other] = [spawn(world, A, B), spawn(world, A)];
  const selection = select(world, A, B);
  despawn(world, other);
  expect(select(world, A, B)).toBe(selection);
  despawn(world, first);
  step(world);
  expect(spawn(world, A, B)).toBe(first);
  expect([[...selection], [...select(world, A, B)]]).toEqual([[], [first]]);
});

it.each(["sort", "reverse", "pop", "shift", "splice"])("refuses to %s a selection, which callers share", (method) => {
  const world = createWorld(defineGame({ name: "three", components: [], systems: [] }));
  const all = [1, 2, 3].map(() => spawn(world));
  expect(() => select(world)[method](0)).toThrow(`select: its array is shared, so expected no call of ${method}.`);
  expect(select(world).slice()).toEqual(all);
});

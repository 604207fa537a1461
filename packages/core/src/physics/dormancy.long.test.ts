import * as carom from "carom";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { arena, range } from "../fixtures/physics-world.ts";
import { Islands } from "./solver/islands.ts";

const { Body, Box, Collider, OneWay, Position, Rotation, Static, Velocity, attach, columns, detach } = carom;

const MAP = ["............", "............", "............", "..#....--...", "............", "######.#####"];
const WEDGE = [
  [-8, 8],
  [8, 8],
  [0, -8],
];
const KINDS = [
  { width: 16, height: 16 },
  { width: 16, height: 16 },
  { radius: 7 },
  { points: WEDGE },
  { width: 30, height: 6, fixed: true },
  { width: 30, height: 6, fixed: true, oneWay: true },
  { width: 30, height: 6, mass: 0 },
  { width: 24, height: 6, oneWay: true },
];

const place = fc.record({ x: fc.integer({ min: 1, max: 23 }), y: fc.integer({ min: 1, max: 9 }) });
const pointOf = ({ x, y }) => ({ x: 10 * x, y: 10 * y });
const bodyOf = ({ kind, at }) => ({ ...KINDS[kind], ...pointOf(at), friction: 0.6 });
const write = (component, field, value) => (space, entity) => {
  const isStatic = carom.has(space.world, entity, Static) && component !== Body;
  if (!isStatic && carom.has(space.world, entity, component)) columns(space.world, component)[field][entity] = value;
};

const CHANGES = [
  ({ add }, _, at) => add(bodyOf({ kind: at.x % KINDS.length, at })),
  ({ add }, _, at) => add({ ...pointOf(at), radius: 3, vx: 9 * (at.x - 12), vy: 3 * at.y, restitution: 0.5 }),
  ({ add }, _, at) => add({ ...pointOf(at), radius: 4, vx: 1, character: {} }),
  ({ world }, entity) => carom.despawn(world, entity),
  ({ world }, entity, at) => carom.teleport(world, entity, pointOf(at)),
  ({ world }, entity) => detach(world, entity, Body, carom.Character),
  ({ world }, entity) => attach(world, entity, Body),
  ({ world }, entity) => detach(world, entity, Velocity),
  ({ world }, entity) => attach(world, entity, OneWay),
  ({ world }, entity) => attach(world, entity, Rotation({ angle: 0.3 })),
  ({ world }, entity) => carom.has(world, entity, Body) && carom.dropThrough(world, entity),
  ({ world, grid }, _, { x, y }) => carom.gridOf(world, grid).setBlocked(x >> 1, 3 + (y % 3), y % 2 === 0),
  write(Position, "x", 55),
  write(Velocity, "x", 2),
  write(Velocity, "y", -0),
  write(Collider, "mask", 0),
  write(Collider, "radius", 3),
  write(Box, "height", 12),
  write(Body, "friction", 0),
  write(Body, "mass", 50),
  write(Body, "gravityScale", -1),
];

/** Counts the islands that are searched and measured. */
function spyOnIslands() {
  const { open } = Islands.prototype;
  const counter = { islands: 0 };
  Islands.prototype.open = function (seed) {
    const isOpened = open.call(this, seed);
    counter.islands += +isOpened;
    return isOpened;
  };
  onTestFinished(() => void Object.assign(Islands.prototype, { open }));
  return counter;
}

it("gives the bits of a world that keeps no cache, whatever happens to its sleepers", () => {
  const counter = spyOnIslands();
  const opened = [0, 0];
  const bodies = fc.array(fc.record({ kind: fc.nat(KINDS.length - 1), at: place }), { minLength: 3, maxLength: 12 });
  const change = fc.record({
    what: fc.nat(CHANGES.length - 1),
    who: fc.nat(),
    at: place,
    wait: fc.constantFrom(1, 4, 60),
  });
  fc.assert(
    fc.property(bodies, fc.array(fc.noBias(change), { minLength: 2, maxLength: 5 }), (start, changes) => {
      const options = { gravity: 0.5, map: MAP, cellSize: 20, bounds: { width: 240, height: 120 }, capacity: 32 };
      const [cached, plain] = [arena(options), arena(options)];
      function run(ticks) {
        for (let tick = 0; tick < ticks; tick++) {
          carom.rewind(plain.world, carom.checkpoint(plain.world));
          for (const [index, { world }] of [cached, plain].entries()) {
            counter.islands = 0;
            carom.step(world);
            opened[index] += counter.islands;
          }
        }
        expect(carom.diffWorlds(cached.world, plain.world)).toBeUndefined();
      }
      for (const space of [cached, plain]) space.addAll(start.map(bodyOf));
      run(70);
      for (const { what, who, at, wait } of changes) {
        const all = carom.select(cached.world);
        if (all.length > 0) for (const space of [cached, plain]) CHANGES[what](space, all[who % all.length], at);
        run(wait);
      }
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
  );
  expect(opened[0]).toBeLessThan(0.8 * opened[1]);
});

it("looks only at the islands that something is near", () => {
  const { add, addAll, run } = arena({ gravity: 0.5, bounds: { width: 4000, height: 100 } });
  addAll(range(150).map((i) => ({ x: 20 + 80 * (i % 50), y: 92 - 16 * Math.floor(i / 50), width: 16, height: 16 })));
  add({ x: 60, y: 20, radius: 3, restitution: 1 });
  run(60);
  const counter = spyOnIslands();
  run(100);
  expect(counter.islands).toBe(100);
});

it("wakes a body when a static that it lies in becomes solid", () => {
  const { add, run, at, world } = arena({ gravity: 0.5, bounds: { width: 100, height: 100 } });
  const [box, step] = [92, 102].map((y) => add({ x: 50, y, width: 16, height: 16, fixed: y > 100 }));
  detach(world, step, Body);
  run(60);
  attach(world, step, Body);
  run(60);
  expect(at(box).y).toBeCloseTo(86, 6);
});

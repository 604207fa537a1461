// The kernel keeps the world that ran last, and is told only what has changed. That must never change a bit.
import * as carom from "carom";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { arena, range } from "../fixtures/physics-world.ts";
import { Scenery } from "./host/scenery.ts";

const { AngularVelocity, Body, Box, Character, Collider, Joint, OneWay, Position, Rotation, Static, Velocity } = carom;
const { NONE, attach, columns, detach, select } = carom;

const MAP = ["............", "............", "............", "..#....--...", "............", "######.#####"];
const OPTIONS = { gravity: 0.5, map: MAP, cellSize: 20, bounds: { width: 240, height: 120 }, capacity: 64 };
const WEDGE = [
  [-8, 8],
  [8, 8],
  [0, -8],
];
const KINDS = [
  { width: 16, height: 16 },
  { width: 16, height: 16, spin: 0 },
  { radius: 7 },
  { radius: 7, spin: 0, angularDamping: 0.2 },
  { points: WEDGE },
  { points: WEDGE, spin: 0.1 },
  { width: 30, height: 6, fixed: true },
  { width: 30, height: 6, fixed: true, oneWay: true },
  { width: 30, height: 4, fixed: true, spin: 0.03 },
  { width: 30, height: 6, mass: 0 },
  { width: 24, height: 6, oneWay: true },
  { width: 8, height: 12, character: { stepHeight: 3 } },
];
const JOINTS = [
  { kind: "revolute" },
  { kind: "revolute", fields: { lower: -0.5, upper: 0.5, maxTorque: 5 } },
  { kind: "distance", to: { x: 120, y: 10 }, collide: true },
  { kind: "distance", to: { x: 120, y: 10 }, breakForce: 0.6 },
  { kind: "spring", to: { x: 60, y: 10 } },
  { kind: "prismatic", fields: { lower: -10, upper: 10 } },
  { kind: "wheel" },
  { kind: "weld" },
];

const pointOf = ({ x, y }) => ({ x: 10 * x, y: 10 * y });
const bodyOf = ({ kind, at }) => ({ ...KINDS[kind], ...pointOf(at), friction: 0.6 });
const pick = (list, who) => list[who % list.length];

function join(space, { kind, who, other }) {
  const bodies = select(space.world, Body);
  const [a, b] = [pick(bodies, who), pick([NONE, ...bodies], other)];
  if (a !== undefined && a !== b) space.join({ ...pick(JOINTS, kind), a, b });
}

/** A change to one of the entities that match, if there is any. */
const to =
  (terms, change) =>
  (space, { who, at }) => {
    const entity = pick(select(space.world, ...terms), who);
    if (entity !== undefined) change(space.world, entity, at);
  };
const write = (component, field, value) =>
  to(component === Body ? [Body] : [component, carom.not(Static)], (world, entity) => {
    columns(world, component)[field][entity] = value;
  });

function makeSensor(world, entity) {
  const { a, b } = columns(world, Joint);
  for (const joint of select(world, Joint)) if (a[joint] === entity || b[joint] === entity) carom.despawn(world, joint);
  detach(world, entity, Body, Character);
}

const CHANGES = {
  "add a body": ({ add }, { who, at }) => add(bodyOf({ kind: who % KINDS.length, at })),
  "throw a ball": ({ add }, { at }) =>
    add({ ...pointOf(at), radius: 3, vx: 9 * (at.x - 12), vy: 3 * at.y, restitution: 0.5 }),
  "add a walker": ({ add }, { at }) => add({ ...pointOf(at), radius: 4, vx: 1, character: {} }),
  "add a joint": (space, { who, at }) => join(space, { kind: at.y, who, other: at.x }),
  "change a wall": ({ world, grid }, { at: { x, y } }) =>
    carom.gridOf(world, grid).setBlocked(x >> 1, 3 + (y % 3), y % 2 === 0),
  "change a one-way cell": ({ world, grid }, { at: { x, y } }) =>
    carom.gridOf(world, grid).setOneWay(x >> 1, 3, y % 2 === 0),
  "despawn a body": to([Position], carom.despawn),
  "despawn a static": to([Static], carom.despawn),
  "despawn a joint": to([Joint], carom.despawn),
  "teleport a body": to([Position], (world, entity, at) => carom.teleport(world, entity, pointOf(at))),
  "teleport a static": to([Static], (world, entity, at) => carom.teleport(world, entity, pointOf(at))),
  "detach Body": to([Body], makeSensor),
  "attach Body": to([Position], (world, entity) => attach(world, entity, Body)),
  "detach Velocity": to([Velocity], (world, entity) => detach(world, entity, Velocity)),
  "attach OneWay": to([Body], (world, entity) => attach(world, entity, OneWay)),
  "attach Rotation": to([Body], (world, entity) => attach(world, entity, Rotation({ angle: 0.3 }))),
  "attach a spin": to([Velocity], (world, entity) => attach(world, entity, Rotation, AngularVelocity)),
  "detach a spin": to([AngularVelocity], (world, entity) => detach(world, entity, AngularVelocity)),
  "attach Character": to([Body, Velocity], (world, entity) => attach(world, entity, Character)),
  "detach Character": to([Character], (world, entity) => detach(world, entity, Character)),
  "make a static": to([Body], (world, entity) => {
    detach(world, entity, Velocity, AngularVelocity);
    attach(world, entity, Static);
  }),
  "free a static": to([Static], (world, entity) => {
    detach(world, entity, Static);
    attach(world, entity, Velocity);
  }),
  "change a joint's kind": to([carom.RevoluteJoint], (world, entity) => {
    detach(world, entity, carom.RevoluteJoint);
    attach(world, entity, carom.WeldJoint);
  }),
  "drop through": to([Body], carom.dropThrough),
  "apply an impulse": to([Body], (world, entity, at) =>
    carom.applyImpulse(world, entity, { x: 0.5, y: -2 }, pointOf(at)),
  ),
  ...Object.fromEntries(
    [
      [Position, "x", 55],
      [Velocity, "x", 2],
      [Velocity, "y", -0],
      [Rotation, "angle", 1],
      [AngularVelocity, "angle", 0.2],
      [AngularVelocity, "angle", 0],
      [Collider, "mask", 0],
      [Collider, "radius", 3],
      [Box, "height", 12],
      [Body, "friction", 0],
      [Body, "restitution", 0.8],
      [Body, "mass", 50],
      [Body, "mass", 0],
      [Body, "gravityScale", -1],
      [Body, "damping", 0.1],
      [Body, "surfaceSpeed", 1],
      [Character, "stepHeight", 8],
      [Joint, "bx", 5],
      [Joint, "collide", 1],
      [Joint, "breakForce", 0.1],
      [carom.RevoluteJoint, "motorSpeed", 0.1],
      [carom.SpringJoint, "period", 8],
    ].map(([component, field, value]) => [
      `write ${value} to ${component.name}.${field}`,
      write(component, field, value),
    ]),
  ),
};

/** The checksum of each tick. A whole story is run at once, as another world's tick would load the kernel afresh. */
function play({ bodies, joints, changes }, beforeTick) {
  const space = arena(OPTIONS);
  const checksums = [];
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      beforeTick?.(space.world);
      carom.step(space.world);
      checksums.push(carom.checksum(space.world));
    }
  }
  space.addAll(bodies.map(bodyOf));
  for (const joint of joints) join(space, joint);
  run(70);
  for (const change of changes) {
    CHANGES[change.what](space, change);
    run(change.wait);
  }
  run(2);
  return checksums;
}

const rewindInPlace = (world) => carom.rewind(world, carom.checkpoint(world));
/** The scenery begins again whenever the kernel is loaded. */
const spyOnLoads = () => vi.spyOn(Scenery.prototype, "begin").mock;
afterEach(() => void vi.restoreAllMocks());

const place = fc.record({ x: fc.integer({ min: 1, max: 23 }), y: fc.integer({ min: 1, max: 9 }) });
const story = fc.record({
  bodies: fc.array(fc.record({ kind: fc.nat(KINDS.length - 1), at: place }), { minLength: 1, maxLength: 12 }),
  joints: fc.array(fc.record({ kind: fc.nat(JOINTS.length - 1), who: fc.nat(11), other: fc.nat(12) }), {
    maxLength: 3,
  }),
  changes: fc.array(
    fc.record({
      what: fc.constantFrom(...Object.keys(CHANGES)),
      who: fc.nat(11),
      at: place,
      wait: fc.constantFrom(0, 1, 4, 60),
    }),
    { maxLength: 8 },
  ),
});

it("gives the bits of a world that is loaded afresh for every tick, whatever happens to it", () => {
  fc.assert(
    fc.property(fc.noBias(story), (events) => {
      const [kept, reloaded] = [play(events), play(events, rewindInPlace)];
      const firstToDiffer = kept.findIndex((checksum, tick) => checksum !== reloaded[tick]);
      expect(firstToDiffer).toBe(-1);
    }),
  );
}, 600_000);

it("loads a world once, or for every tick if it is rewound", () => {
  const bodies = range(KINDS.length).map((kind) => ({ kind, at: { x: 1 + 2 * kind, y: 2 + (kind % 4) } }));
  const changes = [{ what: "write 2 to Velocity.x", who: 0, wait: 4 }];
  const events = { bodies, joints: [{ kind: 0, who: 1, other: 0 }], changes };
  const loads = spyOnLoads();
  const ticks = play(events).length;
  expect(loads.calls).toHaveLength(1);
  play(events, rewindInPlace);
  expect(loads.calls).toHaveLength(1 + ticks);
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

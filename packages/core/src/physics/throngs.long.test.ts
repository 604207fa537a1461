// Many bodies at once, pressed, ploughed or spawned together.
import * as carom from "carom";
import { expect, it } from "vitest";
import { arena, futuresOf, range } from "../fixtures/physics-world.ts";

function deepest({ world, depth }) {
  const pairs = carom.bodyContacts(world).filter(({ b }) => b !== carom.NONE);
  expect(pairs.length).toBeGreaterThan(20);
  return Math.max(...pairs.map(({ a, b }) => depth(a, b)));
}

it("keeps a weightless horde apart that a rule drives at one point", () => {
  const space = arena();
  const horde = range(600).map((i) => space.add({ x: 12 * (i % 25) - 144, y: 12 * (i / 25) - 144, radius: 5 }));
  space.run(150, () => {
    for (const entity of horde) {
      const { x, y } = space.at(entity);
      space.drive(entity, { x: -x / (Math.hypot(x, y) + 1), y: -y / (Math.hypot(x, y) + 1) });
    }
  });
  expect(deepest(space)).toBeLessThan(0.05 * 5);
});

it.each([
  { boxes: 100, across: 10, vx: 2 },
  { boxes: 600, across: 30, vx: 4 },
  { boxes: 1200, across: 30, vx: 2 },
])(
  "keeps $boxes boxes apart that a plough hits at $vx, with the same bits after a restore or a rewind",
  ({ boxes, across, vx }) => {
    const space = arena({ gravity: 0.03, bounds: { width: 600, height: 300 } });
    const box = { width: 5, height: 5, spin: 0, friction: 0.6 };
    for (const i of range(boxes))
      space.add({ ...box, x: 20 + 5.2 * (i % across), y: 297.5 - 5 * Math.floor(i / across) });
    space.add({ x: 5, y: 150, width: 20, height: 400, vx, mass: 0 });
    space.run(2);
    space.run(12, () => expect(deepest(space)).toBeLessThan(0.05 * 2.5));
    const { played, again } = futuresOf(space, 24);
    expect(again).toEqual([played, played]);
  },
  120_000,
);

it("eases apart hundreds that are spawned on one spot, and throws none", () => {
  const { add, run, at, velocity } = arena();
  const swarm = range(200).map(() => add({ radius: 5 }));
  run(100);
  expect(Math.max(...swarm.map((entity) => Math.hypot(at(entity).x, at(entity).y)))).toBeGreaterThan(30);
  expect(Math.max(...swarm.map((entity) => Math.hypot(velocity(entity).x, velocity(entity).y)))).toBe(0);
});

it("refuses more than two million pairs before anything moves, and goes on once there are fewer", () => {
  const { add, run, at, world } = arena();
  const free = add({ x: 100, radius: 5, vx: 1 });
  const swarm = range(2100).map(() => add({ radius: 5 }));
  expect(() => run(1)).toThrow(
    /expected at most 2000000 pairs of bodies to be near each other, got more at entity \d+/,
  );
  expect(at(free).x).toBe(100);
  for (const entity of swarm) carom.despawn(world, entity);
  run(1);
  expect(at(free).x).toBe(101);
}, 60_000);

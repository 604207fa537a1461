import { checksum, columns, restore, snapshot, step, Velocity } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { crowdScene } from "../../fixtures/crowd-scenes.ts";
import { SCALES } from "../../fixtures/physics-world.ts";
import { type CrowdOptions, type SteeredCrowd, steeredCrowd } from "../../fixtures/steered-crowd.ts";

const at = (x: number, y: number): { x: number; y: number } => ({ x, y });

/** Through the door and at rest, all within this distance of their targets. */
function expectToGather(crowd: SteeredCrowd, within: number, ticks = 3000): void {
  const before = crowd.targets.map(crowd.at);
  expect(crowd.settle(ticks), "ticks to come to rest").toBeLessThan(ticks);
  expect(crowd.behindWall(), "chasers behind the wall").toBe(0);
  expect(crowd.farthest(), "the last one's distance").toBeLessThan(within);
  for (const [i, { x, y }] of crowd.targets.map(crowd.at).entries()) {
    expect(Math.hypot(x - before[i].x, y - before[i].y), "the target's move").toBeLessThan(0.01);
  }
}

describe.each([
  ["four-way", 8],
  ["direct", 9],
] as const)("%s chasers of radius %d", (moves, radius) => {
  it.each([0, 2])("pass a door that two reach at once (order %d)", (shuffle) => {
    const crowd = steeredCrowd({ moves, radius, shuffle, chasers: [at(150, 80), at(150, 140)] });
    expectToGather(crowd, 2.1 * radius);
  });

  // Thirty discs cover a circle of 5.5 radii, and the door is 17 or more from the target.
  it.each<[string, CrowdOptions, number?]>([
    ["as they are", {}],
    ["just narrower than the door", { radius: 9.9 }, 120],
    ["small", { radius: 3 }, 35],
    ["slow", { speed: 0.7 }],
    ["faster than a radius a tick", { speed: 12 }],
    ["faster than a cell a tick", { speed: 45 }],
    ["of mixed sizes and speeds", { radius: (i) => 4 + (i % 6), speed: (i) => 1 + (i % 4) }],
    ["of mixed masses", { mass: (i) => [1, 100, 0.01][i % 3] }],
    ["in tiny units", { scale: SCALES[1], shuffle: 3 }],
    ["in huge units", { scale: SCALES[2], shuffle: 7 }],
    ["as boxes", { boxes: true, radius: 7 }, 120],
    ["two cells wide", { cuts: 2 }],
    ["as boxes of several sizes, up to three cells wide", { cuts: 3, boxes: true, radius: (i) => 3 + (i % 5) }],
    ["as characters", { characters: true }],
    ["round an immovable target", { target: "immovable" }],
    ["round a movable target", { target: "movable" }],
    ["round a light target, fast", { target: "movable", mass: 1000, speed: 10 }],
    ["round a target by a wall", { target: "movable", targets: [at(340, 35)] }, 130],
    ["round two targets", { targets: [at(400, 60), at(300, 170)] }],
    ["with no grid", { open: true, target: "movable" }],
  ])("thirty pass a door and come to rest, %s", (_, options, within = 11 * radius) => {
    expectToGather(steeredCrowd({ moves, radius, ...options }), within);
  });

  it.each(["sensor", "immovable"] as const)("keep up with a moving %s target, and rest when it does", (target) => {
    const crowd = steeredCrowd({ moves, radius, target, open: true });
    const velocity = columns(crowd.world, Velocity);
    velocity.x[crowd.targets[0]] = 0.5;
    for (let tick = 0; tick < 600; tick++) step(crowd.world);
    expect(crowd.at(crowd.targets[0]).x).toBeCloseTo(630);
    expect(crowd.farthest()).toBeLessThan(20 * radius);
    velocity.x[crowd.targets[0]] = 0;
    expectToGather(crowd, 12 * radius);
  });
});

describe("in a hall", () => {
  const map = { width: 32, height: 15, door: at(8, 7) };

  it.each<[string, CrowdOptions, number]>([
    [
      "crowds for a near target and a far one share a door",
      { moves: "four-way", chasers: 50, radius: 9.9, speed: 9, shuffle: 286, targets: [at(585, 176), at(382, 247)] },
      170,
    ],
    [
      "boxes that all but fill a door do not stack along its wall",
      { boxes: true, radius: 9.9, speed: 15, shuffle: 198, target: "movable", targets: [at(464, 174)] },
      170,
    ],
    [
      "boxes that stand packed before a door get going",
      {
        moves: "four-way",
        boxes: true,
        characters: true,
        radius: 9.9,
        speed: 4,
        shuffle: 2050,
        targets: [at(598, 80)],
      },
      200,
    ],
    [
      "a file of boxes that is pushed along a wall steps out of line",
      {
        boxes: true,
        radius: 9.9,
        speed: 9,
        mass: (i) => [1, 100, 0.01][i % 3],
        shuffle: 3550,
        target: "sensor",
        targets: [at(584, 240), at(449, 127)],
      },
      260,
    ],
    [
      "a box does not snag on the corner of a door",
      {
        moves: "four-way",
        boxes: true,
        chasers: 7,
        radius: 6,
        speed: 4,
        shuffle: 2144,
        target: "sensor",
        targets: [at(360, 196), at(584, 218)],
      },
      40,
    ],
    [
      "crowds stop walking round each other",
      { moves: "four-way", chasers: 50, speed: 4, shuffle: 413, targets: [at(456, 229), at(405, 193)] },
      170,
    ],
    [
      "a crowd does not shove the target of another that is in its way",
      { open: true, chasers: 50, speed: 9, shuffle: 160, target: "movable", targets: [at(597, 224), at(461, 199)] },
      100,
    ],
  ])("%s", (_, options, within) => {
    expectToGather(steeredCrowd({ map, target: "immovable", ...options }), within, 1500);
  });
});

describe("a crowd that once locked or never came to rest", () => {
  it.each<[string, number, CrowdOptions?]>([
    ["packed boxes that are pushed along a wall, past their door", 1016, { cuts: 1 }],
    ["boxes in a door, that those for a nearer target push along its wall", 7014],
    ["two boxes at a door that take the lead from each other", 7734],
    ["two circles at a door that do so", 9459],
    ["boxes whose crowd grows back to the door", 3287, { cuts: 1 }],
    ["boxes that wait behind another target's crowd", 5930, { cuts: 1 }],
    ["boxes whose crowd is wedged between two targets and a wall", 1792, { cuts: 1 }],
    ["a circle in a pocket of another target's crowd", 598],
    ["boxes that jostle where two crowds meet", 423],
    ["circles that jostle round two targets side by side", 770, { cuts: 1 }],
    ["a file of boxes whose last is pushed into a corner", 40_778],
    ["a heavy circle in a door, that keeps its distance from a bystander", 40_910],
    ["a leader that pushes a file of boxes against the end of a full room", 40_992],
    ["two wide circles that step back from a door in turn", 51_085],
    ["a box of one cell, corner to corner with a door", 426],
    ["a box in the corner of a room", 6097],
  ])("%s", (_, seed, options) => {
    expectToGather(steeredCrowd({ ...crowdScene(seed), ...options }), seed === 598 ? 100 : 200);
  });
});

it("boxes that a wedged crowd holds up find their way round it in the end", () => {
  const crowd = steeredCrowd(crowdScene(30_349));
  for (let tick = 0; tick < 1000; tick++) step(crowd.world);
  expectToGather(crowd, 170, 100);
});

it("generated crowds all pass their door, and come to rest", () => {
  const numRuns = Math.ceil((fc.readConfigureGlobal().numRuns ?? 0) / 20);
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const crowd = steeredCrowd(crowdScene(seed));
      expect(crowd.settle(4000), "ticks to come to rest").toBeLessThan(4000);
      expect(crowd.behindWall(), "chasers behind the wall").toBe(0);
    }),
    { numRuns },
  );
});

it.each([20_319, 20_348])("boxes do not stop in a ring that leaves their target untouched (scene %d)", (seed) => {
  const crowd = steeredCrowd(crowdScene(seed));
  expect(crowd.settle(3000)).toBeLessThan(3000);
  const target = crowd.at(crowd.targets[0]);
  const beyondSide = (offset: number): number => Math.max(Math.abs(offset) - 9.9, 0);
  const gaps = crowd.chasers
    .map(crowd.at)
    .map(({ x, y }) => Math.hypot(beyondSide(x - target.x), beyondSide(y - target.y)) - 8);
  expect(Math.min(...gaps)).toBeLessThan(0.3);
});

it("two in the corner of a room do not keep each other there", () => {
  const chasers = [at(156.9, 23.1), at(150.8, 23.1)];
  expectToGather(steeredCrowd({ radius: 3, speed: 1, chasers, targets: [at(400, 30)] }), 10);
});

it.each([false, true])("two crowds pass through one door in opposite ways (boxes: %s)", (boxes) => {
  const map = { width: 24, height: 11, door: at(12, 5) };
  const chasers = Array.from({ length: 12 }, (_, i) => at(i % 2 === 0 ? 220 : 280, 45 + 25 * (i >> 1)));
  const crowd = steeredCrowd({ map, chasers, boxes, targets: [at(400, 110), at(100, 110)] });
  expect(crowd.settle(1500)).toBeLessThan(1500);
  expect(crowd.farthest()).toBeLessThan(45);
});

it("a file that comes straight at its target does not stay a file", () => {
  const chasers = Array.from({ length: 12 }, (_, i) => at(150 - 20 * i, 110));
  expectToGather(steeredCrowd({ open: true, chasers }), 60);
});

it("keeps nothing between ticks: a new world goes on from a snapshot with the same bits", () => {
  const [first, second] = [0, 1].map(() => steeredCrowd({ speed: 5, target: "movable" }).world);
  for (let tick = 0; tick < 120; tick++) step(first);
  restore(second, snapshot(first));
  for (let tick = 0; tick < 200; tick++) for (const world of [first, second]) step(world);
  expect(checksum(second)).toBe(checksum(first));
});

it("a thousand pass a door of one cell, and come to rest round their target", { timeout: 120_000 }, () => {
  const map = { width: 52, height: 36, door: at(31, 18) };
  const crowd = steeredCrowd({ map, chasers: 1000, radius: 3, speed: 4, target: "movable", targets: [at(840, 370)] });
  // They cover a circle of radius 95.
  expectToGather(crowd, 140);
});

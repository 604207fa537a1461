import { describe, expect, it } from "vitest";
import { readSettings } from "../settings.ts";
import { box2d } from "./contenders/box2d.ts";
import { carom } from "./contenders/carom.ts";
import { placesOf } from "./contenders/contender.ts";
import { rapier } from "./contenders/rapier.ts";
import { deepestOverlap, widestJointGap } from "./overlap.ts";
import { race } from "./race.ts";
import { characters } from "./scenes/characters.ts";
import { collapse, crowd, pile, stack } from "./scenes/heaps.ts";
import { jointGrid, ragdolls } from "./scenes/jointed.ts";
import { box, capsule, circle, regularPolygon } from "./scenes/outline.ts";
import { pyramid } from "./scenes/pyramids.ts";
import { PHYSICS_SCENES } from "./scenes/recipes.ts";
import { game } from "./scenes/rubble.ts";
import { body, GRAVITY, WORLD } from "./scenes/scene.ts";
import { tumbler } from "./scenes/tumbler.ts";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const room = (bodies, more) => ({
  width: 400,
  height: 100,
  gravity: GRAVITY,
  restitution: 0,
  friction: 0.6,
  warmUp: 0,
  bodies,
  ...more,
});

describe.each([carom, box2d, rapier])("$name", (contender) => {
  const run = (scene) => race(scene, [contender], 60)[0];

  it("keeps a crowd bouncing", () => {
    const scene = crowd(100);
    const { speed, overlap } = run(scene);
    expect(speed / mean(scene.bodies.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeGreaterThan(0.7);
    expect(overlap).toBeLessThan(0.7);
  });

  it("has a pile landed before it is timed", () => {
    const scene = pile(400);
    const { speed, overlap, places } = run(scene);
    const depth = (scene.height - Math.min(...places.y)) / (2 * scene.bodies[0].outline.radius);
    expect(Math.abs(depth - 38)).toBeLessThan(3);
    expect(speed).toBeLessThan(0.05);
    expect(overlap).toBeLessThan(0.25);
  });

  it("keeps columns of boxes standing", () => {
    const scene = stack(60);
    const { overlap, places } = run(scene);
    expect((scene.height - Math.min(...places.y)) / scene.bodies[0].outline.height).toBeCloseTo(19.5, 0);
    expect(overlap).toBeLessThan(0.1);
  });

  it("keeps a pyramid standing, and lets tipped columns fall", () => {
    const heightOf = (scene) => (scene.height - Math.min(...run(scene).places.y)) / 10;
    expect(heightOf(pyramid(55))).toBeCloseTo(9.5, 0);
    expect(heightOf({ ...collapse(200), warmUp: 240 })).toBeLessThan(12);
  });

  it("brings mixed shapes to rest, many ticks at a time", () => {
    const { speed, overlap } = run({ ...game(), warmUp: 20 });
    expect(speed).toBeLessThan(0.01);
    expect(overlap).toBeLessThan(0.1);
  });

  it("turns the drum about its axle, with the boxes inside", () => {
    const { speed, overlap } = run(tumbler(60));
    expect(speed).toBeGreaterThan(0.1);
    expect(overlap).toBeLessThan(0.5);
  });

  it("holds a grid of joints together", () => {
    expect(run(jointGrid(81)).jointGap).toBeLessThan(0.1);
  });

  it("lands ragdolls whole, with their joints within their limits", () => {
    const scene = { ...ragdolls(44), warmUp: 300 };
    const { places, jointGap } = run(scene);
    const slack = scene.hinges.map(({ a, b, limit }) => limit - Math.acos(Math.cos(places.angle[a] - places.angle[b])));
    expect(Math.abs(Math.min(...slack))).toBeLessThan(0.1);
    expect(jointGap).toBeLessThan(0.2);
  });

  it("gives a pair the scene's friction", () => {
    const { places } = run(room([body(box(10, 10), { x: 20, y: 95, vx: 0.8 })]));
    expect((places.x[0] - 20) / (0.8 ** 2 / (2 * 0.6 * GRAVITY))).toBeCloseTo(1, 1);
  });

  it("gives each body its mass", () => {
    const bodies = [body(circle(5), { x: 20, y: 50, vx: 1, mass: 3 }), body(box(10, 10), { x: 30, y: 50, mass: 1 })];
    expect(run(room(bodies, { gravity: 0 })).speed).toBeCloseTo(0.75, 2);
  });

  it.each([
    [circle(10), 50],
    [box(12, 24), 60],
    [regularPolygon(4, 12), 48],
  ])("swings shape %# about a hinge as its inertia says", (outline, gyration) => {
    // In a quarter of a period it goes from its furthest to hanging straight down.
    const quarter = (Math.PI / 2) * Math.sqrt((gyration + 5 ** 2) / (GRAVITY * 5));
    const bob = body(outline, { x: 50 + 5 * Math.sin(0.2), y: 50 + 5 * Math.cos(0.2), spin: 0 });
    const scene = room([bob], { hinges: [{ a: 0, b: WORLD, x: 50, y: 50 }] });
    expect(race(scene, [contender], Math.round(quarter))[0].places.angle[0]).toBeCloseTo(0.2, 1.7);
  });

  it.each(["controller", "velocity"])("has characters run and jump, by %s", (drive) => {
    const { speed, overlap } = run(characters(60, drive));
    // Running alone averages 0.8.
    expect(speed).toBeGreaterThan(1);
    expect(speed).toBeLessThan(1.7);
    expect(overlap).toBeLessThan(1.1);
  });
});

const at = (x, y, outline, angle = 0) => body(outline, { x, y, angle });

it.each([
  ["circles", [at(20, 20, circle(5)), at(60, 20, circle(5)), at(24.8, 26.4, circle(5))], 0.4],
  ["a circle and the bounds", [at(4, 20, circle(5))], 0.2],
  ["boxes", [at(20, 20, box(10, 10)), at(23, 29, box(10, 10))], 0.2],
  ["a turned box and the floor", [at(20, 95, box(10, 10), Math.PI / 4)], Math.SQRT2 - 1],
  ["a circle and a corner", [at(20, 20, box(20, 20)), at(32.4, 33.2, circle(5))], 0.2],
  ["capsules end to end", [at(20, 20, capsule(2, 10), Math.PI / 2), at(33, 20, capsule(2, 10), Math.PI / 2)], 0.5],
  ["crossed capsules", [at(20, 20, capsule(2, 10)), at(24, 20, capsule(2, 10), Math.PI / 2)], 2.5],
  ["a triangle and a box", [at(20, 20, regularPolygon(3, 10)), at(39, 20, box(20, 20))], 1 / 7.5],
])("measures the overlap of %s", (_, bodies, share) => {
  expect(deepestOverlap(room(bodies), placesOf(room(bodies)))).toBeCloseTo(share);
});

it("measures overlaps with cells, and with scenery as it has turned", () => {
  const level = { ...characters(10, "controller"), bodies: [at(50, 15.5, capsule(3, 8))] };
  expect(deepestOverlap(level, placesOf(level))).toBeCloseTo(0.5);
  const mill = room([at(50, 74, circle(5))], { scenery: [{ ...at(50, 50, box(40, 2)), spin: Math.PI / 20 }] });
  expect([0, 10].map((ticks) => deepestOverlap(mill, placesOf(mill), ticks))).toEqual([0, expect.closeTo(0.2)]);
});

it("measures the gap at a joint, and lets joined bodies overlap", () => {
  const scene = room([at(20, 20, circle(5)), at(26, 20, circle(5))], { hinges: [{ a: 1, b: 0, x: 23, y: 20 }] });
  const places = { ...placesOf(scene), angle: Float64Array.of(0, Math.PI) };
  expect(widestJointGap(scene, places)).toBeCloseTo(6 / 5);
  expect(deepestOverlap(scene, places)).toBe(0);
});

it.each(PHYSICS_SCENES)("starts $name with no overlap", ({ build }) => {
  const scene = build(300);
  expect(deepestOverlap(scene, placesOf(scene))).toBeLessThan(1e-9);
});

it("fails when a body escapes", () => {
  const leaky = { name: "leaky", prepare: () => ({ tick() {}, read: ({ x }) => x.fill(-100, 3) }) };
  expect(() => race(crowd(10), [leaky], 1)).toThrow(/leaky let body 3 through a wall/);
});

it("takes its scenes and size from the command line", () => {
  const { parts, physicsScenes, bodies } = readSettings(["--scenes", "pile", "--circles", "300"]);
  expect([parts, physicsScenes.map(({ name }) => name), bodies]).toEqual([["physics"], ["pile"], 300]);
  expect(() => readSettings(["--physics", "--scenes", "uniform"])).toThrow(/expected some of crowd, pile/);
  expect(() => readSettings(["--search", "--scenes", "pile"])).toThrow(/expected some of uniform/);
});

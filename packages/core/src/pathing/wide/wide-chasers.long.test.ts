import { checksum, createGrid, gridOf, restore, snapshot, teleport } from "carom";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { drawnGrid, scatteredGrid } from "../../fixtures/maps.ts";
import { type Build, fits, type Mode, placesFrom, wideChase } from "../../fixtures/wide-chase.ts";
import { Flood } from "../flood.ts";

const at = (x: number, y: number) => ({ x, y });
const apart = (a: { x: number; y: number }, b: { x: number; y: number }) => Math.hypot(a.x - b.x, a.y - b.y);
const KINDS = ["direct", "four-way"] as const;
const MODES = ["bare", "solidWalls", "physics", "steered"] as const;

const CIRCLES: Build[] = [0.51, 0.6, 0.7, 0.8, 1, 1.2, 1.5].map((radius) => ({ radius }));
const OTHERS: Build[] = [
  { width: 1.5, height: 1.5 },
  { width: 2, height: 2 },
  { width: 2.6, height: 0.6 },
  { width: 0.8, height: 1.3, radius: 0.1 },
  { width: 1.6, height: 0.4, angle: 1 },
  { points: [at(-0.7, -0.5), at(0.9, 0), at(-0.7, 0.6)] },
  { points: [at(0, 0), at(0.9, 0.1), at(0.2, 0.8)] },
];

/** What it is sure to find a way for. Only a direct circle of up to two cells is led through every slanting gap. */
function boundOf(build: Build, moves: string): Build {
  const { radius = 0, width = 0, height = 0 } = build;
  if (build.points || radius === 0 || (moves === "direct" && width === 0 && radius <= 1)) return build;
  return { width: width + 2 * radius, height: height + 2 * radius };
}

function trips(mode: Mode) {
  return fc.record({
    map: fc.record({ seed: fc.nat(), percent: fc.constantFrom(3, 6, 12), cellSize: fc.constantFrom(1, 0.1, 7.3, 32) }),
    build: fc.constantFrom(...CIRCLES, ...(mode === "solidWalls" ? [] : OTHERS)),
    picks: fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 4 }),
    speed: fc.constantFrom(0.11, 0.3, 0.5, 1, 2.5, 1000),
  });
}

const quarterAt = (x: number, y: number) => at((x % 56) / 4, (y % 44) / 4);

afterEach(() => vi.restoreAllMocks());

describe.each(KINDS.flatMap((moves) => MODES.map((mode) => [moves, mode] as const)))("%s, %s", (moves, mode) => {
  const numRuns = Math.ceil((fc.readConfigureGlobal().numRuns ?? 0) / 20);

  it("a wide chaser arrives wherever it can get to, in good time and touching no wall", () => {
    fc.assert(
      fc.property(trips(mode), ({ map, build, picks, speed }) => {
        const grid = scatteredGrid({ width: 14, height: 11, ...map });
        const from = quarterAt(picks[0], picks[1]);
        fc.pre(fits(grid, boundOf(build, moves), from));
        const places = placesFrom(grid, boundOf(build, moves), from);
        const to = places[picks[2] % places.length];
        fc.pre(!grid.blocked(Math.min(Math.floor(to.x), 13), Math.min(Math.floor(to.y), 10)));
        const game = wideChase({ grid, moves, mode, to });
        const chaser = game.add(build, from, speed);
        for (let ticks = 0, place = from; apart(place, to) > 1e-4; ticks++) {
          expect(ticks).toBeLessThan(50 / speed + 40);
          game.play(1);
          const next = game.at(chaser);
          expect(apart(place, next)).toBeLessThan(speed + 1e-4);
          if (moves === "four-way") expect(Math.abs((next.x - place.x) * (next.y - place.y))).toBeLessThan(1e-4);
          const way = [0.25, 0.5, 0.75, 1].map((t) =>
            at(place.x + t * (next.x - place.x), place.y + t * (next.y - place.y)),
          );
          expect(way.filter((point) => !fits(grid, build, point, 1e-4))).toEqual([]);
          place = next;
        }
      }),
      { numRuns },
    );
  });

  it("a wide chaser comes to rest, wherever its target is", () => {
    fc.assert(
      fc.property(trips(mode), ({ map, build, picks, speed }) => {
        const grid = scatteredGrid({ width: 14, height: 11, ...map, percent: 2 * map.percent });
        const from = quarterAt(picks[0], picks[1]);
        fc.pre(fits(grid, build, from));
        const game = wideChase({ grid, moves, mode, to: at((picks[2] % 1400) / 100, (picks[3] % 1100) / 100) });
        const chaser = game.add(build, from, speed);
        game.play(40 / speed + 30);
        const place = game.at(chaser);
        for (let tick = 0; tick < 3; tick++) {
          game.play(1);
          expect(apart(game.at(chaser), place)).toBeLessThan(1e-6);
        }
      }),
      { numRuns },
    );
  });

  const rooms = [
    "################",
    "#......#.......#",
    "#..............#",
    "#......#.......#",
    "#......#.......#",
    "#..............#",
    "#..............#",
    "#......#.......#",
    "#..............#",
    "#..............#",
    "#..............#",
    "################",
  ];

  it("chasers of three sizes after one target each take the nearest door that they fit", () => {
    const game = wideChase({ grid: drawnGrid(rooms, 10), moves, mode, to: at(12.5, 2.5) });
    const chasers = [0.4, 0.9, 1.4].map((radius, i) => game.add({ radius }, at(5.5 - 1.5 * i, 2.5 + i * i), 0.2));
    const doors = new Map<number, number>();
    for (let tick = 0; tick < 200; tick++) {
      game.play(1);
      for (const id of chasers) if (game.at(id).x > 7.5 && !doors.has(id)) doors.set(id, game.at(id).y);
    }
    expect(chasers.map((id) => [3, 7, 11].findIndex((bottom) => (doors.get(id) ?? 99) < bottom))).toEqual([0, 1, 2]);
  });

  it("waits at a door that is too narrow, and goes through once it is widened", () => {
    const grid = drawnGrid(["....#....", "....#....", ".........", "....#....", "....#...."], 10);
    const game = wideChase({ grid, moves, mode, to: at(7.5, 2.5) });
    const chaser = game.add({ radius: 0.8 }, at(1, 1), 0.2);
    game.play(60);
    expect(apart(game.at(chaser), at(4 - Math.sqrt(0.8 ** 2 - 0.5 ** 2), 2.5))).toBeLessThan(1e-4);
    gridOf(game.world, grid).setBlocked(4, 3, false);
    game.play(60);
    expect(apart(game.at(chaser), at(7.5, 2.5))).toBeLessThan(1e-4);
  });

  const nook = ["#########", "#.......#", "#.......#", "#.......#", "#...#####", "#...#.###", "#...#.###", "#.......#"];
  const cave = () => drawnGrid([...nook, "#.......#", "#.......#", "#########"], 10);

  it.each([
    ["by a wall", at(6.2, 1.1), at(6.2, 2.3)],
    ["in a corner", at(7.9, 9.9), at(6.7, 8.7)],
    ["in a nook, from the nook's mouth and not its back", at(5.5, 5.1), at(5.5, 8.2)],
  ])("gets as near as it can to a target %s", (_, to, nearest) => {
    const game = wideChase({ grid: cave(), moves, mode, to });
    const chaser = game.add({ radius: 1.3 }, at(2.5, 2.5), 0.3);
    game.play(80);
    expect(apart(game.at(chaser), nearest)).toBeLessThan(1e-4);
  });

  it.each([
    ["half in a wall", at(1.3, 4.5)],
    ["in a nook", at(5.5, 5.7)],
  ])("gets out if it starts %s", (_, from) => {
    const game = wideChase({ grid: cave(), moves, mode, to: at(6, 2.5) });
    const chaser = game.add({ radius: 0.7 }, from, 0.2);
    game.play(120);
    expect(apart(game.at(chaser), at(6, 2.5))).toBeLessThan(1e-4);
  });

  it("stays still if walls cut its target off", () => {
    const game = wideChase({ grid: drawnGrid(["....#..", "....#..", "....#.."]), moves, mode, to: at(6, 1.5) });
    const chaser = game.add({ radius: 0.8 }, at(1.2, 1.4), 0.2);
    game.play(5);
    expect(game.at(chaser)).toEqual(at(1.2, 1.4));
  });
});

it("a direct circle passes between two corners if it fits, and goes round if it does not", () => {
  const grid = drawnGrid(["###......", "###......", "###......", ".........", "....###..", "....###..", "....###.."]);
  const ends = [0.7, 0.72].map((radius) => {
    const game = wideChase({ grid, moves: "direct", mode: "solidWalls", to: at(7, 1) });
    const chaser = game.add({ radius }, at(1, 6), 0.25);
    game.play(60);
    return game.at(chaser);
  });
  expect(ends[0]).toEqual(at(7, 1));
  expect(ends[1].x).toBeLessThan(3.5);
});

it.each(KINDS)("steered %s chasers that wait at a narrow door make way for those that fit it", (moves) => {
  const rows = Array.from({ length: 9 }, (_, y) => (y === 4 ? "................" : ".........#......"));
  for (const off of [0, 1e-6, 0.001, 0.02, 0.05]) {
    const game = wideChase({ grid: drawnGrid(rows, 10), moves, mode: "steered", to: at(13.5, 4.5) });
    const large = [7.5, 5].flatMap((x) => [1.5, 4.5, 7.5].map((y) => game.add({ radius: 0.9 }, at(x + off, y), 0.2)));
    const small = [1, 2, 3, 4, 5, 6].map((y) => game.add({ radius: 0.4 }, at(1, y + off), 0.1));
    game.play(400);
    expect(Math.min(...small.map((id) => game.at(id).x))).toBeGreaterThan(11);
    game.play(200);
    expect(Math.max(...large.map((id) => apart(game.at(id), at(9, 4.5))))).toBeLessThan(6);
    const places = large.map(game.at);
    game.play(5);
    expect(large.map(game.at)).toEqual(places);
  }
});

it.each(KINDS)("a steered %s box passes a door of just its width", (moves) => {
  const grid = drawnGrid([".....#....", ".....#....", "..........", "..........", ".....#...."], 16);
  for (const from of [at(1, 1), at(4, 1), at(2.3, 3.9), at(1, 3)]) {
    const game = wideChase({ grid, moves, mode: "steered", to: at(8.5, 1.5) });
    const chaser = game.add({ width: 2, height: 2 }, from, 0.11);
    game.play(130);
    expect(apart(game.at(chaser), at(8.5, 1.5))).toBeLessThan(1e-4);
  }
});

it("one that is larger than the grid goes from cell to cell", () => {
  const game = wideChase({ grid: drawnGrid([".#.", "..."]), moves: "direct", mode: "bare", to: at(2.5, 0.5) });
  const chaser = game.add({ radius: 1e8 }, at(0.5, 0.5), 1);
  game.play(4);
  expect(game.at(chaser)).toEqual(at(2.5, 0.5));
});

it("moves the same whatever else has used its field, and in a world restored from a snapshot", () => {
  fc.assert(
    fc.property(trips("bare"), fc.constantFrom(...KINDS), ({ map, build, picks, speed }, moves) => {
      const grid = scatteredGrid({ width: 14, height: 11, ...map, percent: 2 * map.percent });
      const [used, fresh] = [0, 1].map(() =>
        wideChase({ grid, moves, mode: "bare", to: quarterAt(picks[0], picks[1]) }),
      );
      for (const pick of picks) used.add(build, quarterAt(pick, pick >> 8), speed);
      used.play(2);
      teleport(used.world, used.add(build, at(7, 5), speed), grid.centreOf(at(picks[2] % 14, picks[3] % 11)));
      restore(fresh.world, snapshot(used.world));
      for (const game of [used, fresh]) game.play(3);
      expect(checksum(fresh.world)).toBe(checksum(used.world));
    }),
  );
});

it("chasers of like size share a field, and those past the memory limit search once a tick for each size", () => {
  const game = wideChase({
    grid: createGrid({ width: 1600, height: 1600 }),
    moves: "direct",
    mode: "bare",
    to: at(30, 30),
  });
  for (let i = 0; i < 40; i++) game.add({ radius: 1 + (i % 4) - i / 10_000 }, at(10, 10), 0.1);
  const searches = vi.spyOn(Flood.prototype, "clearFor");
  game.play(3);
  // There is room for four fields, or for two wide ones.
  expect(searches).toHaveBeenCalledTimes(4 + 2 + 2);
});

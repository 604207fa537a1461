import {
  type ChaseOptions,
  Chaser,
  Collider,
  chase,
  createWorld,
  defineGame,
  type Grid,
  type Point,
  Position,
  solidWalls,
  spawn,
  step,
  teleport,
  type World,
} from "carom";
import { dice } from "../dice.ts";
import { median } from "../median.ts";
import { count, figure, startTable } from "../table.ts";
import { lakes, maze, openCell, SIDE } from "./maps.ts";

const COUNTS = [1000, 10_000, 100_000];
const CELL = 16;
const ROUNDS = { warmUp: 10, timed: 25 };

interface Setting {
  readonly name: string;
  readonly grid: Grid;
  readonly moves: ChaseOptions["moves"];
  readonly solid?: boolean;
}

export function reportChasers(): void {
  const [inMaze, onLakes] = [maze(CELL), lakes(CELL)];
  const settings: Setting[] = [
    { name: "maze, four-way", grid: inMaze, moves: "four-way" },
    { name: "maze, direct", grid: inMaze, moves: "direct" },
    { name: "maze, direct, solid walls", grid: inMaze, moves: "direct", solid: true },
    { name: "lakes, direct", grid: onLakes, moves: "direct" },
  ];
  const printRow = startTable(
    "chasers",
    `Chasers of one target on ${SIDE} × ${SIDE} cells; median nanoseconds a chaser a tick.`,
    ["Map and moves".padEnd(25), ...COUNTS.map(count), "Tick at 10,000", "With a new field"],
  );
  for (const setting of settings) {
    const times = race(COUNTS.map((chasers) => pursuit(setting, chasers)));
    const each = times.map(({ resting }, i) => figure((resting * 1e6) / COUNTS[i]));
    printRow([setting.name, ...each, `${figure(times[1].resting)} ms`, `${figure(times[1].moved)} ms`]);
  }
  console.log("\nWith a new field: the tick in which the target changes cell.");
}

interface Pursuit {
  readonly world: World;
  /** Puts the target in another cell. */
  readonly moveTarget: () => void;
}

function pursuit({ grid, moves, solid }: Setting, chasers: number): Pursuit {
  const systems = [chase({ moves, grid }), ...(solid ? [solidWalls({ grid })] : [])];
  const game = defineGame({ name: "pursuit", components: [Position, Collider, Chaser], systems });
  const world = createWorld(game, { capacity: chasers + 1 });
  const [forTarget, forChasers] = [dice("target"), dice("chasers")];
  const place = (next: () => number): Point => grid.centreOf(openCell(next, grid));
  const target = spawn(world, Position(place(forTarget)));
  for (let i = 0; i < chasers; i++) {
    spawn(world, Position(place(forChasers)), Collider({ radius: 5 }), Chaser({ target, speed: 3 }));
  }
  return { world, moveTarget: () => teleport(world, target, place(forTarget)) };
}

/** Median milliseconds a tick, with the worlds taking turns. */
function race(pursuits: readonly Pursuit[]): { moved: number; resting: number }[] {
  const samples = pursuits.map((): number[][] => [[], []]);
  for (let round = 0; round < ROUNDS.warmUp + ROUNDS.timed; round++) {
    for (const [who, { world, moveTarget }] of pursuits.entries()) {
      moveTarget();
      for (const times of samples[who]) {
        const start = performance.now();
        step(world);
        if (round >= ROUNDS.warmUp) times.push(performance.now() - start);
      }
    }
  }
  return samples.map(([moved, resting]) => ({ moved: median(moved), resting: median(resting) }));
}

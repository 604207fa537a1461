import {
  castRay,
  cos,
  count,
  createWorld,
  gridOf,
  hypot,
  type Point,
  Position,
  type ReadonlyWorld,
  read,
  select,
  sin,
  step,
} from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Drone, Gun, grid, Hero, Shot, twinStick } from "./rules.ts";

const STILL = { x: 0, y: 0 };

function isInTheOpen(world: ReadonlyWorld, entity: number): boolean {
  const walls = gridOf(world, grid);
  const cell = walls.cellAt(read(world, entity, Position));
  return cell !== undefined && !walls.blocked(cell.x, cell.y);
}

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("lets nothing through a wall, whatever the player does", { timeout: 120_000 }, () => {
  const way = fc.constantFrom(0, 0.7, -0.7, 0.25);
  const stick = fc.record({ x: way, y: way });
  checkGame(twinStick, {
    inputs: fc.record({ move: stick, aim: stick }),
    invariants: {
      "walls stop shots": (world) => select(world, Shot).every((shot) => isInTheOpen(world, shot)),
      "the gun goes with the hero": (world) => count(world, Gun) === count(world, Hero),
      staysOutOfWalls: physicsInvariants({ grid }).staysOutOfWalls,
    },
    runs: 6,
    ticks: 500,
    capacity: 200,
  });
});

type Plan = (world: ReadonlyWorld, from: Point) => Point;

/** Plays to the end, from the middle of the arena. */
function outcomeOf(seed: number, move: Plan, aim: Plan): string {
  const world = createWorld(twinStick, { seed });
  const [hero] = select(world, Hero);
  while (!world.state.outcome && world.tick < 20_000) {
    const from = read(world, hero, Position);
    step(world, { move: move(world, from), aim: aim(world, from) });
  }
  return world.state.outcome;
}

const dronesOf = (world: ReadonlyWorld): Point[] => select(world, Drone).map((drone) => read(world, drone, Position));
const stay: Plan = () => STILL;

const atNearest: Plan = (world, from) =>
  dronesOf(world)
    .filter((at) => !castRay(world, from, at, { grid, only: Drone })?.cell)
    .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }))
    .sort((a, b) => hypot(a.x, a.y) - hypot(b.x, b.y))[0] ?? STILL;

/** Of twelve ways, the open one that leads furthest from the drones. */
const dodge: Plan = (world, from) => {
  const drones = dronesOf(world);
  const ahead = ({ x, y }: Point, reach: number): Point => ({ x: from.x + reach * x, y: from.y + reach * y });
  const danger = (to: Point): number => drones.reduce((sum, { x, y }) => sum + hypot(x - to.x, y - to.y) ** -2, 0);
  const ways = Array.from({ length: 12 }, (_, i) => ({ x: cos((i * Math.PI) / 6), y: sin((i * Math.PI) / 6) }));
  const open = ways.filter((way) => !castRay(world, from, ahead(way, 90), { grid, only: Drone })?.cell);
  return open.sort((a, b) => danger(ahead(a, 40)) - danger(ahead(b, 40)))[0] ?? STILL;
};

it("is lost by standing still, however well one aims, and won by keeping on the move", { timeout: 120_000 }, () => {
  expect([outcomeOf(1, stay, atNearest), outcomeOf(1, dodge, atNearest)]).toEqual(["lost", "won"]);
});

import {
  castRay,
  count,
  createWorld,
  gridOf,
  hypot,
  type Point,
  Position,
  type ReadonlyWorld,
  read,
  select,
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

/** Plays to the end, from the middle of the arena. */
function outcomeOf(aim: (world: ReadonlyWorld, from: Point) => Point): string {
  const world = createWorld(twinStick, { seed: 1 });
  const [hero] = select(world, Hero);
  while (!world.state.outcome && world.tick < 20_000)
    step(world, { move: STILL, aim: aim(world, read(world, hero, Position)) });
  return world.state.outcome;
}

it("is lost by doing nothing", () => {
  expect(outcomeOf(() => STILL)).toBe("lost");
});

it("is won by always shooting at the nearest drone in sight", { timeout: 120_000 }, () => {
  const atNearest = (world: ReadonlyWorld, from: Point): Point =>
    select(world, Drone)
      .map((drone) => read(world, drone, Position))
      .filter((at) => !castRay(world, from, at, { grid, only: Drone })?.cell)
      .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }))
      .sort((a, b) => hypot(a.x, a.y) - hypot(b.x, b.y))[0] ?? STILL;
  expect(outcomeOf(atNearest)).toBe("won");
});

import { checkChoice, checkOptions } from "../checks/arguments.ts";
import type { Bounds } from "../geometry/bounds.ts";
import { checkShape } from "../geometry/check-shape.ts";
import type { Grid } from "../geometry/grid.ts";
import { shareWalls } from "../grid/walls.ts";
import type { Point } from "../math/point.ts";
import { boundsReader } from "../motion/bounds.ts";
import { claimMotion } from "../motion/moved.ts";
import { applyVelocities } from "../motion/movement.ts";
import { Velocity } from "../motion/velocity.ts";
import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { moveAlong } from "../shape/trail.ts";
import { anyOf, not, type Only, termsOf } from "../world/filter.ts";
import type { System, World } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import { perWorld, storeOf } from "../world/store.ts";
import { checkSystemOptions, makingSolid, named } from "../world/system-options.ts";
import { Body } from "./body.ts";
import { Simulation } from "./host/simulation.ts";

/** Options for `physics`. */
export interface PhysicsOptions<State = unknown> {
  /** What a tick adds to each body's velocity. y points down. None by default. */
  readonly gravity?: Partial<Point>;
  /** Walls all round. A function gives them each tick. */
  readonly bounds?: Bounds | ((world: World<State>) => Bounds);
  /** Its walls and one-way cells stop bodies. */
  readonly grid?: Grid;
  /** Of what has a `Velocity`, take only the entities that match this component or filter, or all of these. */
  readonly only?: Only;
  /** Whether settled bodies sleep: true by default. */
  readonly sleep?: boolean;
}

/**
 * Moves and turns everything that `movement` would, in its place. Those with a `Body` also fall, are held by their
 * joints, and are stopped by walls and by each other, at any speed. It works at any scale of units.
 */
export function physics<State = unknown>(options: PhysicsOptions<State> = {}): System<State> {
  checkSystemOptions("physics", options, ["gravity", "bounds", "grid", "only", "sleep"]);
  const { bounds, sleep = true } = options;
  checkChoice("physics: sleep", sleep, [true, false]);
  const gravity = checkedGravity(options.gravity);
  const boundsIn = bounds === undefined ? undefined : boundsReader("physics", { bounds });
  const grid = options.grid === undefined ? undefined : shareWalls("physics: grid", options.grid);
  const only = termsOf("physics", options.only);
  const moving = [Position, Velocity, ...only];

  const runnerOf = perWorld((store, world: World<State>) => {
    const { spin } = featuresOf(store);
    const motion = spin?.moving ?? Velocity;
    const solids = [Position, Body, ...only.map((term) => anyOf(term, not(motion)))];
    const others = only.length > 0 ? [Position, Body, motion, anyOf(...only.map((term) => not(term)))] : undefined;
    const simulation = new Simulation(world, { gravity, sleep, solids, others });
    const movers = memberListOf("physics", world, moving);
    const sensors = memberListOf("physics", world, [...moving, not(Body)]);
    const turners = [...only, anyOf(not(Body), not(Position))];
    const move = (): void => {
      simulation.run(grid?.copyIn(store), boundsIn?.(world));
      applyVelocities(world, sensors.runs());
      spin?.apply("physics", world, turners);
    };
    return () => moveAlong(store, movers.runs(), move);
  });

  const system = named<State, unknown>("physics", (world) => {
    claimMotion(world, "physics", only);
    runnerOf(storeOf("physics", world), world)();
  });
  return makingSolid(grid ? [{ grid, stops: [Body, ...moving] }] : [], system);
}

function checkedGravity(gravity: Partial<Point> = {}): Point {
  checkOptions("physics: gravity", gravity, ["x", "y"]);
  const { x = 0, y = 0 } = gravity;
  checkShape("physics: gravity", { x, y }, ["x", "y"]);
  return { x, y };
}

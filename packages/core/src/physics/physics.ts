import { checkChoice, checkOptions } from "../checks/arguments.ts";
import { checkShape } from "../geometry/check-shape.ts";
import type { Grid } from "../geometry/grid.ts";
import { shareWalls } from "../grid/walls.ts";
import type { Point } from "../math/point.ts";
import { type Bounds, boundsReader } from "../motion/bounds.ts";
import { claimMotion } from "../motion/moved.ts";
import { applyVelocities } from "../motion/movement.ts";
import { Velocity } from "../motion/velocity.ts";
import { Position } from "../shape/position.ts";
import { moveAlong } from "../shape/trail.ts";
import { anyOf, not, type Only, termsOf } from "../world/filter.ts";
import type { System, World } from "../world/game.ts";
import { memberListOf, runsOf } from "../world/select.ts";
import { perWorld, storeOf } from "../world/store.ts";
import { checkSystemOptions, makingSolid, named } from "../world/system-options.ts";
import { Body } from "./body.ts";
import { Simulation } from "./solver/simulation.ts";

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

const simulationOf = /* @__PURE__ */ perWorld((store) => new Simulation(store));

/**
 * Moves everything that has a `Velocity`, in place of `movement`. Those with a `Body` also fall, and are stopped by
 * walls and by each other, at any speed. It works at any scale of units.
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
  const sensors = [...moving, not(Body)];
  const solids = [Position, Body, ...only.map((term) => anyOf(term, not(Velocity)))];

  const system = named<State, unknown>("physics", (world) => {
    const store = storeOf("physics", world);
    const settings = { gravity, bounds: boundsIn?.(world), walls: grid?.copyIn(store), sleep };
    const movers = memberListOf("physics", world, moving);
    claimMotion(world, "physics", only);
    store.tableOf("physics", Body);
    moveAlong(store, movers.runs(), () => {
      simulationOf(store).run(world, solids, settings);
      applyVelocities(world, runsOf("physics", world, sensors));
    });
  });
  return makingSolid(grid ? [{ grid, stops: [Body, ...moving] }] : [], system);
}

function checkedGravity(gravity: Partial<Point> = {}): Point {
  checkOptions("physics: gravity", gravity, ["x", "y"]);
  const { x = 0, y = 0 } = gravity;
  checkShape("physics: gravity", { x, y }, ["x", "y"]);
  return { x, y };
}

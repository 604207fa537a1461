import { checkChoice } from "../checks/arguments.ts";
import { MAX_COORDINATE } from "../checks/limits.ts";
import type { Grid } from "../geometry/grid.ts";
import { shareWalls, type Walls } from "../grid/walls.ts";
import { radiiIfAny } from "../shape/collider.ts";
import { featuresOf, movable } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { moveAlong } from "../shape/trail.ts";
import { columns } from "../world/columns.ts";
import { type Component, component } from "../world/component.ts";
import { type Entity, NONE } from "../world/entity.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { System } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import { perWorld, type Store, storeOf } from "../world/store.ts";
import { checkSystemOptions, named } from "../world/system-options.ts";
import { ChaserGroups } from "./chaser-groups.ts";
import { DIRECT } from "./direct-moves.ts";
import { flowFieldsOf } from "./flow-fields.ts";
import { FOUR_WAY } from "./four-way-moves.ts";
import { Hull, type ShapeColumns } from "./hull.ts";
import type { AgentColumns, Moves, Route } from "./moves.ts";
import { Steering } from "./steering/steering.ts";
import { footprintOf } from "./wide/footprint.ts";
import { WideMoves } from "./wide/wide-moves.ts";

type ChaserFields = { readonly target: "entity"; readonly speed: { readonly type: "f64" } };

/** Makes `chase` move an entity after `target`, by `speed` a tick: 1 by default. */
export const Chaser: Component<ChaserFields> = /* @__PURE__ */ component("Chaser", {
  target: "entity",
  speed: { type: "f64", default: 1, min: 0, max: MAX_COORDINATE },
});

/** Options for `chase`. */
export interface ChaseOptions {
  /**
   * - `"direct"` (the default) heads straight for the target, and never overshoots.
   * - `"four-way"` takes whichever of up, down, left and right ends closest, with ties in that order.
   */
  readonly moves?: "direct" | "four-way";
  /** Go round this grid's walls, by a shortest way that each chaser fits through. */
  readonly grid?: Grid;
  /** Move only the chasers that match this component or filter, or all of these. */
  readonly only?: Only;
  /** Set each chaser's `Velocity`, and leave the moving to `physics`. Solid chasers then give way to those ahead. */
  readonly steer?: boolean;
}

const MOVES = { direct: DIRECT, "four-way": FOUR_WAY };

const hull = /* @__PURE__ */ new Hull();
const wideMoves = /* @__PURE__ */ new WideMoves();
const groupsOf = /* @__PURE__ */ perWorld(() => new ChaserGroups());
const steeringOf = /* @__PURE__ */ perWorld((store) => new Steering(store));

/**
 * Moves each `Chaser` towards where its target is now. It changes `Position`, and needs no `Velocity`, unless it is
 * told to `steer`. A chaser whose target is gone or out of reach stays still.
 */
export function chase(options: ChaseOptions = {}): System {
  checkSystemOptions("chase", options, ["moves", "grid", "only", "steer"]);
  const terms = [Position, Chaser, ...termsOf("chase", options.only)];
  const { moves: kind = "direct", steer = false } = options;
  checkChoice("chase: moves", kind, Object.keys(MOVES));
  checkChoice("chase: steer", steer, [true, false]);
  const moves = MOVES[kind];
  const grid = options.grid === undefined ? undefined : shareWalls("chase: grid", options.grid);

  return named("chase", (world) => {
    const store = storeOf("chase", world);
    const members = memberListOf("chase", world, movable(store, terms));
    const chasers = members.ids();
    const placed = store.tableOf("chase", Position).members;
    const { x, y } = columns(world, Position);
    const { target: targets, speed } = columns(world, Chaser);
    const agents = { x, y, speed };
    const shapes = { radius: radiiIfAny("chase", world), cores: featuresOf(store).cores?.columns };
    const walls = grid?.copyIn(store);
    const groups = groupsOf(store);
    groups.gather(chasers, targets, placed.limit);
    if (steer) {
      steeringOf(store).run(world, { chasers, groups, targets, speed, shapes, moves, walls });
      return;
    }

    moveAlong(store, members.runs(), () => {
      for (let group = 0; group < groups.count; group++) {
        const head = groups.heads[group];
        const target = targets[head];
        if (!placed.has(target)) continue;
        if (walls) chaseRoundWalls(store, walls, moves, agents, shapes, head, target);
        else
          for (let chaser = head; chaser !== NONE; chaser = groups.next[chaser])
            moves.inTheOpen(agents, chaser, target);
      }
    });
  });
}

function chaseRoundWalls(
  store: Store,
  walls: Walls,
  moves: Moves,
  agents: AgentColumns,
  shapes: ShapeColumns,
  head: Entity,
  target: Entity,
): void {
  const { x, y } = agents;
  // A position off the grid maps to the grid's border, which is all walls.
  const goal = walls.indexAt(x[target], y[target]);
  if (walls.cells[goal] === 1) return;
  const { next, blockers, wide } = groupsOf(store);
  const { cellSize } = walls;
  const fields = flowFieldsOf(store, walls, moves.diagonal);
  let route: Route | undefined;
  for (let chaser = head; chaser !== NONE; chaser = next[chaser]) {
    const cell = walls.indexAt(x[chaser], y[chaser]);
    if (hull.measure(shapes, chaser).isWiderThan(cellSize)) {
      wide.add(chaser, footprintOf(hull, cellSize, moves.diagonal));
    } else if (walls.cells[cell] === 0) {
      route ??= { walls, field: fields.towards(target, goal), target, goal, blockers };
      moves.roundWalls(agents, chaser, cell, route, Math.min(hull.reach, cellSize / 2));
    }
  }
  wide.forEachSize((footprint, chasers) => {
    const field = fields.wideTowards(target, x[target], y[target], footprint);
    for (const chaser of chasers) wideMoves.move(agents, chaser, target, hull.measure(shapes, chaser), field);
  });
}

import { checkFunction } from "../checks/arguments.ts";
import type { Cell, Grid } from "../geometry/grid.ts";
import { Move } from "../geometry/move.ts";
import type { Point } from "../math/point.ts";
import { radiiIfAny } from "../shape/collider.ts";
import { featuresOf, movable } from "../shape/features.ts";
import { Position, pathStarts } from "../shape/position.ts";
import { type Bend, trailOf } from "../shape/trail.ts";
import { columns } from "../world/columns.ts";
import { isAlive } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { System, World } from "../world/game.ts";
import { membersOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions, makingSolid, named } from "../world/system-options.ts";
import { pushOut, unbury } from "./push-out.ts";
import { slideAlong } from "./slide.ts";
import { shareWalls } from "./walls.ts";

/** The first wall that an entity met in a tick. */
export interface WallHit {
  readonly cell: Cell;
  /** The unit vector out of the wall. */
  readonly normal: Point;
}

/** Options for `solidWalls`. */
export interface SolidWallsOptions<State = unknown> {
  readonly grid: Grid;
  /** Stop only the entities that match this component or filter, or all of these. */
  readonly only?: Only;
  /** Called for each entity that met a wall, once all are in place: to bounce it, or to break either, say. */
  readonly onHit?: (world: World<State>, entity: Entity, hit: WallHit) => void;
}

const move = /* @__PURE__ */ new Move();

/**
 * Keeps entities out of a grid's walls, by their `Collider` circles, or as points if they have none.
 * It follows each from where it began the tick and slides it along what it meets, so no speed takes
 * it through. Put it after every system that moves them. Velocities and statics are left alone, and
 * a `Box` or `Polygon` is an error.
 */
export function solidWalls<State = unknown>(options: SolidWallsOptions<State>): System<State> {
  checkSystemOptions("solidWalls", options, ["grid", "only", "onHit"]);
  const terms = [Position, ...termsOf("solidWalls", options.only)];
  const { onHit } = options;
  if (onHit !== undefined) checkFunction("solidWalls: onHit", onHit);
  const grid = shareWalls("solidWalls: grid", options.grid);

  const system = named<State, unknown>("solidWalls", (world) => {
    const store = storeOf("solidWalls", world);
    const walls = grid.copyIn(store);
    const entities = membersOf("solidWalls", world, movable(store, terms));
    featuresOf(store).cores?.refuseOthers("solidWalls", entities);
    const { x, y } = columns(world, Position);
    const start = pathStarts("solidWalls", world);
    const radii = radiiIfAny("solidWalls", world);
    const trail = trailOf(store);
    const turns: Bend[] = [];
    const hits: [Entity, WallHit][] = [];

    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const fromX = start.x[entity];
      const fromY = start.y[entity];
      move.x = fromX;
      move.y = fromY;
      move.radius = radii ? radii[entity] : 0;
      if (walls.isWall(walls.columnAt(move.x), walls.rowAt(move.y)) && !unbury(walls, move)) continue;
      pushOut(walls, move);
      // Being freed shifts the whole path, so that nothing is hit or drawn on the way out.
      move.toX = x[entity] + (move.x - fromX);
      move.toY = y[entity] + (move.y - fromY);
      const wasFreed = fromX !== move.x || fromY !== move.y;
      start.x[entity] = move.x;
      start.y[entity] = move.y;
      const hasHit = slideAlong(walls, move, turns);
      if (hasHit && onHit) hits.push([entity, hitOf(move)]);
      if (!hasHit && !wasFreed) continue;
      x[entity] = move.x;
      y[entity] = move.y;
      if (!trail) continue;
      // The slide takes the place of the engine's path. What only a rule has moved has none.
      const hadPath = trail.hasPath(entity);
      trail.erase(entity);
      if (!hadPath) continue;
      trail.start.x[entity] = start.x[entity];
      trail.start.y[entity] = start.y[entity];
      for (const turn of turns) trail.bend(entity, turn);
    }
    for (const [entity, hit] of hits) if (isAlive(world, entity)) onHit?.(world, entity, hit);
  });
  return makingSolid([{ grid, stops: terms }], system);
}

function hitOf({ column, row, normalX, normalY }: Move): WallHit {
  return { cell: { x: column, y: row }, normal: { x: normalX, y: normalY } };
}

import { checkChoice } from "../checks/arguments.ts";
import type { Core } from "../geometry/core.ts";
import { movable } from "../shape/features.ts";
import { Position, pathStarts } from "../shape/position.ts";
import { trailOf } from "../shape/trail.ts";
import { columns } from "../world/columns.ts";
import type { Entity } from "../world/entity.ts";
import { termsOf } from "../world/filter.ts";
import type { System } from "../world/game.ts";
import { membersOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions, named } from "../world/system-options.ts";
import {
  type BoundsOptions,
  boundsReader,
  isByShape,
  radiiOf,
  radiusOf,
  type ShapeScene,
  shapesAmong,
} from "./bounds.ts";
import { type ConfineMode, foldPath } from "./fold-path.ts";
import { Velocity } from "./velocity.ts";

/** Options for `confine`. */
export interface ConfineOptions<State = unknown> extends BoundsOptions<State> {
  /**
   * - `"clamp"` (the default) stops an entity at the edge and leaves its velocity alone.
   * - `"bounce"` reflects it, velocity and all, as often as its speed calls for.
   * - `"wrap"` brings it in at the opposite edge, leaving no path across the middle.
   */
  readonly mode?: "clamp" | "bounce" | "wrap";
}

/**
 * Keeps entities' centres within the bounds. With `by: "shape"`, clamping and bouncing keep the
 * whole collider in, and wrapping waits until all of it is out. Statics are left alone.
 */
export function confine<State = unknown>(options: ConfineOptions<State>): System<State> {
  checkSystemOptions("confine", options, ["bounds", "only", "by", "mode"]);
  const terms = [Position, ...termsOf("confine", options.only)];
  const boundsIn = boundsReader("confine", options);
  const byShape = isByShape("confine", options);
  const { mode = "clamp" } = options;
  checkChoice("confine: mode", mode, Object.keys(BRING_BACK));
  const bringBack = BRING_BACK[mode];

  return named("confine", (world) => {
    const { x: left, y: top, width, height } = boundsIn(world);
    const store = storeOf("confine", world);
    const entities = membersOf("confine", world, movable(store, terms));
    const position = columns(world, Position);
    const start = pathStarts("confine", world);
    const radii = byShape ? radiiOf("confine", world) : undefined;
    const shapes = byShape ? shapesAmong("confine", world, () => entities) : undefined;
    const bounces = mode === "bounce" && store.declares(Velocity);
    const velocity = bounces ? columns(world, Velocity) : undefined;
    const trail = trailOf(store);
    const across: Axis = { position: position.x, velocity: velocity?.x };
    const down: Axis = { position: position.y, velocity: velocity?.y };

    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const inset = mode === "wrap" ? -radiusOf(radii, entity) : radiusOf(radii, entity);
      let lowX = left + inset;
      let highX = left + width - inset;
      let lowY = top + inset;
      let highY = top + height - inset;
      if (shapes?.cores.has(entity)) {
        const insets = coreInsets(shapes, entity, mode === "wrap");
        [lowX, highX, lowY, highY] = [lowX + insets[0], highX - insets[1], lowY + insets[2], highY - insets[3]];
      }
      const outX = isOutside(position.x[entity], lowX, highX);
      const outY = isOutside(position.y[entity], lowY, highY);
      if (!outX && !outY) continue;
      trail?.departOne(entity);
      const isFolded = trail && foldPath(trail, entity, mode, [lowX, highX], [lowY, highY]);
      if (outX) bringBack(across, entity, lowX, highX);
      if (outY) bringBack(down, entity, lowY, highY);
      if (mode === "wrap") {
        start.x[entity] = position.x[entity];
        start.y[entity] = position.y[entity];
      }
      if (isFolded) trail.arriveOne(entity);
      else trail?.jump(entity);
    }
  });
}

/** How much further than its radius a shape's position must keep from the left, right, top and bottom edges. */
function coreInsets(shapes: ShapeScene, entity: Entity, wraps: boolean): number[] {
  const core = shapes.cores.targetOf(shapes, entity).core as Core;
  // To wrap, it is the far side that must have passed the edge.
  const way = wraps ? -1 : 1;
  return [core.reachAlong(-way, 0), core.reachAlong(way, 0), core.reachAlong(0, -way), core.reachAlong(0, way)].map(
    (reach) => way * reach,
  );
}

interface Axis {
  readonly position: Float64Array;
  readonly velocity: Float64Array | undefined;
}

type BringBack = (axis: Axis, entity: Entity, low: number, high: number) => void;

const BRING_BACK: Record<ConfineMode, BringBack> = { clamp, bounce, wrap };

function isOutside(value: number, low: number, high: number): boolean {
  return value < low || value > high;
}

function clamp({ position }: Axis, entity: Entity, low: number, high: number): void {
  position[entity] = within(position[entity], low, high);
}

function bounce({ position, velocity }: Axis, entity: Entity, low: number, high: number): void {
  const span = high - low;
  const pastHigh = position[entity] > high;
  const excess = pastHigh ? position[entity] - high : low - position[entity];
  // Going there and back changes nothing; what is left crosses the span once at most.
  const travel = span > 0 ? excess % (2 * span) || 2 * span : 0;
  const turnsAgain = span > 0 && travel > span;
  const depth = turnsAgain ? 2 * span - travel : travel;
  position[entity] = within(pastHigh ? high - depth : low + depth, low, high);
  if (!velocity) return;
  // Set, not flipped, so that one which starts outside and is heading in keeps coming.
  const speed = Math.abs(velocity[entity]);
  velocity[entity] = pastHigh === turnsAgain ? speed : 0 - speed;
}

function wrap({ position }: Axis, entity: Entity, low: number, high: number): void {
  const span = high - low;
  const offset = span > 0 ? (position[entity] - low) % span : 0;
  position[entity] = within(low + (offset < 0 ? offset + span : offset), low, high);
}

/** A shape that is wider than the bounds has no range, and is put in the middle. */
function within(value: number, low: number, high: number): number {
  return low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);
}

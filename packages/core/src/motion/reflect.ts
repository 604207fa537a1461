import type { Trail } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";

/** The lowest and the highest place on one axis. */
type Range = readonly [low: number, high: number];

/** A path that bounces more often than this on one axis goes straight from there to its end. */
const MOST_BOUNCES = 32;

/** Folds a straight path that begins inside the ranges, and ends outside, at each edge that it would bounce off. */
export function bendAtEdges(trail: Trail, entity: Entity, across: Range, down: Range): void {
  const [fromX, fromY, toX, toY] = [trail.start.x, trail.start.y, trail.end.x, trail.end.y].map((all) => all[entity]);
  if (trail.bends.has(entity) || fold(fromX, across) !== fromX || fold(fromY, down) !== fromY) return;
  for (const time of [...crossings(fromX, toX, across), ...crossings(fromY, toY, down)].sort((a, b) => a - b)) {
    const [x, y] = [fold(fromX + (toX - fromX) * time, across), fold(fromY + (toY - fromY) * time, down)];
    trail.bend(entity, { time, x, y });
  }
}

/** The times at which it meets an edge, or one of their mirror images. */
function crossings(from: number, to: number, [low, high]: Range): number[] {
  const [length, times] = [Math.abs(to - from), [] as number[]];
  let distance = to > from ? high - from : from - low;
  for (; distance < length && times.length < MOST_BOUNCES; distance += high - low) times.push(distance / length);
  return times;
}

function fold(value: number, [low, high]: Range): number {
  if (value >= low && value <= high) return value;
  const span = high - low;
  return span > 0 ? high - Math.abs((Math.abs(value - low) % (2 * span)) - span) : (low + high) / 2;
}

// The definition of touching. The searches only ever decide which pairs to put to these functions.

/** A circle at one moment. */
export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A circle that travelled straight to (x, y) during a tick. Without `fromX` and `fromY` it rested. */
export interface MovingCircle extends Circle {
  readonly fromX?: number;
  readonly fromY?: number;
}

/** Whether two circles overlap or are tangent. A radius of 0 is a point. */
export function circlesTouch(a: Circle, b: Circle): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= (a.radius + b.radius) * (a.radius + b.radius);
}

/** The fraction of the tick, 0 to 1, at which two moving circles first touch; `undefined` if never. */
export function timeOfTouch(a: MovingCircle, b: MovingCircle): number | undefined {
  const startX = (a.fromX ?? a.x) - (b.fromX ?? b.x);
  const startY = (a.fromY ?? a.y) - (b.fromY ?? b.y);
  const time = timeWithinReach(startX, startY, a.x - b.x, a.y - b.y, a.radius + b.radius);
  return time === NEVER ? undefined : time;
}

export const NEVER = -1;

/** A shorter path counts by its ends alone, because products of its length would underflow. */
export const SHORTEST_PATH = 1e-50;

/**
 * When a point that goes straight from start to end first comes within `reach` of the origin, or
 * `NEVER`. Both ends are tested as `circlesTouch` would, so swept pairs include the unswept ones.
 * Nothing is divided until the answer is known to be yes, so whole-number grazes are exact.
 */
export function timeWithinReach(startX: number, startY: number, endX: number, endY: number, reach: number): number {
  const reachSquared = reach * reach;
  const startSquared = startX * startX + startY * startY;
  if (startSquared <= reachSquared) return 0;

  const pathX = endX - startX;
  const pathY = endY - startY;
  const pathSquared = pathX * pathX + pathY * pathY;
  // Each is the path's length times a distance: to the closest point, along the path and across it.
  const along = -(startX * pathX + startY * pathY);
  const across = startX * pathY - startY * pathX;
  const depth = reachSquared * pathSquared - across * across;

  const passes = depth >= 0 && along > 0 && along < pathSquared && pathSquared >= SHORTEST_PATH * SHORTEST_PATH;
  if (!passes && endX * endX + endY * endY > reachSquared) return NEVER;

  // The quadratic's smaller root, in the form that does not cancel.
  const time = (startSquared - reachSquared) / (along + Math.sqrt(Math.max(depth, 0)));
  return time >= 0 && time < 1 ? time : 1;
}

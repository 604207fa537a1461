// That solid things are solid. Each check gives its first complaint, or `undefined`.
import type { Bounds } from "carom";
import { depthOf, extentOf, roundingIn } from "./measures.ts";
import { placed, rounded } from "./print.ts";
import type { Solid } from "./solids.ts";
import { excessOf, isSame, type Pair, type Survey } from "./survey.ts";

/** How deep a body may sink, as a share of a half-thickness. */
const INTO_WALL = 0.02;
const INTO_BODY = 0.05;
/** Rounding, for a point that crosses its room thousands of times in a tick. */
const HAIR = 1e-6;

export function findBodyInWall(survey: Survey): string | undefined {
  const { solids, pairs, bounds } = survey;
  const buried = buriedIn(survey);
  const walls = pairs.filter(([body, wall]) => wall.mass === 0 && !buried.has(body) && !mayCrush(survey, body, wall));
  const complaint = firstOverlap(walls);
  if (complaint || !bounds || !isSame(...bounds)) return complaint;
  for (const body of solids) {
    if (body.mass === 0 || !body.hasLasted || buried.has(body)) continue;
    const excess = excessOf(extentOf(body.to), bounds[1]);
    if (excess > marginOf(body, bounds[1])) return `${placed(body)} is ${rounded(excess)} beyond the bounds.`;
  }
  return undefined;
}

export function findOverlap({ pairs }: Survey): string | undefined {
  return firstOverlap(pairs.filter(([, other]) => other.mass > 0));
}

/** Those that began the tick in a wall, where a rule must have put them. On the way out they may cross others. */
export function buriedIn({ solids, pairs, bounds }: Survey): Set<Solid> {
  const isOutside = (body: Solid): boolean =>
    !!bounds && excessOf(extentOf(body.from), bounds[0]) > marginOf(body, bounds[0]);
  const buried = new Set(solids.filter(isOutside));
  for (const pair of pairs) {
    const [body, wall] = pair;
    if (wall.mass === 0 && !wall.isDriven && beganDeep(pair)) buried.add(body);
  }
  return buried;
}

/** Whether they began the tick overlapping by more than a move may leave them. */
export function beganDeep(pair: Pair): boolean {
  const [a, b] = pair;
  return !a.isOneWay && !b.isOneWay && depthOf(a.from, b.from) > limitOf(pair);
}

function firstOverlap(pairs: readonly Pair[]): string | undefined {
  for (const pair of pairs) {
    const [a, b] = pair;
    const [depth, limit] = [depthOf(a.to, b.to), limitOf(pair)];
    if (depth <= limit || !beganApart(pair)) continue;
    return `${placed(a)} is ${rounded(depth)} deep in ${placed(b)}. At most ${rounded(limit)} is allowed.`;
  }
  return undefined;
}

export function beganApart(pair: Pair): boolean {
  return pair.every((solid) => solid.hasLasted && !solid.isOneWay) && !beganDeep(pair);
}

/** Of the thinner of those that can move. One with no thickness goes by the other's. */
export function limitOf([a, b]: Pair): number {
  const least = b.mass > 0 ? Math.min(a.halfThickness, b.halfThickness) : a.halfThickness;
  const size = least || Math.max(a.halfThickness, b.halfThickness);
  return size * (b.mass > 0 ? INTO_BODY : INTO_WALL) + roundingIn(a.reach) + roundingIn(b.reach);
}

/** One with no thickness goes by the room, where it may have been far faster in mid-tick than its reach shows. */
function marginOf(body: Solid, room: Bounds): number {
  return (INTO_WALL * body.halfThickness || HAIR * room.width) + roundingIn(body.reach);
}

/** A wall that moves overlaps a body that has nowhere to go, and so has a joint or something else near it. */
function mayCrush({ pairs, joints, bounds }: Survey, body: Solid, wall: Solid): boolean {
  if (!wall.isDriven) return false;
  if (joints.some(({ a, b }) => a === body || b === body)) return true;
  if (bounds && excessOf(body.reach, bounds[1]) > 0) return true;
  return pairs.some((pair) => pair.includes(body) && !pair.includes(wall));
}

// That nothing passes through anything. The two ends of a tick show the path only of a body that hit nothing and did not
// turn. Any other is at fault if it had no time to go round what it is now beyond.
import { type BodyContact, type MovingShape, NONE, type Point, type Shape, shapesTouch, timeOfImpact } from "carom";
import { barsTheWay, pointWithin } from "./barrier.ts";
import { ledgesUnder, UPWARDS } from "./ledges.ts";
import { depthOf, difference, dot, hasPieces, inFrameOf, inWorld, lengthOf, roundingIn } from "./measures.ts";
import { placed, point, rounded } from "./print.ts";
import { beganApart, buriedIn, limitOf } from "./solidity.ts";
import { paceOf, type Solid, turnRateOf } from "./solids.ts";
import type { Pair, Survey } from "./survey.ts";

/** Within a tick a body may go this many times as fast as at either end. */
const HASTE = 2;
/** In radians a tick. A platform that turns faster may throw a body off, and come round through it from the side. */
const TILTING = 0.1;

/** One side of a contact: the normal points at the body whose touch it is. */
interface Touch {
  /** `undefined` for the bounds or a grid. */
  readonly other: Solid | undefined;
  readonly normal: Point;
}
type Touches = (body: Solid) => readonly Touch[];

export function findTunnelling(survey: Survey): string | undefined {
  const [touches, oldTouches] = [survey.contacts, survey.oldContacts].map((contacts) => touchesIn(survey, contacts));
  const buried = buriedIn(survey);
  const joined = new Set(survey.joints.flatMap(({ a, b }) => [a, b]));
  const knocked = knockedByTheDespawned(survey);
  const goesStraight = (solid: Solid): boolean =>
    solid.mass === 0 || !(touches(solid).length > 0 || solid.isCharacter || joined.has(solid) || knocked.has(solid));

  /** Something holds it against the wall, which may then overlap it. That ends the contacts that it had before. */
  function isPinned([body, wall]: Pair): boolean {
    const all = [...touches(body), ...oldTouches(body)];
    const pushes = all.filter(({ other }) => other === wall);
    // Two bodies have one contact, though a wall of several pieces may press from several sides.
    const isUnknown = pushes.length === 0 || hasPieces(wall.to);
    const opposes = ({ other, normal }: Touch): boolean =>
      other !== wall && (isUnknown || pushes.some((push) => dot(normal, push.normal) < 0));
    return joined.has(body) || knocked.has(body) || (pushes.length > 0 ? all : touches(body)).some(opposes);
  }

  /**
   * `dropThrough` leaves no trace but a lost contact. So that is a fault only where the platform turns, no rule drives the
   * body, and nothing else has taken its weight. A body that spins may be borne, and then swing in from the side.
   */
  function isBorne([body, wall]: Pair): boolean {
    const isUnder = ({ normal }: Touch): boolean => normal.y < UPWARDS;
    const bears = (touch: Touch): boolean => touch.other === wall && isUnder(touch);
    const isTilting = turnRateOf(wall) > 0 && turnRateOf(wall) < TILTING;
    const wasDropped = isTilting && !body.isPushed && !touches(body).some(isUnder);
    return turnRateOf(body) === 0 && (touches(body).some(bears) || (wasDropped && oldTouches(body).some(bears)));
  }

  for (const pair of survey.pairs) {
    const [body, other] = pair;
    if (pair.some((solid) => !solid.hasLasted || (solid.mass > 0 && buried.has(solid))) || body.isOneWay) continue;
    const isStraight = pair.every(goesStraight);
    if (isStraight && passesThrough(pair)) return passing(pair);
    const isWall = other.mass === 0;
    if (other.isOneWay && !(isWall && isBorne(pair))) continue;
    if (isWall && (other.isDriven || other.isOneWay) && isPinned(pair)) continue;
    const limit = limitOf(pair);
    for (const part of other.isOneWay ? ledgesUnder(body, other, limit) : [other]) {
      // A slow fall through a platform takes many ticks, and only the first shows that it began outside.
      const depth = isWall && (other.isOneWay || turnRateOf(other) > 0) ? depthOf(body.to, part.to) : 0;
      const isBeyond =
        !pair.some((solid) => knocked.has(solid)) && (gotPast(body, part, touches) || gotPast(part, body, touches));
      if ((depth <= limit && !isBeyond) || depthOf(body.from, other.from) > limit) continue;
      return isBeyond
        ? passing(pair)
        : `${placed(body)} is falling through ${placed(other)}, and is ${rounded(depth)} deep.`;
    }
  }
  return undefined;
}

/** Whether they would, if each went in a straight line. It does not judge those that turn. */
function passesThrough(pair: Pair): boolean {
  const [a, b] = pair;
  if (turnRateOf(a) + turnRateOf(b) > 0 || !beganApart(pair) || depthOf(a.to, b.to) > limitOf(pair)) return false;
  const entry = timeOfImpact(swept(a.from, a.to), swept(b.from, b.to));
  const exit = timeOfImpact(swept(a.to, a.from), swept(b.to, b.from));
  if (entry === undefined || exit === undefined) return false;
  if (a.halfThickness + b.halfThickness === 0 && entry > 0 && exit > 0) return true;
  const middle = (entry + 1 - exit) / 2;
  return depthOf(shapeAt(a, middle), shapeAt(b, middle)) > limitOf(pair);
}

/** Whether a point inside the mover is beyond the obstacle, as the obstacle sees it, with no way round. */
function gotPast(mover: Solid, obstacle: Solid, touches: Touches): boolean {
  if (mover.to.chain) return false;
  const inside = pointWithin(mover.to);
  const [from, to] = (["from", "to"] as const).map((end) => inFrameOf(obstacle[end], inWorld(mover[end], inside)));
  const carried = travelOf(mover, lengthOf(difference(inside, mover.centre)), touches);
  const furthest = lengthOf(difference(from, obstacle.centre)) + carried + travelOf(obstacle, 0, touches);
  const longestPath = carried + travelOf(obstacle, furthest, touches) + 2 * limitOf([mover, obstacle]);
  if (!barsTheWay(obstacle.to, from, to, longestPath)) return false;
  // What has no thickness is on neither side of what it touches.
  const isThin = mover.halfThickness === 0;
  return !(isThin && (shapesTouch(mover.from, obstacle.from) || shapesTouch(mover.to, obstacle.to)));
}

/** The furthest that a point can have gone, if it turns with the solid at this distance from its centre. */
function travelOf(solid: Solid, distance: number, touches: Touches): number {
  const own = paceOf(solid, distance);
  if (solid.mass === 0) return own;
  // To be much faster in mid-tick, it must be knocked on by one thing and stopped by another.
  const others = touches(solid).length > 1 ? touches(solid).map(({ other }) => (other ? paceOf(other) : 0)) : [];
  return HASTE * (own + Math.max(0, ...others) + solid.stepHeight);
}

function touchesIn({ byEntity }: Survey, contacts: readonly BodyContact[]): Touches {
  const all = new Map<number, Touch[]>();
  function add(body: number, other: number, normal: Point): void {
    if (body !== NONE) all.set(body, [...(all.get(body) ?? []), { other: byEntity.get(other), normal }]);
  }
  for (const { a, b, normal } of contacts) {
    add(a, b, normal);
    add(b, a, { x: -normal.x, y: -normal.y });
  }
  return ({ entity }) => all.get(entity) ?? [];
}

/** A contact with the despawned is not listed. */
function knockedByTheDespawned({ pairs }: Survey): Set<Solid> {
  const knocked = new Set<Solid>();
  for (const [a, b] of pairs) {
    if (!b.hasLasted && !keptItsCourse(a)) knocked.add(a);
    if (!a.hasLasted && !keptItsCourse(b)) knocked.add(b);
  }
  return knocked;
}

function keptItsCourse({ from, to, oldVelocity, gravity, reach }: Solid): boolean {
  const swerve = difference(difference(to, from), oldVelocity);
  return lengthOf(swerve) <= lengthOf(gravity) + roundingIn(reach);
}

function passing([body, other]: Pair): string {
  return `${body.name} went from ${point(body.from)} to ${point(body.to)}, through ${placed(other)}.`;
}

function swept(from: Shape, to: Shape): MovingShape {
  return { ...to, fromX: from.x, fromY: from.y };
}

function shapeAt({ from, to }: Solid, time: number): Shape {
  return { ...to, x: from.x + (to.x - from.x) * time, y: from.y + (to.y - from.y) * time };
}

// Contacts in the sub-steps, four at a time. Within a tick a contact keeps its normal and its levers, so its gap is a
// linear sum of how far its bodies have moved. Two points are solved together, and share one friction.
import {
  cross,
  dot,
  HEADER,
  INERTIA_A,
  INERTIA_B,
  increase,
  MASS_A,
  MASS_B,
  MOVED,
  push,
  pushInline,
  putBodies,
  stillSlot,
  TINY,
  turning,
  turnOf,
  VELOCITY,
  xOf,
  yOf,
} from "./bundle.ts";
import { EASING, STIFFNESS, WALL_STIFFNESS } from "./constants.ts";
import { close, depthAllowed, frictionOf, hold, open, slopOf } from "./contact.ts";
import { add, div, get, type Lanes, max, min, mul, neg, put, read, splat, sub, write } from "./lanes.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { type Island, LASTING, LENIENT, type Pair, SECOND, WAS_HELD } from "./model.ts";

const NORMAL_X: Int = HEADER;
const NORMAL_Y: Int = HEADER + 16;
/** The share of an overlap that is undone in a tick, and the most speed that this may take, below 0. */
const RATE: Int = HEADER + 32;
const MOST_BIAS: Int = HEADER + 48;
/** All the impulse along the normal so far. */
const TOTAL: Int = HEADER + 64;
const FRICTION: Int = HEADER + 80;
const SURFACE: Int = HEADER + 96;
/** The share of an impulse that a sub-step lets go. */
const GIVE: Int = HEADER + 112;

// The friction and each point are a part, which has these rows. The friction has only the first five.
const LEVER_A: Int = 0;
const LEVER_B: Int = 16;
const MASS: Int = 32;
const IMPULSE: Int = 48;
/** Half a sub-step of its kept load. */
const KEPT: Int = 64;
const GAP: Int = 80;
const PRELOAD: Int = 96;
const ACROSS: Int = HEADER + 128;
const FIRST: Int = ACROSS + 80;
const OTHER: Int = FIRST + 112;

/** How an impulse at one point moves the other; and the first row of the inverse of the two points' matrix. */
const COUPLING: Int = OTHER + 112;
const INVERSE_1: Int = COUPLING + 16;
const INVERSE_2: Int = COUPLING + 32;
export const ONE_POINT_SIZE: Int = OTHER;
export const TWO_POINTS_SIZE: Int = COUPLING + 48;

/** An impulse in a lane is a force times `scale`: a sub-step, over the island's unit of mass. */
// @inline
export function prepareContact(pair: Pair, lane: Int, island: Island, scale: number): void {
  const a = pair.a;
  const b = pair.b;
  const normalX = pair.normalX;
  const normalY = pair.normalY;
  const offsetX = a.x - b.x;
  const offsetY = a.y - b.y;
  putBodies(lane, a, b, island.heaviest);
  put(lane + NORMAL_X, normalX);
  put(lane + NORMAL_Y, normalY);
  put(lane + RATE, (b.isMovable() ? island.recovery : WALL_STIFFNESS * island.recovery) * island.steps);
  put(lane + GIVE, island.recovery * (1 / STIFFNESS));
  put(lane + MOST_BIAS, -EASING * pair.size);
  put(lane + FRICTION, frictionOf(pair));
  put(lane + SURFACE, a.surfaceSpeed + b.surfaceSpeed);
  const lever = offsetX * normalY - offsetY * normalX;
  const along = pair.x1 * normalX + pair.y1 * normalY;
  put(lane + ACROSS + LEVER_A, along);
  put(lane + ACROSS + LEVER_B, along + offsetX * normalX + offsetY * normalY);
  put(lane + ACROSS + KEPT, 0.5 * scale * pair.drag);
  // A body's own weight is sure to last.
  const weight = greater(-a.mass * (a.gravityX * normalX + a.gravityY * normalY), 0);
  if (pair.load1 + pair.load2 === 0 && !b.isMovable()) pair.preload1 = pair.preload2 = 0.5 * weight;
  if (pair.count === 1) {
    pair.load1 += pair.load2;
    pair.preload1 += pair.preload2;
  } else
    putPoint(lane + OTHER, pair.x2 * normalY - pair.y2 * normalX, lever, pair.gap2, pair.load2, pair.preload2, scale);
  putPoint(lane + FIRST, pair.x1 * normalY - pair.y1 * normalX, lever, pair.gap1, pair.load1, pair.preload1, scale);
}

// @inline
function putPoint(
  part: Int,
  lever: number,
  more: number,
  gap: number,
  load: number,
  preload: number,
  scale: number,
): void {
  put(part + LEVER_A, lever);
  put(part + LEVER_B, lever + more);
  put(part + GAP, gap);
  put(part + KEPT, 0.5 * scale * load);
  put(part + PRELOAD, scale * preload);
}

/** Works out the masses, and applies half a sub-step of the kept loads. */
export function warmStartContacts(bundle: Int, hasTwo: boolean): void {
  const first = weigh(bundle, bundle + FIRST);
  weigh(bundle, bundle + ACROSS);
  const drag = read(bundle + ACROSS + KEPT);
  let load = read(bundle + FIRST + KEPT);
  let momentA = dot(load, drag, read(bundle + FIRST + LEVER_A), read(bundle + ACROSS + LEVER_A));
  let momentB = dot(load, drag, read(bundle + FIRST + LEVER_B), read(bundle + ACROSS + LEVER_B));
  if (hasTwo) {
    const second = weigh(bundle, bundle + OTHER);
    const leverA = read(bundle + OTHER + LEVER_A);
    const leverB = read(bundle + OTHER + LEVER_B);
    const turned = turning(bundle, leverA, leverB, read(bundle + FIRST + LEVER_A), read(bundle + FIRST + LEVER_B));
    const coupling = add(add(read(bundle + MASS_A), read(bundle + MASS_B)), turned);
    const product = mul(first, second);
    // Two points that are all but one have no inverse.
    const determinant = max(sub(product, mul(coupling, coupling)), add(mul(product, splat(1e-4)), splat(TINY)));
    write(bundle + COUPLING, coupling);
    write(bundle + INVERSE_1, div(second, determinant));
    write(bundle + INVERSE_2, div(coupling, determinant));
    const other = read(bundle + OTHER + KEPT);
    load = add(load, other);
    momentA = add(momentA, mul(other, leverA));
    momentB = add(momentB, mul(other, leverB));
  }
  const normalX = read(bundle + NORMAL_X);
  const normalY = read(bundle + NORMAL_Y);
  write(bundle + TOTAL, splat(0));
  push(bundle, cross(load, drag, normalY, normalX), dot(load, drag, normalY, normalX), momentA, momentB);
}

/** Sets a part's mass and first impulse. Returns how fast a unit of impulse moves it. */
// @inline
function weigh(bundle: Int, part: Int): Lanes {
  const leverA = read(part + LEVER_A);
  const leverB = read(part + LEVER_B);
  const masses = add(read(bundle + MASS_A), read(bundle + MASS_B));
  const inverse = add(masses, turning(bundle, leverA, leverB, leverA, leverB));
  write(part + MASS, div(splat(1), max(inverse, splat(TINY))));
  write(part + IMPULSE, read(part + KEPT));
  return inverse;
}

/** The first kick is half as long as the others, and had only half of the kept loads. */
export function addKeptLoads(bundle: Int, hasTwo: boolean): void {
  increase(bundle + ACROSS + IMPULSE, read(bundle + ACROSS + KEPT));
  increase(bundle + FIRST + IMPULSE, read(bundle + FIRST + KEPT));
  if (hasTwo) increase(bundle + OTHER + IMPULSE, read(bundle + OTHER + KEPT));
}

/**
 * Solves a bundle once. With a `softness` of 1 it is a spring, which undoes overlaps; with 0 it is rigid, and so takes
 * out the speed that this added. `repeated` is the share of its impulse that the last kick applied again.
 */
// @inline
export function solveContacts(bundle: Int, hasTwo: boolean, steps: Lanes, softness: Lanes, repeated: Lanes): void {
  const zero = splat(0);
  const normalX = read(bundle + NORMAL_X);
  const normalY = read(bundle + NORMAL_Y);
  const movedX = sub(xOf(bundle, false, MOVED), xOf(bundle, true, MOVED));
  const moved = dot(movedX, sub(yOf(bundle, false, MOVED), yOf(bundle, true, MOVED)), normalX, normalY);
  const turnedA = turnOf(bundle, false, MOVED);
  const turnedB = turnOf(bundle, true, MOVED);
  const speedX = sub(xOf(bundle, false, VELOCITY), xOf(bundle, true, VELOCITY));
  const speedY = sub(yOf(bundle, false, VELOCITY), yOf(bundle, true, VELOCITY));
  const spinA = turnOf(bundle, false, VELOCITY);
  const spinB = turnOf(bundle, true, VELOCITY);
  const opening = dot(speedX, speedY, normalX, normalY);
  const rate = mul(read(bundle + RATE), softness);
  const give = mul(read(bundle + GIVE), softness);

  const first = bundle + FIRST;
  const before1 = read(first + IMPULSE);
  const start1 = sub(before1, mul(give, max(sub(before1, read(first + PRELOAD)), zero)));
  const bias1 = biasOf(bundle, add(read(first + GAP), at(first, moved, turnedA, turnedB)), steps, rate);
  const error1 = add(at(first, opening, spinA, spinB), bias1);
  let after1 = sub(start1, mul(read(first + MASS), error1));
  let before = before1;
  let after = zero;
  let momentA = zero;
  let momentB = zero;
  if (hasTwo) {
    const second = bundle + OTHER;
    const before2 = read(second + IMPULSE);
    const start2 = sub(before2, mul(give, max(sub(before2, read(second + PRELOAD)), zero)));
    const bias2 = biasOf(bundle, add(read(second + GAP), at(second, moved, turnedA, turnedB)), steps, rate);
    const error2 = add(at(second, opening, spinA, spinB), bias2);
    // What the first would take if both could pull. Then each in turn, given the other, covers all four cases.
    const guess = max(cross(error2, error1, read(bundle + INVERSE_1), read(bundle + INVERSE_2)), neg(start1));
    const coupling = read(bundle + COUPLING);
    after = max(sub(start2, mul(read(second + MASS), add(error2, mul(coupling, guess)))), zero);
    after1 = sub(after1, mul(mul(read(first + MASS), coupling), sub(after, start2)));
    write(second + IMPULSE, after);
    momentA = mul(sub(after, before2), read(second + LEVER_A));
    momentB = mul(sub(after, before2), read(second + LEVER_B));
    before = add(before, before2);
  }
  after1 = max(after1, zero);
  write(first + IMPULSE, after1);
  after = add(after, after1);
  momentA = add(momentA, mul(sub(after1, before1), read(first + LEVER_A)));
  momentB = add(momentB, mul(sub(after1, before1), read(first + LEVER_B)));
  const pushed = sub(after, before);
  increase(bundle + TOTAL, add(pushed, mul(before, repeated)));

  const across = bundle + ACROSS;
  const newSpinA = add(spinA, mul(momentA, read(bundle + INERTIA_A)));
  const newSpinB = sub(spinB, mul(momentB, read(bundle + INERTIA_B)));
  const slip = at(across, sub(cross(normalX, normalY, speedX, speedY), read(bundle + SURFACE)), newSpinA, newSpinB);
  const grip = mul(read(bundle + FRICTION), after);
  const dragBefore = read(across + IMPULSE);
  const drag = max(min(sub(dragBefore, mul(read(across + MASS), slip)), grip), neg(grip));
  write(across + IMPULSE, drag);
  const dragged = sub(drag, dragBefore);
  momentA = add(momentA, mul(dragged, read(across + LEVER_A)));
  momentB = add(momentB, mul(dragged, read(across + LEVER_B)));
  pushInline(
    bundle,
    cross(pushed, dragged, normalY, normalX),
    dot(pushed, dragged, normalY, normalX),
    momentA,
    momentB,
  );
}

/** A speed or a move at a part, from that of the centres and the bodies' turns. */
// @inline
function at(part: Int, centres: Lanes, turnA: Lanes, turnB: Lanes): Lanes {
  return add(centres, cross(turnA, turnB, read(part + LEVER_B), read(part + LEVER_A)));
}

/** How fast it may close: all of a gap in one sub-step; or, below 0, a little of an overlap. */
// @inline
function biasOf(bundle: Int, gap: Lanes, steps: Lanes, rate: Lanes): Lanes {
  return max(mul(gap, steps), max(mul(gap, rate), read(bundle + MOST_BIAS)));
}

/** Keeps its loads for the next tick. Unless there is a doubt of it, that is the last that is seen of it in this one. */
// @inline
export function storeContact(pair: Pair, lane: Int, island: Island): void {
  const slotA = pair.a.slot + MOVED;
  const slotB = (pair.b.isAwake ? pair.b.slot : stillSlot) + MOVED;
  const closing = (get(slotB) - get(slotA)) * pair.normalX + (get(slotB + 4) - get(slotA + 4)) * pair.normalY;
  const swing = Math.abs(get(slotA + 8)) * pair.a.coreReach + Math.abs(get(slotB + 8)) * pair.b.coreReach;
  const total = get(lane + TOTAL);
  if (total > 0 && total < 1e30) {
    keepLoads(pair, lane, island, total);
    close(pair);
  } else {
    pair.unload();
    // A face that surely still touches is spared being measured again.
    const stays = pair.has(WAS_HELD) && !pair.isVertex && pair.gap - closing + swing < slopOf(pair);
    if (!pair.has(LENIENT) || pair.isLedge || (pair.has(LASTING) && !stays)) open(pair);
    else if (stays) close(pair);
  }
  // Negated, so that NaN is in doubt too.
  if (!(closing + swing < pair.gap + depthAllowed(pair))) open(pair);
}

// @inline
function keepLoads(pair: Pair, lane: Int, island: Island, total: number): void {
  const scale = island.heaviest * island.steps;
  const learning = island.learning;
  pair.a.isPushed = pair.b.isPushed = true;
  const load1 = get(lane + FIRST + IMPULSE) * scale;
  const load2: number = pair.count === 2 ? get(lane + OTHER + IMPULSE) * scale : 0;
  const preload1 = lesser(load1, pair.preload1 + learning * (load1 - pair.preload1));
  const preload2 = lesser(load2, pair.preload2 + learning * (load2 - pair.preload2));
  const isSecond = pair.has(SECOND);
  pair.load1 = isSecond ? load2 : load1;
  pair.load2 = isSecond ? load1 : load2;
  pair.preload1 = isSecond ? preload2 : preload1;
  pair.preload2 = isSecond ? preload1 : preload2;
  pair.drag = get(lane + ACROSS + IMPULSE) * scale;
  const share: number = load2 > 0 ? load2 / (load1 + load2) : 0;
  hold(pair, total * island.heaviest, 0, pair.x1 + share * (pair.x2 - pair.x1), pair.y1 + share * (pair.y2 - pair.y1));
}

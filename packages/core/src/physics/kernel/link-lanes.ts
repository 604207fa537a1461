// Joints in the sub-steps, four links at a time. Unlike a contact, a link is aimed afresh in each sub-step, or a taut
// chain would shake itself apart. It allows for the curve of its anchors' paths, so that a pendulum keeps its swing.
// The angles that a joint holds come just before one of its other links, and share that one's lane.
import {
  cross,
  dot,
  HEADER,
  INERTIA_A,
  INERTIA_B,
  increase,
  KIND,
  MASS_A,
  MASS_B,
  MOVED,
  PINS,
  pushInline,
  putBodies,
  SIZE,
  TINY,
  turning,
  turnOf,
  VELOCITY,
  xOf,
  yOf,
} from "./bundle.ts";
import { clamp } from "./common.ts";
import { JOINT_RECOVERY, JOINT_STIFFNESS, RECOVERY } from "./constants.ts";
import {
  add,
  div,
  get,
  getAddress,
  type Lanes,
  max,
  min,
  mul,
  neg,
  put,
  read,
  splat,
  sqrt,
  sub,
  write,
} from "./lanes.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { ANGLE, type Link, PIN, RADIAL, SLIDE } from "./model.ts";

// A vector is two rows, its x and then its y.
const Y: Int = 16;
/** As the tick began: the anchors from the centres, and a's anchor from b's. */
const FIRST_ARM_A: Int = HEADER;
const FIRST_ARM_B: Int = HEADER + 32;
const FIRST_OFFSET: Int = HEADER + 64;
/** The same now. */
const ARM_A: Int = HEADER + 96;
const ARM_B: Int = HEADER + 128;
const OFFSET: Int = HEADER + 160;
/** What it has given in this kick: a vector, and a moment for each body. And in all the kicks before. */
const GIVEN: Int = HEADER + 192;
const GIVEN_A: Int = HEADER + 224;
const GIVEN_B: Int = HEADER + 240;
const TOTAL: Int = HEADER + 256;
/** A pin's is a symmetric matrix, of three rows. */
const MASS: Int = HEADER + 288;
const LEVER_A: Int = MASS + 16;
const LEVER_B: Int = MASS + 32;

// The link and each of its angles are a part, which has these rows.
/** How much its speed and its error count, and how much of its impulse it lets go. */
const DAMPING: Int = 0;
const RATE: Int = 16;
const LEAK: Int = 32;
const IS_SPRING: Int = 48;
const STRENGTH: Int = 64;
/** For a whole sub-step. A pin's is a vector, which ends its part. */
const IMPULSE: Int = 80;
const VALUE: Int = 96;
/** Its limits, less its first value if it is an angle. With `IS_LIMIT` it is free between them. */
const LOWER: Int = 112;
const UPPER: Int = 128;
const IS_LIMIT: Int = 144;
const SPEED: Int = 160;
const PART: Int = 176;
const OWN: Int = HEADER + 336;
const PINS_SIZE: Int = OWN + IMPULSE + 32;

// A row holds one value, along an axis of b or else along its offset.
const FIRST_AXIS: Int = OWN + PART;
const IS_RADIAL: Int = FIRST_AXIS + 32;
const WAY: Int = FIRST_AXIS + 48;
/** One over its length, if it is radial. */
const BEND: Int = FIRST_AXIS + 80;
const ROWS_SIZE: Int = FIRST_AXIS + 96;

/** Stands for no limit, and leaves room to multiply. */
const FAR: number = 1e24;

/** Of a bundle of this kind. Its angles come last. */
// @inline
export function linksSize(kind: Int): Int {
  return ((kind & 1) === 0 ? PINS_SIZE : ROWS_SIZE) + ((kind - PINS) >> 1) * PART;
}

/** For a link and the angles that come before it, from `first` on. */
export function prepareLink(first: Link, link: Link, lane: Int, unit: number, steps: number): void {
  const scale = 1 / (unit * steps);
  putBodies(lane, link.a, link.b, unit);
  putVector(lane + FIRST_ARM_A, link.armAX, link.armAY);
  putVector(lane + FIRST_ARM_B, link.armBX, link.armBY);
  putVector(lane + FIRST_OFFSET, link.offsetX, link.offsetY);
  putVector(lane + GIVEN, 0, 0);
  putVector(lane + GIVEN_A, 0, 0);
  putVector(lane + TOTAL, 0, 0);
  preparePart(link, lane + OWN, scale, steps);
  if (link.kind !== PIN) {
    putVector(lane + FIRST_AXIS, link.kind === SLIDE ? link.wayX : 0, link.kind === SLIDE ? link.wayY : 0);
    put(lane + IS_RADIAL, link.kind === RADIAL ? 1 : 0);
  }
  let part = lane + (link.kind === PIN ? PINS_SIZE : ROWS_SIZE);
  for (let angle = first; angle !== link; angle = angle.nextInIsland as Link, part += PART) {
    preparePart(angle, part, scale, steps);
  }
}

function preparePart(link: Link, part: Int, scale: number, steps: number): void {
  link.lane = part;
  putVector(part + IMPULSE, link.load1 * scale, link.load2 * scale);
  // Under more force than the sub-steps can keep up with, it stretches and does not shake.
  put(part + STRENGTH, lesser(lesser(link.strength, (4 * steps * steps) / link.quiver) * scale, FAR));
  if (link.frequency > 0) {
    // A slow spring is stepped explicitly, which loses no energy, and a stiff one implicitly, which cannot blow up.
    const phase = link.frequency / steps;
    const drag = phase * (2 * link.dampingRatio + phase * lesser(phase * phase, 1));
    putVector(part + DAMPING, drag / (1 + drag), (phase * link.frequency) / (1 + drag));
    putVector(part + LEAK, 1 / (1 + drag), 1);
  } else {
    const recovery: number = link.lower > link.upper ? 0 : greater(RECOVERY, JOINT_RECOVERY * steps);
    putVector(part + DAMPING, 1, recovery);
    putVector(part + LEAK, recovery / (JOINT_STIFFNESS * steps), 0);
  }
  if (link.kind === PIN) return;
  const first: number = link.kind === ANGLE ? link.value : 0;
  putVector(part + LOWER, clamp(link.lower - first, -FAR, FAR), clamp(link.upper - first, -FAR, FAR));
  putVector(part + IS_LIMIT, link.lower < link.upper ? 1 : 0, link.speed);
}

// @inline
function putVector(lane: Int, x: number, y: number): void {
  put(lane, x);
  put(lane + Y, y);
}

/** Turns a vector into another by any angle up to about 4. It is a ratio of polynomials that keeps the length. */
// @inline
function turn(from: Int, to: Int, angle: Lanes): void {
  const square = mul(angle, angle);
  const real = sub(splat(1), mul(square, sub(splat(0.1111111111111111), mul(square, splat(0.000992063492063492)))));
  const odd = sub(splat(0.013888888888888888), mul(square, splat(0.00003306878306878307)));
  const imaginary = mul(angle, sub(splat(0.5), mul(square, odd)));
  const scale = div(add(imaginary, imaginary), dot(real, imaginary, real, imaginary));
  const sine = mul(scale, real);
  const versine = mul(scale, imaginary);
  const x = read(from);
  const y = read(from + Y);
  write(to, sub(x, dot(x, y, versine, sine)));
  write(to + Y, add(y, cross(x, y, versine, sine)));
}

/**
 * Aims a bundle from where its bodies are now, for a kick that is `share` of a sub-step. That kick has repeated
 * `repeated` of what the last one gave, which was aimed another way, so the difference is given here.
 */
export function aimLinks(bundle: Int, share: Lanes, repeated: Lanes): void {
  const isPin = holdsPins(bundle);
  const turnedA = turnOf(bundle, false, MOVED);
  const turnedB = turnOf(bundle, true, MOVED);
  const movedX = sub(xOf(bundle, false, MOVED), xOf(bundle, true, MOVED));
  const movedY = sub(yOf(bundle, false, MOVED), yOf(bundle, true, MOVED));
  turn(bundle + FIRST_ARM_A, bundle + ARM_A, turnedA);
  turn(bundle + FIRST_ARM_B, bundle + ARM_B, turnedB);
  const offsetX = offsetAlong(bundle, movedX);
  const offsetY = offsetAlong(bundle + Y, movedY);
  const armAX = read(bundle + ARM_A);
  const armAY = read(bundle + ARM_A + Y);
  const armBX = read(bundle + ARM_B);
  const armBY = read(bundle + ARM_B + Y);
  const masses = add(read(bundle + MASS_A), read(bundle + MASS_B));
  let x = mul(read(bundle + OWN + IMPULSE), share);
  let y = mul(read(bundle + OWN + IMPULSE + Y), share);
  let momentA = cross(armAX, armAY, x, y);
  let momentB = cross(armBX, armBY, x, y);
  if (isPin) {
    const alongX = add(masses, turning(bundle, armAY, armBY, armAY, armBY));
    const alongY = add(masses, turning(bundle, armAX, armBX, armAX, armBX));
    const mixed = turning(bundle, armAX, armBX, armAY, armBY);
    const inverse = div(splat(1), max(cross(alongX, mixed, mixed, alongY), add(mul(masses, masses), splat(TINY))));
    write(bundle + MASS, mul(alongY, inverse));
    write(bundle + MASS + 16, mul(mixed, inverse));
    write(bundle + MASS + 32, mul(alongX, inverse));
  } else {
    turn(bundle + FIRST_AXIS, bundle + WAY, turnedB);
    const bend = div(read(bundle + IS_RADIAL), sqrt(add(dot(offsetX, offsetY, offsetX, offsetY), splat(TINY))));
    const wayX = add(read(bundle + WAY), mul(offsetX, bend));
    const wayY = add(read(bundle + WAY + Y), mul(offsetY, bend));
    const leverA = cross(armAX, armAY, wayX, wayY);
    const leverB = cross(add(armBX, offsetX), add(armBY, offsetY), wayX, wayY);
    const inverse = add(masses, turning(bundle, leverA, leverB, leverA, leverB));
    write(bundle + BEND, bend);
    write(bundle + WAY, wayX);
    write(bundle + WAY + Y, wayY);
    write(bundle + LEVER_A, leverA);
    write(bundle + LEVER_B, leverB);
    write(bundle + MASS, div(splat(1), max(inverse, splat(TINY))));
    write(bundle + OWN + VALUE, dot(offsetX, offsetY, wayX, wayY));
    momentA = mul(x, leverA);
    momentB = mul(x, leverB);
    y = mul(x, wayY);
    x = mul(x, wayX);
  }
  for (let part = bundle + (isPin ? PINS_SIZE : ROWS_SIZE); part < bundle + getAddress(bundle + SIZE); part += PART) {
    const twist = mul(read(part + IMPULSE), share);
    write(part + VALUE, sub(turnedA, turnedB));
    momentA = add(momentA, twist);
    momentB = add(momentB, twist);
  }
  increase(bundle + TOTAL, read(bundle + GIVEN));
  increase(bundle + TOTAL + Y, read(bundle + GIVEN + Y));
  x = replace(bundle + GIVEN, x, repeated);
  y = replace(bundle + GIVEN + Y, y, repeated);
  pushInline(bundle, x, y, replace(bundle + GIVEN_A, momentA, repeated), replace(bundle + GIVEN_B, momentB, repeated));
}

// @inline
function holdsPins(bundle: Int): boolean {
  return (getAddress(bundle + KIND) & 1) === 0;
}

// @inline
function offsetAlong(axis: Int, moved: Lanes): Lanes {
  const swungA = sub(read(axis + ARM_A), read(axis + FIRST_ARM_A));
  const swungB = sub(read(axis + ARM_B), read(axis + FIRST_ARM_B));
  const offset = add(read(axis + FIRST_OFFSET), add(moved, sub(swungA, swungB)));
  write(axis + OFFSET, offset);
  return offset;
}

// @inline
function replace(row: Int, wanted: Lanes, repeated: Lanes): Lanes {
  const missing = sub(wanted, mul(read(row), repeated));
  write(row, wanted);
  return missing;
}

/** Solves a bundle once, in a kick that is `share` of a sub-step. With a `softness` of 0 only springs mind their error. */
export function solveLinks(bundle: Int, steps: Lanes, share: Lanes, softness: Lanes): void {
  const isPin = holdsPins(bundle);
  const speedX = sub(xOf(bundle, false, VELOCITY), xOf(bundle, true, VELOCITY));
  const speedY = sub(yOf(bundle, false, VELOCITY), yOf(bundle, true, VELOCITY));
  let spinA = turnOf(bundle, false, VELOCITY);
  let spinB = turnOf(bundle, true, VELOCITY);
  let twist = splat(0);
  for (let part = bundle + (isPin ? PINS_SIZE : ROWS_SIZE); part < bundle + getAddress(bundle + SIZE); part += PART) {
    const inertia = div(splat(1), max(add(read(bundle + INERTIA_A), read(bundle + INERTIA_B)), splat(TINY)));
    const twisted = solvePart(part, sub(spinA, spinB), inertia, steps, share, softness);
    spinA = add(spinA, mul(twisted, read(bundle + INERTIA_A)));
    spinB = sub(spinB, mul(twisted, read(bundle + INERTIA_B)));
    twist = add(twist, twisted);
  }
  const armAX = read(bundle + ARM_A);
  const armAY = read(bundle + ARM_A + Y);
  const armBX = read(bundle + ARM_B);
  const armBY = read(bundle + ARM_B + Y);
  const halfStep = div(softness, add(steps, steps));
  const swingA = mul(mul(spinA, spinA), halfStep);
  const swingB = mul(mul(spinB, spinB), halfStep);
  const curveX = cross(swingB, swingA, armAX, armBX);
  const curveY = cross(swingB, swingA, armAY, armBY);
  const anchorsX = sub(speedX, cross(spinA, spinB, armBY, armAY));
  const anchorsY = add(speedY, cross(spinA, spinB, armBX, armAX));
  const own = bundle + OWN;
  let x = twist;
  let y = twist;
  let momentA = twist;
  let momentB = twist;
  if (isPin) {
    const weight = max(softness, read(own + IS_SPRING));
    const rate = mul(read(own + RATE), weight);
    const errorX = dot(add(anchorsX, curveX), read(bundle + OFFSET), dampingOf(own, share), rate);
    const errorY = dot(add(anchorsY, curveY), read(bundle + OFFSET + Y), dampingOf(own, share), rate);
    const mixed = read(bundle + MASS + 16);
    x = sub(kept(own, own + IMPULSE, weight), dot(errorX, errorY, read(bundle + MASS), mixed));
    y = sub(kept(own, own + IMPULSE + Y, weight), dot(errorX, errorY, mixed, read(bundle + MASS + 32)));
    const allowed = min(splat(1), div(read(own + STRENGTH), sqrt(dot(x, y, x, y))));
    x = change(own + IMPULSE, mul(x, allowed), share);
    y = change(own + IMPULSE + Y, mul(y, allowed), share);
    momentA = add(momentA, cross(armAX, armAY, x, y));
    momentB = add(momentB, cross(armBX, armBY, x, y));
  } else {
    const wayX = read(bundle + WAY);
    const wayY = read(bundle + WAY + Y);
    const leverA = read(bundle + LEVER_A);
    const leverB = read(bundle + LEVER_B);
    const sideways = cross(wayX, wayY, anchorsX, anchorsY);
    const bent = mul(mul(sideways, sideways), mul(read(bundle + BEND), halfStep));
    const speed = add(dot(speedX, speedY, wayX, wayY), cross(spinA, spinB, leverB, leverA));
    const curved = add(speed, add(dot(curveX, curveY, wayX, wayY), bent));
    const pushed = solvePart(own, curved, read(bundle + MASS), steps, share, softness);
    x = mul(pushed, wayX);
    y = mul(pushed, wayY);
    momentA = add(momentA, mul(pushed, leverA));
    momentB = add(momentB, mul(pushed, leverB));
  }
  increase(bundle + GIVEN, x);
  increase(bundle + GIVEN + Y, y);
  increase(bundle + GIVEN_A, momentA);
  increase(bundle + GIVEN_B, momentB);
  pushInline(bundle, x, y, momentA, momentB);
}

/** Keeps a part's value between its limits, or drives its speed. Returns what that adds to this kick. */
// @inline
function solvePart(part: Int, speed: Lanes, mass: Lanes, steps: Lanes, share: Lanes, softness: Lanes): Lanes {
  const weight = max(softness, read(part + IS_SPRING));
  const rate = mul(read(part + RATE), weight);
  const error = mul(sub(speed, read(part + SPEED)), dampingOf(part, share));
  const reach = max(div(mul(read(part + IS_LIMIT), steps), share), rate);
  const above = sub(read(part + VALUE), read(part + LOWER));
  const below = sub(read(part + UPPER), read(part + VALUE));
  const start = kept(part, part + IMPULSE, weight);
  const up = sub(start, mul(mass, add(error, max(mul(above, reach), mul(above, rate)))));
  const down = sub(start, mul(mass, sub(error, max(mul(below, reach), mul(below, rate)))));
  const strength = read(part + STRENGTH);
  return change(part + IMPULSE, max(min(add(max(up, splat(0)), min(down, splat(0))), strength), neg(strength)), share);
}

// @inline
function dampingOf(part: Int, share: Lanes): Lanes {
  return div(read(part + DAMPING), max(share, read(part + IS_SPRING)));
}

/** What is left of an impulse after its leak. */
// @inline
function kept(part: Int, row: Int, weight: Lanes): Lanes {
  return mul(read(row), sub(splat(1), mul(read(part + LEAK), weight)));
}

// @inline
function change(row: Int, impulse: Lanes, share: Lanes): Lanes {
  const difference = mul(sub(impulse, read(row)), share);
  write(row, impulse);
  return difference;
}

// @inline
export function storeLink(link: Link, unit: number, steps: number): void {
  const part = link.lane;
  link.load1 = get(part + IMPULSE) * unit * steps;
  link.load2 = link.kind === PIN ? get(part + IMPULSE + Y) * unit * steps : 0;
  // Negated, so that NaN is dropped too.
  if (!(Math.abs(link.load1) + Math.abs(link.load2) < 1e100)) link.load1 = link.load2 = 0;
  if (link.kind === ANGLE) return;
  const lane = part - OWN;
  link.a.isPushed = link.b.isPushed = true;
  link.impulseX = (get(lane + TOTAL) + get(lane + GIVEN)) * unit;
  link.impulseY = (get(lane + TOTAL + Y) + get(lane + GIVEN + Y)) * unit;
}

// Joints in the sub-steps, four links at a time. Unlike a contact, a link is aimed afresh in each sub-step, or a taut
// chain would shake itself apart. It allows for the curve of its anchors' paths, so that a pendulum keeps its swing.
import {
  cross,
  dot,
  HEADER,
  increase,
  MASS_A,
  MASS_B,
  MOVED,
  push,
  putBodies,
  TINY,
  turning,
  turnOf,
  VELOCITY,
  xOf,
  yOf,
} from "./bundle.ts";
import { clamp } from "./common.ts";
import { JOINT_STIFFNESS, RECOVERY } from "./constants.ts";
import { quiverOf } from "./joints.ts";
import { add, div, get, type Lanes, max, min, mul, neg, put, read, splat, sqrt, sub, write } from "./lanes.ts";
import { type Int, lesser } from "./machine.ts";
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
/** How much its speed and its error count, and how much of its impulse it lets go. */
const DAMPING: Int = HEADER + 192;
const RATE: Int = HEADER + 208;
const LEAK: Int = HEADER + 224;
const IS_SPRING: Int = HEADER + 240;
const STRENGTH: Int = HEADER + 256;
/** For a whole sub-step. A row has only the x. */
const IMPULSE: Int = HEADER + 272;
/** What it has given in this kick: a vector, and a moment for each body. And in all the kicks before. */
const GIVEN: Int = HEADER + 304;
const GIVEN_A: Int = HEADER + 336;
const GIVEN_B: Int = HEADER + 352;
const TOTAL: Int = HEADER + 368;
/** A pin's is a symmetric matrix, of three rows. */
const MASS: Int = HEADER + 400;
export const PINS_SIZE: Int = HEADER + 448;

// A row holds one value, which is a sum of the three kinds with weights of 0 or 1.
const LEVER_A: Int = MASS + 16;
const LEVER_B: Int = MASS + 32;
const FIRST_AXIS: Int = PINS_SIZE;
const IS_RADIAL: Int = PINS_SIZE + 32;
const IS_ANGLE: Int = PINS_SIZE + 48;
/** Its limits, less its first angle if it holds that. With `IS_LIMIT` it is free between them. */
const LOWER: Int = PINS_SIZE + 64;
const UPPER: Int = PINS_SIZE + 80;
const IS_LIMIT: Int = PINS_SIZE + 96;
const SPEED: Int = PINS_SIZE + 112;
const WAY: Int = PINS_SIZE + 128;
const VALUE: Int = PINS_SIZE + 160;
/** One over its length, if it is radial. */
const BEND: Int = PINS_SIZE + 176;
export const ROWS_SIZE: Int = PINS_SIZE + 192;

/** Stands for no limit, and leaves room to multiply. */
const FAR: number = 1e24;

export function prepareLink(link: Link, unit: number, steps: number): void {
  const lane = link.lane;
  const scale = 1 / (unit * steps);
  putBodies(lane, link.a, link.b, unit);
  putVector(lane + FIRST_ARM_A, link.armAX, link.armAY);
  putVector(lane + FIRST_ARM_B, link.armBX, link.armBY);
  putVector(lane + FIRST_OFFSET, link.offsetX, link.offsetY);
  putVector(lane + IMPULSE, link.load1 * scale, link.load2 * scale);
  putVector(lane + GIVEN, 0, 0);
  putVector(lane + GIVEN_A, 0, 0);
  putVector(lane + TOTAL, 0, 0);
  // Under more force than the sub-steps can keep up with, it stretches and does not shake.
  put(lane + STRENGTH, lesser(lesser(link.strength, (4 * steps * steps) / quiverOf(link)) * scale, FAR));
  const isMotor = link.lower > link.upper;
  const isSpring = link.frequency > 0;
  // A slow spring is stepped explicitly, which loses no energy, and a stiff one implicitly, which cannot blow up.
  const phase = link.frequency / steps;
  const drag = phase * (2 * link.dampingRatio + phase * lesser(phase * phase, 1));
  put(lane + IS_SPRING, isSpring ? 1 : 0);
  put(lane + DAMPING, isSpring ? drag / (1 + drag) : 1);
  put(lane + RATE, isMotor ? 0 : isSpring ? (phase * link.frequency) / (1 + drag) : RECOVERY);
  put(lane + LEAK, isMotor ? 0 : isSpring ? 1 / (1 + drag) : RECOVERY / (JOINT_STIFFNESS * steps));
  if (link.kind === PIN) return;
  const first: number = link.kind === ANGLE ? link.value : 0;
  putVector(lane + FIRST_AXIS, link.kind === SLIDE ? link.wayX : 0, link.kind === SLIDE ? link.wayY : 0);
  putVector(lane + IS_RADIAL, link.kind === RADIAL ? 1 : 0, link.kind === ANGLE ? 1 : 0);
  putVector(lane + LOWER, clamp(link.lower - first, -FAR, FAR), clamp(link.upper - first, -FAR, FAR));
  putVector(lane + IS_LIMIT, link.lower < link.upper ? 1 : 0, link.speed);
}

// @inline
function putVector(lane: Int, x: number, y: number): void {
  put(lane, x);
  put(lane + Y, y);
}

/** Turns a vector into another by any angle up to about 4. It is a ratio of polynomials that keeps the length. */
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
export function aimLinks(bundle: Int, isPin: boolean, share: Lanes, repeated: Lanes): void {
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
  let x = mul(read(bundle + IMPULSE), share);
  let y = mul(read(bundle + IMPULSE + Y), share);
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
    const isAngle = read(bundle + IS_ANGLE);
    const leverA = add(cross(armAX, armAY, wayX, wayY), isAngle);
    const leverB = add(cross(add(armBX, offsetX), add(armBY, offsetY), wayX, wayY), isAngle);
    const inverse = add(mul(masses, sub(splat(1), isAngle)), turning(bundle, leverA, leverB, leverA, leverB));
    write(bundle + BEND, bend);
    write(bundle + WAY, wayX);
    write(bundle + WAY + Y, wayY);
    write(bundle + LEVER_A, leverA);
    write(bundle + LEVER_B, leverB);
    write(bundle + MASS, div(splat(1), max(inverse, splat(TINY))));
    write(bundle + VALUE, add(dot(offsetX, offsetY, wayX, wayY), mul(isAngle, sub(turnedA, turnedB))));
    momentA = mul(x, leverA);
    momentB = mul(x, leverB);
    y = mul(x, wayY);
    x = mul(x, wayX);
  }
  increase(bundle + TOTAL, read(bundle + GIVEN));
  increase(bundle + TOTAL + Y, read(bundle + GIVEN + Y));
  x = replace(bundle + GIVEN, x, repeated);
  y = replace(bundle + GIVEN + Y, y, repeated);
  push(bundle, x, y, replace(bundle + GIVEN_A, momentA, repeated), replace(bundle + GIVEN_B, momentB, repeated));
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
export function solveLinks(bundle: Int, isPin: boolean, steps: Lanes, share: Lanes, softness: Lanes): void {
  const speedX = sub(xOf(bundle, false, VELOCITY), xOf(bundle, true, VELOCITY));
  const speedY = sub(yOf(bundle, false, VELOCITY), yOf(bundle, true, VELOCITY));
  const spinA = turnOf(bundle, false, VELOCITY);
  const spinB = turnOf(bundle, true, VELOCITY);
  const armAX = read(bundle + ARM_A);
  const armAY = read(bundle + ARM_A + Y);
  const armBX = read(bundle + ARM_B);
  const armBY = read(bundle + ARM_B + Y);
  const weight = max(softness, read(bundle + IS_SPRING));
  const rate = mul(read(bundle + RATE), weight);
  const kept = sub(splat(1), mul(read(bundle + LEAK), weight));
  const damping = div(read(bundle + DAMPING), max(share, read(bundle + IS_SPRING)));
  const halfStep = div(softness, add(steps, steps));
  const swingA = mul(mul(spinA, spinA), halfStep);
  const swingB = mul(mul(spinB, spinB), halfStep);
  const curveX = cross(swingB, swingA, armAX, armBX);
  const curveY = cross(swingB, swingA, armAY, armBY);
  const anchorsX = sub(speedX, cross(spinA, spinB, armBY, armAY));
  const anchorsY = add(speedY, cross(spinA, spinB, armBX, armAX));
  const strength = read(bundle + STRENGTH);
  const before = read(bundle + IMPULSE);
  if (isPin) {
    const errorX = dot(add(anchorsX, curveX), read(bundle + OFFSET), damping, rate);
    const errorY = dot(add(anchorsY, curveY), read(bundle + OFFSET + Y), damping, rate);
    const beforeY = read(bundle + IMPULSE + Y);
    const mixed = read(bundle + MASS + 16);
    const wantedX = sub(mul(before, kept), dot(errorX, errorY, read(bundle + MASS), mixed));
    const wantedY = sub(mul(beforeY, kept), dot(errorX, errorY, mixed, read(bundle + MASS + 32)));
    const allowed = min(splat(1), div(strength, sqrt(dot(wantedX, wantedY, wantedX, wantedY))));
    const x = change(bundle + IMPULSE, mul(wantedX, allowed), share);
    const y = change(bundle + IMPULSE + Y, mul(wantedY, allowed), share);
    give(bundle, x, y, cross(armAX, armAY, x, y), cross(armBX, armBY, x, y));
    return;
  }
  const wayX = read(bundle + WAY);
  const wayY = read(bundle + WAY + Y);
  const leverA = read(bundle + LEVER_A);
  const leverB = read(bundle + LEVER_B);
  const sideways = cross(wayX, wayY, anchorsX, anchorsY);
  const curve = add(dot(curveX, curveY, wayX, wayY), mul(mul(sideways, sideways), mul(read(bundle + BEND), halfStep)));
  const speed = add(add(dot(speedX, speedY, wayX, wayY), cross(spinA, spinB, leverB, leverA)), curve);
  const error = mul(sub(speed, read(bundle + SPEED)), damping);
  const reach = max(div(mul(read(bundle + IS_LIMIT), steps), share), rate);
  const above = sub(read(bundle + VALUE), read(bundle + LOWER));
  const below = sub(read(bundle + UPPER), read(bundle + VALUE));
  const mass = read(bundle + MASS);
  const start = mul(before, kept);
  const up = sub(start, mul(mass, add(error, max(mul(above, reach), mul(above, rate)))));
  const down = sub(start, mul(mass, sub(error, max(mul(below, reach), mul(below, rate)))));
  const after = max(min(add(max(up, splat(0)), min(down, splat(0))), strength), neg(strength));
  const pushed = change(bundle + IMPULSE, after, share);
  give(bundle, mul(pushed, wayX), mul(pushed, wayY), mul(pushed, leverA), mul(pushed, leverB));
}

// @inline
function change(row: Int, impulse: Lanes, share: Lanes): Lanes {
  const difference = mul(sub(impulse, read(row)), share);
  write(row, impulse);
  return difference;
}

function give(bundle: Int, x: Lanes, y: Lanes, momentA: Lanes, momentB: Lanes): void {
  increase(bundle + GIVEN, x);
  increase(bundle + GIVEN + Y, y);
  increase(bundle + GIVEN_A, momentA);
  increase(bundle + GIVEN_B, momentB);
  push(bundle, x, y, momentA, momentB);
}

export function storeLink(link: Link, unit: number, steps: number): void {
  const lane = link.lane;
  link.a.isPushed = link.b.isPushed = true;
  link.load1 = get(lane + IMPULSE) * unit * steps;
  link.load2 = get(lane + IMPULSE + Y) * unit * steps;
  link.impulseX = (get(lane + TOTAL) + get(lane + GIVEN)) * unit;
  link.impulseY = (get(lane + TOTAL + Y) + get(lane + GIVEN + Y)) * unit;
  // Negated, so that NaN is dropped too.
  if (!(Math.abs(link.load1) + Math.abs(link.load2) < 1e100)) link.load1 = link.load2 = 0;
}

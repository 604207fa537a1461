// How the sub-steps keep their numbers. Each body has a slot. Constraints that share no body go in bundles of four,
// one to a lane, so that one instruction works on four of them.
import {
  add,
  getAddress,
  joinHigh,
  joinLow,
  type Lanes,
  mul,
  neg,
  put,
  putAddress,
  read,
  sub,
  write,
  zipHigh,
  zipLow,
} from "./lanes.ts";
import { highestBit, type Int, lesser } from "./machine.ts";
import type { Body } from "./model.ts";

// A slot is these vectors, each an x, a y and a turn.
export const VELOCITY: Int = 0;
export const MOVED: Int = 16;
/** Its velocity in this sub-step before the constraints pushed it. */
export const UNPUSHED: Int = 32;
/** A sub-step's gravity. */
export const PULL: Int = 48;
/** What the contacts' kept loads add to it in half a sub-step. */
export const KEPT_PUSH: Int = 64;
export const SLOT: Int = 80;

// Every bundle begins with these rows of four.
export const KIND: Int = 0;
export const SIZE: Int = 4;
const SLOT_A: Int = 16;
const SLOT_B: Int = 32;
/** Where its velocity is written: its slot, or for an immovable body a place that nothing reads. */
const OUT_A: Int = 48;
const OUT_B: Int = 64;
export const MASS_A: Int = 80;
export const INERTIA_A: Int = 96;
export const MASS_B: Int = 112;
export const INERTIA_B: Int = 128;
export const HEADER: Int = 144;

export const ONE_POINT: Int = 0;
export const TWO_POINTS: Int = 1;
export const PINS: Int = 2;
export const ROWS: Int = 3;
/** Those two kinds are this much higher for each angle that a lane also holds, of which there may be two. */
export const WITH_ANGLE: Int = 2;
export const KINDS: Int = 8;

/** A bucket is a colour and a kind. In the last colour, for what found no other, each has a bundle to itself. */
export const BUCKETS: Int = 32 * KINDS;
export const OVERFLOW: Int = 31;

/** The lowest that is not taken. What is on an immovable body gets the highest, so that it has the last word. */
// @inline
export function colourFor(taken: Int, areBothMovable: boolean): Int {
  const free = ~taken & 0x7fffffff;
  return free === 0 ? OVERFLOW : highestBit(areBothMovable ? free & -free : free);
}

/** Keeps a divisor from 0 in an empty lane. */
export const TINY: number = 1e-30;
/** No body is taken as lighter than this share of its island's heaviest, so that 32 bits hold the products. */
const LIGHTEST: number = 1e-9;

/** The slot of all that is still, which stays 0; and the next, which takes what is written of immovables. */
export let stillSlot: Int = 0;

export function setStillSlot(address: Int): void {
  stillSlot = address;
}

export function emptyBundle(bundle: Int, size: Int): void {
  const zero = read(stillSlot);
  for (let at = bundle; at < bundle + size; at += 16) write(at, zero);
  for (let lane = bundle; lane < bundle + 16; lane += 4) {
    putAddress(lane + SLOT_A, stillSlot);
    putAddress(lane + SLOT_B, stillSlot);
    putAddress(lane + OUT_A, stillSlot + SLOT);
    putAddress(lane + OUT_B, stillSlot + SLOT);
  }
}

/** Fills a lane's part of the header. Inverse masses are multiplied by `unit`. */
// @inline
export function putBodies(lane: Int, a: Body, b: Body, unit: number): void {
  putAddress(lane + SLOT_A, a.isAwake ? a.slot : stillSlot);
  putAddress(lane + SLOT_B, b.isAwake ? b.slot : stillSlot);
  putAddress(lane + OUT_A, a.isMovable() ? a.slot : stillSlot + SLOT);
  putAddress(lane + OUT_B, b.isMovable() ? b.slot : stillSlot + SLOT);
  const unitA = lesser(unit, a.mass * (1 / LIGHTEST));
  const unitB = lesser(unit, b.mass * (1 / LIGHTEST));
  put(lane + MASS_A, a.inverseMass * unitA);
  put(lane + INERTIA_A, a.inverseInertia * unitA);
  put(lane + MASS_B, b.inverseMass * unitB);
  put(lane + INERTIA_B, b.inverseInertia * unitB);
}

// These three gather one part of a vector from four slots. The compiler shares the work that they have in common.

// @inline
function zipped(slots: Int, vector: Int, isHigh: boolean): Lanes {
  const first = read(getAddress(slots) + vector);
  const second = read(getAddress(slots + 4) + vector);
  return isHigh ? zipHigh(first, second) : zipLow(first, second);
}

// @inline
export function xOf(bundle: Int, isB: boolean, vector: Int): Lanes {
  const slots = bundle + (isB ? SLOT_B : SLOT_A);
  return joinLow(zipped(slots, vector, false), zipped(slots + 8, vector, false));
}

// @inline
export function yOf(bundle: Int, isB: boolean, vector: Int): Lanes {
  const slots = bundle + (isB ? SLOT_B : SLOT_A);
  return joinHigh(zipped(slots, vector, false), zipped(slots + 8, vector, false));
}

// @inline
export function turnOf(bundle: Int, isB: boolean, vector: Int): Lanes {
  const slots = bundle + (isB ? SLOT_B : SLOT_A);
  return joinLow(zipped(slots, vector, true), zipped(slots + 8, vector, true));
}

/** Adds to the velocities of four bodies. The fourth number of each vector is of no use, and repeats the turn. */
// @inline
function addTo(places: Int, x: Lanes, y: Lanes, turn: Lanes): void {
  const low = zipLow(x, y);
  const high = zipHigh(x, y);
  const lowTurns = zipLow(turn, turn);
  const highTurns = zipHigh(turn, turn);
  const first = getAddress(places);
  const second = getAddress(places + 4);
  const third = getAddress(places + 8);
  const fourth = getAddress(places + 12);
  write(first, add(read(first), joinLow(low, lowTurns)));
  write(second, add(read(second), joinHigh(low, lowTurns)));
  write(third, add(read(third), joinLow(high, highTurns)));
  write(fourth, add(read(fourth), joinHigh(high, highTurns)));
}

/** Gives each a an impulse and each b the opposite, with these moments about their centres. */
// @inline
export function pushInline(bundle: Int, x: Lanes, y: Lanes, momentA: Lanes, momentB: Lanes): void {
  const massA = read(bundle + MASS_A);
  const massB = neg(read(bundle + MASS_B));
  const turnA = mul(momentA, read(bundle + INERTIA_A));
  const turnB = neg(mul(momentB, read(bundle + INERTIA_B)));
  addTo(bundle + OUT_A, mul(x, massA), mul(y, massA), turnA);
  addTo(bundle + OUT_B, mul(x, massB), mul(y, massB), turnB);
}

export function push(bundle: Int, x: Lanes, y: Lanes, momentA: Lanes, momentB: Lanes): void {
  pushInline(bundle, x, y, momentA, momentB);
}

// @inline
export function dot(ax: Lanes, ay: Lanes, bx: Lanes, by: Lanes): Lanes {
  return add(mul(ax, bx), mul(ay, by));
}

// @inline
export function cross(ax: Lanes, ay: Lanes, bx: Lanes, by: Lanes): Lanes {
  return sub(mul(ax, by), mul(ay, bx));
}

// @inline
export function increase(address: Int, amount: Lanes): void {
  write(address, add(read(address), amount));
}

/** How fast an impulse with the first two levers moves a point with the second two, apart from the bodies' masses. */
// @inline
export function turning(bundle: Int, a: Lanes, b: Lanes, otherA: Lanes, otherB: Lanes): Lanes {
  return dot(mul(a, otherA), mul(b, otherB), read(bundle + INERTIA_A), read(bundle + INERTIA_B));
}

// What the kernel knows of a world: bodies, their convex pieces, the pairs of pieces that are near, and joints.
// The fields marked "state" are saved. All the rest follows from those and the world's columns, so no result may
// depend on how long the kernel has had the world.
import { cosine, HUGE, sine, turnBy } from "./common.ts";
import type { Floats, Int } from "./machine.ts";

export class Body {
  /** Its centre of mass is at `x + moveX × time` and so on, for a time from 0 to 1. */
  x: number = 0;
  y: number = 0;
  angle: number = 0;
  /** Of the angle that was last asked for. */
  facing: number = 0;
  cosine: number = 1;
  sine: number = 0;
  moveX: number = 0;
  moveY: number = 0;
  turn: number = 0;
  /** As the tick begins, until it is solved; then as the tick ends. */
  velocityX: number = 0;
  velocityY: number = 0;
  spin: number = 0;
  gravityX: number = 0;
  gravityY: number = 0;
  /** The most that its spin and its gravity can add to the speed of any of its points in this tick. */
  sweep: number = 0;
  /** 0 if it is immovable, or locked. */
  inverseMass: number = 0;
  inverseInertia: number = 0;
  mass: number = 0;
  /** Half its thickness; and how far any of it is from its centre. */
  size: number = 0;
  reach: number = 0;
  /** The same for its pieces' cores, so 0 for a circle. */
  coreReach: number = 0;
  restitution: number = 0;
  friction: number = 0;
  surfaceSpeed: number = 0;

  /** Its entity, or 0 for a wall. */
  id: Int = 0;
  pieces: Piece | null = null;
  /** The pairs of which it is a, in order; and those of which it is b, in an order that no result may depend on. */
  pairs: Pair | null = null;
  guests: Pair | null = null;
  latest: Pair | null = null;
  /** Its unused pairs. */
  spare: Pair | null = null;
  links: Link | null = null;
  walker: Walker | null = null;
  /** Towards the root of its island. */
  parent: Body | null = null;
  island: Island | null = null;
  nextInIsland: Body | null = null;
  /** Its place among the solver's lanes, and the colours of its constraints. */
  slot: Int = 0;
  colours: Int = 0;
  /** Names the last search that met it. */
  visit: Int = 0;
  /** What its impacts have cost in this tick. */
  work: Int = 0;
  reprieves: Int = 0;
  linkColours: Int = 0;
  /** Its part of the list of soft pairs. */
  firstSoft: Int = 0;
  endSoft: Int = 0;
  /** How many soft pairs it has, with 1 for a face and 3 for a point. */
  bearings: Int = 0;
  /** State: for how many ticks it has been calm. */
  calm: Int = 0;
  /** State: how many movable bodies it lay against in the last tick, and a bit for each side that met a wall. */
  neighbours: Int = 0;
  sides: Int = 0;
  sidesBefore: Int = 0;
  /** State: a hash of a sleeper and of all that it touches. */
  stamp: Int = 0;
  isPresent: boolean = false;
  hasMass: boolean = false;
  /** It is nothing special: no character, point or one-way, with no bounce; and awake in a heap, or else immovable. */
  isPlain: boolean = false;
  /** It is `Static` or a wall, and does not change while the kernel has it. */
  isScenery: boolean = false;
  isOneWay: boolean = false;
  spins: boolean = false;
  /** It may have pairs that it should not. */
  isRebuilt: boolean = false;
  /** It moves in this tick, or may. */
  isAwake: boolean = false;
  /** It is a sleeper whose stamp must be checked. */
  isSuspect: boolean = false;
  /** State: it bore a load in the last tick; and it was told to drop through what is one-way. */
  isLoaded: boolean = false;
  isDropping: boolean = false;
  keepsDropping: boolean = false;
  /** The sub-steps have changed its velocity; and something immovable bears its island. */
  isPushed: boolean = false;
  isBorne: boolean = false;
  /** Of an island's root: one of its bodies is not ready to sleep. */
  isRestless: boolean = false;
  hasBounced: boolean = false;
  /** Its path has left the boxes that it began the tick with. */
  hasStrayed: boolean = false;

  /** State: its island's. */
  firmness: number = 0;
  /** The most, over its soft pairs, of what `Island` has by these names. */
  need: number = 0;
  strain: number = 0;
  sway: number = 0;
  /** From its position to its centre of mass, before it is turned. */
  centreX: number = 0;
  centreY: number = 0;
  gravityScale: number = 0;
  damping: number = 0;
  angularDamping: number = 0;
  /** The part of its gravity that nothing holds it against. */
  fallX: number = 0;
  fallY: number = 0;
  /** What is added to its move to undo overlaps. */
  nudgeX: number = 0;
  nudgeY: number = 0;
  /** If something driven shoves it through a heap: how many times as readily as the first body it makes way. Or 0. */
  give: number = 0;
  /** The velocity that an impact is solving for. */
  speedX: number = 0;
  speedY: number = 0;
  speedTurn: number = 0;
  layer: Int = 0;
  mask: Int = 0;
  /** A hash of all that it was given, but its place and speed. */
  build: Int = 0;

  // @inline
  isMovable(): boolean {
    return this.hasMass;
  }

  // @inline
  isAsleep(): boolean {
    return !this.isAwake && this.hasMass;
  }

  /** It is immovable and yet moves, as a lift does. */
  // @inline
  isDriven(): boolean {
    return this.isAwake && !this.hasMass;
  }

  /** Sets `cosine` and `sine` for a time. */
  // @inline
  face(time: number): void {
    const angle = this.angle + this.turn * time;
    if (angle !== this.facing) this.turnTo(angle);
  }

  turnTo(angle: number): void {
    turnBy(angle);
    this.facing = angle;
    this.cosine = cosine;
    this.sine = sine;
  }
}

/** A corner is four numbers: its place, from the body's centre, and the normal of the edge that leaves it. */
export const CORNER: Int = 4;

export const CIRCLE: Int = 0;
export const BOX: Int = 1;
export const POLYGON: Int = 2;
/** All that is behind its first edge. */
export const HALF_PLANE: Int = 3;

/** All that is within a radius of a convex core. A segment is a polygon of no width, so that its ends have normals. */
export class Piece {
  /** Round all that it may touch in this tick. */
  left: number = 0;
  top: number = 0;
  right: number = 0;
  bottom: number = 0;
  radius: number = 0;
  /** How far its core is from the body's centre, at most. */
  reach: number = 0;
  /** The angle that `corners` are turned to. */
  facing: number = HUGE;
  halfWidth: number = 0;
  halfHeight: number = 0;
  body: Body;
  kind: Int = CIRCLE;
  /** Of `corners`. */
  length: Int = 0;
  corners: Floats;
  /** Tells it from the body's other pieces, or from the other walls. */
  index: Int = 0;
  next: Piece | null = null;
  nextInBucket: Piece | null = null;
  /** Its level in the spatial hash, or −1; and its place in that level's list. */
  level: Int = -1;
  /** Round that box. It has a pair with every piece whose fat box this one meets. */
  fatLeft: number = HUGE;
  fatTop: number = HUGE;
  fatRight: number = -HUGE;
  fatBottom: number = -HUGE;
  place: Int = 0;
  cell: Int = 0;
  /** How many numbers `corners` has room for. After those come the same again, before they are turned. */
  room: Int = 0;

  constructor(body: Body, corners: Floats) {
    this.body = body;
    this.corners = corners;
  }

  /** Turns `corners` to where they are at a time. */
  // @inline
  face(time: number): void {
    if (this.body.angle + this.body.turn * time !== this.facing) this.turnTo(time);
  }

  turnTo(time: number): void {
    const body = this.body;
    body.face(time);
    this.facing = body.facing;
    const corners = this.corners;
    const c = body.cosine;
    const s = body.sine;
    for (let i = 0, from = this.room; i < this.length; i += 2, from += 2) {
      corners[i] = corners[from] * c - corners[from + 1] * s;
      corners[i + 1] = corners[from] * s + corners[from + 1] * c;
    }
  }
}

/** State: `bodyContacts` lists it; and it did not in the tick before. */
export const HELD: Int = 1;
export const BEGAN: Int = 2;
/** State: an immovable b has pressed into a, which had nowhere to go. */
export const CRUSHING: Int = 4;
/** State: a character stands on it. */
export const GROUND: Int = 8;
export const KEPT: Int = 15;
/** It is in the list of those that are closed at the tick's end. */
export const OPEN: Int = 16;
export const WAS_HELD: Int = 32;
/** It was held, and is still near. */
export const LASTING: Int = 64;
/** The sub-steps solve it. */
export const SOFT: Int = 128;
/** It is in a heap, so that it is an impact only if it goes too deep. */
export const LENIENT: Int = 256;
/** It plays no part in the rest of the tick. */
export const PASSING: Int = 512;
/** Its one point is the second of two. */
export const SECOND: Int = 1024;
/** Its tight boxes met as the tick began, so it was measured then. */
export const MEASURED: Int = 2048;
/** It has been the cause of an impact. */
export const STRUCK: Int = 4096;

/** Two pieces that are near. a is movable; if b is too, a has the lower id. */
export class Pair {
  a: Body;
  b: Body;
  pieceA: Piece;
  pieceB: Piece;
  next: Pair | null = null;
  /** All but `KEPT` are of the tick in which it was last taken up. */
  flags: Int = 0;
  tick: Int = 0;

  // What `measure` last found.
  /** How many points it has, or 0 if it was too far off to find them. They are given from a's centre, in order along the tangent (−normalY, normalX). */
  count: Int = 0;
  /** Whether the normal is of a face of a; is from corner to corner; and is that of a seam or a ledge. */
  isOnA: boolean = false;
  isVertex: boolean = false;
  isLedge: boolean = false;
  /** One of the two is a point or a line, and has been given its size as a radius. */
  hasHair: boolean = false;
  size: number = 0;
  tolerance: number = 0;
  /** The distance, below 0 for an overlap, along the unit vector out of b. */
  gap: number = 0;
  normalX: number = 0;
  normalY: number = 0;
  x1: number = 0;
  y1: number = 0;
  gap1: number = 0;
  x2: number = 0;
  y2: number = 0;
  gap2: number = 0;

  /** State: the force at each point and across them, from which the next solve starts. */
  load1: number = 0;
  load2: number = 0;
  drag: number = 0;
  /** State: how much of each load has lasted, and is borne with no overlap. */
  preload1: number = 0;
  preload2: number = 0;
  /** State, for `bodyContacts`. */
  impulse: number = 0;
  heldX: number = 0;
  heldY: number = 0;
  pointX: number = 0;
  pointY: number = 0;

  /** Of its next impact. */
  time: number = 1;
  visit: Int = 0;
  nextGuest: Pair | null = null;
  previousGuest: Pair | null = null;

  constructor(piece: Piece) {
    this.a = this.b = piece.body;
    this.pieceA = this.pieceB = piece;
  }

  // @inline
  join(pieceA: Piece, pieceB: Piece): void {
    this.a = pieceA.body;
    this.b = pieceB.body;
    this.pieceA = pieceA;
    this.pieceB = pieceB;
  }

  /** Takes all that lasts from tick to tick. */
  // @inline
  copy(other: Pair): void {
    this.join(other.pieceA, other.pieceB);
    this.flags = other.flags;
    this.tick = other.tick;
    this.load1 = other.load1;
    this.load2 = other.load2;
    this.drag = other.drag;
    this.preload1 = other.preload1;
    this.preload2 = other.preload2;
    this.impulse = other.impulse;
    this.heldX = other.heldX;
    this.heldY = other.heldY;
    this.pointX = other.pointX;
    this.pointY = other.pointY;
  }

  // @inline
  has(flags: Int): boolean {
    return (this.flags & flags) !== 0;
  }

  // @inline
  otherThan(body: Body): Body {
    return body === this.a ? this.b : this.a;
  }

  unload(): void {
    this.load1 = this.load2 = this.drag = this.preload1 = this.preload2 = 0;
  }

  /** An order that depends only on who touches whom. */
  precedes(other: Pair): boolean {
    if (this.a !== other.a) return this.a.id < other.a.id;
    if (this.b.id !== other.b.id) return this.b.id < other.b.id;
    if (this.pieceB !== other.pieceB) return this.pieceB.index < other.pieceB.index;
    return this.pieceA.index < other.pieceA.index;
  }
}

/** Goes through all of a body's pairs: `for (let pair = firstPair(body); pair; pair = nextPair(body, pair))`. */
// @inline
export function firstPair(body: Body): Pair | null {
  return body.pairs ? body.pairs : body.guests;
}

// @inline
export function nextPair(body: Body, pair: Pair): Pair | null {
  if (pair.a !== body) return pair.nextGuest;
  return pair.next ? pair.next : body.guests;
}

/** What a link holds: its anchors together, their distance, their offset along an axis of b, or the bodies' angle. */
export const PIN: Int = 0;
export const RADIAL: Int = 1;
export const SLIDE: Int = 2;
export const ANGLE: Int = 3;

/** One constraint of a joint. Each kind of joint is a few of these. */
export class Link {
  a: Body;
  b: Body;
  kind: Int = PIN;
  joint: Int = 0;
  nextOfJoint: Link | null = null;
  nextOfA: Link | null = null;
  nextOfB: Link | null = null;
  nextInIsland: Link | null = null;
  lane: Int = 0;
  visit: Int = 0;
  build: Int = 0;
  collides: boolean = false;
  /** Each anchor, from its body's position and before that is turned. */
  anchorAX: number = 0;
  anchorAY: number = 0;
  anchorBX: number = 0;
  anchorBY: number = 0;
  axisX: number = 0;
  axisY: number = 0;
  /** The link of its joint that holds the angle rigid, if any. */
  lock: Link | null = null;
  /** What it holds stays between these. A motor has neither: its `lower` is above its `upper`. */
  lower: number = 0;
  upper: number = 0;
  speed: number = 0;
  strength: number = 0;
  /** Of a spring, in radians a tick; 0 if it is rigid. */
  frequency: number = 0;
  dampingRatio: number = 0;
  breakForce: number = 0;
  /** State: its force, from which the next solve starts. Only a pin has the second. */
  load1: number = 0;
  load2: number = 0;
  /** All that it gave to a in this tick. */
  impulseX: number = 0;
  impulseY: number = 0;

  // What `aim` last found: the anchors from the centres, a's anchor from b's, and a direction and the value along it.
  armAX: number = 0;
  armAY: number = 0;
  armBX: number = 0;
  armBY: number = 0;
  offsetX: number = 0;
  offsetY: number = 0;
  wayX: number = 0;
  wayY: number = 0;
  value: number = 0;
  /** The square of the sub-steps that it needs for each unit of force, to follow the quiver of what it holds. */
  quiver: number = 0;

  constructor(a: Body, b: Body) {
    this.a = a;
    this.b = b;
  }

  // @inline
  nextOf(body: Body): Link | null {
    return body === this.a ? this.nextOfA : this.nextOfB;
  }

  // @inline
  otherThan(body: Body): Body {
    return body === this.a ? this.b : this.a;
  }
}

/** Bodies that lasting contacts and joints join, and that are solved with one number of sub-steps. */
export class Island {
  bodies: Body | null = null;
  last: Body | null = null;
  links: Link | null = null;
  size: Int = 0;
  constraints: Int = 0;
  steps: Int = 0;
  /** The square of the sub-steps that its loads call for. */
  need: number = 0;
  needs: number = 0;
  /** The most that any load would accelerate its two bodies. */
  strain: number = 0;
  recovery: number = 0;
  learning: number = 0;
  /** How many of its bodies stand in a column, and the most that a load does to tip one of those. */
  column: number = 0;
  sway: number = 0;
  /** The lanes count mass in units of the heaviest, which keeps them within range. */
  heaviest: number = 0;
  lightest: number = HUGE;
  mass: number = 0;
  /** Its sub-steps, before they are rounded up. */
  firmness: number = 0;
  /** Something immovable holds it; and does so by a joint. */
  isBorne: boolean = false;
  hangs: boolean = false;
  /** Whether its energy is held to a budget. */
  isWatched: boolean = false;
}

/** What a character has beyond its body. */
export class Walker {
  /** The least upward part of a normal that it can stand on. */
  walkable: number = 0;
  stepHeight: number = 0;
  /** The unit vector against its gravity, or 0 without any. */
  upX: number = 0;
  upY: number = 0;
  /** The game's velocity, which is relative to its ground; and that ground's. */
  ownX: number = 0;
  ownY: number = 0;
  carryX: number = 0;
  carryY: number = 0;
  /** Where its walk began and ended. */
  fromX: number = 0;
  fromY: number = 0;
  toX: number = 0;
  toY: number = 0;
  /** What its walk left to the later stages. */
  shoveX: number = 0;
  shoveY: number = 0;
  /** It is on the ground, and not jumping off it. */
  stands: boolean = false;
  /** It does not walk in this tick, but flies as any body does. */
  isThrown: boolean = false;

  // What `survey` last found.
  ground: Pair | null = null;
  normalX: number = 0;
  normalY: number = 0;
  /** How high up the point is that bears it. */
  footing: number = 0;
  /** 1 for a wall on its left, and 2 for one on its right. */
  wall: Int = 0;
  ceiling: Int = 0;
}

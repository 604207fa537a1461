// The one world that the kernel holds, and the lists that its stages hand on.
import { IdSet, List, Output, Pool } from "./common.ts";
import { type Floats, floats, type Int, type Slots, slots } from "./machine.ts";
import { Body, firstPair, Link, nextPair, type Pair, Piece } from "./model.ts";

/** The columns that a tick changes come first among those that are watched. */
export const X: Int = 0;
export const Y: Int = 1;
export const VELOCITY_X: Int = 2;
export const VELOCITY_Y: Int = 3;
export const ANGLE_OF: Int = 4;
export const SPIN: Int = 5;
export const MOTION_COLUMNS: Int = 6;

/** What is not in use yet points at this. */
export let nothing: Piece = new Piece(new Body(), floats(0));

class World {
  gravityX: number = 0;
  gravityY: number = 0;
  /** Of the grid, or 0. */
  cellSize: number = 0;
  gridLeft: number = 0;
  gridTop: number = 0;
  hasScenery: boolean = false;
  sleeps: boolean = false;
  /** Every entity is below this. */
  limit: Int;
  /** A copy of the watched columns, each `limit` long; and room for the host to show one as it is now. */
  columns: Floats;
  shown: Floats;
  /** The left, top, right and bottom for `loadScenery`. As arguments, they would be garbage for the host. */
  wanted: Floats = floats(4);
  /** By entity. A joint is its first link. */
  bodies: Slots<Body | null>;
  joints: Slots<Link | null>;
  /** What a joint to the world holds on to. */
  ground: Body = new Body();
  bodyPool: Pool<Body> = new Pool<Body>(newBody);
  piecePool: Pool<Piece> = new Pool<Piece>(newPiece);
  linkPool: Pool<Link> = new Pool<Link>(newLink);
  awakeIds: IdSet;
  jointIds: IdSet;
  /** Those that the host must give again; and the bodies whose place, speed or build has changed. */
  staleIds: IdSet;
  changedIds: IdSet;
  goneIds: IdSet;
  sleepers: Int = 0;
  /** How many immovable bodies move. */
  driven: Int = 0;
  visits: Int = 0;
  tick: Int = 0;

  /** In order of id, until an impact wakes one. */
  awake: List<Body> = new List<Body>();
  /** Whether that is still all of them, in order. */
  isListed: boolean = false;
  walkers: List<Body> = new List<Body>();
  suspects: List<Body> = new List<Body>();
  /** The pairs that the sub-steps solve, in order; and each one's bucket, and then its address, among the lanes. */
  soft: List<Pair> = new List<Pair>();
  lanes: List<Int> = new List<Int>();
  /** The other pairs that have been taken up in this tick, and the soft ones that need more than the sub-steps. */
  open: List<Pair> = new List<Pair>();
  /** Those that have been measured, and are too far apart to need closing. */
  far: List<Pair> = new List<Pair>();
  /** Those of awake bodies, in order. */
  links: List<Link> = new List<Link>();
  /** For the host: an entity, a time and a place for each bend in a path. */
  bends: Output = new Output();
  /** A joint and a force for each that broke. */
  breaks: Output = new Output();
  /** An entity and the fields of `Character` for each. */
  stances: Output = new Output();
  saved: Output = new Output();

  constructor(limit: Int, columns: Int) {
    this.limit = limit;
    this.columns = floats(limit * columns);
    this.shown = floats(limit);
    this.bodies = slots<Body | null>(limit);
    this.joints = slots<Link | null>(limit);
    this.awakeIds = new IdSet(limit);
    this.jointIds = new IdSet(limit);
    this.staleIds = new IdSet(limit);
    this.changedIds = new IdSet(limit);
    this.goneIds = new IdSet(limit);
  }
}

function newBody(): Body {
  return new Body();
}

function newPiece(): Piece {
  return new Piece(nothing.body, nothing.corners);
}

function newLink(): Link {
  return new Link(nothing.body, nothing.body);
}

export let world: World = new World(0, 0);

export function resetWorld(limit: Int, columns: Int): void {
  nothing = new Piece(new Body(), floats(0));
  world = new World(limit, columns);
}

/** Each entity keeps one `Body`, present or not, so that nothing points at an old one. */
export function bodyOf(id: Int): Body {
  if (id === 0) return world.ground;
  const known = world.bodies[id];
  if (known) return known;
  const body = world.bodyPool.take();
  body.id = id;
  world.bodies[id] = body;
  return body;
}

export function setAwake(body: Body, isAwake: boolean): void {
  if (body.isAwake === isAwake) return;
  body.isAwake = isAwake;
  world.isListed = false;
  if (body.isMovable()) body.isPlain = false;
  if (isAwake) world.awakeIds.add(body.id);
  else world.awakeIds.remove(body.id);
  if (body.isMovable()) world.sleepers += isAwake ? -1 : 1;
  else world.driven += isAwake ? 1 : -1;
}

export function suspect(body: Body): void {
  if (body.isSuspect || !body.isAsleep()) return;
  body.isSuspect = true;
  world.suspects.push(body);
}

/** A change to a body may wake those that are near it. */
export function suspectAround(body: Body): void {
  if (world.sleepers === 0) return;
  suspect(body);
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) suspect(pair.otherThan(body));
  for (let link = body.links; link; link = link.nextOf(body)) suspect(link.otherThan(body));
}

/** Notes that its path turns at this time, where it is then. */
export function bend(body: Body, time: number, x: number, y: number): void {
  body.face(time);
  world.bends.push(body.id);
  world.bends.push(time);
  world.bends.push(x - (body.centreX * body.cosine - body.centreY * body.sine));
  world.bends.push(y - (body.centreX * body.sine + body.centreY * body.cosine));
}

// Takes bodies and walls from the host. A body is given as `setBody`, its pieces, and `endBody`. One that the kernel
// has already keeps its pairs and its state, as far as they still apply.
import { fit, forget, mayPair } from "./broad-phase.ts";
import { lengthOf, mix } from "./common.ts";
import { floats, greater, type Int } from "./machine.ts";
import { BOX, Body, CIRCLE, CORNER, firstPair, HALF_PLANE, nextPair, type Piece, POLYGON, Walker } from "./model.ts";
import { unpair } from "./pairs.ts";
import { bodyOf, setAwake, suspectAround, world } from "./world.ts";

// The flags of `setBody`.
const SCENERY: Int = 1;
const ONE_WAY: Int = 2;
const SPINS: Int = 4;

/** The body that is being given, and its latest piece. */
let body: Body = world.ground;
let piece: Piece | null = null;

/** `inertia` is for a unit of mass, and 0 if it is locked. The centre is of its mass, from its position. */
export function setBody(
  id: Int,
  flags: Int,
  mass: number,
  inertia: number,
  centreX: number,
  centreY: number,
  size: number,
  layer: Int,
  mask: Int,
): void {
  body = id === 0 ? new Body() : bodyOf(id);
  piece = null;
  const sleeps = body.isAsleep() && mass > 0;
  suspectAround(body);
  if (body.isMovable() !== mass > 0) clear(body);
  body.isPresent = body.isRebuilt = true;
  body.isScenery = (flags & SCENERY) !== 0;
  body.isOneWay = (flags & ONE_WAY) !== 0;
  body.isPlain = mass <= 0 && !body.isOneWay;
  body.spins = (flags & SPINS) !== 0;
  if (mass > 0 && !body.isMovable()) world.sleepers++;
  body.mass = mass > 0 ? greater(mass, 1e-100) : 0;
  body.hasMass = mass > 0;
  body.inverseMass = mass > 0 ? 1 / body.mass : 0;
  body.inverseInertia = inertia > 0 ? body.inverseMass / inertia : 0;
  if (mass > 0 && !sleeps) setAwake(body, true);
  body.centreX = centreX;
  body.centreY = centreY;
  body.size = size;
  body.reach = body.coreReach = 0;
  body.layer = layer;
  body.mask = mask;
  body.build = mix(mix(mix(mix(mix(id, flags), mass), inertia), layer), mask);
}

export function setMaterial(
  restitution: number,
  friction: number,
  surfaceSpeed: number,
  gravityScale: number,
  damping: number,
  angularDamping: number,
): void {
  const isMovable = body.isMovable();
  body.isPlain = !isMovable && !body.isOneWay && restitution === 0;
  body.restitution = restitution;
  body.friction = friction;
  body.surfaceSpeed = surfaceSpeed;
  body.gravityScale = isMovable ? gravityScale : 0;
  body.gravityX = world.gravityX * body.gravityScale;
  body.gravityY = world.gravityY * body.gravityScale;
  body.damping = isMovable ? damping : 0;
  body.angularDamping = isMovable ? angularDamping : 0;
  body.build = mix(mix(mix(mix(body.build, restitution), friction), surfaceSpeed), gravityScale);
}

/** With a `walkable` of 0 it is no character. */
export function setWalker(walkable: number, stepHeight: number): void {
  let walker = body.walker;
  if (walkable === 0) walker = null;
  else if (!walker) walker = new Walker();
  body.walker = walker;
  body.build = mix(body.build, walkable);
  if (!walker) return;
  walker.walkable = walkable;
  walker.stepHeight = stepHeight;
}

/** A circle, until it is given this many corners. */
export function addPiece(radius: number, corners: Int): void {
  const last = piece;
  let next = last ? last.next : body.pieces;
  if (!next) next = world.piecePool.take();
  next.body = body;
  next.index = last ? last.index + 1 : 0;
  if (last) last.next = next;
  else body.pieces = next;
  piece = next;
  forget(next);
  if (corners * CORNER > next.room) {
    next.room = corners * CORNER;
    next.corners = floats(2 * next.room);
  }
  next.kind = corners > 0 ? POLYGON : CIRCLE;
  next.radius = radius;
  next.length = 0;
  next.reach = 0;
  next.facing = 1e300;
  body.reach = greater(body.reach, radius);
  body.build = mix(body.build, radius);
}

/** From the body's position, in order from +x towards +y, with the unit normal of the edge that leaves it. */
export function addCorner(x: number, y: number, normalX: number, normalY: number): void {
  const own = piece as Piece;
  const at = own.room + own.length;
  own.length += CORNER;
  own.corners[at] = x - body.centreX;
  own.corners[at + 1] = y - body.centreY;
  own.corners[at + 2] = normalX;
  own.corners[at + 3] = normalY;
  own.reach = greater(own.reach, lengthOf(x - body.centreX, y - body.centreY));
  body.reach = greater(body.reach, own.reach + own.radius);
  body.coreReach = greater(body.coreReach, own.reach);
  body.build = mix(mix(body.build, x), y);
}

export function addBox(radius: number, halfWidth: number, halfHeight: number): void {
  addPiece(radius, 4);
  addCorner(-halfWidth, -halfHeight, 0, -1);
  addCorner(halfWidth, -halfHeight, 1, 0);
  addCorner(halfWidth, halfHeight, 0, 1);
  addCorner(-halfWidth, halfHeight, -1, 0);
  const own = piece as Piece;
  own.kind = BOX;
  own.halfWidth = halfWidth;
  own.halfHeight = halfHeight;
}

/** Scenery is put at this place. Any other body's is in the columns. */
export function endBody(x: number, y: number, angle: number): void {
  const own = body;
  const last = piece as Piece;
  for (let extra = last.next; extra; extra = extra.next) forget(extra);
  last.next = null;
  for (let pair = firstPair(own); pair; ) {
    const next = nextPair(own, pair);
    if (pair.a === own ? pair.pieceA.index > last.index : pair.pieceB.index > last.index) unpair(pair);
    pair = next;
  }
  if (!own.isScenery) {
    world.changedIds.add(own.id);
    return;
  }
  own.x = x;
  own.y = y;
  own.angle = angle;
  fit(own, 0, 0, false);
}

/** A rectangle of a grid's cells, by its centre. Its index tells it from the other walls. */
export function addCells(index: Int, x: number, y: number, halfWidth: number, halfHeight: number): void {
  setBody(0, halfHeight === 0 ? SCENERY | ONE_WAY : SCENERY, 0, 0, 0, 0, 0, 0, 0);
  addBox(0, halfWidth, halfHeight);
  (piece as Piece).index = index;
  endBody(x, y, 0);
}

/** A side of the bounds, by a point on it and the normal into them. */
export function addBound(index: Int, x: number, y: number, normalX: number, normalY: number): void {
  setBody(0, SCENERY, 0, 0, 0, 0, 0, 0, 0);
  addPiece(0, 1);
  addCorner(0, 0, normalX, normalY);
  (piece as Piece).kind = HALF_PLANE;
  (piece as Piece).index = index;
  endBody(x, y, 0);
}

export function removeBody(id: Int): void {
  const known = world.bodies[id];
  if (!known || !known.isPresent) return;
  suspectAround(known);
  clear(known);
  known.isPresent = false;
  prune(known);
  for (let each = known.pieces; each; each = each.next) forget(each);
}

/** Leaves it immovable and still, with no state of its own. Pairs that it could not have then go in `prune`. */
function clear(own: Body): void {
  setAwake(own, false);
  if (own.isMovable()) world.sleepers--;
  own.hasMass = false;
  own.inverseMass = 0;
  own.firmness = 0;
  own.calm = own.neighbours = own.sides = own.stamp = 0;
  own.isLoaded = own.isDropping = false;
  own.fallX = own.fallY = 0;
  own.work = 0;
  own.isRebuilt = true;
  world.changedIds.add(own.id);
}

/** Drops those of a rebuilt body's pairs that no longer collide, or are now the wrong way round. */
export function prune(own: Body): void {
  own.isRebuilt = false;
  for (let pair = firstPair(own); pair; ) {
    const next = nextPair(own, pair);
    if (!mayPair(pair.a, pair.b)) unpair(pair);
    pair = next;
  }
}

// Writes out what the kernel keeps from tick to tick, and takes it back. `records.ts` has the layout.
import { fit, mayPair } from "./broad-phase.ts";
import { clamp } from "./common.ts";
import { sideOf } from "./contact.ts";
import { type Floats, type Int, truncate } from "./machine.ts";
import { type Body, HALF_PLANE, KEPT, type Pair, type Piece } from "./model.ts";
import { pairOf } from "./pairs.ts";
import * as at from "./records.ts";
import { setAwake, suspect, world } from "./world.ts";

/** In order of entity, so that equal states are equal numbers. */
export function save(): void {
  world.saved.length = 0;
  for (let id = 1; id < world.limit; id++) {
    const body = world.bodies[id];
    if (body && body.isMovable()) saveBody(body);
    let index = 0;
    for (let link = world.joints[id]; link; link = link.nextOfJoint, index++) {
      if (link.load1 === 0 && link.load2 === 0) continue;
      push4(at.LINK, id, index, link.load1);
      world.saved.push(link.load2);
    }
  }
}

function push4(first: number, second: number, third: number, fourth: number): void {
  world.saved.push(first);
  world.saved.push(second);
  world.saved.push(third);
  world.saved.push(fourth);
}

function saveBody(body: Body): void {
  const flags = (body.isAwake ? 0 : at.ASLEEP) | (body.isLoaded ? at.LOADED : 0);
  if ((flags | body.calm | body.neighbours | body.sides) !== 0 || body.firmness > 0) {
    push4(at.BODY, body.id, flags, body.calm);
    push4(body.neighbours < 3 ? body.neighbours : 3, body.sides, body.isAwake ? 0 : body.stamp, body.firmness);
  }
  if (body.isDropping) {
    world.saved.push(at.DROP);
    world.saved.push(body.id);
  }
  for (let pair = body.pairs; pair; pair = pair.next) {
    if (!pair.has(KEPT)) continue;
    const isCells = pair.b.id === 0 && pair.pieceB.kind !== HALF_PLANE;
    const column = isCells
      ? cellAt(pair.pointX - world.gridLeft, pair.b.x - world.gridLeft, pair.pieceB.halfWidth)
      : pair.pieceB.index;
    push4(at.CONTACT, body.id, pair.b.id, sideOf(pair));
    push4(
      pair.flags & KEPT,
      pair.pieceA.index,
      column,
      isCells ? cellAt(pair.pointY - world.gridTop, pair.b.y - world.gridTop, pair.pieceB.halfHeight) : 0,
    );
    push4(pair.heldX, pair.heldY, pair.pointX, pair.pointY);
    push4(pair.impulse, pair.load1, pair.load2, pair.drag);
    world.saved.push(pair.preload1);
    world.saved.push(pair.preload2);
  }
}

/** The column or row of a wall's cell that is nearest to a coordinate, from the grid's origin. A one-way cell is only its top edge. */
function cellAt(coordinate: number, centre: number, half: number): number {
  const inset = 0.5 * world.cellSize;
  const inside = half === 0 ? centre + inset : clamp(coordinate, centre - half + inset, centre + half - inset);
  return Math.floor(inside / world.cellSize);
}

/** Takes the first numbers of `saved`, once every body has been given and fitted. What matches nothing is dropped. */
export function restore(length: Int): void {
  const records = world.saved.values;
  for (let i = 0; i < length; i += at.lengthOf(truncate(records[i]))) {
    const id = truncate(records[i + at.ENTITY]);
    if (id >= world.limit) continue;
    const body = world.bodies[id];
    if (records[i] === at.LINK) restoreLink(id, records, i);
    else if (!body || !body.isMovable()) continue;
    else if (records[i] === at.BODY) restoreBody(body, records, i);
    else if (records[i] === at.DROP) body.isDropping = true;
    else restorePair(body, records, i);
  }
}

function restoreLink(joint: Int, records: Floats, i: Int): void {
  let link = world.joints[joint];
  for (let index = 0; link && index < records[i + at.INDEX]; index++) link = link.nextOfJoint;
  if (!link) return;
  link.load1 = records[i + at.FORCE];
  link.load2 = records[i + at.FORCE + 1];
}

function restoreBody(body: Body, records: Floats, i: Int): void {
  const flags = truncate(records[i + at.BODY_FLAGS]);
  body.isLoaded = (flags & at.LOADED) !== 0;
  body.calm = truncate(records[i + at.CALM]);
  body.firmness = records[i + at.FIRMNESS];
  body.neighbours = truncate(records[i + at.NEIGHBOURS]);
  body.sides = truncate(records[i + at.SIDES]);
  body.stamp = truncate(records[i + at.STAMP]);
  setAwake(body, (flags & at.ASLEEP) === 0);
  suspect(body);
}

function restorePair(body: Body, records: Floats, i: Int): void {
  const piece = pieceOf(body, records[i + at.PIECE]);
  const otherId = truncate(records[i + at.OTHER]);
  if (!piece || otherId >= world.limit) return;
  const other = world.bodies[otherId];
  // A wall that it has bounced off may be far behind.
  const behind = Math.abs(records[i + at.POINT] - body.x) + Math.abs(records[i + at.POINT + 1] - body.y);
  if (otherId === 0 && !wallPairOf(piece, records, i)) {
    fit(body, 0, behind, false);
    fit(body, 0, 0, false);
  }
  let pair = otherId === 0 ? wallPairOf(piece, records, i) : null;
  if (other && mayPair(body, other)) {
    const otherPiece = pieceOf(other, records[i + at.OTHER_PIECE]);
    if (otherPiece) pair = pairOf(piece, otherPiece);
  }
  if (!pair) return;
  pair.flags = truncate(records[i + at.FLAGS]) & KEPT;
  pair.heldX = records[i + at.NORMAL];
  pair.heldY = records[i + at.NORMAL + 1];
  pair.pointX = records[i + at.POINT];
  pair.pointY = records[i + at.POINT + 1];
  pair.impulse = records[i + at.IMPULSE];
  pair.load1 = records[i + at.LOADS];
  pair.load2 = records[i + at.LOADS + 1];
  pair.drag = records[i + at.LOADS + 2];
  pair.preload1 = records[i + at.LOADS + 3];
  pair.preload2 = records[i + at.LOADS + 4];
}

function pieceOf(body: Body, index: number): Piece | null {
  let piece = body.pieces;
  while (piece && piece.index < index) piece = piece.next;
  return piece;
}

function wallPairOf(piece: Piece, records: Floats, i: Int): Pair | null {
  const column = records[i + at.OTHER_PIECE];
  const row = records[i + at.ROW];
  for (let pair = piece.body.pairs; pair && pair.b.id === 0; pair = pair.next) {
    const wall = pair.pieceB;
    if (pair.pieceA !== piece || (wall.kind === HALF_PLANE) !== records[i + at.SIDE] < at.GRID_SIDES) continue;
    if (wall.kind === HALF_PLANE) {
      if (wall.index === column) return pair;
    } else if (cellAt((column + 0.5) * world.cellSize, pair.b.x - world.gridLeft, wall.halfWidth) === column) {
      if (cellAt((row + 0.5) * world.cellSize, pair.b.y - world.gridTop, wall.halfHeight) === row) return pair;
    }
  }
  return null;
}

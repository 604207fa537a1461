// Gathers all that touches an impact at its time, as rows for the solver.
import { boxesMeet } from "./broad-phase.ts";
import { List } from "./common.ts";
import { CLUSTER, SLOP } from "./constants.ts";
import { frictionOf, isPassing, isSolid, restitutionOf, slopOf } from "./contact.ts";
import { isRigid } from "./islands.ts";
import { aim } from "./joints.ts";
import type { Int } from "./machine.ts";
import { gapAlong, measure } from "./manifold.ts";
import { ANGLE, type Body, CRUSHING, firstPair, type Link, nextPair, PASSING, type Pair, PIN } from "./model.ts";
import { addRow, clearRows, type Row, rowCount } from "./rows.ts";
import { wake } from "./sleep.ts";
import { world } from "./world.ts";

/** A blow runs through this many bodies that bounce, at most. */
const LONGEST_BLOW: Int = 1024;

/** The movable bodies of the impact. */
export let cluster: List<Body> = new List<Body>();
/** Whether that is all that touches it. */
export let isWhole: boolean = true;
let found: List<Pair> = new List<Pair>();
let visit: Int = 0;

export function resetCluster(): void {
  cluster = new List<Body>();
  found = new List<Pair>();
}

/** It spreads to `most` bodies through joints and through contacts that do not bounce, and further through the rest. */
export function gather(cause: Pair, time: number, most: Int): void {
  visit = ++world.visits;
  cluster.length = 0;
  isWhole = true;
  clearRows();
  measureAsHeld(cause, time);
  addPair(cause, time);
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    findTouching(body, time);
    for (let j = 0; j < found.length; j++) {
      const pair = found.items[j];
      const isFree = restitutionOf(pair) > 0 && pair.load1 + pair.load2 === 0;
      if (hasRoom(pair.otherThan(body), isFree ? LONGEST_BLOW : most)) addPair(pair, time);
    }
    for (let link = body.links; link; link = link.nextOf(body)) {
      if (link.visit === visit || !isRigid(link)) continue;
      if (hasRoom(link.otherThan(body), most)) addLink(link, time, most < CLUSTER);
    }
  }
}

function hasRoom(body: Body, most: Int): boolean {
  if (!body.isMovable() || body.visit === visit || cluster.length < most) return true;
  isWhole = false;
  return false;
}

/** What crushes a body goes on pressing from the same side, however deep it gets. */
function measureAsHeld(pair: Pair, time: number): void {
  measure(pair, time);
  if (!pair.has(CRUSHING)) return;
  pair.normalX = pair.heldX;
  pair.normalY = pair.heldY;
  pair.gap = pair.gap1 = gapAlong(pair, time, pair.heldX, pair.heldY);
  pair.x1 = -pair.heldX * pair.a.size;
  pair.y1 = -pair.heldY * pair.a.size;
  pair.count = 1;
  pair.isLedge = false;
}

/** What bounces must touch exactly. What does not may be a hair off, which ends a body's rocking. */
function nearnessOf(pair: Pair): number {
  return restitutionOf(pair) > 0 && pair.load1 + pair.load2 === 0 ? 4 * pair.tolerance : slopOf(pair);
}

/** Lists a body's new contacts, in order. */
function findTouching(body: Body, time: number): void {
  found.length = 0;
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    if (pair.visit === visit || pair.has(PASSING) || !boxesMeet(pair.pieceA, pair.pieceB)) continue;
    measureAsHeld(pair, time);
    if (pair.gap > nearnessOf(pair) || pair.isLedge || isPassing(pair) || !isSolid(pair, time)) continue;
    let at = found.length;
    found.push(pair);
    for (; at > 0 && pair.precedes(found.items[at - 1]); at--) found.items[at] = found.items[at - 1];
    found.items[at] = pair;
  }
}

function addBody(body: Body): void {
  if (!body.isMovable() || body.visit === visit) return;
  body.visit = visit;
  cluster.push(body);
  if (!body.isAwake) wake(body, false);
}

function addPair(pair: Pair, time: number): void {
  pair.visit = visit;
  addBody(pair.a);
  addBody(pair.b);
  const near = nearnessOf(pair);
  const isSecond = pair.count === 2 && pair.gap2 < pair.gap1;
  addPoint(pair, time, isSecond);
  const turns = pair.a.inverseInertia + pair.b.inverseInertia > 0 || pair.a.turn !== pair.b.turn;
  if (pair.count === 2 && turns && (isSecond ? pair.gap1 : pair.gap2) <= near) addPoint(pair, time, !isSecond);
}

function addPoint(pair: Pair, time: number, isSecond: boolean): void {
  const a = pair.a;
  const b = pair.b;
  const normalX = pair.normalX;
  const normalY = pair.normalY;
  const x = isSecond ? pair.x2 : pair.x1;
  const y = isSecond ? pair.y2 : pair.y1;
  const armX = x + a.x - b.x + (a.moveX - b.moveX) * time;
  const armY = y + a.y - b.y + (a.moveY - b.moveY) * time;
  const row = addRow(a, b, normalX, normalY, x * normalY - y * normalX, armX * normalY - armY * normalX);
  row.pair = pair;
  row.gap = isSecond ? pair.gap2 : pair.gap1;
  row.pointX = x;
  row.pointY = y;
  if (frictionOf(pair) === 0) return;
  const across = addRow(a, b, -normalY, normalX, x * normalX + y * normalY, armX * normalX + armY * normalY);
  across.normal = row;
  across.friction = frictionOf(pair);
  across.allowance = -(a.surfaceSpeed + b.surfaceSpeed);
}

/** A pin is two rows, and anything else one for each of its limits. In a heap, only those that have been reached. */
function addLink(link: Link, time: number, inHeap: boolean): void {
  link.visit = visit;
  aim(link, time, time);
  const count = rowCount;
  const isLimit = link.lower < link.upper;
  for (let side = 1; side >= (isLimit || link.kind === PIN ? -1 : 1); side -= 2) {
    if (isLimit && roomTo(link, side) > (inHeap ? slackOf(link) : 1e30)) continue;
    const row = addRow(link.a, link.b, 0, 0, 0, 0);
    row.link = link;
    row.side = side;
    row.pulls = !isLimit;
    row.gap = aimRow(row, link);
  }
  if (rowCount === count) return;
  addBody(link.a);
  addBody(link.b);
}

/** A limit that is this near has been reached. */
export function slackOf(link: Link): number {
  return link.kind === ANGLE ? SLOP : SLOP * (link.a.size + link.b.size);
}

/** Points a row as its link has been aimed. Returns its gap. */
export function aimRow(row: Row, link: Link): number {
  const side: number = row.side;
  const turn: number = link.kind === ANGLE ? side : 0;
  row.x = link.kind === PIN ? 0.5 + 0.5 * side : side * link.wayX;
  row.y = link.kind === PIN ? 0.5 - 0.5 * side : side * link.wayY;
  row.leverA = link.armAX * row.y - link.armAY * row.x + turn;
  row.leverB = (link.armBX + link.offsetX) * row.y - (link.armBY + link.offsetY) * row.x + turn;
  if (link.kind === PIN) return link.offsetX * row.x + link.offsetY * row.y;
  return roomTo(link, side);
}

/** How far a link is inside its lower limit, for a side of 1, or its upper. */
function roomTo(link: Link, side: number): number {
  return side * (link.value - (side > 0 ? link.lower : link.upper));
}

// The sub-steps: Catto's soft step, in the order of a leapfrog. A tick is a half kick, and then for each sub-step a
// drift and a kick, the last of them a half again. So a body under a steady force follows its exact parabola.
//
//   colour      puts constraints that share no body in bundles of four
//   prepare     copies each into its lane, and warm starts it with its kept load
//   kick        adds gravity, and again all that the constraints added in the last kick, which is their warm start
//   solve       corrects each constraint once, as a spring
//   integrate   moves the bodies
//   relax       corrects each once more, rigidly, to take out the speed that undoing overlaps has added
//   store       copies the moves, the velocities and the loads back
import { keepsToBoxes } from "./broad-phase.ts";
import {
  BUCKETS,
  colourFor,
  emptyBundle,
  increase,
  KEPT_PUSH,
  KIND,
  KINDS,
  MOVED,
  ONE_POINT,
  OVERFLOW,
  PINS,
  PULL,
  ROWS,
  SIZE,
  SLOT,
  setStillSlot,
  stillSlot,
  TWO_POINTS,
  UNPUSHED,
  VELOCITY,
  WITH_ANGLE,
} from "./bundle.ts";
import { List } from "./common.ts";
import { BATCH } from "./constants.ts";
import {
  addKeptLoads,
  ONE_POINT_SIZE,
  prepareContact,
  solveContacts,
  storeContact,
  TWO_POINTS_SIZE,
  warmStartContacts,
} from "./contact-lanes.ts";
import { budgetOf, slowDown } from "./energy.ts";
import { islandCount, islands } from "./islands.ts";
import { add, allocateLanes, get, getAddress, mul, put, putAddress, read, splat, sub, write } from "./lanes.ts";
import { aimLinks, linksSize, prepareLink, solveLinks, storeLink } from "./link-lanes.ts";
import { type Int, type Ints, ints, lowestBit } from "./machine.ts";
import { ANGLE, type Body, type Island, type Link, PIN } from "./model.ts";
import { world } from "./world.ts";

let batch: List<Island> = new List<Island>();
/** By bucket: how many it has, and then its next free lane. */
let buckets: Ints = ints(BUCKETS);
/** A bit for each colour that the batch has. */
let colours: Int = 0;
/** The bytes that the lanes have. The bodies' slots come first, then the bundles of joints, and those of contacts. */
let room: Int = 0;
let slotsEnd: Int = 0;
let linksStart: Int = 0;
let linksEnd: Int = 0;
let contactsEnd: Int = 0;

export function resetSolver(): void {
  batch = new List<Island>();
  buckets = ints(BUCKETS);
  room = colours = 0;
}

/** Solves the islands in batches that have one number of sub-steps. No lane depends on the others in its bundle. */
export function solveIslands(): void {
  for (let steps = 0, next = 1; next > 0; steps = next) {
    let constraints = 0;
    next = 0;
    for (let i = 0; i < islandCount; i++) {
      const island = islands.items[i];
      if (island.steps > steps && (next === 0 || island.steps < next)) next = island.steps;
      if (island.steps !== steps || steps === 0) continue;
      batch.push(island);
      constraints += island.constraints;
      if (constraints < BATCH) continue;
      solveBatch(steps);
      constraints = 0;
    }
    if (batch.length > 0) solveBatch(steps);
  }
}

function solveBatch(steps: Int): void {
  layOut();
  prepare(steps);
  solve(steps, 0.5, 1, 1);
  for (let step = 1; step < steps; step++) {
    integrate(steps);
    if ((step & 1) === 0) solveAllContacts(steps, 0, 0);
    kick(1, step === 1);
    solve(steps, 1, 1, 1);
  }
  integrate(steps);
  kick(0.5, false);
  solve(steps, 0.5, 0, 0.5);
  store(steps);
  batch.length = 0;
}

// @inline
function bucketOf(link: Link, angles: Int): Int {
  const a = link.a;
  const b = link.b;
  const colour = colourFor(
    (a.isMovable() ? a.linkColours : 0) | (b.isMovable() ? b.linkColours : 0),
    a.isMovable() && b.isMovable(),
  );
  a.linkColours |= 1 << colour;
  b.linkColours |= 1 << colour;
  return KINDS * colour + (link.kind === PIN ? PINS : ROWS) + angles * WITH_ANGLE;
}

// @inline
function sizeOf(kind: Int): Int {
  return kind === ONE_POINT ? ONE_POINT_SIZE : kind === TWO_POINTS ? TWO_POINTS_SIZE : linksSize(kind);
}

/** Colours the links, and makes room for the slots and the bundles. */
function layOut(): void {
  for (let rest = colours; rest !== 0; rest &= rest - 1) {
    for (let kind = 0; kind < KINDS; kind++) buckets[KINDS * lowestBit(rest) + kind] = 0;
  }
  let slots = 2;
  colours = 0;
  for (let i = 0; i < batch.length; i++) {
    const island = batch.items[i];
    slots += island.size + (world.driven < island.constraints ? world.driven : island.constraints);
    let angles = 0;
    for (let link = island.links; link; link = link.nextInIsland) {
      if (link.kind !== ANGLE) link.lane = enrol(bucketOf(link, angles));
      angles = link.kind === ANGLE ? angles + 1 : 0;
    }
    for (let body = island.bodies; body; body = body.nextInIsland) {
      for (let soft = body.firstSoft; soft < body.endSoft; soft++) enrol(world.lanes.items[soft]);
    }
  }
  for (let bucket = KINDS * OVERFLOW; bucket < BUCKETS; bucket++) buckets[bucket] *= 4;
  let bytes = slots * SLOT;
  for (let rest = colours; rest !== 0; rest &= rest - 1) {
    for (let kind = 0; kind < KINDS; kind++)
      bytes += ((buckets[KINDS * lowestBit(rest) + kind] + 3) >> 2) * sizeOf(kind);
  }
  if (bytes > room) {
    room = bytes + (bytes >> 1);
    setStillSlot(allocateLanes(room));
  }
  for (let at = stillSlot; at < stillSlot + 2 * SLOT; at += 16) write(at, splat(0));
  slotsEnd = stillSlot + 2 * SLOT;
  linksStart = stillSlot + slots * SLOT;
  linksEnd = placeBundles(linksStart, PINS, KINDS);
  contactsEnd = placeBundles(linksEnd, ONE_POINT, PINS);
}

// @inline
function enrol(bucket: Int): Int {
  buckets[bucket]++;
  colours |= 1 << (bucket >> 3);
  return bucket;
}

/** For a range of kinds. */
function placeBundles(at: Int, firstKind: Int, endKind: Int): Int {
  for (let rest = colours; rest !== 0; rest &= rest - 1) {
    const colour = lowestBit(rest);
    for (let kind = firstKind; kind < endKind; kind++) {
      let count = buckets[KINDS * colour + kind];
      buckets[KINDS * colour + kind] = at;
      for (const size = sizeOf(kind); count > 0; count -= 4, at += size) {
        if (count < 4 || colour === OVERFLOW) emptyBundle(at, size);
        putAddress(at + KIND, kind);
        putAddress(at + SIZE, size);
      }
    }
  }
  return at;
}

// @inline
function takeLane(bucket: Int): Int {
  const lane = buckets[bucket];
  const isLast = (lane & 12) === 12 || bucket >= KINDS * OVERFLOW;
  buckets[bucket] = isLast ? (lane & ~12) + getAddress((lane & ~12) + SIZE) : lane + 4;
  return lane;
}

function prepare(steps: number): void {
  const visit = ++world.visits;
  for (let i = 0; i < batch.length; i++) {
    const island = batch.items[i];
    for (let body = island.bodies; body; body = body.nextInIsland) takeSlot(body, steps, visit);
    let first = island.links;
    for (let link = island.links; link; link = link.nextInIsland) {
      if (link.kind === ANGLE) continue;
      if (link.a.isDriven()) takeSlot(link.a, steps, visit);
      if (link.b.isDriven()) takeSlot(link.b, steps, visit);
      prepareLink(first as Link, link, takeLane(link.lane), island.heaviest, steps);
      first = link.nextInIsland;
    }
    const scale = 1 / (island.heaviest * steps);
    for (let body = island.bodies; body; body = body.nextInIsland) {
      for (let soft = body.firstSoft; soft < body.endSoft; soft++) {
        const pair = world.soft.items[soft];
        if (pair.b.isDriven()) takeSlot(pair.b, steps, visit);
        const lane = takeLane(world.lanes.items[soft]);
        world.lanes.items[soft] = lane;
        prepareContact(pair, lane, island, scale);
      }
    }
  }
  for (let at = linksEnd; at < contactsEnd; at += getAddress(at + SIZE)) {
    warmStartContacts(at, getAddress(at + KIND) === TWO_POINTS);
  }
  for (let slot = stillSlot + 2 * SLOT; slot < slotsEnd; slot += SLOT) {
    write(slot + KEPT_PUSH, sub(read(slot + VELOCITY), read(slot + UNPUSHED)));
  }
  aimAllLinks(0.5, 0);
}

/** Gives it the first half kick's gravity. */
function takeSlot(body: Body, steps: number, visit: Int): void {
  if (body.visit === visit) return;
  const slot = slotsEnd;
  slotsEnd += SLOT;
  body.visit = visit;
  body.slot = slot;
  const pullX = body.gravityX / steps;
  const pullY = body.gravityY / steps;
  write(slot + MOVED, splat(0));
  write(slot + PULL, splat(0));
  put(slot + PULL, pullX);
  put(slot + PULL + 4, pullY);
  for (let at = slot + VELOCITY; at <= slot + UNPUSHED; at += UNPUSHED - VELOCITY) {
    put(at, body.velocityX + 0.5 * pullX);
    put(at + 4, body.velocityY + 0.5 * pullY);
    put(at + 8, body.spin);
    put(at + 12, 0);
  }
}

function integrate(steps: number): void {
  const step = splat(1 / steps);
  for (let slot = stillSlot + 2 * SLOT; slot < slotsEnd; slot += SLOT) {
    increase(slot + MOVED, mul(read(slot + VELOCITY), step));
  }
}

/** For a share of a sub-step. The second kick makes up for the first, which was a half. */
function kick(share: number, isSecond: boolean): void {
  const shares = splat(share);
  const missing = splat(isSecond ? 1 : 0);
  for (let slot = stillSlot + 2 * SLOT; slot < slotsEnd; slot += SLOT) {
    const velocity = read(slot + VELOCITY);
    const pushed = add(sub(velocity, read(slot + UNPUSHED)), mul(read(slot + KEPT_PUSH), missing));
    const unpushed = add(velocity, mul(read(slot + PULL), shares));
    write(slot + UNPUSHED, unpushed);
    write(slot + VELOCITY, add(unpushed, mul(pushed, shares)));
  }
  for (let at = linksEnd; isSecond && at < contactsEnd; at += getAddress(at + SIZE)) {
    addKeptLoads(at, getAddress(at + KIND) === TWO_POINTS);
  }
  aimAllLinks(share, share);
}

function aimAllLinks(share: number, repeated: number): void {
  for (let at = linksStart; at < linksEnd; at += getAddress(at + SIZE)) {
    aimLinks(at, splat(share), splat(repeated));
  }
}

function solve(steps: number, share: number, softness: number, repeated: number): void {
  for (let at = linksStart; at < linksEnd; at += getAddress(at + SIZE)) {
    solveLinks(at, splat(steps), splat(share), splat(softness));
  }
  solveAllContacts(steps, softness, repeated);
}

function solveAllContacts(steps: number, softness: number, repeated: number): void {
  const rate = splat(steps);
  const soft = splat(softness);
  const again = splat(repeated);
  for (let at = linksEnd, end = contactsEnd; at < end; ) {
    const hasTwo = getAddress(at + KIND) === TWO_POINTS;
    solveContacts(at, hasTwo, rate, soft, again);
    at += hasTwo ? TWO_POINTS_SIZE : ONE_POINT_SIZE;
  }
}

/** Of the island that is being stored. */
let lostX: number = 0;
let lostY: number = 0;
let pushedMass: number = 0;

function store(steps: number): void {
  for (let i = 0; i < batch.length; i++) {
    const island = batch.items[i];
    const energy: number = island.isWatched ? budgetOf(island) : -1;
    lostX = lostY = pushedMass = 0;
    for (let link = island.links; link; link = link.nextInIsland) storeLink(link, island.heaviest, steps);
    for (let body = island.bodies; body; body = body.nextInIsland) {
      // Its pairs as b are of lower bodies, and have been stored already.
      for (let soft = body.firstSoft; soft < body.endSoft; soft++) {
        storeContact(world.soft.items[soft], world.lanes.items[soft], island);
      }
      body.firmness = island.firmness;
      if (body.isPushed) storeBody(body, island.isBorne);
    }
    // With nothing to take it, momentum that rounding has lost is given back.
    for (let body = island.bodies; body && !island.isBorne; body = body.nextInIsland) {
      if (!body.isPushed) continue;
      body.velocityX += lostX / pushedMass;
      body.velocityY += lostY / pushedMass;
    }
    if (energy >= 0) slowDown(energy, 0, !island.isBorne, false);
  }
}

/** One that nothing pushed keeps its own path, in 64 bits. */
// @inline
function storeBody(body: Body, isBorne: boolean): void {
  const slot = body.slot;
  const speeds = get(slot + VELOCITY) + get(slot + VELOCITY + 4) + get(slot + VELOCITY + 8);
  // Values at the ends of their ranges can overflow the lanes.
  if (!(Math.abs(speeds) < 1e30)) {
    write(slot + MOVED, splat(0));
    write(slot + VELOCITY, splat(0));
  }
  body.isBorne = isBorne;
  if (!isBorne) {
    lostX += body.mass * (body.velocityX + body.gravityX - get(slot + VELOCITY));
    lostY += body.mass * (body.velocityY + body.gravityY - get(slot + VELOCITY + 4));
    pushedMass += body.mass;
  }
  body.hasStrayed = !keepsToBoxes(body, get(slot + MOVED), get(slot + MOVED + 4), get(slot + MOVED + 8));
  body.moveX = get(slot + MOVED);
  body.moveY = get(slot + MOVED + 4);
  body.velocityX = get(slot + VELOCITY);
  body.velocityY = get(slot + VELOCITY + 4);
  if (body.inverseInertia === 0) return;
  body.turn = get(slot + MOVED + 8);
  body.spin = get(slot + VELOCITY + 8);
}

// Solves one impact. First come the bounces, by the generalised reflections of Smith and others: all the contacts that
// are closing bounce together, so a symmetric blow has a symmetric result. That may set others closing, and they bounce
// next, so a blow runs down a row and only the last ball leaves. Then whatever still closes is stopped, both in the
// rest of the bodies' paths and in the velocities that they end the tick with.
//
// Under gravity a body follows the chord of its parabola, and bounces with the velocity that it has on the parabola at
// that time. The two errors cancel, and its energy is kept exactly.
import { aimRow, cluster, gather, isWhole, slackOf } from "./cluster.ts";
import { clamp } from "./common.ts";
import { CLUSTER, EASING, HEAP_CLUSTER, IMPACT_WORK } from "./constants.ts";
import { depthAllowed, hold, isBuried, open, restingSpeed, restitutionOf, slopOf } from "./contact.ts";
import { endEnergy, liftEnergy, limitEnergy } from "./energy.ts";
import { aim } from "./joints.ts";
import { greater, type Int, lesser, truncate } from "./machine.ts";
import { type Body, CRUSHING, LASTING, LENIENT, type Link, PASSING, type Pair, SOFT, STRUCK } from "./model.ts";
import { borneShareOf } from "./motion.ts";
import { effort, MOST_EFFORT, type Row, rowCount, rows, solveRows } from "./rows.ts";
import { passShove } from "./shove.ts";
import { curveOf } from "./time-of-impact.ts";
import { bend } from "./world.ts";

/** In a heap the sub-steps soon make up for what an impact leaves unsolved. */
const SWEEPS: Int = 200;
const HEAP_SWEEPS: Int = 8;
/** As a share of the slop. */
const HEAP_PRECISION: number = 0.02;
/** What an impact in a heap counts as, unless it is blocked. A body that halts in a moving heap jams all the rest. */
const HEAP_WORK: Int = 8;
/** A cluster gets a round of bounces for each row, and as many more as take this many looks at one. */
const ROUND_WORK: Int = 4096;

/** A body that has used up its work may still get out of the way of what is driven, this often. */
const REPRIEVES: Int = 32;

/** How often the joints of an impact may be aimed again. */
const AIMS: Int = 4;
/** An overlap or a joint's gap is undone in no less than this share of a tick, or late impacts would fling each other. */
const SOONEST: number = 0.125;

// Which velocity is being solved for.
const NOW: Int = 0;
const PATH: Int = 1;
const END: Int = 2;

let time: number = 0;
/** The time in which overlaps are undone. */
let mending: number = 1;
let sweeps: Int = 0;
let precision: number = 0;
/** Whether joints take part. */
let hasLinks: boolean = false;
/** Of the cause's paths, if it has been a cause before in this tick. */
let curve: number = 0;

/** Leaves the bodies whose paths it has changed in `cluster`. */
export function strike(cause: Pair, when: number): void {
  time = when;
  mending = greater(1 - time, SOONEST);
  open(cause);
  const inHeap =
    cause.has(LENIENT) || (restitutionOf(cause) === 0 && (isInLargeIsland(cause.a) || isInLargeIsland(cause.b)));
  if (cause.b.isDriven()) reprieve(cause.a);
  gather(cause, time, inHeap ? HEAP_CLUSTER : CLUSTER);
  let isDriven = false;
  hasLinks = false;
  for (let i = 0; i < rowCount; i++) {
    isDriven = isDriven || mayCrush(rows.items[i]);
    hasLinks = hasLinks || rows.items[i].link !== null;
  }
  sweeps = !isWhole && !isDriven && !hasLinks ? HEAP_SWEEPS : SWEEPS;
  precision = inHeap && !isWhole ? HEAP_PRECISION * slopOf(cause) : 0;
  if (precision > 0) passShove();
  else for (let i = 0; i < cluster.length; i++) cluster.items[i].give = 0;
  let heaviest: number = 0;
  let lightest = cause.a.mass;
  for (let i = 0; i < cluster.length; i++) {
    heaviest = greater(heaviest, cluster.items[i].mass);
    lightest = lesser(lightest, cluster.items[i].mass);
  }
  // A light body between heavy ones slows the solve, by the root of their ratio.
  sweeps = truncate(sweeps * clamp(0.1 * Math.sqrt(heaviest / lightest), 1, 50));
  curve = cause.has(STRUCK) ? curveOf(cause, time) : 0;
  for (let i = 0; i < cluster.length; i++) interrupt(cluster.items[i]);
  const energy = endEnergy(time);
  const lift = liftEnergy();
  for (let i = 0; i < cluster.length; i++) resumeFall(cluster.items[i]);
  // Solid things come first: joints that would force a body through one give way.
  if (hasLinks) hasLinks = tryPaths(null, null);
  bounce();
  stopPaths(cause);
  stopEnds();
  // What has bounced had the speed of its fall into the overlap, and must pay for the way out.
  limitEnergy(cause.a.hasBounced ? energy : energy + lift, time);
  cause.flags |= STRUCK | LASTING;
  const work = precision > 0 && !isBlocked(cause) ? HEAP_WORK : 1 + (effort >> 4);
  cause.a.work += work;
  if (cause.b.isMovable()) cause.b.work += work;
  for (let i = 0; i < cluster.length; i++) {
    // Its new path is drawn back to the start of the tick, so that no body needs a clock of its own.
    const body = cluster.items[i];
    body.x -= body.moveX * time;
    body.y -= body.moveY * time;
    body.angle -= body.turn * time;
  }
}

function reprieve(body: Body): void {
  if (body.work > IMPACT_WORK && body.reprieves++ < REPRIEVES) body.work = IMPACT_WORK;
}

function isInLargeIsland(body: Body): boolean {
  const island = body.island;
  return body.isAwake && island !== null && island.steps > 0 && island.size > HEAP_CLUSTER;
}

/** Whether it is against a wall, or among bodies that have been halted. */
function isBlocked(cause: Pair): boolean {
  for (let i = 0; i < cluster.length; i++) if (cluster.items[i].work > IMPACT_WORK) return true;
  return !cause.b.isMovable() && !cause.b.isAwake;
}

function interrupt(body: Body): void {
  body.x += body.moveX * time;
  body.y += body.moveY * time;
  if (time > 0 && !body.walker) bend(body, time, body.x, body.y);
  body.angle += body.turn * time;
}

/** The sub-steps may have held it up for the whole tick. From here on, only what it still touches may. */
function resumeFall(body: Body): void {
  if (!body.isBorne || !isWhole || body.links) return;
  body.isBorne = false;
  body.fallX = body.gravityX;
  body.fallY = body.gravityY;
  const left = (1 - time) * borneShareOf(body);
  body.velocityX += body.gravityX * left;
  body.velocityY += body.gravityY * left;
  body.moveX += 0.5 * body.gravityX * left;
  body.moveY += 0.5 * body.gravityY * left;
}

function loadSpeed(body: Body, which: Int): void {
  const left: number = which === NOW ? 1 - time : 0;
  const isHalted = body.work > IMPACT_WORK;
  body.speedX = which !== PATH ? body.velocityX - body.fallX * left : isHalted ? 0 : body.moveX;
  body.speedY = which !== PATH ? body.velocityY - body.fallY * left : isHalted ? 0 : body.moveY;
  body.speedTurn = which !== PATH ? body.spin : isHalted ? 0 : body.turn;
}

/** Takes up one of the velocities, with every row active that has not given way. */
function begin(which: Int): void {
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    loadSpeed(row.a, which);
    loadSpeed(row.b, which);
    row.weigh(which === PATH);
    row.push = 0;
    row.isFixed = false;
    row.isActive = pair ? !pair.has(PASSING) : !row.link || (hasLinks && (which === PATH || isTaut(row)));
    if (!row.normal) row.allowance = 0;
  }
}

function isTaut(row: Row): boolean {
  return row.pulls || row.gap <= slackOf(row.link as Link);
}

function bounce(): void {
  begin(NOW);
  let hasBounced = false;
  for (
    let left = rowCount + (ROUND_WORK >> (rowCount < 64 ? 4 : 10));
    left > 0 && 2 * effort < MOST_EFFORT && chooseBouncing();
    left--
  ) {
    hasBounced = true;
    solveRows(sweeps, precision);
    tell();
    // Poisson's law: each gives back a share of the impulse that stopped it, while the others hold.
    for (let i = 0; i < rowCount; i++) {
      const row = rows.items[i];
      const pair = row.pair;
      const push: number = pair && row.isActive ? row.push * restitutionOf(pair) : 0;
      row.push = 0;
      row.isFixed = pair !== null && restitutionOf(pair) > 0;
      row.apply(push);
      if (push > 0) row.a.hasBounced = row.b.hasBounced = true;
    }
    solveRows(sweeps, precision);
    tell();
  }
  for (let i = 0; hasBounced && i < cluster.length; i++) {
    const body = cluster.items[i];
    const changeX = body.speedX - (body.velocityX - body.fallX * (1 - time));
    const changeY = body.speedY - (body.velocityY - body.fallY * (1 - time));
    body.turn += body.speedTurn - body.spin;
    body.spin = body.speedTurn;
    body.moveX += changeX;
    body.moveY += changeY;
    body.velocityX += changeX;
    body.velocityY += changeY;
  }
}

/** Makes those active that bounce now, and those that never do. Returns whether there are any of the first. */
function chooseBouncing(): boolean {
  let isAny = false;
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    const normal = row.normal;
    row.push = 0;
    row.isFixed = false;
    if (normal) row.isActive = normal.isActive;
    else if (pair && restitutionOf(pair) > 0) {
      row.isActive = -row.opening() > restingSpeed(pair) && !pair.has(CRUSHING);
      isAny = isAny || row.isActive;
    } else if (pair) row.isActive = !pair.has(CRUSHING);
  }
  return isAny;
}

function mayCrush(row: Row): boolean {
  const pair = row.pair;
  return pair !== null && (pair.b.isDriven() || pair.has(CRUSHING));
}

/**
 * First it tries to undo overlaps too, then only to stop, with no friction. If they cannot
 * ride on what is driven either, it is let in.
 */
function stopPaths(cause: Pair): void {
  if (cause.a.work > IMPACT_WORK && mayCrush(rows.items[0])) letIn(rows.items[0]);
  if (!tryPaths(cause, null) && !tryPaths(null, null) && !ride(cause) && crush()) tryPaths(cause, null);
  takePaths();
  for (let round = 0; hasLinks && round < AIMS && followArcs() && solvePaths(); round++) takePaths();
}

/** A path is straight, and an anchor goes round. Aims the links as the tick will end. Returns whether any has opened. */
function followArcs(): boolean {
  let isAny = false;
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const link = row.link;
    if (!link) continue;
    aim(link, link.a.isMovable() ? 1 - time : 1, link.b.isMovable() ? 1 - time : 1);
    const error = aimRow(row, link) - (row.pulls ? row.gap : lesser(row.gap, 0)) * (1 - (1 - time) / mending);
    row.weigh(true);
    row.push = 0;
    row.allowance = error / (1 - time) - row.opening();
    if ((row.pulls ? Math.abs(error) : -error) > 4 * slackOf(link)) isAny = true;
  }
  return isAny;
}

function takePaths(): void {
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    body.moveX = body.speedX;
    body.moveY = body.speedY;
    body.turn = body.speedTurn;
  }
}

/** Bodies that are wedged in one driven body may have only one way to go, which is with it. A solve is slow to find that. */
function ride(cause: Pair): boolean {
  let carrier: Body | null = null;
  for (let i = rowCount - 1; i >= 0; i--) if (rows.items[i].b.isDriven()) carrier = rows.items[i].b;
  if (!carrier || cause.a.reprieves >= REPRIEVES) return false;
  for (let i = 0; i < cluster.length; i++) reprieve(cluster.items[i]);
  return tryPaths(cause, carrier) || tryPaths(null, carrier);
}

/** Returns whether it found paths that suit every contact. It starts from the bodies' own, or else from a carrier's. */
function tryPaths(cause: Pair | null, carrier: Body | null): boolean {
  begin(PATH);
  for (let i = 0; carrier && i < cluster.length; i++) {
    const body = cluster.items[i];
    if (body.work > IMPACT_WORK) continue;
    body.speedX = carrier.moveX - carrier.turn * (body.y - carrier.y - carrier.moveY * time);
    body.speedY = carrier.moveY + carrier.turn * (body.x - carrier.x - carrier.moveX * time);
    if (body.inverseInertia > 0) body.speedTurn = carrier.turn;
  }
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    if (row.normal) row.isActive = cause !== null;
    else if (row.gap > 0 && !row.pulls) row.allowance = row.gap / (1 - time);
    else if (!pair) continue;
    else if (pair.has(CRUSHING)) row.allowance = greater(row.gap, -EASING * pair.size);
    else if (!cause || isBuried(pair)) continue;
    else if (pair === cause) row.allowance = -partingSpeed(pair, -row.gap);
    else if (!cause.has(LENIENT) && !pair.has(SOFT)) row.allowance = row.gap / mending;
    else row.allowance = lesser(row.gap + depthAllowed(pair), 0) / mending;
  }
  return solvePaths();
}

function solvePaths(): boolean {
  if (!solveRows(sweeps, precision)) return false;
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    if (pair && row.isActive && !((row.opening() + row.allowance) * (1 - time) > -0.05 * slopOf(pair))) return false;
  }
  return true;
}

/** What undoes an overlap by the end of the tick. If it has come back, the paths curve, and it must be sooner. */
function partingSpeed(pair: Pair, depth: number): number {
  const excess = pair.b.isMovable() && pair.has(LENIENT) ? greater(depth - 0.5 * depthAllowed(pair), 0) : depth;
  // A point has next to no depth, so it also goes by how often it has come back.
  const rim = Math.abs(pair.a.spin) * pair.a.reach + Math.abs(pair.b.spin) * pair.b.reach;
  const least: number = pair.hasHair ? lesser((curve * pair.a.work) / IMPACT_WORK, rim) / 8 : 0;
  return greater(excess / mending, greater(Math.sqrt(depth * curve), least));
}

/** Lets in whatever is driven and could not be satisfied. Returns whether there was any. */
function crush(): boolean {
  let isAny = false;
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    if (!pair || !mayCrush(row) || (row.push === 0 && row.opening() + row.allowance >= 0)) continue;
    letIn(row);
    isAny = true;
  }
  for (let i = 0; isAny && i < rowCount; i++) {
    const pair = rows.items[i].pair;
    if (pair) pair.unload();
  }
  return isAny;
}

function letIn(row: Row): void {
  const pair = row.pair as Pair;
  open(pair);
  hold(pair, 0, 0, row.pointX, row.pointY);
  pair.flags |= CRUSHING | PASSING;
}

function stopEnds(): void {
  // Each row's gap becomes what it will be at the end of the tick.
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    loadSpeed(row.a, PATH);
    loadSpeed(row.b, PATH);
    row.gap = (row.link ? row.allowance * (1 - time) : row.gap) + row.opening() * (1 - time);
  }
  begin(END);
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    if (pair && row.gap > slopOf(pair) && !pair.has(STRUCK)) row.isActive = false;
  }
  solveRows(sweeps, precision);
  tell();
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    body.velocityX = body.speedX;
    body.velocityY = body.speedY;
    body.spin = body.speedTurn;
  }
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    if (!row.pair || row.push === 0) continue;
    land(row.a, row.b, row.x, row.y);
    land(row.b, row.a, -row.x, -row.y);
  }
}

/** A body that has come to rest on one that does not fall no longer falls that way. */
function land(body: Body, on: Body, x: number, y: number): void {
  const into = lesser(body.fallX * x + body.fallY * y, 0);
  if (on.fallX * x + on.fallY * y < 0) return;
  body.fallX -= into * x;
  body.fallY -= into * y;
}

/** Adds the impulses to what is told of the contacts and joints. */
function tell(): void {
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    const pair = row.pair;
    const link = row.link;
    if (link) {
      link.impulseX += row.push * row.x;
      link.impulseY += row.push * row.y;
    } else if (pair && row.push > 0) {
      open(pair);
      pair.flags |= LASTING;
      hold(pair, row.push, 0, row.pointX, row.pointY);
    }
  }
}

// Undoes overlaps that no load explains, as of a body that was spawned in another. It nudges the move and leaves the
// velocity alone, so nothing is thrown.
import { HUGE, lengthOf } from "./common.ts";
import { EASING } from "./constants.ts";
import { isBuried } from "./contact.ts";
import { findExit, greater, lesser } from "./machine.ts";
import { gapAlong } from "./manifold.ts";
import { type Body, CRUSHING, HALF_PLANE, MEASURED, PASSING, type Pair } from "./model.ts";

/** The way out for the body that is escaping. */
let exitX: number = 0;
let exitY: number = 0;

export function setExit(x: number, y: number): void {
  exitX = x;
  exitY = y;
}

/** Parts a measured pair. The sub-steps then take it as just touching, so that it goes no deeper. */
export function ease(pair: Pair): void {
  const a = pair.a;
  const b = pair.b;
  const undone = (a.nudgeX - b.nudgeX) * pair.normalX + (a.nudgeY - b.nudgeY) * pair.normalY;
  const push = (pair.gap < -4 * pair.tolerance ? greater(-pair.gap - undone, 0) : 0) / (a.inverseMass + b.inverseMass);
  let wayX = pair.normalX;
  let wayY = pair.normalY;
  const walker = a.walker;
  const upness: number = walker ? wayX * walker.upX + wayY * walker.upY : 0;
  if (walker && !b.isMovable() && upness >= walker.walkable) {
    // A character does not slide down the slope that it stands on.
    wayX = walker.upX / upness;
    wayY = walker.upY / upness;
  }
  a.nudgeX += push * a.inverseMass * wayX;
  a.nudgeY += push * a.inverseMass * wayY;
  b.nudgeX -= push * b.inverseMass * wayX;
  b.nudgeY -= push * b.inverseMass * wayY;
  pair.gap1 -= pair.gap;
  pair.gap2 -= pair.gap;
}

/** Adds its nudge to its move, as far as a tick allows. */
export function nudge(body: Body): void {
  const length = lengthOf(body.nudgeX, body.nudgeY);
  const share: number = body.size > 0 ? lesser((EASING * body.size) / length, 1) : 1;
  body.moveX += share * body.nudgeX;
  body.moveY += share * body.nudgeY;
  body.nudgeX = body.nudgeY = 0;
}

/**
 * For a body that is buried in a wall of several parts, where each part's nearest way out may lead into the next. It
 * is held still, and given one way out of them all. Returns whether it is.
 */
export function unbury(body: Body): boolean {
  exitX = exitY = HUGE;
  findExit(body.x, body.y, body.size);
  if (exitX < HUGE) setExit(exitX - body.x, exitY - body.y);
  else if (isCaught(body)) chooseWay(body);
  else return false;
  for (let pair = body.pairs; pair; pair = pair.next) if (isInWall(pair)) pair.flags |= PASSING;
  body.nudgeX = exitX;
  body.nudgeY = exitY;
  body.velocityX = body.velocityY = body.spin = body.gravityX = body.gravityY = 0;
  const walker = body.walker;
  if (walker) walker.ownX = walker.ownY = 0;
  return true;
}

/** One that moves may have pressed the body into its floor, which must then hold. */
function isInWall(pair: Pair): boolean {
  if (!pair.has(MEASURED) || pair.has(PASSING | CRUSHING) || pair.pieceB.kind === HALF_PLANE) return false;
  return !pair.b.isMovable() && !pair.b.isAwake && isBuried(pair);
}

function isCaught(body: Body): boolean {
  for (let pair = body.pairs; pair; pair = pair.next) {
    for (let other = pair.next; other && isInWall(pair); other = other.next) {
      if (isInWall(other) && pair.normalX * other.normalX + pair.normalY * other.normalY < -0.5) return true;
    }
  }
  return false;
}

/** The shortest of up, right, down and left. Up is favoured, as the way along a floor leads on into more of it. */
function chooseWay(body: Body): void {
  let least = HUGE;
  let x: number = 0;
  let y: number = -1;
  for (let way = 0; way < 4; way++) {
    let depth: number = 0;
    for (let pair = body.pairs; pair; pair = pair.next) {
      if (isInWall(pair)) depth = greater(depth, -gapAlong(pair, 0, x, y));
    }
    const cost = way === 0 ? 0.25 * depth : depth;
    if (cost < least) setExit(x * depth, y * depth);
    least = lesser(least, cost);
    const turned = 0 - y;
    y = x;
    x = turned;
  }
}

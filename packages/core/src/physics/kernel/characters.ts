// Characters before the other stages and after them. Between the two they are locked bodies with no friction.
import { fit } from "./broad-phase.ts";
import { lengthOf } from "./common.ts";
import { holdDeepest, open, slopOf } from "./contact.ts";
import { greater, lesser } from "./machine.ts";
import { type Body, CRUSHING, firstPair, GROUND, nextPair, PASSING, type Walker } from "./model.ts";
import { throwFreely } from "./motion.ts";
import { body, rangeOf, survey, takeUp, upwards, walker } from "./mover.ts";
import { shoveX, shoveY, snapDown, walk } from "./walk.ts";
import { world } from "./world.ts";

export function walkAll(): void {
  const walkers = world.walkers;
  for (let i = 0; i < walkers.length; i++) {
    if (walkers.length > 1 && rangeOf(walkers.items[i]) > 0) fit(walkers.items[i], 0, rangeOf(walkers.items[i]), false);
  }
  for (let i = 0; i < walkers.length; i++) {
    takeUp(walkers.items[i], 0);
    begin();
    const bends = world.bends.length;
    walker.isThrown = !walk();
    if (walker.isThrown) world.bends.length = bends;
    walker.toX = body.x;
    walker.toY = body.y;
    walker.shoveX = shoveX;
    walker.shoveY = shoveY;
    // Back to where it began, so that the others find it there whoever walks first.
    body.x = walker.fromX;
    body.y = walker.fromY;
  }
  for (let i = 0; i < walkers.length; i++) handOver(walkers.items[i]);
}

function begin(): void {
  const weight = lengthOf(world.gravityX, world.gravityY) * (body.gravityScale < 0 ? 1 : -1);
  walker.upX = weight === 0 ? 0 : world.gravityX / weight;
  walker.upY = weight === 0 ? 0 : world.gravityY / weight;
  walker.ownX = body.velocityX;
  walker.ownY = body.velocityY;
  walker.fromX = body.x;
  walker.fromY = body.y;
  walker.carryX = walker.carryY = 0;
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) if (pair.flags !== 0) open(pair);
  walker.stands = false;
}

/** Gives it the velocity and the weight that the later stages are to see. */
function handOver(character: Body): void {
  const own = character.walker as Walker;
  const ground = own.ground;
  if (own.isThrown) {
    own.stands = false;
    own.ownX = character.velocityX;
    own.ownY = character.velocityY;
  } else {
    character.x = own.toX;
    character.y = own.toY;
    character.velocityX = own.shoveX;
    character.velocityY = own.shoveY;
    // Its weight presses straight into the slope, so it does not slide. In the air it has fallen already.
    const weight: number = own.stands ? character.gravityX * own.normalX + character.gravityY * own.normalY : 0;
    const sinks = ground !== null && ground.otherThan(character).isMovable();
    character.gravityX = sinks ? weight * own.normalX : 0;
    character.gravityY = sinks ? weight * own.normalY : 0;
    if (ground && own.stands && !sinks) holdDeepest(ground, greater(-weight, 0) * character.mass, 0);
  }
  character.velocityX += own.carryX;
  character.velocityY += own.carryY;
  throwFreely(character);
}

export function landAll(): void {
  const walkers = world.walkers;
  for (let i = 0; i < walkers.length; i++) {
    const character = walkers.items[i];
    const own = character.walker as Walker;
    // From here on, how far the later stages moved it.
    own.shoveX = character.x + character.moveX - own.toX;
    own.shoveY = character.y + character.moveY - own.toY;
    character.x += character.moveX;
    character.y += character.moveY;
    character.moveX = character.moveY = 0;
  }
  for (let i = 0; i < walkers.length; i++) {
    takeUp(walkers.items[i], 1);
    land();
  }
  for (let i = 0; i < walkers.length; i++) {
    takeUp(walkers.items[i], 1);
    report();
  }
}

/** Finds its ground, and gives the game back its own velocity. */
function land(): void {
  const flies = walker.isThrown || body.hasBounced;
  if (body.hasBounced) walker.stands = false;
  if (flies) {
    const rise = upwards(body.velocityX, body.velocityY) - upwards(walker.ownX, walker.ownY);
    walker.ownX = body.hasBounced ? body.velocityX : walker.ownX + rise * walker.upX;
    walker.ownY = body.hasBounced ? body.velocityY : walker.ownY + rise * walker.upY;
  } else if (!walker.stands) {
    // In the air it keeps a lift's speed up or down, but not sideways.
    const carried = upwards(walker.carryX, walker.carryY);
    walker.ownX += carried * walker.upX;
    walker.ownY += carried * walker.upY;
  }
  survey();
  if (!walker.ground && walker.stands) {
    const pushed = Math.abs(walker.shoveX * walker.upY - walker.shoveY * walker.upX);
    if (snapDown(pushed / walker.walkable)) survey();
  }
  const ground = walker.ground;
  if (ground && !walker.stands) {
    const under = ground.otherThan(body);
    const x = walker.ownX - under.velocityX + under.spin * (body.y - under.y - under.moveY);
    const y = walker.ownY - under.velocityY - under.spin * (body.x - under.x - under.moveX);
    const leaving = lesser(x * walker.normalX + y * walker.normalY, upwards(x, y));
    if (leaving > slopOf(ground) && (body.hasBounced || ground.tick !== world.tick || ground.impulse === 0))
      walker.ground = null;
  }
}

/** What stopped it takes that part of its velocity. Being shoved or carried adds nothing, or it would slide on for ever. */
function report(): void {
  const ground = walker.ground;
  const wentX = body.x - walker.fromX - walker.carryX;
  const wentY = body.y - walker.fromY - walker.carryY;
  let isCrushed = false;
  let stoppedX: number = 0;
  let stoppedY: number = 0;
  let most: number = 0;
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    pair.flags &= ~GROUND;
    if (pair.has(CRUSHING) && pair.has(PASSING)) isCrushed = true;
    if (pair.tick !== world.tick || pair.impulse === 0 || pair === ground) continue;
    const x = pair.a === body ? pair.heldX : -pair.heldX;
    const y = pair.a === body ? pair.heldY : -pair.heldY;
    const stopped = lesser(wentX * x + wentY * y, 0) - (walker.ownX * x + walker.ownY * y);
    if (upwards(x, y) >= walker.walkable || stopped < most || (stopped === most && x + 2 * y < stoppedX + 2 * stoppedY))
      continue;
    most = stopped;
    stoppedX = x;
    stoppedY = y;
  }
  body.velocityX = walker.ownX + most * stoppedX;
  body.velocityY = walker.ownY + most * stoppedY;
  if (ground) {
    const rise = upwards(body.velocityX, body.velocityY);
    body.velocityX -= rise * walker.upX;
    body.velocityY -= rise * walker.upY;
    holdDeepest(ground, 0, 1);
    ground.flags |= GROUND;
  }
  const stances = world.stances;
  stances.push(body.id);
  stances.push(ground ? 1 : 0);
  stances.push(ground ? ground.otherThan(body).id : 0);
  stances.push(isCrushed ? 1 : 0);
  // Between two walls it is the one that it is heading for.
  const heading = walker.fromX - body.x;
  stances.push(walker.wall === 0 ? 0 : walker.wall === 1 || (walker.wall === 3 && heading > 0) ? -1 : 1);
  stances.push(walker.ceiling);
  stances.push(ground ? walker.normalX + 0 : 0);
  stances.push(ground ? walker.normalY + 0 : 0);
}

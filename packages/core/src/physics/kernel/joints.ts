// Keeps each joint's links, and says where they point and when they break.
import { forget } from "./broad-phase.ts";
import { clamp, cosine, HUGE, lengthOf, mix, sine, turnBy } from "./common.ts";
import { JOINED_SPIN, SLOP } from "./constants.ts";
import { unite } from "./islands.ts";
import type { Int } from "./machine.ts";
import { ANGLE, type Body, Link, PIN, SLIDE } from "./model.ts";
import { bodyOf, suspect, world } from "./world.ts";

/** Of the joint that is being given: its links as they were, whose loads the new ones take; and the last new one. */
let former: Link | null = null;
let latest: Link | null = null;
/** What all its links share. */
let model: Link = new Link(world.ground, world.ground);

let mayBreak: boolean = false;

export function resetJoints(): void {
  model = new Link(world.ground, world.ground);
}

export function removeJoint(joint: Int): void {
  former = world.joints[joint];
  latest = null;
  for (let link = former; link; link = link.nextOfJoint) {
    detach(link, link.a);
    detach(link, link.b);
  }
  world.joints[joint] = null;
  world.jointIds.remove(joint);
}

/** Begins a joint, or begins it again. Each anchor is in its body's own frame. */
export function setJoint(
  joint: Int,
  a: Int,
  b: Int,
  anchorAX: number,
  anchorAY: number,
  anchorBX: number,
  anchorBY: number,
  collides: boolean,
  breakForce: number,
): void {
  removeJoint(joint);
  model.joint = joint;
  model.a = bodyOf(a);
  model.b = bodyOf(b);
  model.anchorAX = anchorAX;
  model.anchorAY = anchorAY;
  model.anchorBX = anchorBX;
  model.anchorBY = anchorBY;
  model.lock = null;
  model.collides = collides;
  model.breakForce = breakForce;
  model.build = mix(mix(mix(mix(mix(mix(joint, a), anchorAX), anchorAY), anchorBX), anchorBY), breakForce);
}

export function addLink(
  kind: Int,
  axisX: number,
  axisY: number,
  lower: number,
  upper: number,
  speed: number,
  strength: number,
  frequency: number,
  dampingRatio: number,
): void {
  let link = former;
  if (link) former = link.nextOfJoint;
  else link = world.linkPool.take();
  link.a = model.a;
  link.b = model.b;
  link.joint = model.joint;
  link.anchorAX = model.anchorAX;
  link.anchorAY = model.anchorAY;
  link.anchorBX = model.anchorBX;
  link.anchorBY = model.anchorBY;
  link.collides = model.collides;
  link.breakForce = model.breakForce;
  link.kind = kind;
  // `aim` sets only those that its kind has.
  link.armAX = link.armAY = link.armBX = link.armBY = link.offsetX = link.offsetY = 0;
  link.wayX = link.wayY = link.value = link.quiver = 0;
  link.axisX = axisX;
  link.axisY = axisY;
  link.lower = lower;
  link.upper = upper;
  link.speed = speed;
  link.strength = strength;
  link.frequency = frequency;
  link.dampingRatio = dampingRatio;
  const first = mix(mix(mix(mix(model.build + kind, axisX), axisY), lower), upper);
  link.build = mix(mix(mix(mix(first, speed), strength), frequency), dampingRatio);
  link.nextOfJoint = null;
  const before = latest;
  if (before) before.nextOfJoint = link;
  else world.joints[link.joint] = link;
  latest = link;
  if (kind === ANGLE && lower === upper && frequency === 0) model.lock = link;
  for (let each = world.joints[link.joint]; each; each = each.nextOfJoint) each.lock = model.lock;
  world.jointIds.add(link.joint);
  attach(link, link.a);
  attach(link, link.b);
}

function setNext(link: Link, body: Body, next: Link | null): void {
  if (link.a === body) link.nextOfA = next;
  else link.nextOfB = next;
}

/** A body's links are in order of their joints. Scenery keeps no list, as it may have very many. */
function attach(link: Link, body: Body): void {
  if (body.isScenery || body.id === 0) return;
  let before: Link | null = null;
  let after = body.links;
  for (; after && after.joint > link.joint; after = after.nextOf(body)) before = after;
  setNext(link, body, after);
  if (before) setNext(before, body, link);
  else body.links = link;
  disturb(link, body);
}

function detach(link: Link, body: Body): void {
  if (body.links === link) body.links = link.nextOf(body);
  for (let before = body.links; before; before = before.nextOf(body)) {
    if (before.nextOf(body) === link) setNext(before, body, link.nextOf(body));
  }
  if (!body.isScenery && body.id !== 0) disturb(link, body);
}

/** Whom it collides with may have changed. */
function disturb(link: Link, body: Body): void {
  suspect(body);
  if (link.b.id === 0) return;
  world.changedIds.add(body.id);
  body.isRebuilt = true;
  for (let piece = body.pieces; piece; piece = piece.next) forget(piece);
}

/** Works out its arms, its direction and its value with each body so far along its path. */
// @inline
export function aim(link: Link, timeA: number, timeB: number): void {
  const a = link.a;
  const b = link.b;
  a.face(timeA);
  b.face(timeB);
  if (link.kind === ANGLE) {
    link.value = a.facing - b.facing;
    return;
  }
  link.armAX = (link.anchorAX - a.centreX) * a.cosine - (link.anchorAY - a.centreY) * a.sine;
  link.armAY = (link.anchorAX - a.centreX) * a.sine + (link.anchorAY - a.centreY) * a.cosine;
  link.armBX = (link.anchorBX - b.centreX) * b.cosine - (link.anchorBY - b.centreY) * b.sine;
  link.armBY = (link.anchorBX - b.centreX) * b.sine + (link.anchorBY - b.centreY) * b.cosine;
  link.offsetX = a.x + a.moveX * timeA + link.armAX - (b.x + b.moveX * timeB + link.armBX);
  link.offsetY = a.y + a.moveY * timeA + link.armAY - (b.y + b.moveY * timeB + link.armBY);
  if (link.lock) centre(link, a.facing - b.facing - (link.lock as Link).lower);
  if (link.kind === PIN) return;
  if (link.kind === SLIDE) {
    link.wayX = link.axisX * b.cosine - link.axisY * b.sine;
    link.wayY = link.axisX * b.sine + link.axisY * b.cosine;
  } else {
    const length = lengthOf(link.offsetX, link.offsetY) + 1e-300;
    link.wayX = link.offsetX / length;
    link.wayY = link.offsetY / length;
  }
  link.value = link.offsetX * link.wayX + link.offsetY * link.wayY;
}

/**
 * Where the angle is locked, any point will do as the anchor. This moves it to the one where a push does not twist the
 * two apart, or the angle and the anchor would each undo most of the other's work.
 */
function centre(link: Link, twist: number): void {
  const inertias = link.a.inverseInertia + link.b.inverseInertia;
  if (inertias === 0) return;
  const share = link.b.inverseInertia / inertias;
  const x = (share - 1) * link.armAX - share * (link.armBX + link.offsetX);
  const y = (share - 1) * link.armAY - share * (link.armBY + link.offsetY);
  turnBy(-twist);
  const onBX = x * cosine - y * sine;
  const onBY = x * sine + y * cosine;
  link.armAX += x;
  link.armAY += y;
  link.armBX += onBX;
  link.armBY += onBY;
  link.offsetX += x - onBX;
  link.offsetY += y - onBY;
}

/** Lists the links that can act on something that is awake. */
export function listLinks(): void {
  world.links.length = 0;
  mayBreak = false;
  for (let id = world.jointIds.after(0); id > 0; id = world.jointIds.after(id)) {
    const first = world.joints[id] as Link;
    const a = first.a;
    const b = first.b;
    if (!(a.isAwake && a.isMovable()) && !(b.isAwake && b.isMovable())) continue;
    if (a.isMovable() && b.isMovable()) unite(a, b);
    if (first.breakForce < HUGE) mayBreak = true;
    for (let link: Link | null = first; link; link = link.nextOfJoint) {
      link.impulseX = link.impulseY = 0;
      if (link.kind === ANGLE && a.inverseInertia + b.inverseInertia === 0) continue;
      // What a motor turns may be very slow.
      if (link.speed !== 0) (a.isMovable() ? a : b).calm = 0;
      aim(link, 0, 0);
      if (link.kind !== ANGLE) weighArms(link);
      world.links.push(link);
    }
  }
}

// @inline
function weighArms(link: Link): void {
  const a = link.a;
  const b = link.b;
  const armA = Math.abs(link.armAX) + Math.abs(link.armAY);
  const armB = Math.abs(link.armBX) + Math.abs(link.armBY);
  const slid: number = link.kind === SLIDE ? Math.abs(link.offsetX) + Math.abs(link.offsetY) : 0;
  link.quiver = 4 * (armA * a.inverseInertia + (armB + slid) * b.inverseInertia);
  limitSpin(a, armA);
  limitSpin(b, armB);
}

/** A point has no inertia, so its spin would be a motor that nothing could stop. */
// @inline
function limitSpin(body: Body, arm: number): void {
  const most: number = body.inverseInertia > 0 ? JOINED_SPIN : 0;
  if (Math.abs(body.spin) <= most || arm <= SLOP * body.size || !body.isMovable()) return;
  body.spin = body.turn = clamp(body.spin, -most, most);
}

/** Tells the host of each joint whose force in this tick was past its limit. */
export function findBreaks(): void {
  for (let i = 0; mayBreak && i < world.links.length; ) {
    const first = world.links.items[i];
    let x: number = 0;
    let y: number = 0;
    for (; i < world.links.length && world.links.items[i].joint === first.joint; i++) {
      x += world.links.items[i].impulseX;
      y += world.links.items[i].impulseY;
    }
    if (!(x * x + y * y > first.breakForce * first.breakForce)) continue;
    world.breaks.push(first.joint);
    world.breaks.push(lengthOf(x, y));
  }
}

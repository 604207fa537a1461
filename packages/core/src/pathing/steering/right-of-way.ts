// Discs that all push form an arch at a door, and jostle at the target. So chasers decide in turn, from the front:
// each keeps out of the way of those that went before, and pays no heed to those behind. Then nobody presses on
// anybody, and the first can always go on.
import type { Scene } from "../../broad-phase/scene.ts";
import type { Walls } from "../../grid/walls.ts";
import type { PointColumns } from "../../shape/position.ts";
import { NONE } from "../../world/entity.ts";
import type { EntitySet } from "../../world/entity-set.ts";
import type { Route } from "../moves.ts";
import { Choice } from "./choice.ts";
import { type Crowd, DECIDED, OUTSIDE, TARGET, WAITING } from "./crowd.ts";
import type { DistanceLeft } from "./distance-left.ts";
import { Limits } from "./limits.ts";
import { canMeet, END, Neighbours } from "./neighbours.ts";
import { Rims } from "./rims.ts";
import { ELBOW_ROOM, SLACK, Surroundings } from "./surroundings.ts";
import { Turns } from "./turns.ts";

/** A chaser looks this many times its size ahead at most, so that a fast one has few neighbours too. */
const LOOKAHEAD = 4;
/** One that moves by less than this share of its stride is not about to make room. */
const STANDING = 0.25;
/** With nobody else to come, a walk round a crowd goes on only if the last step went along with its tilt by this much. */
const ONWARDS = 0.3;

/** Which of the chasers that have yet to decide one keeps clear of. */
type Courtesy = "all" | "ahead" | "none";

/** What a crowd reads of its world in a tick. */
export interface Setting {
  readonly scene: Scene;
  readonly solids: EntitySet;
  readonly velocity: PointColumns;
  readonly targets: Uint32Array;
  readonly speed: Float64Array;
  readonly walls: Walls | undefined;
}

export class RightOfWay {
  readonly #crowd: Crowd;
  readonly #left: DistanceLeft;
  readonly #neighbours: Neighbours;
  readonly #around: Surroundings;
  readonly #choice: Choice;
  readonly #rims: Rims;
  readonly #turns: Turns;

  constructor(crowd: Crowd, left: DistanceLeft) {
    const limits = new Limits();
    this.#crowd = crowd;
    this.#left = left;
    this.#neighbours = new Neighbours(crowd);
    this.#turns = new Turns(crowd, this.#neighbours);
    this.#rims = new Rims(crowd);
    this.#around = new Surroundings(crowd, limits);
    this.#choice = new Choice(crowd, limits, left, this.#around);
  }

  /** Notes a solid entity's size. */
  measure({ cores, radius }: Scene, entity: number): void {
    this.#crowd.size[entity] = radius[entity] + (cores?.has(entity) ? cores.reachOf(entity) : 0);
  }

  /** Adds a solid chaser that has been measured, and is on its way. */
  join({ scene, targets, speed, walls }: Setting, chaser: number): void {
    const { members, role, distance, size, stride, reach } = this.#crowd;
    const lookahead = size[chaser] > 0 ? Math.min(speed[chaser], LOOKAHEAD * size[chaser]) : speed[chaser];
    this.#left.take(scene.x, scene.y, chaser, targets[chaser], walls);
    members.push(chaser);
    role[chaser] = WAITING;
    distance[chaser] = this.#left.value;
    stride[chaser] = walls ? Math.min(lookahead, walls.cellSize / 2) : lookahead;
    reach[chaser] =
      size[chaser] > 0
        ? size[chaser] + Math.max(ELBOW_ROOM * size[chaser] + lookahead, SLACK * size[chaser] + lookahead / 2)
        : 0;
  }

  /** After all of a target's chasers have joined, as the members from `first` on. */
  surround({ scene }: Setting, target: number, first: number, route: Route | undefined): void {
    this.measure(scene, target);
    this.#rims.fit(scene, target, first, route);
  }

  /** Turns the velocities that the chasers would take alone into ones that suit the crowd. */
  settle(setting: Setting): void {
    const { members } = this.#crowd;
    const chasers = members.length;
    if (chasers === 0) return;
    for (let i = 0; i < chasers; i++) this.#addTarget(setting, setting.targets[members.ids[i]]);
    this.#neighbours.find(setting.scene);
    for (let i = 0; i < chasers; i++) {
      if (this.#isComing(setting, members.ids[i])) this.#rims.isAwaited[setting.targets[members.ids[i]]] = 1;
    }
    const turns = this.#turns;
    turns.begin(chasers);
    for (let chaser = turns.next(); chaser !== NONE; chaser = turns.next()) {
      this.#decide(setting, chaser);
      turns.end(setting.scene, chaser);
    }
    turns.shieldTargets(setting.scene);
  }

  #addTarget({ solids }: Setting, target: number): void {
    const { members, role, distance, size, reach } = this.#crowd;
    if (role[target] !== OUTSIDE || !solids.has(target)) return;
    members.push(target);
    role[target] = TARGET;
    distance[target] = -1;
    reach[target] = size[target];
  }

  /** One that mills about beside a crowd at rest does not count, or two could keep each other walking for ever. */
  #isComing({ targets, velocity }: Setting, chaser: number): boolean {
    const { stride } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    if (!this.#rims.isWellOutside(chaser, targets[chaser])) return false;
    if (Math.abs(velocity.x[chaser]) + Math.abs(velocity.y[chaser]) <= stride[chaser] / 2) return false;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (this.#crowd.role[near] === TARGET || this.#rims.isWellOutside(near, targets[near])) continue;
      if (Math.abs(velocity.x[near]) + Math.abs(velocity.y[near]) < STANDING * stride[near]) return false;
    }
    return true;
  }

  #decide(setting: Setting, chaser: number): void {
    const { scene, targets, walls } = setting;
    const target = targets[chaser];
    this.#left.take(scene.x, scene.y, chaser, target, walls);
    const goesRound = this.#goesRound(setting, chaser);
    // Pushing its way round another's crowd, it would set those behind it circling in a dead end.
    this.#lookAround(setting, chaser, goesRound && this.#rims.isOutside(chaser, target) ? "all" : "ahead");
    if (!goesRound && this.#neighbours.isHemmed[chaser] === 0 && this.#choice.isFree(chaser)) return;
    if (walls) this.#around.addWalls(scene, walls, chaser);
    if (this.#choice.make(chaser) || this.#crowd.distance[chaser] <= this.#rims.radius[target]) return;
    // It is trapped, and passes the push on.
    this.#lookAround(setting, chaser, "none");
    if (walls) this.#around.addWalls(scene, walls, chaser);
    this.#choice.escape();
  }

  /** Takes limits from the solid targets and the chasers that are near. */
  #lookAround({ scene, velocity, targets }: Setting, chaser: number, courtesy: Courtesy): void {
    const { role } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    const around = this.#around;
    const target = targets[chaser];
    around.clear();
    around.isOnWay = this.#rims.isOutside(chaser, target);
    // A queue that has stopped closes up, which may clear the door that it reaches back to.
    around.keepsSlack = around.isOnWay && this.#rims.isAwaited[target] === 1;
    let isShield = this.#isRoundSolid(chaser, target);
    if (role[target] !== OUTSIDE && canMeet(scene, chaser, target)) around.addTarget(scene, velocity, chaser, target);
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (near === target) continue;
      isShield ||= role[near] === DECIDED && this.#isRoundSolid(near, targets[near]);
      if (role[near] === TARGET) around.addTarget(scene, velocity, chaser, near);
      else if (
        role[near] === DECIDED ||
        courtesy === "all" ||
        (courtesy === "ahead" && this.#crowd.isAhead(near, chaser))
      )
        around.addLeader(scene, chaser, near);
    }
    this.#crowd.isShield[chaser] = +(around.isByTarget || isShield);
  }

  /** Whether a chaser is in the crowd round its target, and that is solid. */
  #isRoundSolid(chaser: number, target: number): boolean {
    return this.#crowd.role[target] === TARGET && !this.#rims.isOutside(chaser, target);
  }

  /**
   * Tilts its ground if it is held up by a crowd at rest: at its own target's rim, or by another's. This may lead
   * uphill and back, so it needs a reason that ends: others still to come, or a walk that has not yet turned back.
   */
  #goesRound({ scene, targets, velocity }: Setting, chaser: number): boolean {
    const { role, distance, stride, velocityX, velocityY } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    const rims = this.#rims;
    const left = this.#left;
    const target = targets[chaser];
    const isAtRim = !rims.isOutside(chaser, target);
    if (distance[chaser] <= rims.radius[target] || (isAtRim && rims.isAwaited[target] === 0)) return false;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const ahead = other.ids[link];
      if (role[ahead] !== DECIDED || isAtRim === (targets[ahead] !== target)) continue;
      if (isAtRim ? distance[ahead] > rims.radius[target] : rims.isWellOutside(ahead, targets[ahead])) continue;
      if (Math.abs(velocityX[ahead]) + Math.abs(velocityY[ahead]) >= STANDING * stride[ahead]) continue;
      if (isAtRim) {
        rims.tiltTowardsRoom(scene, chaser, target, left);
        return true;
      }
      rims.tiltPast(scene, chaser, targets[ahead], left);
      const onwards = (velocity.x[chaser] * left.tiltX + velocity.y[chaser] * left.tiltY) / stride[chaser];
      if (onwards > (rims.isAwaited[target] === 1 ? -1e-6 : ONWARDS)) return true;
      left.tiltX = left.tiltY = 0;
      return false;
    }
    return false;
  }
}

// Discs that all push form an arch at a door, and jostle at the target. So chasers on their way decide in turn, from
// the front: each keeps out of the way of those that went before, and pays no heed to the rest. Then the first can
// always go on. Those that have arrived come last, and push nobody unless they are pushed. Once all have arrived, every
// move brings its maker nearer and nobody further, so the crowd runs out of moves.
import type { Scene } from "../../broad-phase/scene.ts";
import type { Walls } from "../../grid/walls.ts";
import type { PointColumns } from "../../shape/position.ts";
import { NONE } from "../../world/entity.ts";
import type { EntitySet } from "../../world/entity-set.ts";
import type { Route } from "../moves.ts";
import { Choice } from "./choice.ts";
import { type Crowd, DECIDED, OUTSIDE, rollOf, TARGET, WAITING } from "./crowd.ts";
import type { DistanceLeft } from "./distance-left.ts";
import { Limits } from "./limits.ts";
import { canMeet, END, Neighbours } from "./neighbours.ts";
import { Ranks } from "./ranks.ts";
import { Rims } from "./rims.ts";
import { ELBOW_ROOM, SLACK, Surroundings } from "./surroundings.ts";
import { Turns } from "./turns.ts";

/** A chaser looks this many times its size ahead at most, so that a fast one has few neighbours too. */
const LOOKAHEAD = 4;
/** With less headway than this through a crowd, walking round it is quicker. */
const EASY_GOING = 0.6;
/** What a step round a crowd is worth, in steps nearer. */
const TILT = 4;
/** One that is held up keeps to a plan for as long as it takes to walk this many times its size. */
const PLAN = 6;
/** The share of a plan for which it may press on, before it walks. */
const PRESSING = 0.25;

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
  readonly tick: number;
}

export class RightOfWay {
  readonly #crowd: Crowd;
  readonly #left: DistanceLeft;
  readonly #neighbours: Neighbours;
  readonly #around: Surroundings;
  readonly #choice: Choice;
  readonly #rims: Rims;
  readonly #ranks: Ranks;
  readonly #turns: Turns;

  constructor(crowd: Crowd, left: DistanceLeft) {
    const limits = new Limits();
    this.#crowd = crowd;
    this.#left = left;
    this.#neighbours = new Neighbours(crowd);
    this.#ranks = new Ranks(crowd, this.#neighbours);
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
  join({ scene, velocity, targets, speed, walls }: Setting, chaser: number): void {
    const { members, role, distance, shortfall, size, stride, reach, downX, downY, headway } = this.#crowd;
    const lookahead = size[chaser] > 0 ? Math.min(speed[chaser], LOOKAHEAD * size[chaser]) : speed[chaser];
    this.#left.take(scene.x, scene.y, chaser, targets[chaser], walls);
    members.push(chaser);
    role[chaser] = WAITING;
    distance[chaser] = this.#left.value;
    shortfall[chaser] = walls ? this.#left.shortfall : 0;
    stride[chaser] = walls ? Math.min(lookahead, walls.cellSize / 2) : lookahead;
    this.#left.step = stride[chaser] / 4;
    this.#left.findDownhill();
    downX[chaser] = this.#left.downX;
    downY[chaser] = this.#left.downY;
    headway[chaser] = (velocity.x[chaser] * downX[chaser] + velocity.y[chaser] * downY[chaser]) / stride[chaser];
    reach[chaser] =
      size[chaser] > 0
        ? size[chaser] + Math.max(ELBOW_ROOM * size[chaser] + lookahead, SLACK * size[chaser] + lookahead / 2)
        : 0;
  }

  /** After all of a target's chasers have joined, as the members from `first` on. */
  surround({ scene }: Setting, target: number, first: number, route: Route | undefined): void {
    this.measure(scene, target);
    this.#rims.fit(scene, target, first, route);
    this.#crowd.isClaimed[target] = 0;
  }

  /** Turns the velocities that the chasers would take alone into ones that suit the crowd. */
  settle(setting: Setting): void {
    const { members, isClaimed } = this.#crowd;
    const chasers = members.length;
    if (chasers === 0) return;
    for (let i = 0; i < chasers; i++) this.#addTarget(setting, setting.targets[members.ids[i]]);
    for (let i = 0; i < chasers; i++) {
      const target = setting.targets[members.ids[i]];
      if (this.#around.touches(setting.scene, members.ids[i], target)) isClaimed[target] = 1;
    }
    this.#neighbours.find(setting.scene);
    this.#rims.markArrivals(setting, chasers, this.#neighbours);
    this.#ranks.assign(setting, chasers);
    const turns = this.#turns;
    turns.begin(this.#ranks.order);
    for (let chaser = turns.next(); chaser !== NONE; chaser = turns.next()) {
      this.#decide(setting, chaser);
      turns.end(setting.scene, chaser);
    }
    turns.shieldTargets(setting.scene);
  }

  #addTarget({ solids }: Setting, target: number): void {
    const { members, role, size, reach } = this.#crowd;
    if (role[target] !== OUTSIDE || !solids.has(target)) return;
    members.push(target);
    role[target] = TARGET;
    reach[target] = size[target];
  }

  #decide(setting: Setting, chaser: number): void {
    const { scene, targets, walls } = setting;
    const hasArrived = this.#crowd.hasArrived[chaser] === 1;
    this.#left.take(scene.x, scene.y, chaser, targets[chaser], walls);
    this.#around.keepsSlack = !hasArrived;
    this.#lookAround(setting, chaser, hasArrived && !this.#claims(targets[chaser]) ? "all" : "ahead");
    const goesRound = !hasArrived && this.#goesRound(setting, chaser);
    if (walls && this.#isSnagged(setting, walls, chaser) && this.#choice.backsOff(chaser)) return;
    if (!goesRound && this.#neighbours.isHemmed[chaser] === 0 && this.#choice.isFree(chaser)) return;
    if (walls) this.#around.addWalls(scene, walls, chaser);
    if (this.#choice.make(chaser)) return;
    // It is trapped. It passes the push on, or else slips out sideways: into free ground, if there is any.
    this.#lookAgain(setting, chaser, "none");
    if (this.#choice.giveWay()) return;
    this.#lookAgain(setting, chaser, "all");
    if (this.#choice.slipOut()) return;
    this.#lookAgain(setting, chaser, "none");
    if (!this.#choice.giveWay()) this.#choice.slipOut();
  }

  /** For one that is trapped, and cannot afford to keep its distance. */
  #lookAgain(setting: Setting, chaser: number, courtesy: Courtesy): void {
    this.#around.keepsSlack = false;
    this.#lookAround(setting, chaser, courtesy);
    if (setting.walls) this.#around.addWalls(setting.scene, setting.walls, chaser);
  }

  /** While nobody touches a target, the first to ask may push its way there. Else all could stop in a ring round it. */
  #claims(target: number): boolean {
    const { isClaimed } = this.#crowd;
    const isOpen = isClaimed[target] === 0;
    isClaimed[target] = 1;
    return isOpen;
  }

  /**
   * A crowd that is wedged against its target cannot part. So one that it holds up walks round it towards the room, by
   * tilting its ground. That may be a dead end, so at irregular times it presses on, or tries the other way.
   */
  #goesRound({ targets, tick }: Setting, chaser: number): boolean {
    const { size, stride } = this.#crowd;
    const left = this.#left;
    if (this.#crowd.headway[chaser] > EASY_GOING || !this.#isByArrived(chaser)) return false;
    const downX = this.#crowd.downX[chaser];
    const downY = this.#crowd.downY[chaser];
    const plans = tick / Math.ceil((PLAN * size[chaser]) / stride[chaser] + PLAN);
    const plan = Math.floor(plans);
    const dice = rollOf(chaser, plan);
    if (dice < 2 && plans - plan < PRESSING) return false;
    const { roomX, roomY } = this.#rims;
    const towardsRoom = downX * roomY[targets[chaser]] >= downY * roomX[targets[chaser]] ? 1 : -1;
    const side = dice === 0 ? -towardsRoom : towardsRoom;
    left.tiltX = -side * TILT * downY;
    left.tiltY = side * TILT * downX;
    return true;
  }

  /** Physics can hold a sharp box for good that has slid along a wall to its very corner. */
  #isSnagged({ scene, velocity }: Setting, walls: Walls, chaser: number): boolean {
    if (velocity.x[chaser] !== 0 || velocity.y[chaser] !== 0 || scene.radius[chaser] > 0) return false;
    return scene.cores?.has(chaser) === true && this.#around.facesCorner(scene, walls, chaser);
  }

  /** Those that wait at a gap which this one fits do not count: there is no way round them, and they can part. */
  #isByArrived(chaser: number): boolean {
    const { role, hasArrived, shortfall, size } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      const isShutOut = shortfall[near] > shortfall[chaser] + 2 * size[near];
      if (role[near] !== TARGET && hasArrived[near] === 1 && !isShutOut) return true;
    }
    return false;
  }

  /** Takes limits from the solid targets and the chasers that are near. */
  #lookAround({ scene, velocity, targets }: Setting, chaser: number, courtesy: Courtesy): void {
    const { role, rank, hasArrived } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    const around = this.#around;
    const target = targets[chaser];
    around.clear();
    around.isOnWay = hasArrived[chaser] === 0;
    let isShield = this.#isRoundSolid(chaser, target);
    if (role[target] !== OUTSIDE && canMeet(scene, chaser, target)) around.addTarget(scene, velocity, chaser, target);
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (near === target) continue;
      isShield ||= role[near] === DECIDED && this.#isRoundSolid(near, targets[near]);
      if (role[near] === TARGET) around.addTarget(scene, velocity, chaser, near);
      else if (role[near] === DECIDED || courtesy === "all" || (courtesy === "ahead" && rank[near] < rank[chaser]))
        around.addLeader(scene, chaser, near);
    }
    this.#crowd.isShield[chaser] = +(around.isByTarget || isShield);
  }

  /** Whether a chaser is in the crowd round its target, and that is solid. */
  #isRoundSolid(chaser: number, target: number): boolean {
    return this.#crowd.role[target] === TARGET && this.#crowd.hasArrived[chaser] === 1;
  }
}

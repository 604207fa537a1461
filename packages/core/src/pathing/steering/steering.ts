// One tick of `chase({ steer: true })`. Each chaser wishes for the move that it would make unsteered. The solid ones
// then settle who has the right of way.

import type { Walls } from "../../grid/walls.ts";
import { growColumns } from "../../math/arrays.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider, radiiIfAny } from "../../shape/collider.ts";
import { featuresOf } from "../../shape/features.ts";
import { type PointColumns, Position } from "../../shape/position.ts";
import { sceneOf } from "../../shape/scene-of.ts";
import { columns } from "../../world/columns.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import type { EntitySet } from "../../world/entity-set.ts";
import type { World } from "../../world/game.ts";
import type { Store } from "../../world/store.ts";
import type { ChaserGroups } from "../chaser-groups.ts";
import { flowFieldsOf } from "../flow-fields.ts";
import type { Moves, Route } from "../moves.ts";
import { Crowd } from "./crowd.ts";
import { DistanceLeft } from "./distance-left.ts";
import { RightOfWay, type Setting } from "./right-of-way.ts";

/** A box plans its way as a little larger than it is, as the least overlap snags it on a corner. */
const BOX_MARGIN = 1.001;

/** The chasers of one system, in one tick. */
interface Pursuit {
  readonly chasers: Uint32Array;
  readonly groups: ChaserGroups;
  readonly targets: Uint32Array;
  readonly speed: Float64Array;
  readonly moves: Moves;
  readonly walls: Walls | undefined;
}

export class Steering {
  readonly #store: Store;
  readonly #solids: EntitySet | undefined;
  readonly #crowd = new Crowd();
  readonly #left = new DistanceLeft();
  readonly #rightOfWay = new RightOfWay(this.#crowd, this.#left);
  /** Where a move is tried out, so that the world's positions are left alone. */
  readonly #trial = {
    x: new Float64Array(0),
    y: new Float64Array(0),
    speed: new Float64Array(0),
    radius: new Float64Array(0),
  };

  constructor(store: Store) {
    this.#store = store;
    this.#solids = store.declares(Collider) ? featuresOf(store).bodies : undefined;
  }

  run(world: World, pursuit: Pursuit): void {
    const { chasers, groups, targets, speed, walls } = pursuit;
    if (chasers.length === 0) return;
    this.#checkVelocities(chasers);
    const crowd = this.#crowd;
    const solids = this.#solids;
    const placed = this.#store.tableOf("chase", Position).members;
    const velocity = columns(world, Velocity);
    const setting = solids && {
      scene: sceneOf("chase", world, false, chasers),
      solids,
      velocity,
      targets,
      speed,
      walls,
    };
    crowd.clear(placed.limit);
    if (this.#trial.x.length < placed.limit) growColumns(this.#trial, placed.limit);
    this.#prepare(world, pursuit, setting);
    for (let group = 0; group < groups.count; group++) {
      const head = groups.heads[group];
      if (placed.has(targets[head])) this.#wishAll(columns(world, Position), pursuit, setting, head);
    }
    if (setting) this.#rightOfWay.settle(setting);
    for (let i = 0; i < chasers.length; i++) {
      // Adding 0 turns −0 into 0.
      velocity.x[chasers[i]] = crowd.velocityX[chasers[i]] + 0;
      velocity.y[chasers[i]] = crowd.velocityY[chasers[i]] + 0;
    }
  }

  #checkVelocities(chasers: Uint32Array): void {
    const movers = this.#store.declares(Velocity) ? this.#store.tableOf("chase", Velocity).members : undefined;
    for (let i = 0; i < chasers.length; i++) {
      if (movers?.has(chasers[i])) continue;
      throw new TypeError(`chase: expected entity ${chasers[i]} to have a Velocity, as it is steered, got none.`);
    }
  }

  /** All stand still, until they find a way. */
  #prepare(world: World, { chasers, speed }: Pursuit, setting: Setting | undefined): void {
    const { velocityX, velocityY, halfWidth, halfHeight } = this.#crowd;
    const radius = radiiIfAny("chase", world);
    const trial = this.#trial;
    for (let i = 0; i < chasers.length; i++) {
      const chaser = chasers[i];
      velocityX[chaser] = velocityY[chaser] = 0;
      trial.speed[chaser] = speed[chaser];
      trial.radius[chaser] = radius ? radius[chaser] : 0;
      if (!setting?.solids.has(chaser)) continue;
      this.#rightOfWay.measure(setting.scene, chaser);
      trial.radius[chaser] += BOX_MARGIN * Math.max(halfWidth[chaser], halfHeight[chaser]);
    }
  }

  /** For one group. */
  #wishAll(position: PointColumns, pursuit: Pursuit, setting: Setting | undefined, head: Entity): void {
    const { groups, targets, speed, moves, walls } = pursuit;
    const { x, y } = position;
    const target = targets[head];
    const goal = walls ? walls.indexAt(x[target], y[target]) : 0;
    if (walls?.cells[goal] === 1) return;
    const route = walls && this.#routeOf(walls, groups, moves.diagonal, target, goal);
    const shortest = walls && setting && !moves.diagonal ? this.#routeOf(walls, groups, true, target, goal) : route;
    const first = this.#crowd.members.length;
    this.#trial.x[target] = x[target];
    this.#trial.y[target] = y[target];
    for (let chaser = head; chaser !== NONE; chaser = groups.next[chaser]) {
      const cell = walls ? walls.indexAt(x[chaser], y[chaser]) : 0;
      if (!(speed[chaser] > 0) || (route && (route.walls.cells[cell] === 1 || !route.field.reaches(cell)))) continue;
      this.#wish(position, moves, chaser, target, cell, route);
      if (!setting?.solids.has(chaser)) continue;
      if (shortest) this.#left.survey(chaser, cell, shortest);
      this.#rightOfWay.join(setting, chaser);
    }
    if (setting) this.#rightOfWay.surround(setting, target, first, shortest);
  }

  #routeOf(walls: Walls, { blockers }: Pursuit["groups"], diagonal: boolean, target: Entity, goal: number): Route {
    return { walls, field: flowFieldsOf(this.#store, walls, diagonal).towards(target, goal), target, goal, blockers };
  }

  #wish({ x, y }: PointColumns, moves: Moves, chaser: Entity, target: Entity, cell: number, route?: Route): void {
    const { velocityX, velocityY } = this.#crowd;
    const trial = this.#trial;
    trial.x[chaser] = x[chaser];
    trial.y[chaser] = y[chaser];
    if (route) moves.roundWalls(trial, chaser, cell, route);
    else moves.inTheOpen(trial, chaser, target);
    velocityX[chaser] = trial.x[chaser] - x[chaser];
    velocityY[chaser] = trial.y[chaser] - y[chaser];
    if (route) return;
    // In the open a four-way move is a full step, which would go to and fro over the target.
    if (Math.abs(velocityX[chaser]) > Math.abs(x[target] - x[chaser])) velocityX[chaser] = x[target] - x[chaser];
    if (Math.abs(velocityY[chaser]) > Math.abs(y[target] - y[chaser])) velocityY[chaser] = y[target] - y[chaser];
  }
}

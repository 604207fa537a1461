// One tick of `chase({ steer: true })`. Each chaser wishes for the move that it would make unsteered. The solid ones
// then settle who has the right of way.

import type { Walls } from "../../grid/walls.ts";
import { growColumns } from "../../math/arrays.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider } from "../../shape/collider.ts";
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
import { Hull, type ShapeColumns } from "../hull.ts";
import type { Moves, Route } from "../moves.ts";
import { type Footprint, footprintOf } from "../wide/footprint.ts";
import { WideMoves } from "../wide/wide-moves.ts";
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
  readonly shapes: ShapeColumns;
  readonly moves: Moves;
  readonly walls: Walls | undefined;
}

export class Steering {
  readonly #store: Store;
  readonly #solids: EntitySet | undefined;
  readonly #crowd = new Crowd();
  readonly #left = new DistanceLeft();
  readonly #rightOfWay = new RightOfWay(this.#crowd, this.#left);
  readonly #hull = new Hull();
  readonly #wideMoves = new WideMoves();
  /** Where a move is tried out, so that the world's positions are left alone. */
  readonly #trial = {
    x: new Float64Array(0),
    y: new Float64Array(0),
    speed: new Float64Array(0),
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
      tick: world.tick,
    };
    crowd.clear(placed.limit);
    if (this.#trial.x.length < placed.limit) growColumns(this.#trial, placed.limit);
    this.#prepare(pursuit, setting);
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
  #prepare({ chasers, speed }: Pursuit, setting: Setting | undefined): void {
    const { velocityX, velocityY } = this.#crowd;
    for (let i = 0; i < chasers.length; i++) {
      const chaser = chasers[i];
      velocityX[chaser] = velocityY[chaser] = 0;
      this.#trial.speed[chaser] = speed[chaser];
      if (setting?.solids.has(chaser)) this.#rightOfWay.measure(setting.scene, chaser);
    }
  }

  /** For one group. */
  #wishAll(position: PointColumns, pursuit: Pursuit, setting: Setting | undefined, head: Entity): void {
    const { groups, targets, speed, shapes, moves, walls } = pursuit;
    const { x, y } = position;
    const target = targets[head];
    if (walls?.cells[walls.indexAt(x[target], y[target])] === 1) return;
    const first = this.#crowd.members.length;
    this.#trial.x[target] = x[target];
    this.#trial.y[target] = y[target];
    const route = this.#routeOf(pursuit, moves.diagonal, target);
    let shortest = setting && !moves.diagonal ? this.#routeOf(pursuit, true, target) : route;
    for (let chaser = head; chaser !== NONE; chaser = groups.next[chaser]) {
      if (!(speed[chaser] > 0)) continue;
      this.#trial.x[chaser] = x[chaser];
      this.#trial.y[chaser] = y[chaser];
      if (walls && this.#hull.measure(shapes, chaser).isWiderThan(walls.cellSize)) {
        groups.wide.add(chaser, footprintOf(this.#hull, walls.cellSize, moves.diagonal));
        continue;
      }
      const cell = walls ? walls.indexAt(x[chaser], y[chaser]) : 0;
      if (route && (route.walls.cells[cell] === 1 || !route.field.reaches(cell))) continue;
      if (route) moves.roundWalls(this.#trial, chaser, cell, route, this.#clearanceIn(route.walls));
      else this.#tryInTheOpen(moves, chaser, target);
      this.#wish(position, chaser);
      if (!setting?.solids.has(chaser)) continue;
      if (shortest) this.#left.survey(position, chaser, cell, shortest);
      this.#rightOfWay.join(setting, chaser);
    }
    groups.wide.forEachSize((footprint, chasers) => {
      this.#wishWide(position, pursuit, setting, footprint, chasers);
      // That may have taken over a spare field.
      shortest = undefined;
    });
    if (setting) this.#rightOfWay.surround(setting, target, first, shortest ?? this.#routeOf(pursuit, true, target));
  }

  /** For those of a group that are wider than a cell, and of one size. */
  #wishWide(
    position: PointColumns,
    pursuit: Pursuit,
    setting: Setting | undefined,
    footprint: Footprint,
    chasers: readonly Entity[],
  ): void {
    const { targets, shapes, moves } = pursuit;
    const target = targets[chasers[0]];
    const [field, shortest] = [moves.diagonal, setting ? true : moves.diagonal].map((diagonal) => {
      const fields = flowFieldsOf(this.#store, pursuit.walls as Walls, diagonal);
      return fields.wideTowards(target, position.x[target], position.y[target], footprint);
    });
    for (const chaser of chasers) {
      const hull = this.#hull.measure(shapes, chaser);
      if (!this.#wideMoves.move(this.#trial, chaser, target, hull, field)) continue;
      this.#wish(position, chaser);
      if (!setting?.solids.has(chaser)) continue;
      this.#left.surveyWide(position, chaser, target, hull, shortest, this.#wideMoves.node);
      this.#rightOfWay.join(setting, chaser);
    }
  }

  #routeOf({ walls, groups: { blockers } }: Pursuit, diagonal: boolean, target: Entity): Route | undefined {
    if (!walls) return undefined;
    const goal = walls.indexAt(this.#trial.x[target], this.#trial.y[target]);
    return { walls, field: flowFieldsOf(this.#store, walls, diagonal).towards(target, goal), target, goal, blockers };
  }

  #clearanceIn({ cellSize }: Walls): number {
    const { radius, reach } = this.#hull;
    return Math.min(radius + BOX_MARGIN * (reach - radius), cellSize / 2);
  }

  #tryInTheOpen(moves: Moves, chaser: Entity, target: Entity): void {
    const { x, y } = this.#trial;
    const fromX = x[chaser];
    const fromY = y[chaser];
    moves.inTheOpen(this.#trial, chaser, target);
    // A four-way move is a full step, which would go to and fro over the target.
    if (Math.abs(x[chaser] - fromX) > Math.abs(x[target] - fromX)) x[chaser] = x[target];
    if (Math.abs(y[chaser] - fromY) > Math.abs(y[target] - fromY)) y[chaser] = y[target];
  }

  /** The move that it has tried out becomes its wish. */
  #wish({ x, y }: PointColumns, chaser: Entity): void {
    this.#crowd.velocityX[chaser] = this.#trial.x[chaser] - x[chaser];
    this.#crowd.velocityY[chaser] = this.#trial.y[chaser] - y[chaser];
  }
}

// Chasers that only ever step nearer heap up on the side that they come from, like sand, and the heap grows back to
// the door. So each target has a rim: the distance within which all of its chasers would fit. One that is held up
// just outside the rim walks round it, towards the side that has the most room.
import type { Scene } from "../../broad-phase/scene.ts";
import { growColumns } from "../../math/arrays.ts";
import { STRAIGHT } from "../flood.ts";
import type { Route } from "../moves.ts";
import type { Crowd } from "./crowd.ts";
import type { DistanceLeft } from "./distance-left.ts";

/** The share of the ground that a crowd is counted on to cover. It does better, so all find a place. */
const DENSITY = 0.65;
/** How far outside a rim a chaser walks round it, in its own sizes. */
const RIM_WIDTH = 3;
/** How often a rim is widened to make up for walls, and by how much at most. */
const WIDENINGS = 4;
const MOST_WIDENING = 1.5;
/** Chasers within this many rims weigh on where the room is. */
const NEARBY = 1.25;
/** What a step round the rim is worth, in steps nearer. */
const TILT = 4;
/** A step along a diagonal path costs up to this much more than its straight line. */
const OCTILE_EXCESS = 1.1;

export class Rims {
  /** By target: its rim, and a vector towards the room within it. */
  radius: Float64Array = new Float64Array(0);
  roomX: Float64Array = new Float64Array(0);
  roomY: Float64Array = new Float64Array(0);
  /** By target, 1 while any of its chasers is well outside the rim, and coming. `fit` leaves it 0. */
  isAwaited: Uint8Array = new Uint8Array(0);
  readonly #crowd: Crowd;
  /** The area within the rim that is wall, or too far by the way round. */
  #lost = 0.5;

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  /** For a target whose chasers are the crowd's members from `first` on. A route must have diagonal steps. */
  fit(scene: Scene, target: number, first: number, route: Route | undefined): void {
    const { members, size, distance } = this.#crowd;
    const { x, y } = scene;
    if (this.radius.length < size.length) growColumns(this, size.length);
    let squares = size[target] * size[target];
    for (let i = first; i < members.length; i++) squares += (size[members.ids[i]] * size[members.ids[i]]) / DENSITY;
    this.radius[target] = Math.sqrt(squares);
    this.roomX[target] = this.roomY[target] = this.isAwaited[target] = 0;
    for (let round = 0; route && members.length > first + 1; round++) {
      this.#surveyWalls(scene, route);
      const open = this.radius[target] * this.radius[target] - this.#lost / Math.PI;
      if (round === WIDENINGS || open >= 0.98 * squares) break;
      this.radius[target] *= open > 0 ? Math.min(Math.sqrt(squares / open), MOST_WIDENING) : MOST_WIDENING;
    }
    for (let i = first; i < members.length; i++) {
      const chaser = members.ids[i];
      const weight = Math.min((NEARBY - distance[chaser] / this.radius[target]) / (NEARBY - 1), 1);
      if (!(weight > 0)) continue;
      const area = (weight * Math.PI * size[chaser] * size[chaser]) / DENSITY;
      this.roomX[target] -= area * (x[chaser] - x[target]);
      this.roomY[target] -= area * (y[chaser] - y[target]);
    }
  }

  /** Whether a chaser is further out than those that walk round its target's rim. */
  isOutside(chaser: number, target: number): boolean {
    return this.#crowd.distance[chaser] >= this.radius[target] + RIM_WIDTH * this.#crowd.size[chaser];
  }

  isWellOutside(chaser: number, target: number): boolean {
    return this.#crowd.distance[chaser] > this.radius[target] + (RIM_WIDTH + 1) * this.#crowd.size[chaser];
  }

  /** Tilts a chaser's ground along the rim, by the shorter way. The tilt fades as it comes level with the room. */
  tiltTowardsRoom({ x, y }: Scene, chaser: number, target: number, ground: DistanceLeft): void {
    const roomX = this.roomX[target];
    const roomY = this.roomY[target];
    const dx = x[chaser] - x[target];
    const dy = y[chaser] - y[target];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const across = dx * roomY - dy * roomX;
    const along = dx * roomX + dy * roomY;
    const turn = along > 0 ? Math.max(-1, Math.min((2 * across) / along, 1)) : across < 0 ? -1 : 1;
    // Its own weight puts the room on the far side wherever it goes, so there must be more than that.
    const weight = (Math.PI * this.#crowd.size[chaser] * this.#crowd.size[chaser] * distance) / DENSITY;
    const worth = Math.min(Math.sqrt(roomX * roomX + roomY * roomY) / weight - 1.5, 1);
    if (!(worth > 0)) return;
    ground.tiltX = (-dy * TILT * turn * worth) / distance;
    ground.tiltY = (dx * TILT * turn * worth) / distance;
  }

  /** Tilts a chaser's ground round another target's crowd, on the side that leads nearer to its own. */
  tiltPast({ x, y }: Scene, chaser: number, other: number, ground: DistanceLeft): void {
    const dx = x[chaser] - x[other];
    const dy = y[chaser] - y[other];
    const distance = Math.sqrt(dx * dx + dy * dy);
    ground.step = this.#crowd.size[chaser];
    ground.findDownhill();
    const { downX, downY } = ground;
    if (downX * dx + downY * dy >= 0) return;
    const scale = (downY * dx >= downX * dy ? TILT : -TILT) / distance;
    ground.tiltX = -dy * scale;
    ground.tiltY = dx * scale;
  }

  /** Adds up the area that is lost, and points the room away from it. */
  #surveyWalls({ x, y }: Scene, { walls, field, target, goal }: Route): void {
    const { cellSize } = walls;
    const rim = this.radius[target] / cellSize;
    const span = Math.min(Math.ceil(rim) + 1, walls.width + walls.height);
    const limit = Math.ceil(OCTILE_EXCESS * (span + 1) * STRAIGHT);
    const goalX = walls.xOf(goal);
    const goalY = walls.yOf(goal);
    this.#lost = this.roomX[target] = this.roomY[target] = 0;
    for (let row = goalY - span; row <= goalY + span; row++) {
      for (let column = goalX - span; column <= goalX + span; column++) {
        const dx = column + 0.5 - x[target] / cellSize;
        const dy = row + 0.5 - y[target] / cellSize;
        const depth = rim + 0.5 - Math.sqrt(dx * dx + dy * dy);
        if (depth <= 0) continue;
        const cell = walls.indexOf(column, row);
        const isNear = walls.contains(column, row) && field.isWithin(cell, limit);
        const kept = isNear ? depth - field.detourOf(cell, column - goalX, row - goalY) / STRAIGHT : 0;
        const lost = (Math.min(depth, 1) - Math.max(Math.min(kept, 1), 0)) * cellSize * cellSize;
        this.#lost += lost;
        this.roomX[target] -= lost * dx * cellSize;
        this.roomY[target] -= lost * dy * cellSize;
      }
    }
  }
}

// Chasers that only ever step nearer heap up on the side that they come from, like sand, and the heap grows back to
// the door. So each target has a rim: the distance within which all of its chasers would fit. Those within it have
// arrived, and make room for the rest.
import type { Scene } from "../../broad-phase/scene.ts";
import { growColumns } from "../../math/arrays.ts";
import { STRAIGHT } from "../flood.ts";
import type { Route } from "../moves.ts";
import { type Crowd, TARGET } from "./crowd.ts";
import { END, type Neighbours } from "./neighbours.ts";
import type { Setting } from "./right-of-way.ts";

/** The share of the ground that a crowd is counted on to cover. It can do better, so all find a place. */
const DENSITY = 0.5;
/**
 * How many rims a crowd may need where its ground is not surveyed: with no grid, in a corner of unseen bounds; or at a
 * gap that it is too wide for.
 */
const CORNERED = 1.5;
/** How often a rim is widened to make up for walls, and by how much at most. */
const WIDENINGS = 8;
const MOST_WIDENING = 1.5;
/** A step along a diagonal path costs up to this much more than its straight line. */
const OCTILE_EXCESS = 1.1;

export class Rims {
  /** By target: a vector towards the side that has the most room. */
  roomX: Float64Array = new Float64Array(0);
  roomY: Float64Array = new Float64Array(0);
  /** By target: its rim if it were alone, and the square of its rim with the crowds that it shares ground with. */
  radius: Float64Array = new Float64Array(0);
  square: Float64Array = new Float64Array(0);
  /** By target, 1 while any of its chasers has yet to come. */
  isAwaited: Uint8Array = new Uint8Array(0);
  /** The pairs of targets that share ground. */
  readonly #pairs = new Set<number>();
  readonly #crowd: Crowd;
  /** The area within the rim that is wall, or too far by the way round. */
  #lost = 0.5;

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  /** For a target whose chasers are the crowd's members from `first` on. A route must have diagonal steps. */
  fit(scene: Scene, target: number, first: number, route: Route | undefined): void {
    const { members, size, distance } = this.#crowd;
    if (this.radius.length < size.length) growColumns(this, size.length);
    const { radius, square, isAwaited, roomX, roomY } = this;
    let squares = size[target] * size[target];
    for (let i = first; i < members.length; i++) squares += size[members.ids[i]] * size[members.ids[i]];
    squares /= DENSITY;
    radius[target] = Math.sqrt(squares);
    roomX[target] = roomY[target] = isAwaited[target] = 0;
    for (let round = 0; route && members.length > first + 1 && round < WIDENINGS; round++) {
      this.#surveyWalls(scene, route);
      const open = radius[target] * radius[target] - this.#lost / Math.PI;
      if (open >= 0.98 * squares) break;
      radius[target] *= open > 0 ? Math.min(Math.sqrt(squares / open), MOST_WIDENING) : MOST_WIDENING;
    }
    square[target] = radius[target] * radius[target];
    for (let i = first; i < members.length; i++) {
      const chaser = members.ids[i];
      const area = distance[chaser] <= radius[target] ? (Math.PI * size[chaser] * size[chaser]) / DENSITY : 0;
      roomX[target] -= area * (scene.x[chaser] - scene.x[target]);
      roomY[target] -= area * (scene.y[chaser] - scene.y[target]);
    }
  }

  /** Notes which of the crowd's first members have arrived. */
  markArrivals({ scene, targets, walls }: Setting, chasers: number, neighbours: Neighbours): void {
    const { members, distance, shortfall, size, hasArrived } = this.#crowd;
    const { square, isAwaited } = this;
    this.#shareGround(scene, targets, chasers, neighbours);
    for (let i = 0; i < chasers; i++) {
      const chaser = members.ids[i];
      const rim = Math.sqrt(square[targets[chaser]]) * (shortfall[chaser] > 2 * size[chaser] ? CORNERED : 1);
      const rims = (distance[chaser] - shortfall[chaser]) / rim;
      hasArrived[chaser] = +(rims <= 1);
      if (rims > (walls ? 1 : CORNERED)) isAwaited[targets[chaser]] = 1;
    }
    for (let i = 0; i < chasers; i++) if (isAwaited[targets[members.ids[i]]] === 0) hasArrived[members.ids[i]] = 1;
  }

  /** Where two crowds meet and their rims overlap, each rim grows to hold both. */
  #shareGround(scene: Scene, targets: Uint32Array, chasers: number, { first, next, other }: Neighbours): void {
    const { members, role } = this.#crowd;
    if (this.#pairs.size > 0) this.#pairs.clear();
    for (let i = 0; i < chasers; i++) {
      const chaser = members.ids[i];
      for (let link = first[chaser]; link !== END; link = next.ids[link]) {
        const near = other.ids[link];
        if (role[near] !== TARGET && targets[near] > targets[chaser])
          this.#share(scene, targets[chaser], targets[near]);
      }
    }
  }

  #share({ x, y }: Scene, a: number, b: number): void {
    const { radius, square } = this;
    const apart = Math.sqrt((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]));
    const pair = a * radius.length + b;
    if (apart >= radius[a] + radius[b] || this.#pairs.has(pair)) return;
    this.#pairs.add(pair);
    square[a] += radius[b] * radius[b];
    square[b] += radius[a] * radius[a];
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
        const dx = column + 0.5 - walls.across(x[target]);
        const dy = row + 0.5 - walls.down(y[target]);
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

// What is round one chaser, as limits on its velocity.
import type { Scene } from "../../broad-phase/scene.ts";
import type { GapQuery } from "../../geometry/convex-gap.ts";
import { SKIN } from "../../geometry/move.ts";
import type { Walls } from "../../grid/walls.ts";
import { WAYS_X, WAYS_Y } from "../../math/ways.ts";
import type { PointColumns } from "../../shape/position.ts";
import { Hull } from "../hull.ts";
import { type Crowd, DECIDED, OUTSIDE, TARGET } from "./crowd.ts";
import type { Limits } from "./limits.ts";

/** Chasers keep this share of their sizes apart, so that physics has nothing to do between those at rest. */
export const ELBOW_ROOM = 0.02;
/** On their way they come no nearer than this share, so that one can give way without moving the whole crowd. */
export const SLACK = 0.35;
/** As a share of the larger size: physics counts two that have touched as touching until they are this far apart. */
const TOUCHING = 0.02;
/** As a share of its stride, for one that is getting out of an overlap. The rest is for stepping aside. */
const MOST_RETREAT = 0.75;

export class Surroundings implements GapQuery {
  atX = 0.5;
  atY = 0.5;
  radius = 0.5;
  slop = 0;
  gap = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  isCorner = false;
  /** Of the chaser in the way that leaves the least room: the unit vector from it, and how far off it is; or 0. */
  nearestX = 0.5;
  nearestY = 0.5;
  nearestDistance = 0.5;
  /** Whether the chaser in hand is still on its way. */
  isOnWay = false;
  keepsSlack = false;
  /** The sum of the normals of the walls that it is near. */
  offWallX = 0.5;
  offWallY = 0.5;
  /** Whether a solid target is within its stride. */
  isByTarget = false;
  #leastRoom = 0.5;
  readonly #hull = new Hull();
  readonly #crowd: Crowd;
  readonly #limits: Limits;

  constructor(crowd: Crowd, limits: Limits) {
    this.#crowd = crowd;
    this.#limits = limits;
  }

  clear(): void {
    this.#limits.clear();
    this.nearestDistance = this.offWallX = this.offWallY = 0;
    this.isByTarget = false;
    this.#leastRoom = Number.POSITIVE_INFINITY;
  }

  /** Keeps clear of another chaser, and of its step if it has decided. Both count as circles, as flat sides would stack in a queue. */
  addLeader(scene: Scene, chaser: number, leader: number): void {
    const { x, y } = scene;
    const { role, size, stride, velocityX, velocityY } = this.#crowd;
    const limits = this.#limits;
    const dx = x[chaser] - x[leader];
    const dy = y[chaser] - y[leader];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) return;
    limits.normalX = dx / distance;
    limits.normalY = dy / distance;
    const gap = distance - (size[chaser] + size[leader]) * (1 + ELBOW_ROOM);
    const isMoving = role[leader] === DECIDED;
    const approach = isMoving ? velocityX[leader] * limits.normalX + velocityY[leader] * limits.normalY : 0;
    // It does not count on the leader's moving away: if that were held up, the whole queue would press on it.
    limits.least = Math.max(approach, 0) - Math.max(gap, 0);
    // A box that is inside the circle of its pusher must get out, and not be driven along in front of it.
    const overlap = size[chaser] + size[leader] - distance;
    if (this.isOnWay && approach > 0 && overlap > 0)
      limits.least = Math.min(approach + overlap, MOST_RETREAT * stride[chaser]);
    if (this.keepsSlack)
      limits.least = Math.max(limits.least, Math.min((size[chaser] + size[leader]) * (1 + SLACK) - distance, 0));
    limits.add();
    if (-limits.least < this.#leastRoom) {
      this.#leastRoom = -limits.least;
      this.nearestX = limits.normalX;
      this.nearestY = limits.normalY;
      this.nearestDistance = distance;
    }
    if (gap < 0 && !this.isOnWay && (scene.cores?.has(chaser) || scene.cores?.has(leader)))
      this.#heedShapes(scene, chaser, leader);
  }

  /** Closes at most half of the gap in a tick, so that it touches with no speed to pass on. It follows, and never flees. */
  addTarget(scene: Scene, velocity: PointColumns, chaser: number, target: number): void {
    const { role, size, velocityX, velocityY } = this.#crowd;
    const limits = this.#limits;
    if (scene.x[chaser] === scene.x[target] && scene.y[chaser] === scene.y[target]) return;
    this.#measure(scene, chaser, target);
    if (this.gap < this.#crowd.stride[chaser]) this.isByTarget = true;
    let approach = 0;
    if (role[target] === TARGET) approach = velocity.x[target] * this.normalX + velocity.y[target] * this.normalY;
    else if (role[target] === DECIDED) approach = velocityX[target] * this.normalX + velocityY[target] * this.normalY;
    limits.normalX = this.normalX;
    limits.normalY = this.normalY;
    // Physics takes a hair's breadth for a touch that goes on, so one that has stopped there may not close in again.
    const isClosing = velocity.x[chaser] * this.normalX + velocity.y[chaser] * this.normalY - approach < -this.gap / 2;
    const isTouching = !isClosing && this.gap < TOUCHING * Math.max(size[chaser], size[target]);
    limits.least = Math.min(approach, 0) - (isTouching ? 0 : Math.max(this.gap, 0) / 2);
    limits.add();
  }

  /** Whether a chaser overlaps its target, or is as near to a solid one as it may come. */
  touches(scene: Scene, chaser: number, target: number): boolean {
    const { role, distance, size } = this.#crowd;
    const hair = role[target] === OUTSIDE ? 0 : TOUCHING * Math.max(size[chaser], size[target]);
    if (distance[chaser] > size[chaser] + size[target] + hair) return false;
    this.#measure(scene, chaser, target);
    return this.gap <= hair;
  }

  /** Whether a corner of its box is on a wall's corner, and its wish leads past that. */
  facesCorner(scene: Scene, walls: Walls, chaser: number): boolean {
    const { velocityX, velocityY } = this.#crowd;
    const hull = this.#hull.measure(scene, chaser);
    for (let way = 4; way < 8; way++) {
      const dx = WAYS_X[way];
      const dy = WAYS_Y[way];
      const x = walls.across(scene.x[chaser] + hull.offsetX + dx * hull.halfWidth);
      const y = walls.down(scene.y[chaser] + hull.offsetY + dy * hull.halfHeight);
      const column = Math.floor(x + dx / 2);
      const row = Math.floor(y + dy / 2);
      if (Math.abs(x - Math.round(x)) + Math.abs(y - Math.round(y)) >= SKIN || !walls.isWall(column, row)) continue;
      const sticksOut = !walls.isWall(column - dx, row) && !walls.isWall(column, row - dy);
      if (sticksOut && Math.max(dx * velocityX[chaser], dy * velocityY[chaser]) > 0) return true;
    }
    return false;
  }

  /** The sides of walls that face it, and the corners that stick out, within a step of its hull. */
  addWalls(scene: Scene, walls: Walls, chaser: number): void {
    const { cellSize } = walls;
    const hull = this.#hull.measure(scene, chaser);
    const x = scene.x[chaser] + hull.offsetX;
    const y = scene.y[chaser] + hull.offsetY;
    const column = walls.columnAt(x);
    const row = walls.rowAt(y);
    const columns = Math.ceil((hull.halfWidth + hull.radius) / cellSize + 0.5 - SKIN);
    const rows = Math.ceil((hull.halfHeight + hull.radius) / cellSize + 0.5 - SKIN);
    const { cells, stride } = walls;
    for (let j = Math.max(row - rows, -1); j <= Math.min(row + rows, walls.height); j++) {
      for (let i = Math.max(column - columns, -1); i <= Math.min(column + columns, walls.width); i++) {
        const cell = walls.indexOf(i, j);
        const dx = Math.sign(i - column);
        const dy = Math.sign(j - row);
        const isHidden = (dx !== 0 && cells[cell - dx] === 1) || (dy !== 0 && cells[cell - dy * stride] === 1);
        if (cells[cell] === 0 || isHidden) continue;
        this.atX = dx * (walls.xAt(i + 0.5 - dx / 2) - x) - hull.halfWidth;
        this.atY = dy * (walls.yAt(j + 0.5 - dy / 2) - y) - hull.halfHeight;
        this.#addWall(chaser, dx, dy, cellSize);
      }
    }
  }

  /** For a wall that lies this way, and is `atX` and `atY` beyond the hull's box. */
  #addWall(chaser: number, dx: number, dy: number, cellSize: number): void {
    const { atX: outX, atY: outY } = this;
    const { radius } = this.#hull;
    const limits = this.#limits;
    const isCorner = dx !== 0 && dy !== 0;
    // Corner to corner, a sharp box may pass on either side: it takes the one that its wish leads along.
    const isEither = isCorner && radius === 0 && Math.abs(outX) + Math.abs(outY) < SKIN * cellSize;
    if (isCorner && !isEither && outX > 0 && outY > 0) {
      this.atX = -dx * outX;
      this.atY = -dy * outY;
      this.radius = radius;
      this.#measureRound();
    } else {
      const { velocityX, velocityY } = this.#crowd;
      const isBeside = isEither
        ? dy * velocityY[chaser] > dx * velocityX[chaser]
        : dy === 0 || (dx !== 0 && outX > outY);
      this.normalX = isBeside ? -dx : 0;
      this.normalY = isBeside ? 0 : -dy;
      this.gap = (isBeside ? outX : outY) - radius;
    }
    limits.normalX = this.normalX;
    limits.normalY = this.normalY;
    limits.least = -Math.max(this.gap, 0);
    limits.add();
    if (this.gap > 2 * this.#crowd.size[chaser]) return;
    this.offWallX += this.normalX;
    this.offWallY += this.normalY;
  }

  /** Two that are within each other's circles may meet face to face. On the way this is left out: it would stack them. */
  #heedShapes(scene: Scene, chaser: number, leader: number): void {
    const { role, velocityX, velocityY } = this.#crowd;
    this.#measure(scene, chaser, leader);
    const approach = role[leader] === DECIDED ? velocityX[leader] * this.normalX + velocityY[leader] * this.normalY : 0;
    this.#limits.normalX = this.normalX;
    this.#limits.normalY = this.normalY;
    this.#limits.least = Math.max(approach, 0) - Math.max(this.gap, 0);
    this.#limits.add();
  }

  #measure(scene: Scene, a: number, b: number): void {
    this.atX = scene.x[a] - scene.x[b];
    this.atY = scene.y[a] - scene.y[b];
    this.radius = scene.radius[a] + scene.radius[b];
    if (scene.cores?.has(a) || scene.cores?.has(b)) scene.cores.gapOf(scene, a, b).measure(this);
    else this.#measureRound();
  }

  #measureRound(): void {
    const distance = Math.sqrt(this.atX * this.atX + this.atY * this.atY);
    this.gap = distance - this.radius;
    this.normalX = this.atX / distance;
    this.normalY = this.atY / distance;
  }
}

// The velocity of a chaser that has something in its way. It gives way as far as it must, and moves further only if
// that brings it nearer. So a crowd round a resting target runs out of moves, and stops.
import { type Crowd, SLIGHT } from "./crowd.ts";
import type { DistanceLeft } from "./distance-left.ts";
import type { Limits } from "./limits.ts";
import type { Surroundings } from "./surroundings.ts";

/** A move must gain this share of its length. Like friction, it ends the creeping. */
const LEAST_SLOPE = 0.1;
/** As a share of its size: a shorter move is not worth making, even alone or to touch a target. */
const LEAST_MOVE = 1e-11;
/** A chaser that gains less than this share of its stride is stuck. */
const STUCK = 0.05;
/** As a share of its size: far enough for physics to forget a contact. */
const BACK_STEP = 0.05;

export class Choice {
  readonly #crowd: Crowd;
  readonly #limits: Limits;
  readonly #left: DistanceLeft;
  readonly #around: Surroundings;
  #chaser = 0;
  /** The move that it is forced to make, and the distance left after that. */
  #forcedX = 0.5;
  #forcedY = 0.5;
  #forcedDistance = 0.5;
  /** What the best move so far gains on the forced one. */
  #gain = 0.5;

  constructor(crowd: Crowd, limits: Limits, left: DistanceLeft, around: Surroundings) {
    this.#crowd = crowd;
    this.#limits = limits;
    this.#left = left;
    this.#around = around;
  }

  /** Whether the chaser in hand can move as it would alone. */
  isFree(chaser: number): boolean {
    const { velocityX, velocityY, distance, stride } = this.#crowd;
    const limits = this.#limits;
    const left = this.#left;
    limits.wishX = velocityX[chaser];
    limits.wishY = velocityY[chaser];
    if (!limits.allowsWish()) return false;
    if (this.#around.nearestDistance === 0) return true;
    const speed = Math.sqrt(limits.wishX * limits.wishX + limits.wishY * limits.wishY);
    const share = speed > stride[chaser] ? stride[chaser] / speed : 1;
    left.moveX = limits.wishX * share;
    left.moveY = limits.wishY * share;
    left.measure();
    return distance[chaser] - left.value >= LEAST_SLOPE * speed * share;
  }

  /**
   * Replaces the velocity of the chaser in hand with the best of a few that keep the limits. False if it is trapped:
   * it has to give way, and can hardly do so.
   */
  make(chaser: number): boolean {
    const { velocityX, velocityY, stride } = this.#crowd;
    const limits = this.#limits;
    const ownX = velocityX[chaser];
    const ownY = velocityY[chaser];
    this.#chaser = chaser;
    limits.topSpeed = stride[chaser];
    if (!this.giveWay()) return false;
    if (this.#leavesWall()) return true;
    limits.wishX = ownX;
    limits.wishY = ownY;
    if (this.#keepsToPath()) return true;
    this.#tryWish();
    // Any other heading is a little off, and would stop short of touching the target.
    limits.wishX = -this.#left.offsetX;
    limits.wishY = -this.#left.offsetY;
    if (this.#around.isByTarget) this.#tryWish();
    this.#left.step = stride[chaser] / 4;
    this.#left.findDownhill();
    const { downX, downY } = this.#left;
    for (let part = 1; part <= 16 && this.#gain * part < stride[chaser]; part *= 4) {
      limits.wishX = (downX * stride[chaser]) / part;
      limits.wishY = (downY * stride[chaser]) / part;
      if (!this.#tryWish()) break;
    }
    if (this.#gain > STUCK * stride[chaser] || this.#around.nearestDistance === 0) return true;
    const side = downY * this.#around.nearestX >= downX * this.#around.nearestY ? 1 : -1;
    this.#trySidestep(side);
    return true;
  }

  /** Turns its wish into a short step back, if there is room for one. */
  backsOff(chaser: number): boolean {
    const { velocityX, velocityY, size, stride } = this.#crowd;
    const limits = this.#limits;
    const speed = Math.sqrt(velocityX[chaser] * velocityX[chaser] + velocityY[chaser] * velocityY[chaser]);
    const share = Math.min(BACK_STEP * size[chaser], stride[chaser]) / speed;
    limits.wishX = -velocityX[chaser] * share;
    limits.wishY = -velocityY[chaser] * share;
    if (!limits.allowsWish()) return false;
    velocityX[chaser] = limits.wishX;
    velocityY[chaser] = limits.wishY;
    return true;
  }

  /** After `giveWay` has failed, as against a wall: a step to one side of its pusher. Whether it is a fair one. */
  slipOut(): boolean {
    const { nearestX, nearestY } = this.#around;
    const limits = this.#limits;
    limits.solveSlowest();
    let longest = 0;
    for (let side = -1; side <= 1; side += 2) {
      limits.wishX = -side * nearestY * limits.topSpeed;
      limits.wishY = side * nearestX * limits.topSpeed;
      if (!limits.solve() || limits.x * limits.x + limits.y * limits.y <= longest) continue;
      longest = limits.x * limits.x + limits.y * limits.y;
      this.#accept();
    }
    return longest > (limits.topSpeed * limits.topSpeed) / 4;
  }

  /** After `make`: only gives way. False if it can hardly do so. */
  giveWay(): boolean {
    const limits = this.#limits;
    const left = this.#left;
    const isAble = limits.solveSlowest();
    const isSlight = Math.abs(limits.x) + Math.abs(limits.y) < LEAST_MOVE * this.#crowd.size[this.#chaser];
    if (isSlight) limits.x = limits.y = 0;
    this.#accept();
    this.#forcedX = left.moveX = limits.x;
    this.#forcedY = left.moveY = limits.y;
    left.measure();
    this.#forcedDistance = left.value;
    this.#gain = 0;
    return isAble;
  }

  /** A file that gave way along a wall would jam in the corner. So one that is pushed there steps out of line too. */
  #leavesWall(): boolean {
    const { isOnWay, offWallX, offWallY } = this.#around;
    const limits = this.#limits;
    const speed = Math.sqrt(this.#forcedX * this.#forcedX + this.#forcedY * this.#forcedY);
    if (!isOnWay || speed === 0 || (offWallX === 0 && offWallY === 0)) return false;
    limits.wishX = this.#forcedX + offWallX * speed;
    limits.wishY = this.#forcedY + offWallY * speed;
    if (limits.solve()) this.#accept();
    return true;
  }

  /**
   * One on its way that has nobody to give way to follows its path, as far as walls let it. Going downhill instead, it
   * could stay for good in a room's corner, where the straight line to its target counts for more than the detour.
   */
  #keepsToPath(): boolean {
    const { isOnWay, nearestDistance, isByTarget } = this.#around;
    const limits = this.#limits;
    if (!isOnWay || nearestDistance > 0 || isByTarget || this.#left.tiltX !== 0 || this.#left.tiltY !== 0) return false;
    const wished = Math.min(
      limits.wishX * limits.wishX + limits.wishY * limits.wishY,
      limits.topSpeed * limits.topSpeed,
    );
    if (!limits.solve() || limits.x * limits.x + limits.y * limits.y <= wished / 4) return false;
    this.#accept();
    return true;
  }

  /** False if the limits leave no move that way. */
  #tryWish(): boolean {
    const limits = this.#limits;
    const left = this.#left;
    if (!limits.solve()) return false;
    const dx = limits.x - this.#forcedX;
    const dy = limits.y - this.#forcedY;
    const length = Math.sqrt(dx * dx + dy * dy);
    const size = this.#crowd.size[this.#chaser];
    const isFine = this.#around.nearestDistance === 0 || this.#around.isByTarget;
    if (length < (isFine ? LEAST_MOVE * size : SLIGHT * Math.min(size, limits.topSpeed))) return false;
    left.moveX = limits.x;
    left.moveY = limits.y;
    left.measure();
    const gain = this.#forcedDistance - left.value;
    if (gain <= this.#gain || gain < LEAST_SLOPE * length) return true;
    this.#gain = gain;
    this.#accept();
    return true;
  }

  /**
   * Straight behind another, no short move gains, and a crowd would stand in a line. But a step along the tangent
   * opens a gap, and is worth taking if it loses less than that.
   */
  #trySidestep(side: number): void {
    const { nearestX, nearestY, nearestDistance } = this.#around;
    const limits = this.#limits;
    const left = this.#left;
    const step = Math.min(this.#crowd.stride[this.#chaser], nearestDistance / 4);
    // A hair outwards, so that rounding does not put it over the limit.
    limits.wishX = left.moveX = (1e-9 * nearestX - side * nearestY) * step;
    limits.wishY = left.moveY = (1e-9 * nearestY + side * nearestX) * step;
    if (!limits.allowsWish()) return;
    limits.solve();
    left.measure();
    const opened = (step * step) / (2 * nearestDistance);
    if (left.value - this.#forcedDistance < 0.75 * opened - this.#gain) this.#accept();
  }

  #accept(): void {
    this.#crowd.velocityX[this.#chaser] = this.#limits.x;
    this.#crowd.velocityY[this.#chaser] = this.#limits.y;
  }
}

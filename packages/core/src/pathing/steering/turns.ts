// The order in which chasers decide: from the front, but whoever is pushed goes next, and so takes on the right of way
// of its pusher. This is the priority inheritance of Okumura and others, "Priority Inheritance with Backtracking".
//
// A push is followed to its end before the next begins. If all who are pushed decided side by side, each would find its
// neighbours' moves fixed, and a packed crowd could only move as one block: into a wall, where it would lock.
import type { Scene } from "../../broad-phase/scene.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import { type Crowd, DECIDED, SLIGHT, WAITING } from "./crowd.ts";
import { END, type Neighbours } from "./neighbours.ts";
import { ELBOW_ROOM } from "./surroundings.ts";

export class Turns {
  readonly #crowd: Crowd;
  readonly #neighbours: Neighbours;
  /** A stack of those that have been pushed. */
  readonly #pushed = new IdList();
  readonly #order = new IdList();
  /** By chaser: its place in the order. */
  #turn: Uint32Array = new Uint32Array(0);
  /** By place in the order: the chaser whose push led to that turn, or whose own turn it was. */
  readonly #origins = new IdList();
  #origin = NONE;
  #ranked = new IdList();
  #nextRank = 0;

  constructor(crowd: Crowd, neighbours: Neighbours) {
    this.#crowd = crowd;
    this.#neighbours = neighbours;
  }

  /** For these chasers, from the front. */
  begin(ranked: IdList): void {
    const { role } = this.#crowd;
    this.#turn = withRoom(this.#turn, role.length);
    this.#ranked = ranked;
    this.#pushed.length = this.#order.length = this.#origins.length = this.#nextRank = 0;
  }

  /** Whose turn it is, or `NONE` when all have decided. */
  next(): Entity {
    const { role } = this.#crowd;
    const pushed = this.#pushed;
    let chaser = NONE;
    while (chaser === NONE || role[chaser] === DECIDED) {
      if (pushed.length > 0) chaser = pushed.ids[--pushed.length];
      else if (this.#nextRank < this.#ranked.length) chaser = this.#origin = this.#ranked.ids[this.#nextRank++];
      else return NONE;
    }
    this.#turn[chaser] = this.#order.length;
    this.#order.push(chaser);
    this.#origins.push(this.#origin);
    return chaser;
  }

  /** Ends a chaser's turn, and calls those that its step would run into. */
  end(scene: Scene, chaser: number): void {
    const { role, velocityX, velocityY } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    role[chaser] = DECIDED;
    if (velocityX[chaser] === 0 && velocityY[chaser] === 0) return;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (role[near] === WAITING && this.#pushes(scene, chaser, near)) this.#pushed.push(near);
    }
  }

  /** When all have decided: slows whoever would press a chaser against a solid target, which might be shoved away. */
  shieldTargets(scene: Scene): void {
    const { isShield, hasArrived, velocityX, velocityY } = this.#crowd;
    const { ids, length } = this.#order;
    for (let i = length - 1; i >= 0; i--) if (isShield[ids[i]] === 1) this.#slowPushers(scene, ids[i]);
    // Making room for a step that is called off loosens a crowd, which helps one on its way. For one that has arrived,
    // it would only keep them all from rest.
    for (let i = 0; i < length; i++) {
      const origin = this.#origins.ids[i];
      if (hasArrived[origin] === 0 || velocityX[origin] !== 0 || velocityY[origin] !== 0) continue;
      velocityX[ids[i]] = velocityY[ids[i]] = 0;
    }
  }

  #wentBefore(near: number, chaser: number): boolean {
    return this.#crowd.role[near] === DECIDED && this.#turn[near] < this.#turn[chaser];
  }

  #pushes({ x, y }: Scene, chaser: number, near: number): boolean {
    const { size, velocityX, velocityY } = this.#crowd;
    const dx = x[near] - x[chaser];
    const dy = y[near] - y[chaser];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = Math.max(distance - (size[chaser] + size[near]) * (1 + ELBOW_ROOM), 0);
    return velocityX[chaser] * dx + velocityY[chaser] * dy > gap * distance;
  }

  #slowPushers({ x, y }: Scene, chaser: number): void {
    const { size, stride, isShield, velocityX, velocityY } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (!this.#wentBefore(near, chaser) || (velocityX[near] === 0 && velocityY[near] === 0)) continue;
      const dx = x[chaser] - x[near];
      const dy = y[chaser] - y[near];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const gap = Math.max(distance - (size[chaser] + size[near]) * (1 + ELBOW_ROOM / 2), 0);
      const room = Math.max(gap + (velocityX[chaser] * dx + velocityY[chaser] * dy) / distance, 0);
      const approach = (velocityX[near] * dx + velocityY[near] * dy) / distance;
      if (!(approach > room)) continue;
      const share = room < SLIGHT * Math.min(size[near], stride[near]) ? 0 : room / approach;
      velocityX[near] *= share;
      velocityY[near] *= share;
      isShield[near] = 1;
    }
  }
}

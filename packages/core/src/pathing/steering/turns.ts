// The order in which chasers decide: from the front, but whoever is pushed goes next, and so takes on the right of way
// of its pusher. Otherwise those that rank between the two could pen it in, in front of a door. This is the priority
// inheritance of Okumura and others, "Priority Inheritance with Backtracking".
import type { Scene } from "../../broad-phase/scene.ts";
import { growColumns } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import { CALLED, type Crowd, DECIDED, SLIGHT, WAITING } from "./crowd.ts";
import { END, type Neighbours } from "./neighbours.ts";
import { ELBOW_ROOM } from "./surroundings.ts";

export class Turns {
  readonly #crowd: Crowd;
  readonly #neighbours: Neighbours;
  readonly #byRank = (a: number, b: number): number => (this.#crowd.isAhead(a, b) ? -1 : 1);
  readonly #order = new IdList();
  /** By chaser: its place in the order, and 1 if a push gave it that. */
  readonly #of = { turn: new Uint32Array(0), isPushed: new Uint8Array(0) };
  #ranked: Int32Array = new Int32Array(0);
  #nextRank = 0;
  #nextTurn = 0;

  constructor(crowd: Crowd, neighbours: Neighbours) {
    this.#crowd = crowd;
    this.#neighbours = neighbours;
  }

  /** For this many of the crowd's first members, which it sorts. */
  begin(chasers: number): void {
    const { members, role } = this.#crowd;
    if (this.#of.turn.length < role.length) growColumns(this.#of, role.length);
    this.#ranked = members.ids.subarray(0, chasers).sort(this.#byRank);
    this.#order.length = this.#nextRank = this.#nextTurn = 0;
  }

  /** Whose turn it is, or `NONE` when all have decided. */
  next(): Entity {
    while (this.#nextTurn === this.#order.length) {
      if (this.#nextRank === this.#ranked.length) return NONE;
      const chaser = this.#ranked[this.#nextRank++];
      if (this.#crowd.role[chaser] === WAITING) this.#call(chaser, 0);
    }
    return this.#order.ids[this.#nextTurn++];
  }

  /** Ends a chaser's turn, and calls those that its step would run into. */
  end(scene: Scene, chaser: number): void {
    const { role, velocityX, velocityY } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    role[chaser] = DECIDED;
    if (velocityX[chaser] === 0 && velocityY[chaser] === 0) return;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      if (role[other.ids[link]] === WAITING && this.#pushes(scene, chaser, other.ids[link]))
        this.#call(other.ids[link], 1);
    }
  }

  /** When all have decided: slows whoever would press a chaser against a solid target, which might be shoved away. */
  shieldTargets(scene: Scene): void {
    const { isShield, velocityX, velocityY } = this.#crowd;
    const { ids, length } = this.#order;
    for (let i = length - 1; i >= 0; i--) if (isShield[ids[i]] === 1) this.#slowPushers(scene, ids[i]);
    // One that made room for a step that is now called off would only come back, and do so again.
    for (let i = 0; i < length; i++) {
      if (this.#of.isPushed[ids[i]] === 1 && !this.#hasPusher(scene, ids[i])) velocityX[ids[i]] = velocityY[ids[i]] = 0;
    }
  }

  #call(chaser: number, isPushed: 0 | 1): void {
    this.#crowd.role[chaser] = CALLED;
    this.#of.turn[chaser] = this.#order.length;
    this.#of.isPushed[chaser] = isPushed;
    this.#order.push(chaser);
  }

  #wentBefore(near: number, chaser: number): boolean {
    return this.#crowd.role[near] === DECIDED && this.#of.turn[near] < this.#of.turn[chaser];
  }

  #pushes({ x, y }: Scene, chaser: number, near: number): boolean {
    const { size, velocityX, velocityY } = this.#crowd;
    const dx = x[near] - x[chaser];
    const dy = y[near] - y[chaser];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = Math.max(distance - (size[chaser] + size[near]) * (1 + ELBOW_ROOM), 0);
    return velocityX[chaser] * dx + velocityY[chaser] * dy > gap * distance;
  }

  #hasPusher(scene: Scene, chaser: number): boolean {
    const { first, next, other } = this.#neighbours;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      if (this.#wentBefore(other.ids[link], chaser) && this.#pushes(scene, other.ids[link], chaser)) return true;
    }
    return false;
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

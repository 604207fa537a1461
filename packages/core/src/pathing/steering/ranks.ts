// Who is ahead of whom. Those on their way come before those that have arrived, and then whoever has less far to go.
// But distances to two targets say nothing about who is nearer to a door that both must pass: the one beside it might
// outrank the one in it, and push it into a wall for ever. So one that is at a standstill lets a neighbour that is in
// front of it go first. And as any push may turn out to be hopeless, a leader that gets nowhere now and then lets all
// its neighbours go first.
import { IdList } from "../../math/id-list.ts";
import { type Crowd, rollOf, TARGET } from "./crowd.ts";
import { END, type Neighbours } from "./neighbours.ts";
import type { Setting } from "./right-of-way.ts";

/** Two meet head on if the cosine between their headings is less than this. */
const HEAD_ON = -0.5;
/** One is in front if their two headings together point towards it by this much. Side by side, neither is. */
const IN_FRONT = 0.2;
/** A speed of less than this share of a stride is a standstill. */
const STANDSTILL = 0.1;
/** A leader that gets nowhere stands back for one in four spells of this many ticks. */
const SPELL = 24;
const UNSEEN = -2;
const PENDING = -1;

export class Ranks {
  /** The chasers, from the front. */
  readonly order: IdList = new IdList();
  readonly #crowd: Crowd;
  readonly #neighbours: Neighbours;
  readonly #stack = new IdList();
  readonly #byDistance = (a: number, b: number): number => {
    const { hasArrived, distance } = this.#crowd;
    return hasArrived[a] - hasArrived[b] || (distance[a] < distance[b] ? -1 : +(distance[a] > distance[b])) || a - b;
  };

  constructor(crowd: Crowd, neighbours: Neighbours) {
    this.#crowd = crowd;
    this.#neighbours = neighbours;
  }

  /** Ranks this many of the crowd's first members, by a depth-first topological sort. */
  assign(setting: Setting, chasers: number): void {
    const { members, rank } = this.#crowd;
    const stack = this.#stack;
    const sorted = members.ids.subarray(0, chasers).sort(this.#byDistance);
    this.order.length = 0;
    for (let i = 0; i < chasers; i++) rank[sorted[i]] = UNSEEN;
    for (let i = 0; i < chasers; i++) {
      if (rank[sorted[i]] !== UNSEEN) continue;
      stack.push(sorted[i]);
      const standsBack = this.#standsBack(setting, sorted[i]);
      while (stack.length > 0) {
        const chaser = stack.ids[stack.length - 1];
        rank[chaser] = PENDING;
        if (this.#stacksLeader(setting, chaser, standsBack && stack.length === 1)) continue;
        stack.length--;
        rank[chaser] = this.order.length;
        this.order.push(chaser);
      }
    }
  }

  /** The spells are irregular, so that no round of moves can keep step with them. */
  #standsBack({ tick }: Setting, chaser: number): boolean {
    const { role, rank, hasArrived, headway } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    if (headway[chaser] > STANDSTILL || rollOf(chaser, Math.floor(tick / SPELL)) >= 2) return false;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (role[near] === TARGET || rank[near] !== UNSEEN || hasArrived[near] === 1) return false;
    }
    return true;
  }

  /** Whether it found a neighbour that has no rank yet, and must have one first. */
  #stacksLeader(setting: Setting, chaser: number, standsBack: boolean): boolean {
    const { targets } = setting;
    const { role, rank, hasArrived } = this.#crowd;
    const { first, next, other } = this.#neighbours;
    if (hasArrived[chaser] === 1) return false;
    for (let link = first[chaser]; link !== END; link = next.ids[link]) {
      const near = other.ids[link];
      if (role[near] === TARGET || rank[near] !== UNSEEN || hasArrived[near] === 1) continue;
      const isRival = targets[near] === targets[chaser];
      if (!standsBack && (isRival ? this.#byDistance(near, chaser) > 0 : !this.#leads(setting, near, chaser))) continue;
      this.#stack.push(near);
      return true;
    }
    return false;
  }

  #leads({ scene: { x, y }, velocity }: Setting, near: number, chaser: number): boolean {
    const { downX, downY, headway, stride } = this.#crowd;
    if (downX[near] * downX[chaser] + downY[near] * downY[chaser] < HEAD_ON) return false;
    // Once it is pushing this one back it keeps the lead, or they would swap it in every tick.
    if (headway[near] > STANDSTILL && headway[chaser] < -STANDSTILL) return true;
    if (Math.abs(velocity.x[chaser]) + Math.abs(velocity.y[chaser]) > STANDSTILL * stride[chaser]) return false;
    const dx = x[near] - x[chaser];
    const dy = y[near] - y[chaser];
    const along = (downX[near] + downX[chaser]) * dx + (downY[near] + downY[chaser]) * dy;
    return along > IN_FRONT * Math.sqrt(dx * dx + dy * dy);
  }
}

// The broad phase must find a body's neighbours before the solver knows where it will go. So each body gets a leash,
// a region that it is expected to stay in. If one leaves it, the leash is lengthened and the tick is solved again.
import { MAX_COORDINATE } from "../../checks/limits.ts";
import { growColumns } from "../../math/arrays.ts";
import { type Bodies, CHARACTER, Vectors } from "./bodies.ts";
import type { Source } from "./source.ts";

/** A body that moves more than this many sizes in a tick is searched along its path, and not all round. */
const FAST = 4;
/** The room for being knocked faster: this many times the usual speed, and from this share of a size to all of it. */
const KNOCK = 2;
const LEAST_KNOCK = 0.15;
const GROWTH = 1.5;
/** From this attempt at a tick on, every leash is lengthened. */
export const CROWDED_ATTEMPT = 3;

export class Leashes {
  /** At time t, a body is to be within `reach` of its first place + t × `lead`. */
  readonly lead: Vectors = new Vectors();
  reach: Float64Array = new Float64Array(0);
  /** 1 for a body that rests, and whose leash is therefore the same in every tick, whatever the others do. */
  steady: Uint8Array = new Uint8Array(0);
  /** Whether any has a lead. */
  isSwept = false;
  /** The time of the tick that `visit` is about. */
  time = 0.5;
  /** The square of the furthest that each has been from its first place, and whether it has left its leash. */
  #travel: Float64Array = new Float64Array(0);
  #strayed: Uint8Array = new Uint8Array(0);
  #hasStray = false;
  readonly #bodies: Bodies;

  constructor(bodies: Bodies) {
    this.#bodies = bodies;
  }

  fit(source: Source): void {
    const { move, velocity, size, inverseMass, flags, firstWall } = this.#bodies;
    const { ids } = source.scene;
    if (this.reach.length < firstWall) this.#grow(firstWall);
    const { reach, lead, steady } = this;
    let squares = 0;
    let restless = 0;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i];
      reach[body] = Math.sqrt(move.x[body] * move.x[body] + move.y[body] * move.y[body]);
      const isStill = velocity.x[body] === 0 && velocity.y[body] === 0 && (flags[body] & CHARACTER) === 0;
      // What only floats, as a ball does on a table, is as likely to be knocked as any.
      steady[body] = +(isStill && (inverseMass[body] === 0 || (reach[body] > 0 && reach[body] <= FAST * size[body])));
      if (steady[body] === 1) continue;
      squares += reach[body] * reach[body];
      restless++;
    }
    const usualKnock = KNOCK * Math.sqrt(squares / restless);
    this.isSwept = false;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i];
      const knock = steady[body] === 1 ? 0 : usualKnock;
      const isFast = reach[body] > FAST * size[body] && (flags[body] & CHARACTER) === 0;
      lead.x[body] = isFast ? move.x[body] : 0;
      lead.y[body] = isFast ? move.y[body] : 0;
      if (isFast) this.isSwept = true;
      reach[body] *= isFast ? 1e-9 : 1 + 1e-9;
      if (inverseMass[body] > 0) reach[body] += Math.min(Math.max(knock, LEAST_KNOCK * size[body]), size[body]);
      if ((flags[body] & CHARACTER) !== 0) this.#allowWalking(source, body);
    }
  }

  /** Before each attempt at the tick. */
  reset(ids: Uint32Array): void {
    this.#hasStray = false;
    for (let i = 0; i < ids.length; i++) this.#travel[ids[i]] = this.#strayed[ids[i]] = 0;
  }

  /** Notes where a body is at `time`. Call it at each turn in its path. */
  visit({ position }: Source, body: number): void {
    const { start, move } = this.#bodies;
    const { time } = this;
    const x = start.x[body] - position.x[body] + move.x[body] * time;
    const y = start.y[body] - position.y[body] + move.y[body] * time;
    if (x * x + y * y > this.#travel[body]) this.#travel[body] = x * x + y * y;
    const offX = x - this.lead.x[body] * time;
    const offY = y - this.lead.y[body] * time;
    const reach = this.reach[body];
    const { inverseMass } = this.#bodies;
    if (inverseMass[body] === 0 || !(offX * offX + offY * offY > reach * reach) || reach >= MAX_COORDINATE) return;
    this.#strayed[body] = 1;
    this.#hasStray = true;
  }

  /** Visits each at the end of the tick. Most are plainly within reach of where they began. */
  visitAll(source: Source): void {
    const { start, move } = this.#bodies;
    const { ids } = source.scene;
    const { x: firstX, y: firstY } = source.position;
    const { reach, isSwept } = this;
    this.time = 1;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i] | 0;
      const x = start.x[body] - firstX[body] + move.x[body];
      const y = start.y[body] - firstY[body] + move.y[body];
      if (isSwept || x * x + y * y > reach[body] * reach[body]) this.visit(source, body);
    }
  }

  /** Lengthens the leashes that were too short, and returns whether there were any. */
  lengthen(ids: Uint32Array, attempt: number): boolean {
    if (!this.#hasStray) return false;
    const { reach, lead } = this;
    const { inverseMass } = this.#bodies;
    this.isSwept = false;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i];
      // New neighbours lead to new strays. Where that goes on, all get more room, so that it ends soon.
      if (this.#strayed[body] === 1 || (attempt >= CROWDED_ATTEMPT && inverseMass[body] > 0)) {
        reach[body] = Math.min(GROWTH * Math.max(Math.sqrt(this.#travel[body]), reach[body]), MAX_COORDINATE);
        lead.x[body] = lead.y[body] = this.steady[body] = 0;
      } else if (lead.x[body] !== 0 || lead.y[body] !== 0) this.isSwept = true;
    }
    return true;
  }

  /** A character also climbs, looks down for the ground, and is carried. */
  #allowWalking({ character, velocity }: Source, body: number): void {
    if (!character) return;
    const ground = character.ground[body];
    const carry = ground < velocity.x.length ? Math.abs(velocity.x[ground]) + Math.abs(velocity.y[ground]) : 0;
    this.reach[body] = GROWTH * this.reach[body] + character.stepHeight[body] + (carry || 0);
  }

  #grow(length: number): void {
    growColumns(this, length);
    growColumns(this.lead, length);
    this.#travel = new Float64Array(this.reach.length);
    this.#strayed = new Uint8Array(this.reach.length);
  }
}

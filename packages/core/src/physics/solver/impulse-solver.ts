// Solves a list of contacts: copies them to the kernel's rows, and the result back.
import type { IdList } from "../../math/id-list.ts";
import type { Bodies, Vectors } from "./bodies.ts";
import type { Contacts } from "./contacts.ts";
import {
  A,
  ALLOWANCE,
  B,
  CONTACT,
  DIRECTION,
  FRICTION,
  GRIP,
  INVERSE_MASS_A,
  INVERSE_MASS_B,
  LINKS,
  MASS,
  NORMAL_X,
  NORMAL_Y,
  PUSH,
  ROW,
  RUB,
} from "./kernel/rows.ts";
import { bestKernel } from "./kernel-host.ts";

/** Neighbouring contacts share a body, and each would wait for the last. So a long list is taken as this many at once. */
const STREAMS = 4;
const LONG = 64;

export class ImpulseSolver {
  readonly #bodies: Bodies;
  readonly #contacts: Contacts;
  readonly #kernel = bestKernel();
  /** How many rows the kernel has. */
  #count = 0;

  constructor(bodies: Bodies, contacts: Contacts) {
    this.#bodies = bodies;
    this.#contacts = contacts;
  }

  /** Applies a contact's `push` and `rub`. */
  apply(contact: number, { x, y }: Vectors): void {
    const { a, b, normalX, normalY, push, rub } = this.#contacts;
    const { inverseMass } = this.#bodies;
    const alongX = push[contact] * normalX[contact] - rub[contact] * normalY[contact];
    const alongY = push[contact] * normalY[contact] + rub[contact] * normalX[contact];
    x[a[contact]] += alongX * inverseMass[a[contact]];
    y[a[contact]] += alongY * inverseMass[a[contact]];
    x[b[contact]] -= alongX * inverseMass[b[contact]];
    y[b[contact]] -= alongY * inverseMass[b[contact]];
  }

  /**
   * Finds each contact's `push` and `rub`, starting from those that it has, and applies them to the vectors.
   * A push that is only rounding is given as 0, since whether a contact presses decides what happens next.
   */
  solve(list: IdList, vectors: Vectors, sweeps: number): void {
    this.#count = 0;
    if (list.length === 1) this.#solveAlone(list.ids[0], vectors);
    else if (list.length > 1) this.#run(list, vectors, sweeps, true);
  }

  /** Goes on with the list of the last solve, which may have more contacts on its end. */
  solveMore(list: IdList, vectors: Vectors, sweeps: number): void {
    this.#run(list, vectors, sweeps, false);
  }

  /**
   * Mends what a solve has left undone, as if all movable bodies weighed the same. That converges far sooner, and the
   * heavy can then be moved as well as the light. It keeps no impulses, so it is only for moves.
   */
  even(list: IdList, vectors: Vectors, sweeps: number): void {
    this.#count = 0;
    this.#fill(list, vectors);
    const { rows } = this.#kernel;
    for (let row = 0; row < list.length * ROW; row += ROW) {
      const weightB = rows[row + INVERSE_MASS_B] > 0 ? 1 : 0;
      rows[row + INVERSE_MASS_A] = 1;
      rows[row + INVERSE_MASS_B] = weightB;
      rows[row + MASS] = 1 / (1 + weightB);
      rows[row + FRICTION] = rows[row + PUSH] = rows[row + RUB] = 0;
    }
    this.#sweep(sweeps);
    this.#read(vectors, false);
  }

  /** One contact needs no first guess. */
  #solveAlone(contact: number, vectors: Vectors): void {
    const { a, b, normalX, normalY, allowance, friction, push, rub } = this.#contacts;
    const { inverseMass } = this.#bodies;
    const mass = 1 / (inverseMass[a[contact]] + inverseMass[b[contact]]);
    const x = vectors.x[a[contact]] - vectors.x[b[contact]];
    const y = vectors.y[a[contact]] - vectors.y[b[contact]];
    push[contact] = Math.max(-(x * normalX[contact] + y * normalY[contact] + allowance[contact]) * mass, 0);
    const grip = friction[contact] * push[contact];
    rub[contact] = grip > 0 ? Math.min(Math.max((x * normalY[contact] - y * normalX[contact]) * mass, -grip), grip) : 0;
    this.apply(contact, vectors);
    if (push[contact] <= this.#contacts.tolerance[contact] * mass) push[contact] = rub[contact] = 0;
  }

  #run(list: IdList, vectors: Vectors, sweeps: number, isFresh: boolean): void {
    this.#fill(list, vectors);
    if (isFresh) this.#kernel.warmStart(list.length);
    this.#sweep(sweeps);
    this.#read(vectors, true);
  }

  #sweep(sweeps: number): void {
    const contacts = this.#contacts;
    if (!this.#kernel.solve(this.#count, sweeps + contacts.spareWork(this.#count))) contacts.failures++;
  }

  #fill({ ids, length }: IdList, { x, y }: Vectors): void {
    const { a, b, normalX, normalY, allowance, friction, push, rub } = this.#contacts;
    const { inverseMass } = this.#bodies;
    this.#kernel.reserve(this.#contacts.length, this.#bodies.end);
    const { rows, links, vectors } = this.#kernel;
    const begin = this.#count;
    const streams = length - begin < LONG ? 1 : STREAMS;
    for (let i = begin, at = begin, stream = 0; i < length; i++, at += streams) {
      if (at >= length) at = begin + ++stream;
      const contact = ids[i];
      const row = at * ROW;
      const first = a[contact];
      const second = b[contact];
      const weightA = inverseMass[first];
      const weightB = inverseMass[second];
      links[at * LINKS + A] = 2 * first;
      links[at * LINKS + B] = 2 * second;
      links[at * LINKS + CONTACT] = contact;
      vectors[2 * first] = x[first];
      vectors[2 * first + 1] = y[first];
      vectors[2 * second] = x[second];
      vectors[2 * second + 1] = y[second];
      rows[row + NORMAL_X] = normalX[contact];
      rows[row + NORMAL_Y] = normalY[contact];
      rows[row + INVERSE_MASS_A] = weightA;
      rows[row + INVERSE_MASS_B] = weightB;
      rows[row + MASS] = 1 / (weightA + weightB);
      rows[row + ALLOWANCE] = allowance[contact];
      rows[row + FRICTION] = friction[contact];
      rows[row + PUSH] = push[contact];
      rows[row + RUB] = rub[contact];
      rows[row + PUSH + DIRECTION] = rows[row + RUB + DIRECTION] = rows[row + GRIP] = 0;
    }
    this.#count = length;
  }

  #read({ x, y }: Vectors, withImpulses: boolean): void {
    const { push, rub, tolerance } = this.#contacts;
    const { rows, links, vectors } = this.#kernel;
    for (let i = 0, count = this.#count; i < count; i++) {
      const contact = links[i * LINKS + CONTACT];
      const first = links[i * LINKS + A];
      const second = links[i * LINKS + B];
      if (withImpulses) {
        const row = i * ROW;
        push[contact] = rows[row + PUSH] * +(rows[row + PUSH] > tolerance[contact] * rows[row + MASS]);
        const grip = rows[row + FRICTION] * push[contact];
        rub[contact] = Math.abs(rows[row + RUB]) <= grip ? rows[row + RUB] : Math.sign(rows[row + RUB]) * grip;
      }
      x[first >> 1] = vectors[first];
      y[first >> 1] = vectors[first + 1];
      x[second >> 1] = vectors[second];
      y[second >> 1] = vectors[second + 1];
    }
  }
}

// Moves an island in which nothing rests on anything, from one impact to the next in order of time. So a billiard ball
// is exactly where it should be, however often it bounces in a tick.
//
// Under gravity a body follows the chord of its parabola, and bounces with the velocity that it has on the parabola
// at that time. The two errors cancel, and its energy is kept exactly.
import FlatQueue from "flatqueue";
import { IdList } from "../../math/id-list.ts";
import type { Vectors } from "./bodies.ts";
import { LISTED } from "./contacts.ts";
import type { Impacts } from "./impacts.ts";
import type { Source } from "./source.ts";
import type { Workspace } from "./workspace.ts";

/** It gives up once each body has been in this many impacts, and as many more as it can afford. */
const IMPACTS_EACH = 32;
/** An impact costs about this many passes over a contact. */
const IMPACT_WORK = 16;
/** A blow needs a round for each body in a row. It gets that, up to this many looks at a contact. */
const LONGEST_BLOW = 4_000_000;

export class Flight {
  /** Whether the last flight had only impacts of two bodies, which cannot gain energy. */
  wasSimple = true;
  readonly #space: Workspace;
  readonly #impacts: Impacts;
  readonly #queue = new FlatQueue<number>();
  /** Those that touch at the present impact. */
  readonly #bodies = new IdList();
  readonly #contacts = new IdList();
  #now = 0.5;
  #work = 0;

  constructor(space: Workspace, impacts: Impacts) {
    this.#space = space;
    this.#impacts = impacts;
  }

  /** Whether something in the island may bounce, and nothing rests, overlaps or walks. */
  suits({ settings: { gravity } }: Source): boolean {
    const { contacts, island } = this.#space;
    const { gap, slop } = contacts;
    const hasWeight = gravity.x !== 0 || gravity.y !== 0;
    let isBouncy = false;
    for (let i = 0; i < island.contacts.length; i++) {
      const contact = island.contacts.ids[i];
      if (gap[contact] < -slop[contact] || (hasWeight && contacts.bore(contact))) return false;
      isBouncy ||= contacts.restitutionOf(contact) > 0;
    }
    return isBouncy && !island.hasCharacter;
  }

  /** False if something comes to rest on the way, or the impacts do not end. The island is then as it was. */
  fly(source: Source): boolean {
    const { bodies, contacts, island, bounces } = this.#space;
    const [queue, earlierBounces] = [this.#queue, bounces.length];
    queue.clear();
    this.#now = 0;
    this.wasSimple = true;
    this.#work =
      (IMPACTS_EACH + ((contacts.spareWork(island.contacts.length) / IMPACT_WORK) | 0)) * island.bodies.length;
    for (let i = 0; i < island.contacts.length; i++) {
      const contact = island.contacts.ids[i];
      if (contacts.gap[contact] + contacts.openingOf(contact, bodies.move) < 0) this.#predict(contact);
    }
    while (queue.length > 0) {
      this.#now = queue.values[0];
      const contact = queue.pop() as number;
      if (contacts.time[contact] !== this.#now) continue;
      if (this.#work > 0 && this.#collide(source, contact)) continue;
      bounces.length = earlierBounces;
      this.#undo(source);
      return false;
    }
    this.#land();
    return true;
  }

  /** Sets the narrow phase to what is left of a contact's path. Nothing is let off a corner. */
  #focus(contact: number): void {
    const { contacts, narrow } = this.#space;
    narrow.set(contacts.a[contact], contacts.b[contact]);
    narrow.fromX += narrow.pathX * this.#now;
    narrow.fromY += narrow.pathY * this.#now;
    narrow.pathX *= 1 - this.#now;
    narrow.pathY *= 1 - this.#now;
    narrow.slop = 2 * narrow.tolerance;
  }

  #hits(): boolean {
    const { narrow } = this.#space;
    if (!narrow.cast()) return false;
    return narrow.pathX * narrow.normalX + narrow.pathY * narrow.normalY < -narrow.tolerance && narrow.isSolid(false);
  }

  #predict(contact: number): void {
    const { contacts, narrow } = this.#space;
    this.#focus(contact);
    contacts.time[contact] = 1;
    if (!this.#hits()) return;
    contacts.take(contact);
    contacts.time[contact] = this.#now + narrow.time * (1 - this.#now);
    if (contacts.time[contact] < 1) this.#queue.push(contact, contacts.time[contact]);
  }

  /** Returns whether all its contacts are parting afterwards. */
  #collide(source: Source, first: number): boolean {
    const { bodies, leashes, bounces } = this.#space;
    const { start, move, velocity, gravity } = bodies;
    const now = this.#now;
    this.#gather(first);
    if (this.#contacts.length > 1) this.wasSimple = false;
    const { ids, length } = this.#bodies;
    this.#work -= length;
    leashes.time = now;
    for (let i = 0; i < length; i++) {
      const body = ids[i];
      leashes.visit(source, body);
      bounces.push({ body, time: now, x: start.x[body] + move.x[body] * now, y: start.y[body] + move.y[body] * now });
      velocity.x[body] = move.x[body] + gravity.x[body] * (now - 0.5);
      velocity.y[body] = move.y[body] + gravity.y[body] * (now - 0.5);
    }
    this.#impacts.bounce(this.#contacts, Math.min(2 * length, (LONGEST_BLOW / length) | 0));
    if (this.#isClosing(velocity)) this.#impacts.stop(this.#contacts);
    for (let i = 0; i < length; i++) {
      const body = ids[i];
      const moveX = velocity.x[body] - gravity.x[body] * (now - 0.5);
      const moveY = velocity.y[body] - gravity.y[body] * (now - 0.5);
      // Its new path is drawn back to the start of the tick, so that no body needs a clock of its own.
      start.x[body] += (move.x[body] - moveX) * now;
      start.y[body] += (move.y[body] - moveY) * now;
      move.x[body] = moveX;
      move.y[body] = moveY;
    }
    if (this.#isClosing(move)) return false;
    this.#predictAround();
    return true;
  }

  #predictAround(): void {
    const { contacts, island } = this.#space;
    const { ids, length } = this.#bodies;
    for (let i = 0; i < length; i++) {
      for (let at = island.first[ids[i]]; at < island.first[ids[i] + 1]; at++) {
        if ((contacts.flags[island.adjacent[at]] & LISTED) === 0) this.#predict(island.adjacent[at]);
      }
    }
    for (let i = 0; i < this.#contacts.length; i++) {
      contacts.flags[this.#contacts.ids[i]] &= ~LISTED;
      contacts.time[this.#contacts.ids[i]] = 1;
    }
  }

  #isClosing(vectors: Vectors): boolean {
    const { contacts } = this.#space;
    const { ids, length } = this.#contacts;
    for (let i = 0; i < length; i++) if (contacts.openingOf(ids[i], vectors) < -contacts.tolerance[ids[i]]) return true;
    return false;
  }

  /** Lists all that is joined to an impact by touching. */
  #gather(first: number): void {
    const { contacts, island, narrow } = this.#space;
    const bodies = this.#bodies;
    bodies.length = this.#contacts.length = 0;
    this.#list(first);
    this.#focus(first);
    const isByCorners = narrow.measure().isCorner;
    for (let i = 0; i < bodies.length; i++) {
      for (let at = island.first[bodies.ids[i]]; at < island.first[bodies.ids[i] + 1]; at++) {
        const contact = island.adjacent[at];
        if ((contacts.flags[contact] & LISTED) !== 0) continue;
        this.#focus(contact);
        if (narrow.measure().gap > 4 * narrow.tolerance) continue;
        // Beside a face, a corner is a seam. Otherwise only a cast can say what its normal is.
        const isCorner = narrow.isCorner && !narrow.isCircle;
        if (!(isCorner ? isByCorners && this.#hits() : narrow.isSolid(false))) continue;
        contacts.take(contact);
        this.#list(contact);
      }
    }
  }

  #list(contact: number): void {
    const { contacts } = this.#space;
    this.#listBody(contacts.a[contact]);
    this.#listBody(contacts.b[contact]);
    contacts.flags[contact] |= LISTED;
    contacts.time[contact] = this.#now;
    this.#contacts.push(contact);
  }

  /** A body is listed already if one of its contacts is. */
  #listBody(body: number): void {
    const { contacts, bodies, island } = this.#space;
    if (bodies.inverseMass[body] === 0) return;
    for (let at = island.first[body]; at < island.first[body + 1]; at++) {
      if ((contacts.flags[island.adjacent[at]] & LISTED) !== 0) return;
    }
    this.#bodies.push(body);
  }

  #land(): void {
    const { bodies, contacts, island } = this.#space;
    const { move, velocity, gravity } = bodies;
    for (let i = 0; i < island.bodies.length; i++) {
      const body = island.bodies.ids[i];
      velocity.x[body] = move.x[body] + gravity.x[body] / 2;
      velocity.y[body] = move.y[body] + gravity.y[body] / 2;
    }
    // No load lasts.
    for (let i = 0; i < island.contacts.length; i++) {
      contacts.push[island.contacts.ids[i]] = contacts.rub[island.contacts.ids[i]] = 0;
    }
  }

  #undo(source: Source): void {
    const { bodies, contacts, island } = this.#space;
    source.launch(bodies, new Uint32Array(island.bodies.ids.buffer, 0, island.bodies.length));
    for (let i = 0; i < island.contacts.length; i++) {
      contacts.measure(island.contacts.ids[i]);
      contacts.impulse[island.contacts.ids[i]] = 0;
    }
  }
}

// The guarantee. However far the solver was from converging, no move may end in a wall, or deep in another body.
//
// Bodies that would overlap are joined into a rigid zone for this tick, which takes their mean move: an impact zone,
// as in cloth. That keeps momentum and adds no energy. Each zone's move is then projected exactly onto what its walls
// allow. Where walls leave no room, those that move give way, and overlap what they crush.

import { HalfPlanes } from "../../geometry/half-planes.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import { CRUSHED, JOINED, type Vectors, ZONED } from "./bodies.ts";
import { ACTIVE, CRUSHING, PRESSED, YIELDED } from "./contacts.ts";
import type { Drift } from "./drift.ts";
import { MAX_OVERLAP } from "./narrow-phase.ts";
import type { Workspace } from "./workspace.ts";

/** Zones grow by a layer in each round. After this many, all that touch are joined at once. */
const PATIENCE = 48;

export class ImpactZones {
  readonly #space: Workspace;
  readonly #drift: Drift;
  readonly #planes = new HalfPlanes();
  /** By body, for union-find; and by root, the zone's mass and the first of its wall contacts. */
  #parent: Int32Array = new Int32Array(0);
  #mass: Float64Array = new Float64Array(0);
  #firstWall: Int32Array = new Int32Array(0);
  /** By contact, the next in its zone's list. */
  #nextWall: Int32Array = new Int32Array(0);
  /** The bodies that are in zones, some of them alone. */
  readonly #members = new IdList();
  /** The contacts that may have been breached, and those that are. */
  readonly #suspects = new IdList();
  readonly #breached = new IdList();
  #hasJoined = false;

  constructor(space: Workspace, drift: Drift) {
    this.#space = space;
    this.#drift = drift;
  }

  enforce(): void {
    const { bodies } = this.#space;
    const drift = this.#drift;
    let hasLateHits = drift.addHits();
    if (this.#findBreaches(drift.active, MAX_OVERLAP - 1) > 0) {
      drift.refine();
      hasLateHits = drift.addHits();
      this.#findBreaches(drift.active, MAX_OVERLAP);
    }
    this.#hasJoined = false;
    this.#members.length = 0;
    for (let round = 0, isDone = this.#breached.length === 0 && !hasLateHits; !isDone; round++) {
      const breached = round < PATIENCE ? this.#breached : drift.active;
      for (let i = 0; i < breached.length; i++) this.#join(breached.ids[i]);
      this.#listContacts();
      this.#project(bodies.move);
      const known = drift.active.length;
      const hasHits = drift.addHits();
      for (let i = known; i < drift.active.length; i++) this.#suspects.push(drift.active.ids[i]);
      isDone = this.#findBreaches(this.#suspects, MAX_OVERLAP) === 0 && !hasHits;
    }
    if (this.#hasJoined) this.#project(bodies.velocity);
  }

  /** Lists the breaches among some contacts, and returns how many of them are between movable bodies. */
  #findBreaches({ ids, length }: IdList, maxOverlap: number): number {
    const { bodies, contacts } = this.#space;
    const { a, b, gap, normalX, normalY, slop, tolerance } = contacts;
    const { inverseMass } = bodies;
    const { x, y } = bodies.move;
    let count = 0;
    this.#breached.length = 0;
    for (let i = 0; i < length; i++) {
      const contact = ids[i];
      const first = a[contact];
      const second = b[contact];
      const closing = (x[second] - x[first]) * normalX[contact] + (y[second] - y[first]) * normalY[contact];
      const isWall = inverseMass[second] === 0;
      const room = isWall ? gap[contact] : gap[contact] + maxOverlap * slop[contact];
      if (!(closing > room + tolerance[contact] && closing > tolerance[contact])) continue;
      this.#breached.push(contact);
      if (!isWall) count++;
    }
    return count;
  }

  /** The root of a body's zone. If it is in none, it starts one. */
  #zoneOf(body: number): number {
    const { bodies, contacts } = this.#space;
    if ((bodies.flags[body] & ZONED) !== 0) return this.#rootOf(body);
    if (this.#members.length === 0) {
      this.#parent = withRoom(this.#parent, bodies.firstWall);
      this.#mass = withRoom(this.#mass, bodies.firstWall);
      this.#firstWall = withRoom(this.#firstWall, bodies.firstWall);
      this.#nextWall = withRoom(this.#nextWall, contacts.length);
    }
    bodies.flags[body] |= ZONED;
    this.#members.push(body);
    this.#parent[body] = body;
    this.#mass[body] = 1 / bodies.inverseMass[body];
    return body;
  }

  #rootOf(body: number): number {
    const parent = this.#parent;
    let root = body;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  #join(contact: number): void {
    const { bodies, contacts } = this.#space;
    const kept = this.#zoneOf(contacts.a[contact]);
    const other = bodies.inverseMass[contacts.b[contact]] > 0 ? this.#zoneOf(contacts.b[contact]) : kept;
    contacts.flags[contact] |= PRESSED;
    if (kept === other) return;
    const { move, velocity } = bodies;
    const mass = this.#mass;
    const share = mass[other] / (mass[kept] + mass[other]);
    move.x[kept] += (move.x[other] - move.x[kept]) * share;
    move.y[kept] += (move.y[other] - move.y[kept]) * share;
    velocity.x[kept] += (velocity.x[other] - velocity.x[kept]) * share;
    velocity.y[kept] += (velocity.y[other] - velocity.y[kept]) * share;
    mass[kept] += mass[other];
    this.#parent[other] = kept;
    bodies.flags[kept] |= JOINED | (bodies.flags[other] & CRUSHED);
    this.#hasJoined = true;
  }

  /** Lists each zone's walls, and as suspects its contacts with other bodies. */
  #listContacts(): void {
    const { bodies, contacts, island } = this.#space;
    const { a, b, flags } = contacts;
    const { first, adjacent } = island;
    const { ids, length } = this.#members;
    this.#suspects.length = 0;
    for (let i = 0; i < length; i++) this.#firstWall[ids[i]] = -1;
    for (let i = 0; i < length; i++) {
      const body = ids[i];
      const root = this.#rootOf(body);
      for (let at = first[body], end = first[body + 1]; at < end; at++) {
        const contact = adjacent[at];
        const other = a[contact] + b[contact] - body;
        if ((flags[contact] & ACTIVE) === 0) continue;
        if (bodies.inverseMass[other] === 0) {
          this.#nextWall[contact] = this.#firstWall[root];
          this.#firstWall[root] = contact;
        } else if ((bodies.flags[other] & ZONED) === 0 || this.#parent[other] !== root) this.#suspects.push(contact);
      }
    }
  }

  /** Fits each zone's vector to its walls, and gives it to all its bodies. */
  #project(vectors: Vectors): void {
    const { bodies } = this.#space;
    const { ids, length } = this.#members;
    const isMove = vectors === bodies.move;
    for (let i = 0; i < length; i++) {
      const body = ids[i];
      const hasWalls = this.#parent[body] === body && this.#firstWall[body] >= 0;
      if (hasWalls && (isMove || (bodies.flags[body] & JOINED) !== 0)) this.#projectZone(body, vectors);
    }
    for (let i = 0; i < length; i++) {
      const root = this.#rootOf(ids[i]);
      vectors.x[ids[i]] = vectors.x[root];
      vectors.y[ids[i]] = vectors.y[root];
      bodies.flags[ids[i]] |= bodies.flags[root] & CRUSHED;
    }
  }

  #projectZone(root: number, vectors: Vectors): void {
    const { bodies, contacts } = this.#space;
    const { b, gap, normalX, normalY, flags, tolerance } = contacts;
    const isMove = vectors === bodies.move;
    const planes = this.#planes;
    planes.wantedX = vectors.x[root];
    planes.wantedY = vectors.y[root];
    planes.reset();
    // Walls at rest come first. They can always be met, by not moving.
    for (let pass = 0; pass < 2; pass++) {
      for (let contact = this.#firstWall[root]; contact >= 0; contact = this.#nextWall[contact]) {
        const wall = b[contact];
        if (+bodies.isKinematic(wall) !== pass || (flags[contact] & YIELDED) !== 0) continue;
        if (!isMove && gap[contact] + contacts.openingOf(contact, bodies.move) > contacts.slop[contact]) continue;
        planes.normalX = normalX[contact];
        planes.normalY = normalY[contact];
        planes.least = vectors.x[wall] * normalX[contact] + vectors.y[wall] * normalY[contact];
        if (isMove) planes.least -= Math.max(gap[contact], 0);
        planes.tolerance = tolerance[contact];
        if (planes.add() || !isMove) continue;
        if (pass === 0) planes.x = planes.y = 0;
        else {
          flags[contact] |= YIELDED | CRUSHING;
          bodies.flags[root] |= CRUSHED;
        }
      }
    }
    vectors.x[root] = planes.x;
    vectors.y[root] = planes.y;
  }
}

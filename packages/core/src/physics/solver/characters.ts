// Characters before the solver and after it. Between the two they are bodies like any other, with no friction.
import { growColumns } from "../../math/arrays.ts";
import { cos } from "../../math/trigonometry.ts";
import { NONE } from "../../world/entity.ts";
import { BOUNCED, CHARACTER, CRUSHED, STANDS } from "./bodies.ts";
import { CLOSED, CRUSHING, UNSURE } from "./contacts.ts";
import { Mover } from "./mover.ts";
import type { Source } from "./source.ts";
import { Walk } from "./walk.ts";
import type { Workspace } from "./workspace.ts";

/** The least upward part of any ground's normal: nothing stands on a wall. */
const STEEPEST_GROUND = 0.02;

export class Characters {
  readonly #space: Workspace;
  readonly #mover: Mover;
  readonly #walk: Walk;
  /** By body, from its walk. */
  readonly #notes = {
    endX: new Float64Array(0),
    endY: new Float64Array(0),
    /** Its own velocity, relative to its ground, and that ground's. */
    ownX: new Float64Array(0),
    ownY: new Float64Array(0),
    carryX: new Float64Array(0),
    carryY: new Float64Array(0),
    /** The contact that it stands on, and once it has landed the body; or −1. */
    ground: new Int32Array(0),
    normalX: new Float64Array(0),
    normalY: new Float64Array(0),
  };
  /** The last `maxSlope` and its cosine, as most characters share one. */
  #maxSlope = -0.5;
  #cosine = 0.5;

  constructor(space: Workspace) {
    this.#space = space;
    this.#mover = new Mover(space);
    this.#walk = new Walk(space, this.#mover);
  }

  walk(source: Source): void {
    const { bodies, contacts, island } = this.#space;
    const { ids, length } = island.bodies;
    if (this.#notes.ground.length < bodies.firstWall) growColumns(this.#notes, bodies.firstWall);
    for (let i = 0; i < length; i++) {
      if ((bodies.flags[ids[i]] & CHARACTER) === 0) continue;
      this.#take(source, ids[i], 0);
      this.#notes.ground[ids[i]] = this.#walk.run(source);
      this.#notes.normalX[ids[i]] = this.#mover.normalX;
      this.#notes.normalY[ids[i]] = this.#mover.normalY;
      this.#tiltVelocity(ids[i]);
      // Back to where it began, so that the others find it there whoever walks first.
      this.#notes.endX[ids[i]] = bodies.start.x[ids[i]];
      this.#notes.endY[ids[i]] = bodies.start.y[ids[i]];
      bodies.start.x[ids[i]] = this.#mover.originX;
      bodies.start.y[ids[i]] = this.#mover.originY;
    }
    for (let i = 0; i < length; i++) {
      if ((bodies.flags[ids[i]] & CHARACTER) === 0) continue;
      bodies.start.x[ids[i]] = this.#notes.endX[ids[i]];
      bodies.start.y[ids[i]] = this.#notes.endY[ids[i]];
    }
    for (let i = 0; i < island.contacts.length; i++) {
      const contact = island.contacts.ids[i];
      const flags = bodies.flags[contacts.a[contact]] | bodies.flags[contacts.b[contact]];
      if ((flags & CHARACTER) !== 0) contacts.measure(contact);
    }
    for (let i = 0; i < length; i++) if ((bodies.flags[ids[i]] & STANDS) !== 0) this.#bear(ids[i]);
  }

  land(source: Source): void {
    const { bodies, island } = this.#space;
    const { ids, length } = island.bodies;
    for (let i = 0; i < length; i++) {
      if ((bodies.flags[ids[i]] & CHARACTER) === 0) continue;
      this.#take(source, ids[i], 1);
      this.#notes.ground[ids[i]] = this.#findGround(source, ids[i]);
    }
    for (let i = 0; i < length; i++) {
      if ((bodies.flags[ids[i]] & CHARACTER) === 0) continue;
      this.#take(source, ids[i], 1);
      this.#levelVelocity(ids[i]);
    }
  }

  save({ character, scene: { ids } }: Source): void {
    if (!character) return;
    const { bodies, contacts } = this.#space;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i];
      if ((bodies.flags[body] & CHARACTER) === 0) continue;
      const ground = this.#notes.ground[body];
      character.grounded[body] = +(ground >= 0);
      character.ground[body] = ground >= 0 ? contacts.entityOf(ground) : NONE;
      character.crushed[body] = +((bodies.flags[body] & CRUSHED) !== 0);
    }
  }

  #take({ character, settings: { gravity }, body: { gravityScale } }: Source, body: number, moment: number): void {
    if (!character) return;
    const { start } = this.#space.bodies;
    const mover = this.#mover;
    const strength = Math.sqrt(gravity.x * gravity.x + gravity.y * gravity.y) * (gravityScale[body] < 0 ? 1 : -1);
    if (character.maxSlope[body] !== this.#maxSlope) {
      this.#maxSlope = character.maxSlope[body];
      this.#cosine = cos(this.#maxSlope);
    }
    mover.body = body;
    mover.moment = moment;
    mover.upX = strength === 0 ? 0 : gravity.x / strength;
    mover.upY = strength === 0 ? 0 : gravity.y / strength;
    mover.walkable = Math.max(this.#cosine - 1e-6, STEEPEST_GROUND);
    mover.stepHeight = character.stepHeight[body];
    mover.originX = start.x[body];
    mover.originY = start.y[body];
  }

  /** Gives the solver the same ground as the walk found, which at a corner it might not choose. */
  #bear(body: number): void {
    const { contacts, narrow } = this.#space;
    const { ground, normalX, normalY } = this.#notes;
    const contact = ground[body];
    const sign = contacts.a[contact] === body ? 1 : -1;
    narrow.set(contacts.a[contact], contacts.b[contact]);
    narrow.normalX = sign * normalX[body];
    narrow.normalY = sign * normalY[body];
    narrow.measureAlongNormal();
    contacts.take(contact);
    contacts.flags[contact] = (contacts.flags[contact] & ~UNSURE) | CLOSED;
  }

  /** The solver takes a velocity along the ground, where the game's is level. */
  #tiltVelocity(body: number): void {
    const { velocity, flags } = this.#space.bodies;
    const { upX, upY, normalX, normalY, upness } = this.#mover;
    const { carryX, carryY } = this.#walk;
    const ownX = velocity.x[body] - carryX;
    const ownY = velocity.y[body] - carryY;
    this.#notes.ownX[body] = ownX;
    this.#notes.ownY[body] = ownY;
    this.#notes.carryX[body] = carryX;
    this.#notes.carryY[body] = carryY;
    if ((flags[body] & STANDS) === 0) return;
    const climb = -(ownX * normalX + ownY * normalY) / Math.max(upness, STEEPEST_GROUND);
    velocity.x[body] += climb * upX;
    velocity.y[body] += climb * upY;
  }

  /** The body that it ends the tick on, or −1. */
  #findGround(source: Source, body: number): number {
    const { bodies, contacts } = this.#space;
    const { velocity, flags } = bodies;
    const mover = this.#mover;
    const stood = (flags[body] & STANDS) !== 0;
    let contact = mover.findGround();
    if (contact < 0 && stood) {
      this.#walk.regainGround(source);
      contact = mover.findGround();
    }
    if (contact < 0) return -1;
    const ground = mover.otherOf(contact);
    const x = velocity.x[body] - velocity.x[ground];
    const y = velocity.y[body] - velocity.y[ground];
    const leaving = Math.min(x * mover.normalX + y * mover.normalY, x * mover.upX + y * mover.upY);
    return stood || leaving <= contacts.slop[contact] / 100 ? ground : -1;
  }

  /**
   * Gives the game back its own velocity, less what was stopped: being shoved or carried adds nothing to it, or it
   * would slide on for ever. Only its fall, and a bounce, are the solver's.
   */
  #levelVelocity(body: number): void {
    const { bodies, contacts, island } = this.#space;
    const { velocity, flags } = bodies;
    const mover = this.#mover;
    const { upX, upY } = mover;
    const notes = this.#notes;
    const solvedX = velocity.x[body] - notes.carryX[body];
    const solvedY = velocity.y[body] - notes.carryY[body];
    const hasBounced = (flags[body] & BOUNCED) !== 0;
    let x = hasBounced ? solvedX : notes.ownX[body];
    let y = hasBounced ? solvedY : notes.ownY[body];
    for (let at = island.first[body]; at < island.first[body + 1]; at++) {
      const contact = island.adjacent[at];
      if ((contacts.flags[contact] & CRUSHING) !== 0) flags[body] |= CRUSHED;
      if (contacts.push[contact] === 0 || mover.otherOf(contact) === notes.ground[body]) continue;
      const sign = contacts.a[contact] === body ? 1 : -1;
      const normalX = sign * contacts.normalX[contact];
      const normalY = sign * contacts.normalY[contact];
      if (normalX * upX + normalY * upY >= mover.walkable) continue;
      const stopped = Math.max(Math.min(solvedX * normalX + solvedY * normalY, 0) - (x * normalX + y * normalY), 0);
      x += stopped * normalX;
      y += stopped * normalY;
    }
    const rise = notes.ground[body] >= 0 ? 0 : velocity.x[body] * upX + velocity.y[body] * upY;
    const level = x * upX + y * upY;
    velocity.x[body] = x - level * upX + rise * upX;
    velocity.y[body] = y - level * upY + rise * upY;
  }
}

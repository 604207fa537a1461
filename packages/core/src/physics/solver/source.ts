// A world's columns, as the solver reads them and at last writes them.
import { checkScene, type Scene } from "../../broad-phase/scene.ts";
import { badInput } from "../../checks/errors.ts";
import { COORDINATE_RANGE, MAX_COORDINATE, RADIUS_RANGE } from "../../checks/limits.ts";
import type { Walls } from "../../grid/walls.ts";
import type { Point } from "../../math/point.ts";
import type { Bounds } from "../../motion/bounds.ts";
import { Velocity } from "../../motion/velocity.ts";
import { type PointColumns, Position } from "../../shape/position.ts";
import { sceneOf } from "../../shape/scene-of.ts";
import { columns } from "../../world/columns.ts";
import type { AnyComponent, Columns } from "../../world/component.ts";
import type { Entity } from "../../world/entity.ts";
import type { EntitySet } from "../../world/entity-set.ts";
import { not } from "../../world/filter.ts";
import type { World } from "../../world/game.ts";
import { membersOf } from "../../world/select.ts";
import type { Store } from "../../world/store.ts";
import { Body } from "../body.ts";
import { Character, STEEPEST } from "../character.ts";
import { checkBodies } from "../check-bodies.ts";
import { OneWay } from "../one-way.ts";
import { type Bodies, CHARACTER, GENERAL, ONE_WAY } from "./bodies.ts";

export interface Settings {
  readonly gravity: Point;
  readonly bounds: Bounds | undefined;
  readonly walls: Walls | undefined;
  readonly sleep: boolean;
}

/** Added to a mass, so that its inverse is finite. */
const LEAST_MASS = 1e-100;

export class Source {
  readonly world: World;
  readonly settings: Settings;
  /** The bodies that are not `Static`. */
  readonly scene: Scene;
  readonly position: PointColumns;
  readonly velocity: PointColumns;
  readonly body: Columns<typeof Body.fields>;
  readonly character: Columns<typeof Character.fields> | undefined;
  readonly solids: EntitySet;
  readonly #movers: EntitySet;
  readonly #characters: EntitySet | undefined;
  readonly #oneWays: EntitySet | undefined;

  /** Throws on any value that is out of range. */
  constructor(store: Store, world: World, ids: Uint32Array, settings: Settings) {
    this.world = world;
    this.settings = settings;
    this.scene = sceneOf("physics", world, false, ids);
    this.position = columns(world, Position);
    this.velocity = columns(world, Velocity);
    this.body = columns(world, Body);
    this.character = store.declares(Character) ? columns(world, Character) : undefined;
    this.solids = store.tableOf("physics", Body).members;
    this.#movers = store.tableOf("physics", Velocity).members;
    this.#characters = membersIfAny(store, Character);
    this.#oneWays = membersIfAny(store, OneWay);
    checkScene(this.scene);
    checkBodies("physics", world, ids);
    this.#checkVelocities();
    this.#checkCharacters();
  }

  /** Copies some entities to the solver. */
  load(bodies: Bodies, ids: Uint32Array): void {
    const { mass, restitution, friction } = this.body;
    const { radius, cores } = this.scene;
    const { flags, inverseMass, size, halfWidth, halfHeight, calm } = bodies;
    const { restitution: ownRestitution, friction: ownFriction, radius: ownRadius } = bodies;
    const movers = this.#movers;
    const characters = this.#characters;
    const oneWays = this.#oneWays;
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i] | 0;
      const isMovable = mass[entity] > 0 && movers.has(entity);
      flags[entity] = (oneWays?.has(entity) ? ONE_WAY : 0) | (isMovable && characters?.has(entity) ? CHARACTER : 0);
      inverseMass[entity] = isMovable ? 1 / (mass[entity] + LEAST_MASS) : 0;
      ownRestitution[entity] = restitution[entity];
      ownFriction[entity] = friction[entity];
      size[entity] = ownRadius[entity] = radius[entity];
      halfWidth[entity] = halfHeight[entity] = calm[entity] = 0;
    }
    for (let i = 0; cores && i < ids.length; i++) {
      const entity = ids[i] | 0;
      const outline = cores.outlineOf(entity);
      if (outline && (outline.isChain || outline.parts.length > 1))
        throw new TypeError(
          `physics: expected a convex Body of up to 32 corners, got entity ${entity}, which is concave, larger or a chain.`,
        );
      const box = outline?.box;
      const across = box ? box.halfLength : cores.width[entity] / 2;
      const down = box ? box.halfWidth : cores.height[entity] / 2;
      if (box || (cores.angle[entity] !== 0 && across + down > 0)) flags[entity] |= GENERAL;
      halfWidth[entity] = across;
      halfHeight[entity] = down;
      size[entity] += Math.min(across, down);
    }
    this.launch(bodies, ids);
  }

  /** Sets each on the path that it would take if it met nothing: a chord of its parabola. */
  launch({ start, move, velocity, gravity, inverseMass }: Bodies, ids: Uint32Array): void {
    const { position, velocity: before } = this;
    const { x: pullX, y: pullY } = this.settings.gravity;
    const { gravityScale } = this.body;
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i] | 0;
      const falls = inverseMass[entity] > 0;
      start.x[entity] = position.x[entity];
      start.y[entity] = position.y[entity];
      velocity.x[entity] = before.x[entity];
      velocity.y[entity] = before.y[entity];
      gravity.x[entity] = falls ? pullX * gravityScale[entity] : 0;
      gravity.y[entity] = falls ? pullY * gravityScale[entity] : 0;
      move.x[entity] = before.x[entity] + gravity.x[entity] / 2;
      move.y[entity] = before.y[entity] + gravity.y[entity] / 2;
    }
  }

  /** Writes the outcome to the world. */
  save({ start, move, velocity }: Bodies): void {
    const { ids } = this.scene;
    const { x, y } = this.position;
    const { x: velocityX, y: velocityY } = this.velocity;
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i];
      x[entity] = start.x[entity] + move.x[entity];
      y[entity] = start.y[entity] + move.y[entity];
      // Adding 0 turns −0 into 0.
      velocityX[entity] = velocity.x[entity] + 0;
      velocityY[entity] = velocity.y[entity] + 0;
    }
  }

  #checkVelocities(): void {
    const { ids } = this.scene;
    const { x, y } = this.velocity;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (!(Math.abs(x[id]) <= MAX_COORDINATE)) throw refusal("Velocity.x", id, COORDINATE_RANGE, x);
      if (!(Math.abs(y[id]) <= MAX_COORDINATE)) throw refusal("Velocity.y", id, COORDINATE_RANGE, y);
    }
  }

  #checkCharacters(): void {
    if (!this.character) return;
    const { maxSlope, stepHeight } = this.character;
    const ghosts = membersOf("physics", this.world, [Character, not(Body)]);
    if (ghosts.length > 0) {
      throw new TypeError(`physics: expected entity ${ghosts[0]} to have a Body, as it is a Character, got none.`);
    }
    const { ids } = this.scene;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (!(maxSlope[id] >= 0 && maxSlope[id] <= STEEPEST)) {
        throw refusal("Character.maxSlope", id, "an angle from 0 to π/2, in radians", maxSlope);
      }
      if (!(stepHeight[id] >= 0 && stepHeight[id] <= MAX_COORDINATE)) {
        throw refusal("Character.stepHeight", id, RADIUS_RANGE, stepHeight);
      }
    }
  }
}

function membersIfAny(store: Store, component: AnyComponent): EntitySet | undefined {
  return store.declares(component) ? store.tableOf("physics", component).members : undefined;
}

function refusal(field: string, entity: Entity, expected: string, column: Float64Array): Error {
  return badInput(`physics: ${field} of entity ${entity}`, expected, column[entity]);
}

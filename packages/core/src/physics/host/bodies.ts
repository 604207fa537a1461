// Checks a world's bodies, and gives them to the kernel.
import { type CoreColumns, unknownShape } from "../../broad-phase/core-columns.ts";
import type { Core } from "../../geometry/core.ts";
import { cos } from "../../math/trigonometry.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider } from "../../shape/collider.ts";
import { featuresOf, tablesWithCores } from "../../shape/features.ts";
import { Position } from "../../shape/position.ts";
import { Rotation } from "../../shape/rotation.ts";
import type { AnyComponent, Columns } from "../../world/component.ts";
import type { Entity } from "../../world/entity.ts";
import type { Column } from "../../world/field.ts";
import type { Store } from "../../world/store.ts";
import type { Table } from "../../world/table.ts";
import { Body } from "../body.ts";
import { Character } from "../character.ts";
import { checkFields } from "../check-fields.ts";
import { UPWARDS } from "../kernel/constants.ts";
import { massShapeOf } from "../mass.ts";
import { OneWay } from "../one-way.ts";
import type { Calls } from "./kernel.ts";

/** The flags of the kernel's `setBody`. */
const [SCENERY, ONE_WAY, SPINS] = [1, 2, 4];

export class Bodies {
  /** First the six that the kernel writes, in its order, and then the rest that it must watch. */
  readonly watched: readonly (Column | undefined)[];
  readonly body: Columns<typeof Body.fields>;
  readonly characters: Table | undefined;
  readonly #tables: readonly Table[];
  readonly #position: Table;
  readonly #velocities: Table;
  readonly #rotations: Table | undefined;
  readonly #spins: Table | undefined;
  readonly #oneWays: Table | undefined;
  readonly #collider: Columns<typeof Collider.fields>;
  readonly #cores: CoreColumns | undefined;

  constructor(store: Store) {
    const tableOf = (component: AnyComponent): Table => store.tableOf("physics", component);
    const tableIfAny = (component: AnyComponent): Table | undefined =>
      store.declares(component) ? tableOf(component) : undefined;
    const { cores, spin } = featuresOf(store);
    this.#position = tableOf(Position);
    this.#velocities = tableOf(Velocity);
    this.#rotations = tableIfAny(Rotation);
    this.#spins = spin?.table;
    this.#oneWays = tableIfAny(OneWay);
    this.characters = tableIfAny(Character);
    this.body = tableOf(Body).columns as Columns<typeof Body.fields>;
    this.#collider = tableOf(Collider).columns as Columns<typeof Collider.fields>;
    this.#cores = cores?.columns;
    const build = tablesWithCores("physics", store, [Collider, Body]);
    this.#tables = [this.#position, this.#velocities, this.#rotations, this.#spins, this.characters, ...build].filter(
      (table) => table !== undefined,
    );
    this.watched = [
      ...[this.#position, this.#velocities].flatMap(({ columns }) => [columns.x, columns.y]),
      this.#rotations?.columns.angle,
      this.#spins?.columns.angle,
      this.characters?.columns.maxSlope,
      this.characters?.columns.stepHeight,
      ...build.flatMap(({ columns }) => Object.values(columns)),
    ];
  }

  /** Throws, naming the entity and the field, on a value that a rule has written and the field cannot hold. */
  check(entity: Entity): void {
    for (const table of this.#tables) checkFields("physics", table, entity);
    const cores = this.#cores;
    if (!cores?.polygons.has(entity)) return;
    const outline = cores.outlineOf(entity);
    if (!outline) throw unknownShape(`physics: Polygon.shape of entity ${entity}`, cores.shape[entity]);
    if (outline.isChain && this.#massOf(entity) > 0) {
      throw new TypeError(
        `physics: expected entity ${entity} to be immovable, as its Polygon.shape is a chain. Give it a mass of 0.`,
      );
    }
  }

  give(kernel: Calls, entity: Entity, isStatic: boolean): void {
    const { restitution, friction, surfaceSpeed, gravityScale, damping, angularDamping } = this.body;
    const { layer, mask, radius: radii } = this.#collider;
    const mass = this.#massOf(entity);
    const character = mass > 0 && this.characters?.members.has(entity) ? this.characters.columns : undefined;
    const spins = !!(this.#spins?.members.has(entity) && this.#rotations?.members.has(entity));
    const width = this.#cores?.width[entity] ?? 0;
    const height = this.#cores?.height[entity] ?? 0;
    const outline = this.#cores?.outlineOf(entity);
    const shape = massShapeOf(radii[entity], width, height, outline, spins && mass > 0 && !character);
    const radius = mass > 0 ? shape.radius : radii[entity];
    const flags = (isStatic ? SCENERY : 0) | (this.#oneWays?.members.has(entity) ? ONE_WAY : 0) | (spins ? SPINS : 0);
    kernel.setBody(
      entity,
      flags,
      mass,
      shape.inertia,
      shape.centreX,
      shape.centreY,
      shape.size,
      layer[entity] | 0,
      mask[entity] | 0,
    );
    kernel.setMaterial(
      restitution[entity],
      friction[entity],
      surfaceSpeed[entity],
      gravityScale[entity],
      damping[entity],
      angularDamping[entity],
    );
    kernel.setWalker(
      character ? Math.max(cos(character.maxSlope[entity]) - 1e-6, UPWARDS) : 0,
      character?.stepHeight[entity] ?? 0,
    );
    if (outline) for (const part of outline.parts) givePart(kernel, part, radius);
    else if (width + height > 0) kernel.addBox(radius, width / 2, height / 2);
    else kernel.addPiece(radius, 0);
    const { x, y } = this.#position.columns;
    kernel.endBody(x[entity], y[entity], this.#rotations?.columns.angle[entity] ?? 0);
  }

  #massOf(entity: Entity): number {
    return this.#velocities.members.has(entity) ? this.body.mass[entity] : 0;
  }
}

/** A segment or a point becomes a box of no width, so that it has a normal on every side. */
function givePart(kernel: Calls, { count, x, y, edgeX, edgeY, edgeLength }: Core, radius: number): void {
  kernel.addPiece(radius, count < 3 ? 4 : count);
  for (let i = 0; i < Math.max(count, 2); i++) {
    const [at, next] = [i % count, (i + 1) % count];
    const alongX = count > 1 ? edgeX[i] / edgeLength[i] : 1 - 2 * i;
    const alongY = count > 1 ? edgeY[i] / edgeLength[i] : 0;
    kernel.addCorner(x[at], y[at], alongY, -alongX);
    if (count < 3) kernel.addCorner(x[next], y[next], alongX, alongY);
  }
}

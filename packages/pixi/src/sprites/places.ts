import { columns, drawOffsets, type Entity, Position, previousPositions, type ReadonlyWorld } from "carom";
import type { View } from "../camera/culling.ts";

/** By entity: where each of a binding's sprites is, and how far it reaches. These loops are all that most sprites cost. */
export class Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The radius about (x, y) that held all of the sprite when it was last measured. */
  readonly reach: Float64Array;
  readonly #world: ReadonlyWorld;

  constructor(world: ReadonlyWorld) {
    const { length } = columns(world, Position).x;
    this.x = new Float64Array(length);
    this.y = new Float64Array(length);
    this.reach = new Float64Array(length);
    this.#world = world;
  }

  /** Puts them between their last two positions. */
  move(entities: readonly Entity[], alpha: number): void {
    const [from, to] = [previousPositions(this.#world), columns(this.#world, Position)];
    interpolate(entities, from.x, to.x, alpha, this.x);
    interpolate(entities, from.y, to.y, alpha, this.y);
    const offsets = drawOffsets(this.#world);
    if (!offsets) return;
    for (const entity of entities) {
      this.x[entity] += offsets.x[entity];
      this.y[entity] += offsets.y[entity];
    }
  }

  /** Those that reach into the area. */
  within(entities: readonly Entity[], { left, top, right, bottom }: View): Entity[] {
    const { x, y, reach } = this;
    const found: Entity[] = [];
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const across = Math.abs(2 * x[entity] - left - right) - (right - left);
      const down = Math.abs(2 * y[entity] - top - bottom) - (bottom - top);
      if (across <= 2 * reach[entity] && down <= 2 * reach[entity]) found.push(entity);
    }
    return found;
  }

  isWithin(entity: Entity, area: View): boolean {
    return this.within([entity], area).length > 0;
  }
}

type Column = ArrayLike<number>;

function interpolate(entities: readonly Entity[], from: Column, to: Column, alpha: number, into: Float64Array): void {
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    into[entity] = from[entity] + (to[entity] - from[entity]) * alpha;
  }
}

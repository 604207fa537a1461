import type { Walls } from "../grid/walls.ts";
import type { Entity } from "../world/entity.ts";
import { perWorld, type Store } from "../world/store.ts";
import { BYTES_PER_CELL, Flood } from "./flood.ts";
import { FlowField } from "./flow-field.ts";

const MAX_BYTES = 64_000_000;

/** How many more fields a grid may keep, of either kind. */
interface Allowance {
  left: number;
}

interface Kept {
  readonly field: FlowField;
  /** The last epoch in which it was asked for. */
  epoch: number;
}

/** One world's flow fields over one grid, cached by target. Targets past the memory limit share one spare field. */
class FlowFields {
  readonly #walls: Walls;
  readonly #diagonal: boolean;
  readonly #allowance: Allowance;
  readonly #kept = new Map<Entity, Kept>();
  readonly #unused: FlowField[] = [];
  #spare: FlowField | undefined;
  #epoch = 0;

  constructor(walls: Walls, diagonal: boolean, allowance: Allowance) {
    this.#walls = walls;
    this.#diagonal = diagonal;
    this.#allowance = allowance;
  }

  /** Recycles the fields of targets that were not chased in the previous epoch. */
  beginEpoch(epoch: number): void {
    if (epoch === this.#epoch) return;
    for (const [target, kept] of this.#kept) {
      if (kept.epoch === this.#epoch) continue;
      this.#kept.delete(target);
      this.#unused.push(kept.field);
    }
    this.#epoch = epoch;
  }

  /** Valid until the next call. */
  towards(target: Entity, goal: number): FlowField {
    const field = this.#fieldOf(target);
    field.aimAt(goal);
    return field;
  }

  #fieldOf(target: Entity): FlowField {
    const kept = this.#kept.get(target);
    if (kept) {
      kept.epoch = this.#epoch;
      return kept.field;
    }
    if (this.#unused.length === 0 && this.#allowance.left <= 0) {
      this.#spare ??= new FlowField(new Flood(this.#walls), this.#diagonal);
      return this.#spare;
    }
    if (this.#unused.length === 0) this.#allowance.left--;
    const field = this.#unused.pop() ?? new FlowField(new Flood(this.#walls), this.#diagonal);
    this.#kept.set(target, { field, epoch: this.#epoch });
    return field;
  }
}

/** By a grid's cells, which a load replaces. */
const fieldsByGrid = /* @__PURE__ */ perWorld(() => new WeakMap<Uint8Array, readonly FlowFields[]>());

function bothKindsFor(walls: Walls): FlowFields[] {
  // Each kind may need a spare, too.
  const allowance = { left: Math.floor(MAX_BYTES / (BYTES_PER_CELL * walls.cells.length)) - 2 };
  return [false, true].map((diagonal) => new FlowFields(walls, diagonal, allowance));
}

export function flowFieldsOf(store: Store, walls: Walls, diagonal: boolean): FlowFields {
  const both = fieldsByGrid(store).get(walls.cells) ?? bothKindsFor(walls);
  fieldsByGrid(store).set(walls.cells, both);
  const fields = both[Number(diagonal)];
  fields.beginEpoch(store.epoch);
  return fields;
}

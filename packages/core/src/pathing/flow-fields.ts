import type { Walls } from "../grid/walls.ts";
import type { Entity } from "../world/entity.ts";
import { perWorld, type Store } from "../world/store.ts";
import { BYTES_PER_CELL, Flood } from "./flood.ts";
import { FlowField } from "./flow-field.ts";
import type { Footprint } from "./wide/footprint.ts";
import { WideField } from "./wide/wide-field.ts";

const MAX_BYTES = 64_000_000;

/** How many more floods' worth of memory a grid may keep, for either kind of move. */
interface Allowance {
  left: number;
}

/** One flood, which either field can use. */
class Slot {
  readonly narrow: FlowField;
  readonly wide: WideField;
  /** What it has taken from the allowance. */
  cost = 0;
  /** The last epoch in which it was asked for. */
  epoch = 0;

  constructor(walls: Walls, diagonal: boolean) {
    const flood = new Flood(walls);
    this.narrow = new FlowField(flood, diagonal);
    this.wide = new WideField(flood, diagonal);
  }
}

/** One world's flow fields over one grid, cached by target and size. Those past the memory limit share one spare. */
class FlowFields {
  readonly #walls: Walls;
  readonly #diagonal: boolean;
  readonly #allowance: Allowance;
  readonly #kept = new Map<Entity | string, Slot>();
  readonly #unused: Slot[] = [];
  #spare: Slot | undefined;
  #epoch = 0;

  constructor(walls: Walls, diagonal: boolean, allowance: Allowance) {
    this.#walls = walls;
    this.#diagonal = diagonal;
    this.#allowance = allowance;
  }

  /** Recycles the fields that were not asked for in the previous epoch. */
  beginEpoch(epoch: number): void {
    if (epoch === this.#epoch) return;
    for (const [key, slot] of this.#kept) {
      if (slot.epoch === this.#epoch) continue;
      this.#kept.delete(key);
      this.#unused.push(slot);
    }
    this.#epoch = epoch;
  }

  /** Valid until the next call of this or of `wideTowards`. */
  towards(target: Entity, goal: number): FlowField {
    const field = this.#slotFor(target, 1).narrow;
    field.aimAt(goal);
    return field;
  }

  /** For a target at this position, in an open cell. It costs double, as its queue of tight cells can be long. */
  wideTowards(target: Entity, x: number, y: number, footprint: Footprint): WideField {
    const field = this.#slotFor(`${target} ${footprint}`, 2).wide;
    field.aimAt(x, y, footprint);
    return field;
  }

  #slotFor(key: Entity | string, cost: number): Slot {
    const slot = this.#kept.get(key) ?? this.#take(key, cost);
    slot.epoch = this.#epoch;
    return slot;
  }

  #take(key: Entity | string, cost: number): Slot {
    const allowance = this.#allowance;
    let slot = this.#unused.pop();
    while (slot && slot.cost + allowance.left < cost) {
      allowance.left += slot.cost;
      slot = this.#unused.pop();
    }
    if (!slot && allowance.left < cost) {
      this.#spare ??= new Slot(this.#walls, this.#diagonal);
      return this.#spare;
    }
    slot ??= new Slot(this.#walls, this.#diagonal);
    allowance.left -= Math.max(cost - slot.cost, 0);
    slot.cost = Math.max(slot.cost, cost);
    this.#kept.set(key, slot);
    return slot;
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

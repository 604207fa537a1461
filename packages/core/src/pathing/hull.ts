import type { CoreColumns } from "../broad-phase/core-columns.ts";
import type { Core } from "../geometry/core.ts";
import { SKIN } from "../geometry/move.ts";

/** The columns that give an entity its shape. A game may have neither. */
export interface ShapeColumns {
  readonly radius: Float64Array | undefined;
  readonly cores?: CoreColumns;
}

/** A chaser as walls see it: the upright box round its core, and the radius round that. */
export class Hull {
  /** From its position to the box's centre. */
  offsetX = 0.5;
  offsetY = 0.5;
  halfWidth = 0.5;
  halfHeight = 0.5;
  radius = 0.5;
  /** How far it reaches from its position, along either axis. */
  reach = 0.5;

  measure({ radius, cores }: ShapeColumns, entity: number): this {
    this.reach = this.radius = radius ? radius[entity] : 0;
    this.offsetX = this.offsetY = this.halfWidth = this.halfHeight = 0;
    if (cores?.has(entity)) this.#boundCore(cores.coreOf(entity));
    return this;
  }

  /** Whether it would stick out of a cell that it stood in the middle of. */
  isWiderThan(cellSize: number): boolean {
    return this.reach > cellSize * (0.5 + SKIN / 4);
  }

  #boundCore(core: Core): void {
    const left = core.reachAlong(-1, 0);
    const right = core.reachAlong(1, 0);
    const up = core.reachAlong(0, -1);
    const down = core.reachAlong(0, 1);
    this.offsetX = (right - left) / 2;
    this.offsetY = (down - up) / 2;
    this.halfWidth = (right + left) / 2;
    this.halfHeight = (down + up) / 2;
    this.reach += Math.max(left, right, up, down);
  }
}

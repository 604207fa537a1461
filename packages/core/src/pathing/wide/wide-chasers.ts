import type { Entity } from "../../world/entity.ts";
import type { Footprint } from "./footprint.ts";

/** One target's wide chasers. They are put aside and then taken size by size, so that each size needs its field once. */
export class WideChasers {
  readonly #bySize = new Map<Footprint, Entity[]>();

  add(chaser: Entity, footprint: Footprint): void {
    const chasers = this.#bySize.get(footprint);
    if (chasers) chasers.push(chaser);
    else this.#bySize.set(footprint, [chaser]);
  }

  /** Hands them all over, and forgets them. */
  forEachSize(take: (footprint: Footprint, chasers: readonly Entity[]) => void): void {
    if (this.#bySize.size === 0) return;
    for (const [footprint, chasers] of this.#bySize) take(footprint, chasers);
    this.#bySize.clear();
  }
}

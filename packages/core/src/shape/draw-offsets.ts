import type { ReadonlyWorld } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import type { PointColumns } from "./position.ts";

const offsets = /* @__PURE__ */ new WeakMap<object, PointColumns>();

/**
 * In online play: by entity, what a view should add to each position, so that a wrong guess is put right
 * by a glide and not a jump. Sprites and cameras do. It is `undefined` for any world but a client's.
 */
export function drawOffsets(
  world: ReadonlyWorld,
): { readonly x: Readonly<Float64Array>; readonly y: Readonly<Float64Array> } | undefined {
  return offsets.get(storeOf("drawOffsets", world));
}

export function setDrawOffsets(world: ReadonlyWorld, columns: PointColumns): void {
  offsets.set(storeOf("drawOffsets", world), columns);
}

import { isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";

/** A rectangle, by its top left corner and its size. Its edges count as inside. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function copyBounds(where: string, bounds: Bounds): Bounds {
  if (!isRecord(bounds as unknown)) throw badInput(where, "{ x, y, width, height }", bounds);
  const { x, y, width, height } = bounds;
  for (const [name, value] of Object.entries({ x, y })) {
    if (!Number.isFinite(value)) throw badInput(`${where}.${name}`, "a finite number", value);
  }
  for (const [name, value] of Object.entries({ width, height })) {
    if (!Number.isFinite(value) || value < 0) {
      throw badInput(`${where}.${name}`, "a finite number of at least 0", value);
    }
  }
  return { x, y, width, height };
}

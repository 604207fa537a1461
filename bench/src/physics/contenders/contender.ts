import type { Scene } from "../scenes/scene.ts";

/** Where each body is, in the scene's units. */
export interface Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly angle: Float64Array;
}

export interface Simulation {
  /** Only this is timed. */
  tick(): void;
  read(into: Places): void;
  free?(): void;
}

export interface Contender {
  readonly name: string;
  prepare(scene: Scene): Simulation;
}

export function placesOf({ bodies }: Scene): Places {
  const column = (field: keyof Places): Float64Array => Float64Array.from(bodies, (body) => body[field]);
  return { x: column("x"), y: column("y"), angle: column("angle") };
}

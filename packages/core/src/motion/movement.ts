import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { moveAlong } from "../shape/trail.ts";
import { columns } from "../world/columns.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { System, World } from "../world/game.ts";
import { runsOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions, named } from "../world/system-options.ts";
import { claimMotion } from "./moved.ts";
import { Velocity } from "./velocity.ts";

/** Options for `movement`. */
export interface MovementOptions {
  /** Move only the entities that match this component or filter, or all of these. */
  readonly only?: Only;
}

/** Moves everything that has a `Velocity`, and turns everything that has an `AngularVelocity`, by one tick's worth. */
export function movement(options: MovementOptions = {}): System {
  checkSystemOptions("movement", options, ["only"]);
  const only = termsOf("movement", options.only);
  const terms = [Position, Velocity, ...only];
  return named("movement", (world) => {
    const runs = runsOf("movement", world, terms);
    const store = storeOf("movement", world);
    claimMotion(world, "movement", only);
    moveAlong(store, runs, () => applyVelocities(world, runs));
    featuresOf(store).spin?.apply("movement", world, only);
  });
}

export function applyVelocities(world: World, runs: Uint32Array): void {
  const position = columns(world, Position);
  const velocity = columns(world, Velocity);
  for (let run = 0; run < runs.length; run += 2) {
    add(position.x, velocity.x, runs[run] | 0, runs[run + 1] | 0);
    add(position.y, velocity.y, runs[run] | 0, runs[run + 1] | 0);
  }
}

/** Four at a time, as an engine checks each array once in every turn of a loop. */
function add(to: Float64Array, from: Float64Array, begin: number, end: number): void {
  let i = begin;
  for (; i + 4 <= end; i += 4) {
    to[i] += from[i];
    to[i + 1] += from[i + 1];
    to[i + 2] += from[i + 2];
    to[i + 3] += from[i + 3];
  }
  for (; i < end; i++) to[i] += from[i];
}

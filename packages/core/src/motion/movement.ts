import { columns } from "../world/columns.ts";
import type { System } from "../world/game.ts";
import { componentsOf, type Only } from "../world/only.ts";
import { membersOf } from "../world/select.ts";
import { checkSystemOptions } from "../world/system-options.ts";
import { Position, Velocity } from "./position.ts";

/** Options for `movement`. */
export interface MovementOptions {
  /** Move only the entities that have this component, or all of these. */
  readonly only?: Only;
}

/** Moves everything that has a velocity by one tick's worth. */
export function movement(options: MovementOptions = {}): System {
  checkSystemOptions("movement", options, ["only"]);
  const components = [Position, Velocity, ...componentsOf("movement", options.only)];
  return (world) => {
    const movers = membersOf("movement", world, components);
    const position = columns(world, Position);
    const velocity = columns(world, Velocity);
    for (let i = 0; i < movers.length; i++) {
      const entity = movers[i];
      position.x[entity] += velocity.x[entity];
      position.y[entity] += velocity.y[entity];
    }
  };
}

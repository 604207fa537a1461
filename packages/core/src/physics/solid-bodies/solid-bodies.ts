import { checkWhole } from "../../checks/arguments.ts";
import { type Bounds, boundsReader } from "../../motion/bounds.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider } from "../../shape/collider.ts";
import { featuresOf } from "../../shape/features.ts";
import { Position } from "../../shape/position.ts";
import { sceneOf } from "../../shape/scene-of.ts";
import { columns } from "../../world/columns.ts";
import type { System, World } from "../../world/game.ts";
import { membersOf } from "../../world/select.ts";
import { perWorld, storeOf } from "../../world/store.ts";
import { checkSystemOptions, named } from "../../world/system-options.ts";
import { Body } from "../body.ts";
import { checkBodies } from "../check-bodies.ts";
import { Neighbours } from "./neighbours.ts";

/** Options for `solidBodies`. */
export interface SolidBodiesOptions<State = unknown> {
  /** Walls all round, which bear a pile's weight as `confine` cannot. A function gives them each tick. */
  readonly bounds?: Bounds | ((world: World<State>) => Bounds);
  /** How often it goes over the contacts, at most: 24 by default. A deeper pile needs more to be firm. */
  readonly iterations?: number;
}

/** Bounces are passed along a row of touching bodies this many times in a tick. What still closes then is stopped. */
const BOUNCE_ROUNDS = 4;

const neighboursOf = /* @__PURE__ */ perWorld(() => new Neighbours());

/**
 * Separates and bounces the colliders that have a `Body`, where their layers meet; all else stays a
 * sensor. Put it after `movement`, and after `collisions` for rules to see the contacts that it undoes.
 * A body with no `Velocity` is pushed aside, but others bounce off it as off a wall. A `Static` one is immovable.
 * A body with a `Box` or `Polygon` is an error.
 */
export function solidBodies<State = unknown>(options: SolidBodiesOptions<State> = {}): System<State> {
  checkSystemOptions("solidBodies", options, ["bounds", "iterations"]);
  const { bounds, iterations = 24 } = options;
  checkWhole("solidBodies: iterations", iterations, 1, 1000);
  const boundsIn = bounds === undefined ? undefined : boundsReader("solidBodies", { bounds });

  return named("solidBodies", (world) => {
    const store = storeOf("solidBodies", world);
    const walls = boundsIn?.(world);
    const scene = sceneOf("solidBodies", world, false, membersOf("solidBodies", world, [Position, Collider, Body]));
    const { cores, statics } = featuresOf(store);
    cores?.refuseOthers("solidBodies", scene.ids);
    checkBodies("solidBodies", world, scene.ids);
    const { mass, restitution } = columns(world, Body);
    const neighbours = neighboursOf(store);
    const { constraints } = neighbours;
    neighbours.find(scene);
    if (walls) neighbours.addWalls(scene, walls);
    constraints.weigh(mass, (entity) => !statics?.members.has(entity));
    constraints.solve(scene, iterations);
    if (!store.declares(Velocity)) return;

    const velocity = columns(world, Velocity);
    const { members: movers } = store.tableOf("solidBodies", Velocity);
    constraints.keepPressing(scene, scene.radius);
    constraints.weigh(mass, (entity) => movers.has(entity));
    for (let round = 0; round < BOUNCE_ROUNDS && constraints.bounce(velocity, restitution); round++);
    constraints.solve(velocity, iterations);
  });
}

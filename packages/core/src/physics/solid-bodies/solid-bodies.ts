import { checkWhole } from "../../checks/arguments.ts";
import type { Bounds } from "../../geometry/bounds.ts";
import { boundsReader } from "../../motion/bounds.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider } from "../../shape/collider.ts";
import { featuresOf } from "../../shape/features.ts";
import { Position } from "../../shape/position.ts";
import { sceneOf } from "../../shape/scene-of.ts";
import { moveAlong } from "../../shape/trail.ts";
import { columns } from "../../world/columns.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import type { System, World } from "../../world/game.ts";
import { memberListOf, membersOf } from "../../world/select.ts";
import { perWorld, storeOf } from "../../world/store.ts";
import { checkSystemOptions, named } from "../../world/system-options.ts";
import { Body } from "../body.ts";
import { Character } from "../character.ts";
import { checkFields } from "../check-fields.ts";
import { OneWay } from "../one-way.ts";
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

const neighboursOf = /* @__PURE__ */ perWorld((store) => {
  const own = { neighbours: new Neighbours(), epoch: -1 };
  featuresOf(store).holders.push((visit) => {
    const { a, b, length } = own.neighbours.constraints;
    for (let i = 0; own.epoch === store.epoch && i < length; i++) if (b[i] !== NONE) visit(a[i], b[i], true);
  });
  return own;
});

/**
 * Separates and bounces the colliders that have a `Body`, where their layers meet; all else stays a
 * sensor. Put it after `movement`.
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
    const members = memberListOf("solidBodies", world, [Position, Collider, Body]);
    const scene = sceneOf("solidBodies", world, false, members.ids());
    const { cores, statics } = featuresOf(store);
    cores?.refuseOthers("solidBodies", scene.ids);
    checkBodies(world, scene.ids);
    const { mass, restitution } = columns(world, Body);
    const own = neighboursOf(store);
    const { neighbours } = own;
    const { constraints } = neighbours;
    neighbours.find(scene);
    if (walls) neighbours.addWalls(scene, walls);
    constraints.weigh(mass, (entity) => !statics?.members.has(entity));
    moveAlong(store, members.runs(), () => constraints.solve(scene, iterations));
    constraints.keepPressing(scene, scene.radius);
    own.epoch = store.epoch;
    if (!store.declares(Velocity)) return;

    const velocity = columns(world, Velocity);
    const { members: movers } = store.tableOf("solidBodies", Velocity);
    constraints.weigh(mass, (entity) => movers.has(entity));
    for (let round = 0; round < BOUNCE_ROUNDS && constraints.bounce(velocity, restitution); round++);
    constraints.solve(velocity, iterations);
  });
}

/** Bad values are refused, and so is what only `physics` acts on, which would have no effect here. */
function checkBodies(world: World, ids: Uint32Array): void {
  const store = storeOf("solidBodies", world);
  const table = store.tableOf("solidBodies", Body);
  const refuse = (entity: Entity | undefined, what: string): void => {
    if (entity === undefined) return;
    throw new TypeError(
      `solidBodies: expected entity ${entity} to have no ${what}, which only physics acts on. Use physics.`,
    );
  };
  for (const { name, min, max, default: usual } of table.layout.fields) {
    const isUsed = name === "mass" || name === "restitution";
    const entity = firstOutside(table.columns[name] as Float64Array, ids, isUsed ? min : usual, isUsed ? max : usual);
    if (entity !== undefined) checkFields("solidBodies", table, entity);
    refuse(entity, `Body.${name}`);
  }
  for (const component of [Character, OneWay].filter((each) => store.declares(each))) {
    refuse(membersOf("solidBodies", world, [Body, component])[0], component.name);
  }
}

function firstOutside(column: Float64Array, ids: Uint32Array, least: number, most: number): Entity | undefined {
  for (let i = 0; i < ids.length; i++) if (!(column[ids[i]] >= least && column[ids[i]] <= most)) return ids[i];
  return undefined;
}

// Checks a world's joints, gives them to the kernel, and despawns those that break.
import { badInput } from "../../checks/errors.ts";
import { featuresOf } from "../../shape/features.ts";
import { Position } from "../../shape/position.ts";
import { despawn } from "../../world/entities.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import { type EventType, emit, event } from "../../world/events.ts";
import type { Column } from "../../world/field.ts";
import type { World } from "../../world/game.ts";
import type { MemberList } from "../../world/member-list.ts";
import { memberListOf } from "../../world/select.ts";
import { storeOf } from "../../world/store.ts";
import type { Table } from "../../world/table.ts";
import { Body } from "../body.ts";
import { checkFields } from "../check-fields.ts";
import type { Calls } from "../host/kernel.ts";
import type { Scenery } from "../host/scenery.ts";
import { NO_LIMIT } from "./fields.ts";
import { type Joints, jointsOf, type Kind } from "./registry.ts";

/** What `JointBroke` tells. */
export interface JointBreak {
  /** It has been despawned, so its columns can be read for the rest of the tick. */
  readonly joint: Entity;
  readonly a: Entity;
  readonly b: Entity;
  /** The force on it in that tick. */
  readonly force: number;
}

/** `physics` emits this for each joint whose `breakForce` is passed. */
export const JointBroke: EventType<JointBreak> = /* @__PURE__ */ event("JointBroke");

/** A spring is no stiffer than one of this period, which is as good as rigid. */
const SHORTEST_PERIOD = 0.01;

export class WorldJoints implements Joints {
  readonly members: MemberList;
  readonly watched: readonly Column[];
  readonly #world: World;
  readonly #table: Table;
  readonly #kinds: readonly Kind[];
  readonly #solids: MemberList;
  /** Whether this system has it. */
  readonly #isOwn: (entity: Entity) => boolean;

  constructor(world: World, table: Table, bodies: MemberList) {
    const store = storeOf("physics", world);
    const { statics } = featuresOf(store);
    this.#world = world;
    this.#table = table;
    this.#kinds = jointsOf(store).kinds;
    this.#solids = memberListOf("physics", world, [Position, Body]);
    this.#isOwn = (entity) => entity === NONE || bodies.has(entity) || !!statics?.members.has(entity);
    this.members = memberListOf("physics", world, [table.component]);
    this.watched = [table, ...this.#kinds.map((kind) => kind.table)].flatMap(({ columns }) => Object.values(columns));
  }

  check(entity: Entity): void {
    const { a, b, angle, length } = this.#table.columns;
    checkFields("physics", this.#table, entity);
    if (!this.#solids.has(a[entity]))
      throw badInput(`physics: Joint.a of entity ${entity}`, "an entity with Body and Position", a[entity]);
    if (b[entity] === a[entity] || (b[entity] !== NONE && !this.#solids.has(b[entity]))) {
      throw badInput(
        `physics: Joint.b of entity ${entity}`,
        "another entity with Body and Position, or NONE",
        b[entity],
      );
    }
    const kind = this.#kindOf(entity);
    if (!kind)
      throw new TypeError(
        `physics: expected entity ${entity} to have a kind of joint beside its Joint, such as RevoluteJoint, got none.`,
      );
    checkFields("physics", kind.table, entity);
    kind.linksOf(entity, angle[entity], length[entity]);
  }

  /** One that holds another system's body is left to that. */
  give(kernel: Calls, entity: Entity, scenery: Scenery): void {
    const { a, b, ax, ay, bx, by, angle, length, collide, breakForce } = this.#table.columns;
    if (!this.#isOwn(a[entity]) || !this.#isOwn(b[entity])) {
      kernel.removeJoint(entity);
      return;
    }
    scenery.giveStatic(a[entity]);
    scenery.giveStatic(b[entity]);
    kernel.setJoint(
      entity,
      a[entity],
      b[entity],
      ax[entity],
      ay[entity],
      bx[entity],
      by[entity],
      collide[entity] > 0,
      breakForce[entity],
    );
    for (const link of this.#kindOf(entity)?.linksOf(entity, angle[entity], length[entity]) ?? []) {
      const { kind, axisX = 0, axisY = 0, lower = 0, upper = 0, speed = 0, strength = NO_LIMIT, period = 0 } = link;
      const frequency = period > 0 ? (2 * Math.PI) / Math.max(period, SHORTEST_PERIOD) : 0;
      kernel.addLink(kind, axisX, axisY, lower, upper, speed, strength, frequency, link.dampingRatio ?? 0);
    }
  }

  snap(breaks: Float64Array): void {
    const { a, b } = this.#table.columns;
    for (let i = 0; i < breaks.length; i += 2) {
      const joint = breaks[i];
      emit(this.#world, JointBroke, { joint, a: a[joint], b: b[joint], force: breaks[i + 1] });
      despawn(this.#world, joint);
    }
  }

  #kindOf(entity: Entity): Kind | undefined {
    return this.#kinds.find(({ table }) => table.members.has(entity));
  }
}

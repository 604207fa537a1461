// Joints come with the components that a game lists. `physics` finds them here and imports only their types, so a game
// without them bundles none of their code but the kernel's.
import type { AnyComponent } from "../../world/component.ts";
import type { Entity } from "../../world/entity.ts";
import type { Column } from "../../world/field.ts";
import type { World } from "../../world/game.ts";
import type { MemberList } from "../../world/member-list.ts";
import { perWorld, type Store } from "../../world/store.ts";
import type { Table } from "../../world/table.ts";
import type { Calls } from "../host/kernel.ts";
import type { Scenery } from "../host/scenery.ts";

/** One constraint of a joint. The kernel's `Link` says what each field means. */
export interface Link {
  readonly kind: number;
  readonly axisX?: number;
  readonly axisY?: number;
  readonly lower?: number;
  readonly upper?: number;
  readonly speed?: number;
  readonly strength?: number;
  readonly period?: number;
  readonly dampingRatio?: number;
}

/** A kind of joint, in one world. */
export interface Kind {
  readonly table: Table;
  /** Throws on fields that do not agree with each other. `angle` and `length` are its `Joint`'s. */
  linksOf(entity: Entity, angle: number, length: number): readonly Link[];
}

/** A world's joints, as one `physics` system has them. */
export interface Joints {
  readonly members: MemberList;
  readonly watched: readonly Column[];
  /** Throws, naming the entity and the field, unless it can be given. */
  check(entity: Entity): void;
  give(kernel: Calls, entity: Entity, scenery: Scenery): void;
  /** Takes each broken joint and its force, in turn. */
  snap(breaks: Float64Array): void;
}

interface Registry {
  readonly kinds: Kind[];
  /** `Joint`, if the game has it. */
  component?: AnyComponent;
  /** With `Joint`. It is given the bodies that the system has, but for statics. */
  create?(world: World, bodies: MemberList): Joints;
}

export const jointsOf: (store: Store) => Registry = /* @__PURE__ */ perWorld((): Registry => ({ kinds: [] }));

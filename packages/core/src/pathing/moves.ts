import type { Walls } from "../grid/walls.ts";
import type { Entity } from "../world/entity.ts";
import type { FlowField } from "./flow-field.ts";

/** The columns that a chaser's move reads and writes. */
export interface AgentColumns {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly speed: Float64Array;
}

/** A target on a grid, and the flow field that leads to it. */
export interface Route {
  readonly walls: Walls;
  readonly field: FlowField;
  readonly target: Entity;
  /** The index of the target's cell, which is open. */
  readonly goal: number;
  /** By chaser, the wall that last hid its target. They are hints, which change no result. */
  readonly blockers: Uint32Array;
}

/** One style of movement, without a grid and with one. */
export interface Moves {
  /** Whether its paths around walls take diagonal steps. */
  readonly diagonal: boolean;
  inTheOpen(agents: AgentColumns, chaser: Entity, target: Entity): void;
  /** The chaser is in `cell`, which is open, and keeps `clearance` from walls: at most half a cell. */
  roundWalls(agents: AgentColumns, chaser: Entity, cell: number, route: Route, clearance: number): void;
}

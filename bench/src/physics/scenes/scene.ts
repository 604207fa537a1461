// Scenes are in Carom's terms: units, ticks, and y downwards. The peers convert them to metres and seconds.
import type { Bounds, Point } from "carom";
import { areaOf, box, type Outline } from "./outline.ts";

/** A body is then about a metre across, which is the size that both peers are tuned for. */
export const UNITS_IN_A_METRE = 10;
export const TICK_RATE = 60;
/** 10 metres a second a second. */
export const GRAVITY = (10 * UNITS_IN_A_METRE) / TICK_RATE ** 2;
/** Of the walls round a scene's box. */
export const WALL_THICKNESS = 5 * UNITS_IN_A_METRE;
/** In place of a body's index. */
export const WORLD = -1;

/** A shape in its place. */
export interface Piece extends Point {
  readonly outline: Outline;
  readonly angle: number;
  /** In radians a tick. Without it, the piece cannot turn. */
  readonly spin?: number;
}

/** A movable body. */
export interface Start extends Piece {
  readonly vx: number;
  readonly vy: number;
  readonly mass: number;
}

/** A revolute joint at this point, between two bodies that start at the same angle. They do not collide. */
export interface Hinge extends Point {
  readonly a: number;
  /** It may be `WORLD`. */
  readonly b: number;
  /** How far it may turn either way. */
  readonly limit?: number;
  /** The torque of a motor that tries to keep it still. */
  readonly friction?: number;
}

export interface Scene {
  /** Of the walled box that holds it, whose corner is at (0, 0). */
  readonly width: number;
  readonly height: number;
  readonly gravity: number;
  /** Every body and wall has this restitution and friction, so it does not matter how an engine mixes a pair's. */
  readonly restitution: number;
  readonly friction: number;
  readonly bodies: readonly Start[];
  /** Immovable. One with a `spin` is driven round its position. */
  readonly scenery?: readonly Piece[];
  readonly hinges?: readonly Hinge[];
  /** Whether a body's centre may be here, if that is less than the whole box. */
  readonly holds?: (x: number, y: number) => boolean;
  /** The turns before the timed ones. */
  readonly warmUp: number;
  /** The ticks in a turn: 1, unless a tick is too short for the clock. */
  readonly batch?: number;
  /** With one, the bodies are characters, and pass through each other. */
  readonly level?: Level;
}

export interface Level {
  readonly cellSize: number;
  /** `#` is a wall, and there are walls all round. */
  readonly rows: readonly string[];
  readonly script: Script;
  /** How the peers move a character. Carom has only one way. */
  readonly drive: "controller" | "velocity";
}

/** What each character is told to do in this tick. */
export interface Script {
  /** Its velocity along x. */
  readonly run: Float64Array;
  /** Its velocity along y if it is on the ground, or 0 for no jump. */
  readonly jump: Float64Array;
  /** Its fall is cut to this speed before each tick. */
  readonly maxFall: number;
  advance(): void;
}

export interface SceneRecipe {
  readonly name: string;
  build(size: number): Scene;
}

/** By default it is upright, at rest and locked, and a square metre of it has a mass of 1. */
export function body(outline: Outline, values: Point & Partial<Start>): Start {
  return { outline, angle: 0, vx: 0, vy: 0, mass: areaOf(outline) / UNITS_IN_A_METRE ** 2, ...values };
}

/** All that is immovable, for an engine that has neither bounds nor tile maps. */
export function sceneryOf(scene: Scene): Piece[] {
  const walls = wallsOf(scene).map(({ x, y, width, height }) => ({
    outline: box(width, height),
    x: x + width / 2,
    y: y + height / 2,
    angle: 0,
  }));
  return [...walls, ...(scene.scenery ?? [])];
}

/** As few boxes as are easily found. */
function wallsOf({ width, height, level }: Scene): Bounds[] {
  if (level) return mergeCells(level);
  const thick = WALL_THICKNESS;
  return [
    ...[-thick, height].map((y) => ({ x: -thick, y, width: width + 2 * thick, height: thick })),
    ...[-thick, width].map((x) => ({ x, y: -thick, width: thick, height: height + 2 * thick })),
  ];
}

/** Each wall that is still left grows to the right, and then downwards. */
function mergeCells({ rows, cellSize }: Level): Bounds[] {
  const left = rows.map((row) => Array.from(row, (sign) => sign === "#"));
  const boxes: Bounds[] = [];
  for (const [y, row] of left.entries()) {
    for (let x = row.indexOf(true); x >= 0; x = row.indexOf(true)) {
      let [right, bottom] = [x, y];
      while (row[right]) right++;
      while (left[bottom]?.slice(x, right).every(Boolean)) left[bottom++].fill(false, x, right);
      boxes.push({ x: x * cellSize, y: y * cellSize, width: (right - x) * cellSize, height: (bottom - y) * cellSize });
    }
  }
  return boxes;
}

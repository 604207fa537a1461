import type { Point } from "carom";
import { fitStick } from "../../../core/src/internal.ts";
import type { Actions } from "./actions.ts";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const AT_REST: Point = { x: 0, y: 0 };

/** A direction that is held is favoured by this much, so that a tremble at its edge does not press it again. */
const HYSTERESIS = 0.05;

export interface StickShape {
  readonly name: string;
  readonly deadZone: number;
  readonly ways: 4 | 8 | undefined;
}

/**
 * One stick of a player. Its four directions are actions like any button's. Keys and d-pads hold those, and so do
 * analogue sources if it has `ways`; otherwise it keeps their tilts, and the longest wins.
 */
export class Stick {
  readonly #shape: StickShape;
  readonly #actions: Actions<string>;
  readonly #tilts = new Map<string, Point>();
  /** The furthest tilt since the last sample, if that found it at rest: a flick between two samples is not lost. */
  #flick: Point | undefined = AT_REST;

  constructor(shape: StickShape, actions: Actions<string>) {
    this.#shape = shape;
    this.#actions = actions;
  }

  /** An analogue source has moved. A length of 1 is all the way. */
  tilt(source: string, to: Point): void {
    const { name, deadZone, ways } = this.#shape;
    if (ways) {
      const key = `${source} of ${name}`;
      const held = this.#pointedBy(this.#actions.heldBy(key));
      const lean = Math.min(HYSTERESIS, deadZone / 4);
      const directions = directionsOf({ x: to.x + lean * held.x, y: to.y + lean * held.y }, deadZone, ways);
      this.#actions.change(
        key,
        directions.map((way) => `${name}.${way}`),
      );
    } else {
      const tilt = pastDeadZone(to, deadZone);
      this.#tilts.set(source, tilt);
      this.#flick &&= longest([this.#flick, tilt]);
    }
  }

  /** `held` is the player's actions in this sample, the latest last. */
  sample(held: readonly string[]): Point {
    const tilt = longest([...this.#tilts.values()]);
    const analogue = lengthOf(tilt) > 0 ? tilt : (this.#flick ?? AT_REST);
    this.#flick = lengthOf(tilt) > 0 ? undefined : AT_REST;
    return fitStick(longest([pastDeadZone(this.#pointedBy(held), 0), analogue]));
  }

  forgetFlick(): void {
    this.#flick &&= AT_REST;
  }

  clear(): void {
    this.#tilts.clear();
    this.forgetFlick();
  }

  /** Opposite directions cancel. Of four ways, the latest wins. */
  #pointedBy(held: readonly string[]): Point {
    const { name, ways } = this.#shape;
    const all = held.flatMap((action) => DIRECTIONS.filter((way) => action === `${name}.${way}`));
    const counted = ways === 4 ? all.slice(-1) : all;
    const has = (way: Direction): number => Number(counted.includes(way));
    return { x: has("right") - has("left"), y: has("down") - has("up") };
  }
}

function directionsOf({ x, y }: Point, deadZone: number, ways: 4 | 8): Direction[] {
  if (!(Math.hypot(x, y) > deadZone)) return [];
  // Of eight ways, each takes an eighth of the circle.
  const slope = ways === 8 ? Math.tan(Math.PI / 8) : 1;
  const directions: Direction[] = [];
  if (Math.abs(x) > slope * Math.abs(y)) directions.push(x < 0 ? "left" : "right");
  if (Math.abs(y) >= slope * Math.abs(x)) directions.push(y < 0 ? "up" : "down");
  return directions;
}

/** Keeps the direction, and stretches the travel that is left to run from 0 to 1. */
function pastDeadZone(tilt: Point, deadZone: number): Point {
  const length = lengthOf(tilt);
  if (!(length > deadZone)) return AT_REST;
  const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  return { x: tilt.x * scale, y: tilt.y * scale };
}

function longest(points: readonly Point[]): Point {
  return points.reduce((best, point) => (lengthOf(point) > lengthOf(best) ? point : best), AT_REST);
}

function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

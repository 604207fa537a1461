// A control's sample is one or two small whole numbers, called its codes. That is how it is sent and stored.
import { checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import type { Bounds } from "../geometry/bounds.ts";
import type { Point } from "../math/point.ts";
import { type ButtonSample, type Control, STICK_STEPS } from "./controls.ts";

/** Turns one control's samples into codes, and back. */
export interface Channels {
  /** For each code, how many values it can have, from 0. */
  readonly sizes: readonly number[];
  readonly idle: readonly number[];
  /** Rounds it to the nearest that the control can give. A value of another type throws. */
  pack(sample: unknown, codes: Int32Array, at: number): void;
  unpack(codes: Int32Array, at: number): unknown;
}

/** `where` is what errors call the sample. */
export function channelsOf(where: string, control: Control): Channels {
  if (control.kind === "stick") return stickChannels(where);
  if (control.kind === "button") return buttonChannels(where);
  if (control.kind === "point") return pointChannels(where, control.area, control.step);
  return {
    sizes: [control.count],
    idle: [0],
    pack(sample, codes, at): void {
      checkWhole(where, sample, 0, control.count - 1);
      codes[at] = sample as number;
    },
    unpack: (codes, at) => codes[at],
  };
}

/** At most 1 long, and to the nearest step, or inwards where that would be longer. Adding 0 turns −0 into 0. */
export function fitStick({ x, y }: Point): Point {
  // First into a square, so that squaring cannot overflow.
  const side = Math.max(Math.abs(x), Math.abs(y), 1);
  const [alongX, alongY] = [x / side, y / side];
  const scale = STICK_STEPS / Math.max(Math.sqrt(alongX * alongX + alongY * alongY), 1);
  const [stepsX, stepsY] = [Math.abs(alongX) * scale, Math.abs(alongY) * scale];
  const [nearX, nearY] = [Math.round(stepsX), Math.round(stepsY)];
  const isInside = nearX * nearX + nearY * nearY <= STICK_STEPS * STICK_STEPS;
  return {
    x: (Math.sign(x) * (isInside ? nearX : Math.floor(stepsX))) / STICK_STEPS + 0,
    y: (Math.sign(y) * (isInside ? nearY : Math.floor(stepsY))) / STICK_STEPS + 0,
  };
}

function stickChannels(where: string): Channels {
  return {
    sizes: [2 * STICK_STEPS + 1, 2 * STICK_STEPS + 1],
    idle: [STICK_STEPS, STICK_STEPS],
    pack(sample, codes, at): void {
      const { x, y } = fitStick(asPoint(where, sample));
      codes[at] = (x + 1) * STICK_STEPS;
      codes[at + 1] = (y + 1) * STICK_STEPS;
    },
    unpack: (codes, at) => ({ x: codes[at] / STICK_STEPS - 1, y: codes[at + 1] / STICK_STEPS - 1 }),
  };
}

function buttonChannels(where: string): Channels {
  return {
    sizes: [4],
    idle: [0],
    pack(sample, codes, at): void {
      const { held, pressed } = (sample ?? {}) as ButtonSample;
      if (typeof held !== "boolean" || typeof pressed !== "boolean") {
        throw badInput(where, "{ held, pressed }, each true or false", sample);
      }
      codes[at] = (held ? 1 : 0) + (pressed ? 2 : 0);
    },
    unpack: (codes, at) => ({ held: (codes[at] & 1) !== 0, pressed: (codes[at] & 2) !== 0 }),
  };
}

/** Steps count from 0 and not from the area's corner, so that whole numbers stay whole. The ends are its edges. */
function pointChannels(where: string, area: Bounds, step: number): Channels {
  const [across, down] = [axisOf(area.x, area.width, step), axisOf(area.y, area.height, step)];
  return {
    sizes: [across.size, down.size],
    idle: [across.codeOf(area.x + area.width / 2), down.codeOf(area.y + area.height / 2)],
    pack(sample, codes, at): void {
      const { x, y } = asPoint(where, sample);
      codes[at] = across.codeOf(x);
      codes[at + 1] = down.codeOf(y);
    },
    unpack: (codes, at) => ({ x: across.placeOf(codes[at]), y: down.placeOf(codes[at + 1]) }),
  };
}

interface Axis {
  readonly size: number;
  codeOf(place: number): number;
  placeOf(code: number): number;
}

function axisOf(from: number, length: number, step: number): Axis {
  const clamp = (place: number): number => Math.min(Math.max(place, from), from + length);
  const first = Math.round(from / step);
  const codeOf = (place: number): number => Math.round(clamp(place) / step) - first;
  return { size: codeOf(from + length) + 1, codeOf, placeOf: (code) => clamp((first + code) * step) + 0 };
}

function asPoint(where: string, sample: unknown): Point {
  const point = sample as Point;
  if (typeof sample !== "object" || sample === null) throw badInput(where, "{ x, y }", sample);
  if (!Number.isFinite(point.x)) throw badInput(`${where}.x`, "a finite number", point.x);
  if (!Number.isFinite(point.y)) throw badInput(`${where}.y`, "a finite number", point.y);
  return point;
}

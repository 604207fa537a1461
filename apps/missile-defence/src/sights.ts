import { type Controller, type Extras, PAD } from "@carom/shell";
import type { Point, ReadonlyWorld } from "carom";
import { createControls, createPointers, type Stage } from "carom/pixi";
import { HEIGHT, LOWEST_AIM, type SiegeInput, type SiegeState, WIDTHS } from "./rules/index.ts";
import { crosshair } from "./view/index.ts";

const BINDINGS = {
  sticks: { aim: { ...PAD.stick, keys: ["arrows", "wasd"], ways: 8 } },
  buttons: { fire: { keys: ["Space", "Enter"], pad: [...PAD.action, "b"] } },
} as const;

/** Per tick. The crosshair starts slowly, for fine aim, and gathers speed. */
const SPEED = { least: 7, most: 24, gain: 3 };

/** Siege's crosshair, which follows a pointer or the stick. Only its shots are inputs. */
export function sights(stage: Stage, { state: { width } }: ReadonlyWorld<SiegeState>): Controller<SiegeInput> {
  const [controls, pointers] = [createControls(BINDINGS), createPointers(stage)];
  const mark = stage.root.addChild(crosshair());
  /** A tick has one shot, so fingers that land together take turns. */
  const taps: Point[] = [];
  let last = pointers.sample();
  let at = { x: width / 2, y: HEIGHT / 2 };
  let drawnAt = at;
  let speed = SPEED.least;

  return {
    sample(): SiegeInput {
      const [{ aim, fire }, now] = [controls.sample(), pointers.sample()];
      taps.push(...now.filter(({ pressed }) => pressed));
      const tap = taps.shift();
      const moved = now.findLast(({ id, x, y }) => !last.some((was) => was.id === id && was.x === x && was.y === y));
      const [dx, dy] = [Math.sign(aim.x), Math.sign(aim.y)];
      const pointed = tap ?? moved;
      const { x, y } = pointed ?? { x: at.x + (dx * speed * width) / WIDTHS[0], y: at.y + dy * speed };
      speed = dx === 0 && dy === 0 ? SPEED.least : Math.min(speed + SPEED.gain, SPEED.most);
      at = { x: within(x, width), y: within(y, LOWEST_AIM) };
      last = now;
      return tap || fire.pressed ? { aim: at } : {};
    },
    draw(): Extras {
      drawnAt = { x: (drawnAt.x + 2 * at.x) / 3, y: (drawnAt.y + 2 * at.y) / 3 };
      mark.position.copyFrom(drawnAt);
      return {};
    },
    reset(): void {
      controls.reset();
      pointers.reset();
      taps.length = 0;
    },
    destroy(): void {
      for (const part of [controls, pointers, mark]) part.destroy();
    },
  };
}

/** A whole number, which keeps a replay short. */
function within(value: number, max: number): number {
  return Math.round(Math.min(Math.max(value, 0), max));
}

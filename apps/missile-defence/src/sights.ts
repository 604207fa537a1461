import type { Controller, Extras } from "@carom/shell";
import { createKeyboard, createPointer, type Stage } from "carom/pixi";
import { LOWEST_AIM, type SiegeInput, SKY } from "./rules/index.ts";
import { crosshair } from "./view/index.ts";

const KEYS = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  fire: ["Space", "Enter"],
};

/** Per tick. The crosshair starts slowly, for fine aim, and gathers speed. */
const SPEED = { least: 7, most: 24, gain: 3 };

/** Siege's crosshair, which follows the pointer or the keys. Only its shots are inputs. */
export function sights(stage: Stage): Controller<SiegeInput> {
  const [keyboard, pointer] = [createKeyboard(KEYS), createPointer(stage)];
  const mark = stage.root.addChild(crosshair());
  let last = pointer.sample();
  let at = { x: last.x, y: last.y };
  let speed = SPEED.least;
  mark.position.copyFrom(at);

  return {
    sample(): SiegeInput {
      const [{ held, pressed }, now] = [keyboard.sample(), pointer.sample()];
      const along = (less: keyof typeof KEYS, more: keyof typeof KEYS): number =>
        Number(held.includes(more)) - Number(held.includes(less));
      const [dx, dy] = [along("left", "right"), along("up", "down")];
      const { x, y } =
        now.pressed || now.x !== last.x || now.y !== last.y ? now : { x: at.x + dx * speed, y: at.y + dy * speed };
      speed = dx === 0 && dy === 0 ? SPEED.least : Math.min(speed + SPEED.gain, SPEED.most);
      at = { x: within(x, SKY.width), y: within(y, LOWEST_AIM) };
      last = now;
      return now.pressed || pressed.includes("fire") ? { aim: at } : {};
    },
    draw(): Extras {
      mark.position.set((mark.x + 2 * at.x) / 3, (mark.y + 2 * at.y) / 3);
      return {};
    },
    reset(): void {
      keyboard.reset();
      pointer.reset();
    },
    destroy(): void {
      for (const part of [keyboard, pointer, mark]) part.destroy();
    },
  };
}

/** A whole number, which keeps a replay short. */
function within(value: number, max: number): number {
  return Math.round(Math.min(Math.max(value, 0), max));
}

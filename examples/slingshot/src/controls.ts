import type { Point } from "carom";
import { createControls, createPointer, type Sampler, type Seat } from "carom/pixi";
import { FULL_PULL, type Input, LEAST_PULL, type State } from "./rules.ts";

const SLACK = { x: 0, y: 0 };
const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export function controls({ stage }: Seat<State, unknown>): Sampler<Input> {
  const pointer = createPointer(stage);
  const player = createControls({
    sticks: { aim: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"] } },
    buttons: { shoot: { keys: "Space", pad: "a" } },
  });
  let grip: Point = SLACK;
  /** With keys or a pad, the sling stays pulled between shots. */
  let [angle, length, isKeyed] = [0.5, 0.8 * FULL_PULL, false];
  return () => {
    const [{ aim, shoot }, at] = [player.sample(), pointer.sample()];
    if (at.pressed) [grip, isKeyed] = [at, false];
    if (at.held) return { x: at.x - grip.x, y: at.y - grip.y };
    if (at.cancelled) return SLACK;
    if (shoot.pressed && isKeyed) return null;
    isKeyed ||= aim.x !== 0 || aim.y !== 0 || shoot.pressed;
    angle = clamp(angle - 0.012 * aim.y, -0.4, 1.5);
    length = clamp(length + 0.7 * aim.x, 2 * LEAST_PULL, FULL_PULL);
    return isKeyed ? { x: -Math.round(length * Math.cos(angle)), y: Math.round(length * Math.sin(angle)) } : null;
  };
}

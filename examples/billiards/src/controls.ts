import type { Point } from "carom";
import { createControls, createPointer, type Sampler, type Seat } from "carom/pixi";
import type { Input, State } from "./rules.ts";

/** Every key, pad and pointer is for whoever is at the table. */
export function controls({ stage, view }: Seat<State, { toWorld(point: Point): Point }>): Sampler<Input> {
  const pointer = createPointer(stage, { camera: view });
  const player = createControls({
    sticks: { aim: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"] } },
    buttons: { holdToShoot: { keys: ["Space", "Enter"], pad: "a" } },
  });
  let grip: Point = { x: 0, y: 0 };
  return (isResumed) => {
    const [{ aim, holdToShoot }, at] = [player.sample(), pointer.sample()];
    if (at.pressed) grip = at;
    // A pull of nothing puts the cue down without a shot.
    const dropped = at.cancelled || isResumed ? { x: 0, y: 0 } : null;
    const pull = at.held ? { x: at.x - grip.x, y: at.y - grip.y } : dropped;
    const cue = { turn: aim.x, draw: holdToShoot.held, pull };
    return [cue, cue];
  };
}

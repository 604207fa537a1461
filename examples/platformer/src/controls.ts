import { createControls, type Sampler } from "carom/pixi";
import type { Input } from "./rules.ts";

export function controls(): Sampler<Input> {
  const player = createControls({
    sticks: { run: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"], touch: "left", ways: 8 } },
    buttons: { jump: { keys: ["Space", "ArrowUp", "KeyW"], pad: "a", touch: "Jump" } },
  });
  return () => {
    const { run, jump } = player.sample();
    return { run: Math.sign(run.x), down: run.y === 1, jump };
  };
}

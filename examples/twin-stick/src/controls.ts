import { Position, read, select } from "carom";
import { type Camera, createControls, createPointer, type Sampler, type Seat } from "carom/pixi";
import { Hero, type Input, type State } from "./rules.ts";

export function controls({ stage, world, view }: Seat<State, { camera: Camera }>): Sampler<Input> {
  const pointer = createPointer(stage, { camera: view.camera });
  const player = createControls({
    sticks: {
      move: { keys: "wasd", pad: ["leftStick", "dpad"], touch: "left" },
      fire: { keys: "arrows", pad: "rightStick", touch: "right" },
    },
  });
  return () => {
    const [{ move, fire }, { x, y, held }] = [player.sample(), pointer.sample()];
    const from = read(world, select(world, Hero)[0], Position);
    return { move, aim: held ? { x: Math.round(x - from.x), y: Math.round(y - from.y) } : fire };
  };
}

import { createControls, createPointers, type Sampler, type Seat } from "carom/pixi";
import type { Input, State } from "./rules.ts";

export function controls({ stage }: Seat<State, unknown>): Sampler<Input> {
  const pointers = createPointers(stage);
  const player = createControls({
    sticks: { move: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"] } },
    buttons: { serve: { keys: "Space", pad: "a" } },
  });
  // The paddle goes to the first pointer, until the stick is used.
  let [to, lastX]: (number | null)[] = [null, null];
  let held: number[] = [];
  return () => {
    const [{ move, serve }, all] = [player.sample(), pointers.sample()];
    if (all[0] && all[0].x !== lastX) to = lastX = all[0].x;
    if (move.x !== 0) to = null;
    // Any finger serves as it lifts, so that the first can place the paddle.
    const lifted = all.some((pointer) => held.includes(pointer.id) && !pointer.held && !pointer.cancelled);
    held = all.filter((pointer) => pointer.held).map(({ id }) => id);
    return { move: move.x, to, serve: serve.pressed || lifted };
  };
}

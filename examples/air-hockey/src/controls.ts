import type { Point } from "carom";
import { controlsFor, createPointer, type Sampler, type Seat } from "carom/pixi";
import { airHockey, type Push, pushTo, type State, sideOf } from "./rules.ts";

export function controls({ stage, world, view, seat }: Seat<State, { toWorld(point: Point): Point }>): Sampler<Push> {
  const pointer = createPointer(stage, { camera: view });
  // A finger drags the mallet itself, so there is no stick on the screen.
  const player = controlsFor(airHockey, {
    bindings: { push: { keys: ["arrows", "wasd"], pad: ["leftStick", "dpad"] } },
  });
  const turned = (along: number): number => 0.75 * along * sideOf(seat);
  return () => {
    const [at, { push }] = [pointer.sample(), player.sample()];
    return at.held ? pushTo(world, seat, at) : { push: { x: turned(push.x), y: turned(push.y) } };
  };
}

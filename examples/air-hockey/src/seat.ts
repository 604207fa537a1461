import type { World } from "carom";
import type { Client } from "carom/net";
import { controlsFor, createInspector, createPointer, type Stage } from "carom/pixi";
import { airHockey, isOver, type Push, pushTo, type State, sideOf } from "./rules.ts";
import { statusOf, view } from "./view.ts";

/** One player's place at the table: their hands and their eyes. It is the same alone and online. */
export interface Seat {
  sample(): Push;
  draw(alpha: number): void;
  /** False while the inspector holds the game. */
  allowsTick(): boolean;
  destroy(): void;
}

export function takeSeat(stage: Stage, world: World<State>, client?: Client, names?: string[]): Seat {
  const seat = client?.seat ?? 0;
  const status = document.querySelector("output") as HTMLElement;
  const scene = view(stage, world, seat);
  const inspector = createInspector({ stage, world, client, space: scene.space });
  const pointer = createPointer(stage, { camera: scene });
  // A finger drags the mallet itself, so there is no stick on the screen.
  const controls = controlsFor(airHockey, {
    bindings: { push: { keys: ["arrows", "wasd"], pad: ["leftStick", "dpad"] } },
  });
  return {
    sample(): Push {
      const [at, { push }] = [pointer.sample(), controls.sample()];
      const turned = (along: number): number => 0.75 * along * sideOf(seat);
      return at.held ? pushTo(world, seat, at) : { push: { x: turned(push.x), y: turned(push.y) } };
    },
    draw(alpha): void {
      // Online, only the host can say that it is over.
      if (!client || client.over || !isOver(world)) status.textContent = statusOf(world, names);
      scene.draw(alpha);
      inspector.draw(alpha);
      stage.render();
    },
    allowsTick: () => inspector.allowsTick(),
    destroy(): void {
      for (const part of [inspector, scene, pointer, controls]) part.destroy();
    },
  };
}

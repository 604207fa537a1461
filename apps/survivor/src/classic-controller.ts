import { type Controller, controllerFor } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { STEERING } from "./keys.ts";
import type { Input, State } from "./rules/index.ts";

const TURNS = { "turn.up": "up", "turn.down": "down", "turn.left": "left", "turn.right": "right" } as const;

const steering = controllerFor({ sticks: { turn: { ...STEERING, ways: 4 } } }, (_, presses) => ({
  turn: presses.map((press) => TURNS[press]).at(-1),
}));

/** It gives no input before the first move, so that the wait is no part of the game, its score or its replay. */
export function classicController(_: Stage, world: ReadonlyWorld<State>): Controller<Input> {
  const controller = steering();
  return {
    ...controller,
    sample(): Input | undefined {
      const input = controller.sample();
      return input?.turn || world.state.phase !== "waiting" ? input : undefined;
    },
  };
}

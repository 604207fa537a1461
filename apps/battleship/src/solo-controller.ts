import type { Controller } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { Aim, targetIn } from "./aim.ts";
import { createHands } from "./hands.ts";
import type { DailyInput, State } from "./rules/index.ts";

export function soloController(stage: Stage, world: ReadonlyWorld<State>, draft?: string): Controller<DailyInput> {
  const hands = createHands(stage);
  const aim = new Aim(stage, targetIn(world), hands, draft);
  return {
    sample(): DailyInput | undefined {
      hands.poll();
      return hands.until((gesture) => aim.follow(gesture));
    },
    draw: () => aim.draw(),
    focus: () => aim.focus(),
    draft: () => aim.draft,
    reset: hands.reset,
    destroy(): void {
      hands.destroy();
      aim.destroy();
    },
  };
}

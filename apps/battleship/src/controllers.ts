import type { Controller, Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { Aim } from "./aim.ts";
import { Draft } from "./draft.ts";
import { createHands } from "./hands.ts";
import type { DailyInput, Input, State, VersusInput, VersusState } from "./rules/index.ts";

/** How many samples go by before the computer answers: half a second, so that each shot can be seen. */
const THINKING = 30;

export function soloController(stage: Stage, world: ReadonlyWorld<State>): Controller<DailyInput> {
  const [hands, aim] = [createHands(stage), new Aim(stage, world)];
  return {
    sample: () => aim.follow(hands.sample()),
    draw: () => aim.draw(),
    focus: () => aim.focus(),
    reset: hands.reset,
    destroy(): void {
      hands.destroy();
      aim.destroy();
    },
  };
}

export function versusController(
  stage: Stage,
  world: ReadonlyWorld<VersusState>,
  saved?: string,
): Controller<VersusInput> {
  const [hands, aim, draft] = [createHands(stage), new Aim(stage, world), new Draft(stage, world, saved)];
  let thought = 0;
  /** A shot that was fired while the computer was thinking. It cuts the thinking short. */
  let queued: Input["shot"];

  function sample(): VersusInput | undefined {
    const { phase } = world.state;
    if (phase === "placing") {
      const fleet = draft.follow(hands.sample());
      return fleet && { fleet };
    }
    queued ??= aim.follow(hands.sample())?.shot;
    if (phase === "answering") return queued || ++thought >= THINKING ? {} : undefined;
    const shot = queued;
    [queued, thought] = [undefined, 0];
    return shot && { shot };
  }

  return {
    sample,
    draw(): Extras {
      if (world.state.phase === "placing") return draft.draw();
      draft.destroy();
      return aim.draw();
    },
    focus: () => aim.focus(),
    draft: () => (world.state.phase === "placing" ? draft.text : undefined),
    reset: hands.reset,
    destroy(): void {
      for (const part of [hands, aim, draft]) part.destroy();
    },
  };
}

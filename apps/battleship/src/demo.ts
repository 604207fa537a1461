import type { Demo } from "@carom/shell";
import type { World } from "carom";
import { dailyMode } from "./modes.ts";
import { computersAttempt, type DailyInput, type DailyState, type Report } from "./rules/index.ts";

function bot(): (world: World<DailyState>) => DailyInput {
  let attempt: Report[] | undefined;
  return (world) => {
    attempt ??= computersAttempt(world);
    return { shot: attempt[world.tick].shot };
  };
}

export const demo: Demo = { mode: dailyMode, seed: "demo", bot, from: 24 };

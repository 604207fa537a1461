import type { Demo } from "@carom/shell";
import { hordeMode } from "./horde-mode.ts";
import { CAREFUL, herder } from "./rules/fixtures/herder.ts";

export const demo: Demo = { mode: hordeMode, seed: "demo", bot: () => herder(CAREFUL), from: 100 };

import type { Demo } from "@carom/shell";
import { siegeMode } from "./modes.ts";
import { CAREFUL, gunner } from "./rules/fixtures/gunner.ts";

export const demo: Demo = { mode: siegeMode, seed: "demo", bot: () => gunner(CAREFUL), from: 1900 };

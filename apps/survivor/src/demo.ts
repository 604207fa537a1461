import type { Demo } from "@carom/shell";
import { hordeMode } from "./horde-mode.ts";
import link from "./rules/fixtures/horde-2.link?raw";

export const demo: Demo = { mode: hordeMode, link, from: 100 };

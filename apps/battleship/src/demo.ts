import type { Demo } from "@carom/shell";
import { dailyMode } from "./modes.ts";
import link from "./rules/fixtures/daily-1.link?raw";

export const demo: Demo = { mode: dailyMode, link, from: 24 };

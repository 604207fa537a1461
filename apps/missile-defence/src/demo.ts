import type { Demo } from "@carom/shell";
import { siegeMode } from "./modes.ts";
import link from "./rules/fixtures/siege-1.link?raw";

export const demo: Demo = { mode: siegeMode, link, from: 1900 };

import { play } from "@carom/shell";
import { classicMode, practiceMode } from "./classic-modes.ts";
import { hordeMode } from "./horde-mode.ts";
import { TOGETHER_NAME } from "./rules/index.ts";

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({
  title: "Survivor",
  modes: { horde: hordeMode, classic: classicMode, practice: practiceMode },
  online: { game: TOGETHER_NAME, load: async () => (await import("./together-mode.ts")).togetherMode },
});

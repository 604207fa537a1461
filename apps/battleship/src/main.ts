import { play } from "@carom/shell";
import { classicMode, dailyMode, versusMode } from "./modes.ts";
import { duel } from "./rules/index.ts";
import "./phone.css";

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({
  title: "Battleship",
  modes: { daily: dailyMode, classic: classicMode, versus: versusMode },
  online: { game: duel.name, load: async () => (await import("./online/mode.ts")).friendMode },
});

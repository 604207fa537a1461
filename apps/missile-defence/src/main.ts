import { play } from "@carom/shell";
import { classicMode, siegeMode } from "./modes.ts";

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({ title: "Missile Defence", modes: { siege: siegeMode, classic: classicMode } });

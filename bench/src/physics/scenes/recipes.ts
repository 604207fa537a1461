import { characters } from "./characters.ts";
import { crowd, pile, rolling, stack } from "./heaps.ts";
import { jointGrid, ragdolls } from "./jointed.ts";
import { pyramid, pyramids } from "./pyramids.ts";
import { game, rubble } from "./rubble.ts";
import type { SceneRecipe } from "./scene.ts";
import { tumbler } from "./tumbler.ts";

/** There is one character for this many bodies in the other scenes. */
const BODIES_EACH = 5;

export const PHYSICS_SCENES: readonly SceneRecipe[] = [
  { name: "crowd", build: crowd },
  { name: "pile", build: pile },
  { name: "stack", build: stack },
  { name: "characters", build: (size) => characters(Math.ceil(size / BODIES_EACH), "controller") },
  { name: "runners", build: (size) => characters(Math.ceil(size / BODIES_EACH), "velocity") },
  { name: "pyramid", build: pyramid },
  { name: "pyramids", build: pyramids },
  { name: "rolling", build: rolling },
  { name: "rubble", build: rubble },
  { name: "tumbler", build: tumbler },
  { name: "joints", build: jointGrid },
  { name: "ragdolls", build: ragdolls },
  { name: "game", build: game },
];

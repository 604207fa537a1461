import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { PHYSICS_SCENES } from "./physics/scenes/recipes.ts";
import type { SceneRecipe as PhysicsRecipe } from "./physics/scenes/scene.ts";
import { AWKWARD_SCENES } from "./search/scenes/awkward.ts";
import type { SceneRecipe } from "./search/scenes/scene.ts";
import { STANDARD_SCENES } from "./search/scenes/standard.ts";

/** Each is a flag. */
const PARTS = [
  "search",
  "small",
  "scaling",
  "shapes",
  "scenery",
  "rays",
  "queries",
  "walls",
  "physics",
  "collapse",
  "bodies",
  "sleep",
  "tick",
  "libraries",
  "memory",
  "snapshots",
  "paths",
  "chasers",
  "levels",
  "exploring",
  "battleship",
  "balance",
  "frames",
  "rollback",
  "matches",
  "rooms",
  "growth",
] as const;
type Part = (typeof PARTS)[number];

const SEARCH_PARTS: readonly Part[] = ["search", "small", "scaling"];
const SCENES = [...STANDARD_SCENES, ...AWKWARD_SCENES];
const MAX_CIRCLES = 2_000_000;
const BODIES = "5000";
const QUICK = { parts: ["search", "tick"], scenes: STANDARD_SCENES, circles: "20000" } as const;
const FULL = { parts: PARTS, scenes: SCENES, circles: "100000" } as const;

interface Named {
  readonly name: string;
}

export interface Settings {
  readonly parts: readonly Part[];
  readonly circles: number;
  readonly scenes: readonly SceneRecipe[];
  readonly bodies: number;
  readonly physicsScenes: readonly PhysicsRecipe[];
  readonly map: string | undefined;
  /** Only the full form, on the usual scenes and sizes, writes its tables into the manual. */
  readonly writes: boolean;
}

export function readSettings(args: string[]): Settings {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  const flags = Object.fromEntries(PARTS.map((part) => [part, flag]));
  const { values } = parseArgs({ args, options: { ...flags, full: flag, circles: text, scenes: text, map: text } });
  const form = values.full ? FULL : QUICK;
  const asked: Record<string, unknown> = { paths: values.map, ...values };
  const flagged = PARTS.filter((part) => asked[part] !== undefined);
  const isTailored = (values.scenes ?? values.circles) !== undefined;
  const names = values.scenes?.toLowerCase().match(/[^,;\s]+/g) ?? undefined;
  for (const name of names ?? []) checkSceneName(name, [...SCENES, ...PHYSICS_SCENES]);
  const [scenes, physicsScenes] = [named(names, SCENES) ?? form.scenes, named(names, PHYSICS_SCENES) ?? PHYSICS_SCENES];
  const implied: Part[] = scenes.length > 0 ? ["search"] : [];
  if (names && physicsScenes.length > 0) implied.push("physics");
  const parts: readonly Part[] = flagged.length > 0 ? flagged : isTailored ? implied : form.parts;
  // A part that takes scenes must have been given one of its own.
  if (names && physicsScenes.length === 0 && parts.includes("physics")) checkSceneName(names[0], PHYSICS_SCENES);
  if (names && scenes.length === 0 && parts.some((part) => SEARCH_PARTS.includes(part)))
    checkSceneName(names[0], SCENES);
  return {
    parts,
    circles: circlesIn(values.circles ?? form.circles),
    scenes,
    bodies: circlesIn(values.circles ?? BODIES),
    physicsScenes,
    map: values.map === undefined ? undefined : resolve(process.env.CAROM_CWD ?? ".", values.map),
    writes: form === FULL && !isTailored,
  };
}

function circlesIn(text: string): number {
  const circles = Number(text.replace(/[,_\s]/g, ""));
  if (Number.isInteger(circles) && circles >= 2 && circles <= MAX_CIRCLES) return circles;
  throw new Error(`--circles: expected a whole number from 2 to ${MAX_CIRCLES}, got "${text}".`);
}

function named<Recipe extends Named>(names: string[] | undefined, recipes: readonly Recipe[]): Recipe[] | undefined {
  return names?.flatMap((name) => recipes.filter((recipe) => recipe.name === name));
}

function checkSceneName(name: string, recipes: readonly Named[]): void {
  if (recipes.some((recipe) => recipe.name === name)) return;
  throw new Error(`--scenes: expected some of ${recipes.map((known) => known.name).join(", ")}, got "${name}".`);
}

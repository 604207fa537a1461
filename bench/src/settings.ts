import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { AWKWARD_SCENES } from "./search/scenes/awkward.ts";
import type { SceneRecipe } from "./search/scenes/scene.ts";
import { STANDARD_SCENES } from "./search/scenes/standard.ts";

/** Each is a flag. With none of them, all run. */
const PARTS = ["search", "snapshots", "paths", "chasers", "battleship"] as const;
const SCENES = [...STANDARD_SCENES, ...AWKWARD_SCENES];
const MAX_CIRCLES = 2_000_000;

export interface Settings {
  readonly parts: readonly (typeof PARTS)[number][];
  readonly circles: number;
  readonly scenes: readonly SceneRecipe[];
  readonly map: string | undefined;
}

export function readSettings(args: string[]): Settings {
  const flags = Object.fromEntries(PARTS.map((part) => [part, { type: "boolean" } as const]));
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args, options: { ...flags, circles: text, scenes: text, map: text } });
  const implied: Record<string, unknown> = { search: values.scenes ?? values.circles, paths: values.map, ...values };
  const parts = PARTS.filter((part) => implied[part] !== undefined);
  return {
    parts: parts.length > 0 ? parts : PARTS,
    circles: circlesIn(values.circles ?? "100000"),
    scenes:
      values.scenes
        ?.toLowerCase()
        .match(/[^,;\s]+/g)
        ?.map(sceneNamed) ?? SCENES,
    map: values.map === undefined ? undefined : resolve(process.env.CAROM_CWD ?? ".", values.map),
  };
}

function circlesIn(text: string): number {
  const circles = Number(text.replace(/[,_\s]/g, ""));
  if (Number.isInteger(circles) && circles >= 2 && circles <= MAX_CIRCLES) return circles;
  throw new Error(`--circles: expected a whole number from 2 to ${MAX_CIRCLES}, got "${text}".`);
}

function sceneNamed(name: string): SceneRecipe {
  const scene = SCENES.find((candidate) => candidate.name === name);
  if (scene) return scene;
  throw new Error(`--scenes: expected some of ${SCENES.map((known) => known.name).join(", ")}, got "${name}".`);
}

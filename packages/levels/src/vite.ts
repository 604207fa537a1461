/**
 * The Vite plugin that makes level files importable.
 *
 * @module carom/vite
 */

// This repository's own Vite configs load it, before "carom" has an alias. So the reader takes only types by that name.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { checkChoice, checkName, checkOptions } from "../../core/src/internal.ts";
import type { Level } from "./level.ts";
import { readRoot } from "./read/read-root.ts";
import { sourceOf } from "./read/source.ts";
import { SIBLINGS_KEY } from "./siblings.ts";

/** What `levelsPlugin` takes. */
export interface LevelsPluginOptions {
  /** Whether the levels' images become assets: true by default. A build that draws nothing can do without them. */
  readonly images?: boolean;
  /** The Tiled project that defines the maps' classes, relative to Vite's root. By default it is the nearest to each. */
  readonly project?: string;
}

const LEVEL_FILE = /^[^\0?]*\.(tmx|tmj|world|ldtkl?)$/i;
const QUERY = "?level";
/** Round the path of a file that is imported with `QUERY`, so that no other plugin takes it for JSON. */
const [PREFIX, SUFFIX] = ["\0carom-level:", ".js"];

/**
 * Makes `import levels from "./forest.tmx"` give what `readLevels` would, with its images as assets. It takes `.tmx`,
 * `.tmj`, `.world`, `.ldtk` and `.ldtkl`. For any other name, such as `.json`, add `?level`.
 */
export function levelsPlugin(options: LevelsPluginOptions = {}): Plugin {
  checkOptions("levelsPlugin", options, ["images", "project"]);
  const { images = true, project } = options;
  if (project !== undefined) checkName("levelsPlugin: project", project);
  let root = "";
  checkChoice("levelsPlugin: images", images, [true, false]);
  return {
    name: "carom-levels",
    // Without images it must come before a project's own copy of the plugin.
    ...(!images && { enforce: "pre" }),
    configResolved(config): void {
      root = config.root;
    },
    resolveId: {
      order: "pre",
      async handler(id, importer): Promise<string | undefined> {
        const file = id.endsWith(QUERY) ? await this.resolve(id.slice(0, -QUERY.length), importer) : undefined;
        return file ? PREFIX + file.id + SUFFIX : undefined;
      },
    },
    async load(id): Promise<{ code: string; map: { mappings: "" }; moduleType: "js" } | undefined> {
      const path = id.startsWith(PREFIX) ? id.slice(PREFIX.length, -SUFFIX.length) : LEVEL_FILE.test(id) && id;
      if (!path) return undefined;
      const source = sourceOf(path, undefined);
      const read = (file: string): ReturnType<typeof source.read> => {
        if (existsSync(file)) this.addWatchFile(file);
        return source.read(file);
      };
      const levels = await readRoot({ ...source, read }, project && resolve(root, project));
      return { code: moduleOf(path, levels, images), map: { mappings: "" }, moduleType: "js" };
    },
  };
}

/** No path of this machine is left in it once Vite has resolved the imports. */
function moduleOf(path: string, levels: readonly Level[], withImages: boolean): string {
  const isFile = (source: string): boolean => !source.startsWith("data:");
  const files = [...new Set(levels.flatMap(({ images }) => images.map(({ source }) => source)))].filter(isFile);
  const lost = withImages ? files.find((file) => !existsSync(file)) : undefined;
  if (lost) throw new Error(`${path}: could not find the image ${lost}.`);
  const odd = withImages ? files.find((file) => /[#?]/.test(file)) : undefined;
  if (odd) throw new Error(`${path}: Vite cannot serve the image ${odd}, as its path has a # or a ?. Rename it.`);
  // Each source is the place of its import, until the module runs.
  const data = levels.map((level) => ({
    ...level,
    images: level.images.map((image) => ({
      ...image,
      source: isFile(image.source) ? files.indexOf(image.source) : image.source,
    })),
  }));
  return [
    // As files, since a strict content security policy forbids data URLs.
    ...(withImages ? files.map((file, i) => `import image${i} from ${JSON.stringify(`${file}?url&no-inline`)};`) : []),
    `const sources = [${files.map((_, i) => (withImages ? `image${i}` : '""')).join(", ")}];`,
    // JSON is parsed faster than the same as JavaScript.
    `const levels = JSON.parse(${JSON.stringify(JSON.stringify(data))});`,
    "for (const level of levels) {",
    '  for (const image of level.images) if (typeof image.source === "number") image.source = sources[image.source];',
    `  Object.defineProperty(level, Symbol.for(${JSON.stringify(SIBLINGS_KEY)}), { value: levels });`,
    "}",
    "export default [...levels];",
  ].join("\n");
}

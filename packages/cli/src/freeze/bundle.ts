// The game is the user's own source, so it is bundled by their own Vite, with their own config.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { levelsPlugin } from "carom/vite";
import { build, normalizePath, type Plugin } from "vite";

export interface Source {
  /** The file that exports the games. */
  readonly module: string;
  /** The package that stands for `carom`. */
  readonly engine: string;
}

export interface Bundle {
  /** It imports nothing, and declares one variable, `VARIABLE`, which has the frozen games by their export names. */
  readonly code: string;
  /** The files that it has code from. */
  readonly files: readonly string[];
}

export const VARIABLE = "frozen$";

/** Beside this file, compiled or not. */
const RUNTIME = normalizePath(fileURLToPath(new URL(`frozen-runtime${extname(import.meta.url)}`, import.meta.url)));
const ENTRY = "\0carom-freeze-entry";
/** What the game's source gets for "carom". */
const TAPPED = "\0carom-freeze-engine";

export async function bundle(source: Source, minify: boolean): Promise<Bundle> {
  const result = await build({
    logLevel: "silent",
    publicDir: false,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [levelsPlugin({ images: false }), freezePlugin(source, minify)],
  });
  const [{ output }] = [result].flat() as { output: { code?: string; moduleIds?: string[] }[] }[];
  return { code: output[0].code ?? "", files: output[0].moduleIds ?? [] };
}

function freezePlugin({ module, engine }: Source, minify: boolean): Plugin {
  const [runtime, games] = [RUNTIME, normalizePath(module)].map((path) => JSON.stringify(path));
  const texts = new Map([
    [ENTRY, `import { freezeAll } from ${runtime}; import * as all from ${games}; export default freezeAll(all);`],
    [TAPPED, `export * from "carom"; export { event } from ${runtime};`],
  ]);
  /** Where "carom" leads by the project's own config, which may have an alias for it; and where it should. */
  let [usual, chosen] = ["", ""];
  return {
    name: "carom-freeze",
    enforce: "pre",
    config(config): void {
      // In place of the project's own, which are for its pages.
      config.build = {
        write: false,
        target: "es2022",
        minify,
        lib: { entry: module, formats: ["iife"], name: VARIABLE },
        rollupOptions: { input: ENTRY },
      };
    },
    async buildStart(): Promise<void> {
      const find = async (name: string): Promise<string> => (await this.resolve(name, module))?.id ?? "";
      [usual, chosen] = [await find("carom"), await find(engine)];
      if (!chosen) throw new Error(`expected the package "${engine}" to be installed, found none.`);
    },
    async resolveId(id, importer): Promise<{ readonly id: string } | string | null> {
      if (id === ENTRY) return id;
      if (id.startsWith("carom/")) return this.resolve(engine + id.slice("carom".length), module);
      if (!chosen || (id !== "carom" && id !== usual)) return null;
      return importer === RUNTIME || importer === TAPPED ? chosen : TAPPED;
    },
    load: (id) => texts.get(id),
  };
}

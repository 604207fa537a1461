import { join } from "node:path";
import ts from "typescript";

const ROOT = join(import.meta.dirname, "../..");
const ENTRIES = {
  carom: "core/src/index.ts",
  "carom/pixi": "pixi/src/index.ts",
  "carom/testing": "testing/src/index.ts",
  "carom/net": "net/src/index.ts",
  "carom/online": "online/src/index.ts",
  "carom/server": "server/src/index.ts",
  "carom/levels": "levels/src/index.ts",
  "carom/vite": "levels/src/vite.ts",
};

const { config } = ts.readConfigFile(join(ROOT, "tsconfig.build.json"), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const libraries = new Map<string, ts.SourceFile>();

/** The text of each of the package's declaration files, by the path of its source. */
export type Declarations = ReadonlyMap<string, string>;

export const sourcePath = (path: string): string => join(ROOT, "packages", path).replaceAll("\\", "/");

/** A program in which `texts` stand in for those files. Libraries are parsed once for all such programs. */
function programOf(roots: readonly string[], texts: Declarations, settings: ts.CompilerOptions): ts.Program {
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.readFile = (name) => texts.get(name) ?? ts.sys.readFile(name);
  host.getSourceFile = (name, ...rest) => {
    const file = libraries.get(name) ?? getSourceFile(name, ...rest);
    if (name.includes("node_modules")) libraries.set(name, file);
    return file;
  };
  return ts.createProgram(roots, { ...options, ...settings }, host);
}

export function declarations(): Declarations {
  const texts = new Map<string, string>();
  const source = programOf(fileNames, new Map(), { removeComments: true, emitDeclarationOnly: true });
  source.emit(undefined, (_, text, __, ___, [file] = []) => texts.set(file.fileName, text));
  return texts;
}

export interface Surface {
  /** Each entry point's exports. */
  readonly names: Record<string, string[]>;
  /** Each export as "carom: value spawn" or "carom: type World". A class is there as both. */
  readonly exports: string[];
  /** Their declarations, and those of the types that they mention. */
  readonly report: string;
}

export function surface(texts: Declarations): Surface {
  const program = programOf(fileNames, texts, {});
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const entries = Object.entries(ENTRIES).map(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(sourcePath(file)));
    return { entry, module, symbols: checker.getExportsOfModule(module) };
  });
  const exported = entries.map(({ entry, symbols }) => [entry, symbols] as const);
  const exports = entries.flatMap(({ entry, module, symbols }) => [
    ...symbols
      .filter(({ name }) => checker.getPropertyOfType(checker.getTypeOfSymbol(module), name))
      .map(({ name }) => `${entry}: value ${name}`),
    ...symbols
      .filter((symbol) => resolved(symbol).flags & ts.SymbolFlags.Type)
      .map(({ name }) => `${entry}: type ${name}`),
  ]);

  const seen = new Set(exported.flatMap(([, symbols]) => symbols.map(resolved)));
  const count = seen.size;
  const visit = (node: ts.Node) => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const [home] = (symbol && resolved(symbol).declarations) ?? [];
    if (home?.parent && ts.isSourceFile(home.parent) && !home.getSourceFile().fileName.includes("node_modules"))
      seen.add(resolved(symbol));
    node.forEachChild(visit);
  };
  for (const symbol of seen) for (const declaration of symbol.declarations) visit(declaration);

  const textOf = (node: ts.Node) =>
    ts.isVariableDeclaration(node) ? `const ${node.getText()};` : node.getText().replace(/^(export )?(declare )?/, "");
  // What is exported under another name is listed by that one.
  const linesOf = (symbol: ts.Symbol) =>
    resolved(symbol).declarations.map((node) => textOf(node).replace(` ${resolved(symbol).name}`, ` ${symbol.name}`));
  const sections = [...exported, ["Not exported, but mentioned above", [...seen].slice(count)] as const].map(
    ([name, symbols]) => {
      const sorted = symbols.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
      return `// ${name}\n\n${sorted.flatMap(linesOf).join("\n")}\n`;
    },
  );
  return {
    names: Object.fromEntries(exported.map(([name, symbols]) => [name, symbols.map((symbol) => symbol.name)])),
    exports,
    report: sections.join("\n"),
  };
}

import { join } from "node:path";
import ts from "typescript";

const ROOT = join(import.meta.dirname, "../..");
const ENTRIES = { carom: "core", "carom/pixi": "pixi", "carom/testing": "testing" };

/** The package's declaration files, made in memory, as a program. */
function declarations(): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.build.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const texts = new Map<string, string>();
  const source = ts.createProgram(fileNames, { ...options, removeComments: true, emitDeclarationOnly: true });
  source.emit(undefined, (_, text, __, ___, [file] = []) => texts.set(file.fileName, text));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => texts.get(name) ?? ts.sys.readFile(name);
  return ts.createProgram(fileNames, options, host);
}

/** Each entry point's exports, by name; and a report of their declarations, and of the types that those mention. */
export function surface(): { names: Record<string, string[]>; report: string } {
  const program = declarations();
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = Object.entries(ENTRIES).map(([name, folder]) => {
    const module = checker.getSymbolAtLocation(
      program.getSourceFile(join(ROOT, `packages/${folder}/src/index.ts`).replaceAll("\\", "/")),
    );
    return [name, checker.getExportsOfModule(module).map(resolved)] as const;
  });

  const seen = new Set(exported.flatMap(([, symbols]) => symbols));
  const count = seen.size;
  const visit = (node: ts.Node) => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const [home] = (symbol && resolved(symbol).declarations) ?? [];
    if (home && ts.isSourceFile(home.parent) && !home.getSourceFile().fileName.includes("node_modules"))
      seen.add(resolved(symbol));
    node.forEachChild(visit);
  };
  for (const symbol of seen) for (const declaration of symbol.declarations) visit(declaration);

  const textOf = (node: ts.Node) =>
    ts.isVariableDeclaration(node) ? `const ${node.getText()};` : node.getText().replace(/^(export )?(declare )?/, "");
  const sections = [...exported, ["Not exported, but mentioned above", [...seen].slice(count)] as const].map(
    ([name, symbols]) => {
      const sorted = symbols.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
      return `// ${name}\n\n${sorted.flatMap((symbol) => symbol.declarations.map(textOf)).join("\n")}\n`;
    },
  );
  return {
    names: Object.fromEntries(exported.map(([name, symbols]) => [name, symbols.map((symbol) => symbol.name)])),
    report: sections.join("\n"),
  };
}

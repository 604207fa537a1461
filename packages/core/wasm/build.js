// Compiles the kernels of the search, the mid-phase and the solver to WebAssembly, and writes each as a TypeScript module. Those
// are checked in, so that installing Carom needs no compiler; a test fails if one is out of date.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { toAssemblyScript } from "./assemblyscript.js";

const CORE = join(import.meta.dirname, "..");
export const KERNELS = ["src/broad-phase/kernel", "src/broad-phase/mid-phase/kernel", "src/physics/kernel"];
export const outputOf = (kernel) => join(CORE, kernel, "../wasm-bytes.ts");

/** The kernels' files that WebAssembly has its own version of. */
const SWAPPED = {
  "src/broad-phase/kernel/lanes.ts": "wasm/lanes.ts",
  "src/broad-phase/kernel/machine.ts": "wasm/machine.ts",
  "src/broad-phase/mid-phase/kernel/machine.ts": "wasm/machine.ts",
  "src/physics/kernel/lanes.ts": "wasm/solver/lanes.ts",
  "src/physics/kernel/machine.ts": "wasm/solver/machine.ts",
};

/** The compiler's paths are from the core's folder, with forward slashes. */
function readFile(path) {
  if (!existsSync(join(CORE, path))) return null;
  const folder = posix.dirname(path);
  return toAssemblyScript(readFileSync(join(CORE, path), "utf8"), (specifier) => {
    const imported = posix.join(folder, specifier);
    const { dir, name } = posix.parse(SWAPPED[imported] ?? imported);
    return `./${posix.relative(folder, posix.join(dir, name))}`;
  });
}

export async function compile(kernel, extraFlags = []) {
  let binary;
  const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--uncheckedBehavior", "always"];
  const { error, stderr } = await asc.main(
    [`${kernel}/index.ts`, "--outFile", "kernel.wasm", "--use", "abort=", ...flags, ...extraFlags],
    {
      readFile,
      writeFile: (_, contents) => {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(stderr.toString());
  const text = JSON.stringify(Array.from(binary, spell).join(""));
  return `// Generated from kernel/ by \`npm run wasm\`. Do not edit.\nexport const WASM_TEXT: string =\n  ${text};\n`;
}

/** As `bytesOf` reads it, in format/wasm-host.ts. */
function spell(byte) {
  return ["", "#", "$", "%"][byte >> 6] + String.fromCharCode(48 + (byte & 63));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const kernel of KERNELS) writeFileSync(outputOf(kernel), await compile(kernel, process.argv.slice(2)));
}

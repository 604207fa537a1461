// Installs the package as a stranger would, outside the checkout, and runs the README's example there.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const INSTALL_TIMEOUT = 600_000;
const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "carom-package-"));
const source = join(scratch, "source");
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const [, example] = readFileSync(join(root, "README.md"), "utf8").match(/```ts\n(.*?)```/s);
const [, promised] = example.match(/console\.log\(.*\); \/\/ (.*)/);
let tarball: string;

// The npm that started the tests has put this checkout's settings in the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name)),
);

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
      shell: command === "npm" && process.platform === "win32",
    });
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${error.stdout}${error.stderr}`);
  }
}

// A repository of its own, so that what is tested is the working tree, committed or not.
beforeAll(() => {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(
    source,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Test",
  );
  symlinkSync(join(root, "node_modules"), join(source, "node_modules"), "junction");
  run(source, "npm", "pack", "--pack-destination", scratch);
  tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}, INSTALL_TIMEOUT);

afterAll(() => rmSync(scratch, { recursive: true }));

it("passes publint", async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
});

describe.each([
  ["the tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (name, specifier) => {
  const project = join(scratch, name);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), JSON.stringify({ name: "stranger", private: true, type: "module" }));
    run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", specifier());
    writeFileSync(join(project, "example.ts"), example);
    run(project, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "example.ts");
  }, INSTALL_TIMEOUT);

  it("brings bitecs and nothing else, and holds no tests", () => {
    const modules = join(project, "node_modules");
    expect(readdirSync(modules).filter((entry) => !entry.startsWith("."))).toEqual(["bitecs", "carom"]);
    const files = readdirSync(join(modules, "carom"), { recursive: true });
    expect(files.filter((file) => /\.test/.test(file))).toEqual([]);
  });

  it("runs the README's example in plain Node", () => {
    expect(run(project, process.execPath, "example.js").trim()).toBe(promised);
  });

  it("runs it in a worker", () => {
    const start = 'new (require("node:worker_threads").Worker)("./example.js")';
    expect(run(project, process.execPath, "-e", start).trim()).toBe(promised);
  });
});

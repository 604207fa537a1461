// Runs commands as someone would who has only a copy of the project.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { failOnErrors, launchChromium } from "./browser.ts";

const root = join(import.meta.dirname, "../..");

// The npm that started the tests has put this checkout's settings in the environment.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name)),
);

export function run(cwd, command, ...args) {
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

/** A repository of its own, so that what is tested is the working tree, committed or not. */
export function copyProject(source) {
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
}

/** Starts a server of the test's own, and opens the address that it prints. */
export async function visit(cwd, ...args) {
  const server = spawn(process.execPath, args, { cwd, env: { ...env, NO_COLOR: "1" } });
  onTestFinished(() => server.kill());
  const url = await new Promise((resolve, reject) => {
    const output = [];
    server.stdout.on("data", (chunk) => /http:\S+/.test(chunk) && resolve(String(chunk).match(/http:\S+/)[0]));
    server.stderr.on("data", (chunk) => output.push(chunk));
    server.on("exit", () => reject(new Error(output.join(""))));
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  failOnErrors(page);
  await page.goto(url);
  return page;
}

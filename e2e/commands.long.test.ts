// Types what the README, the site and the first pages of the manual show, in a copy of the project with nothing installed.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { button, SITE } from "./support/arcade.ts";
import { failOnErrors, noBrowser, useSite } from "./support/browser.ts";
import { lobbyAt, newPlayer, start } from "./support/online.ts";
import { copyProject, env, run } from "./support/stranger.ts";

const SLOWLY = { timeout: 600_000 };
const scratch = mkdtempSync(join(tmpdir(), "carom-commands-"));
const clone = join(scratch, "carom");
const textOf = (path) => readFileSync(join(clone, path), "utf8");
const blocksOf = (path) => [...textOf(path).matchAll(/```(\w+)\n(.*?)```/gs)].map(([, kind, text]) => ({ kind, text }));
const linesOf = (text) => text.trim().split("\n");
const commandOf = (line) => line.replace(/ +#.*/, "");
const shown = (path) => blocksOf(path).flatMap(({ kind, text }) => (kind === "sh" ? linesOf(text) : []));

beforeAll(() => copyProject(clone));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A command that does not end is run until it prints this. */
const keepRunning = (cwd, line, ready) =>
  start(["env", "-i", ...settings(), "sh", "-c", line], ready, { cwd, detached: true });
const settings = () => Object.entries({ ...env, NO_COLOR: "1" }).map((pair) => pair.join("="));

/** Returns a function that types a line. A server's page is given to `onPage`, and then the server is stopped. */
function terminal(onPage) {
  let cwd = clone;
  const type = async (line) => {
    const [command, failure] = [commandOf(line), line.match(/# fails: (.*)/)?.[1]];
    if (command.startsWith("cd ")) cwd = join(cwd, command.slice(3));
    else if (failure) expect(() => run(cwd, "sh", "-c", command)).toThrow(failure);
    else if (!/^(npm start|npm run dev|npx carom serve)/.test(command)) run(cwd, "sh", "-c", command);
    else {
      const { printed, stop } = await keepRunning(cwd, command, /http:\/\/\S+\/(?=\n)/);
      const page = await newPlayer(printed);
      failOnErrors(page);
      await onPage(page, command);
      await page.close();
      await stop();
    }
  };
  return Object.assign(type, { path: (file) => join(cwd, file) });
}

/** Whether the folder that it names was made a project. The folder is then removed, for the next command. */
function expectProject(line) {
  const folder = join(clone, line.match(/\.\.\/\S+/)[0]);
  expect(existsSync(join(folder, "src/rules.test.ts")), line).toBe(true);
  rmSync(folder, { recursive: true });
}

/** Each paragraph of a diff is one edit, whose old text must be in the file once. */
function patched(text, diff) {
  return diff.split("\n\n").reduce((before, hunk) => {
    const side = (other) =>
      hunk
        .trimEnd()
        .split("\n")
        .flatMap((line) => (line.startsWith(other) ? [] : [line.slice(1)]))
        .join("\n");
    expect(before.split(side("+")), hunk).toHaveLength(2);
    return before.replace(side("+"), () => side("-"));
  }, text);
}

describe.skipIf(noBrowser)("the commands of", () => {
  const visit = useSite(() => SITE);

  it("the README", SLOWLY, async () => {
    const type = terminal((page) => page.getByRole("heading", { name: "Carom arcade" }).waitFor());
    const inProse = [...textOf("README.md").matchAll(/`(np[mx] [^`]+)`/g)].map(([, line]) => line);
    for (const line of [...shown("README.md"), ...inProse]) {
      // The one would run this test's own suite, as CI has just done, and the other is too long to wait for.
      if (commandOf(line) === "npm test") expect(linesOf(textOf(".ci/run"))).toContain("npm test");
      else if (line.startsWith("npm run bench")) await (await keepRunning(clone, line, /the search is \w+/)).stop();
      else await type(line);
      if (line.includes("run new")) expectProject(line);
    }
  });

  it("the site's examples", SLOWLY, async () => {
    const [page, type] = [await visit("examples/"), terminal(expect.unreachable)];
    const links = await page.locator("nav a").evaluateAll((all) => all.map(({ href }) => href));
    expect(links.length).toBeGreaterThan(6);
    for (const link of links) {
      await page.goto(link);
      const line = await page.locator("#alone + code:not(:empty)").textContent();
      await page.goto("about:blank");
      await type(line);
      expectProject(line);
    }
  });

  it("Getting started", SLOWLY, async () => {
    const type = terminal((page) => page.getByRole("status").getByText("Score 0").waitFor());
    for (const line of shown("docs/getting-started.md")) await type(line);
    expectProject(shown("docs/getting-started.md")[0]);
  });

  it("the tutorial, with its files, lead to a game for one and then to a match of two", SLOWLY, async () => {
    const played = [];
    const type = terminal(async (page, command) => {
      const players = command.includes("serve") ? await beginMatch(page) : [page];
      if (players.length === 1) await button(page, "Play").click();
      await page.keyboard.down("ArrowRight");
      // It hops to the right until it has come to a coin.
      const hop = async () => {
        await page.keyboard.press("Space", { delay: 50 });
        return page.getByRole("status").first().textContent();
      };
      await expect.poll(hop, { timeout: 60_000 }).toMatch(/^Coins [1-9]/);
      for (const each of players) await each.getByText(/^Coins [1-9]/).waitFor();
      played.push(players.length);
      await players[1]?.close();
    });
    for (const { kind, text } of blocksOf("docs/tutorial.md")) {
      if (kind === "sh") for (const line of linesOf(text)) await type(line);
      else {
        const [, file, rest] = text.match(/\/\/ (\S+)\n(.*)/s);
        const path = type.path(file);
        writeFileSync(path, kind === "ts" ? rest : patched(readFileSync(path, "utf8"), rest));
      }
    }
    expect(played).toEqual([1, 2, 2]);
  });
});

async function beginMatch(page) {
  await button(page, "Play with a friend").click();
  await button(page, "Make a room").click();
  await lobbyAt(page, "waiting");
  const friend = await newPlayer(await page.getByRole("textbox", { name: "Link to this room" }).inputValue());
  await lobbyAt(friend, "waiting");
  for (const each of [page, friend]) await button(each, "Ready").click();
  await page.getByText("Coins 0 to 0").waitFor();
  return [page, friend];
}

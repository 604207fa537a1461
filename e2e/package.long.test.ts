// Installs the package as a stranger would, outside the checkout, and runs the README's example there.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { subset } from "semver";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { copyProject, run, visit } from "./support/stranger.ts";

const INSTALL_TIMEOUT = 600_000;
const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "carom-package-"));
const source = join(scratch, "source");
// bun builds a git dependency in such a folder, where tsc behaves differently.
const clone = join(scratch, "cloned/node_modules/carom");
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const [, example] = readFileSync(join(root, "README.md"), "utf8").match(/```ts\n(.*?)```/s);
const [, promised] = example.match(/console\.log\(.*\); \/\/ (.*)/);
const manual = readFileSync(join(root, "docs/getting-started.md"), "utf8");
const [, oldestTypeScript] = manual.match(/TypeScript (\d+\.\d+) or later/);
let tarball: string;

beforeAll(() => {
  copyProject(source);
  run(scratch, "git", "clone", "--config", "core.autocrlf=true", source, clone);
  run(clone, "npm", "pack", "--pack-destination", scratch);
  tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}, INSTALL_TIMEOUT);

afterAll(() => rmSync(scratch, { recursive: true }));

const differing = (files, one, other) =>
  files.filter((file) => !readFileSync(join(one, file)).equals(readFileSync(join(other, file))));

it("is checked out byte for byte where git is set to write CRLF", () => {
  const files = run(clone, "git", "ls-files", "-z").split("\0").filter(Boolean);
  expect(files).toContain("packages/core/src/fixtures/format-1.link");
  expect(differing(files, source, clone)).toEqual([]);
});

it("builds, in a clone with nothing installed, what the workspace builds with every type checked", () => {
  expect(manifest.scripts.prepare).toContain(`typescript@${manifest.devDependencies.typescript} `);
  // As deep as `dist`, since one declaration refers to a file among the sources.
  const checked = join(root, ".checked");
  onTestFinished(() => rmSync(checked, { recursive: true, force: true }));
  run(
    root,
    process.execPath,
    tsc,
    "-p",
    "tsconfig.build.json",
    "--noCheck",
    "false",
    "--types",
    "node",
    "--outDir",
    checked,
  );
  const files = readdirSync(checked, { recursive: true }).filter((file) => /\.(js|ts)$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  expect(differing(files, checked, join(clone, "dist"))).toEqual([]);
});

// Colyseus states 22 or later. The server's tests run it on this Node, and on that.
it("states only versions of Node that every tool in the lock file supports, but for Colyseus's", () => {
  const lock = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  const stated = [...lock.matchAll(/^ {2}'?(\S+)@\S+:\n.*\n {4}engines: \{.*?node: '?([^',}]+)/gm)];
  expect(stated.length).toBe(lock.match(/engines: \{.*?node:/g).length);
  expect(stated.filter(([, , range]) => !subset(manifest.engines.node, range)).map(([, name]) => name)).toEqual(
    ["core", "greeting-banner", "shared-types", "ws-transport"].map((name) => `@colyseus/${name}`),
  );
});

it("passes publint", async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
});

it("passes attw", () => {
  const attw = join(import.meta.dirname, "node_modules/@arethetypeswrong/cli/dist/index.js");
  expect(run(scratch, process.execPath, attw, tarball, "--profile", "esm-only", "--no-definitely-typed")).toMatch(
    /carom\/testing/,
  );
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

  it("brings only a few small libraries, and neither Pixi nor fast-check, and holds no tests", () => {
    const modules = join(project, "node_modules");
    expect(readdirSync(modules).filter((entry) => !entry.startsWith("."))).toEqual([
      "@rgrove",
      "bitecs",
      "carom",
      "fflate",
      "forwarded",
      "fzstd",
      "ipaddr.js",
      "proxy-addr",
      "rate-limiter-flexible",
      "zzfx",
    ]);
    const files = readdirSync(join(modules, "carom"), { recursive: true });
    expect(files.filter((file) => /\.test|fixtures/.test(file))).toEqual([]);
    expect(files.filter((file) => /core.src.index\./.test(file)).map((file) => file.split("index")[1])).toEqual([
      ".d.ts",
      ".js",
      ".js.map",
    ]);
  });

  it("runs the README's example in plain Node", () => {
    expect(run(project, process.execPath, "example.js").trim()).toBe(promised);
  });

  it("runs it in a worker", () => {
    const start = 'new (require("node:worker_threads").Worker)("./example.js")';
    expect(run(project, process.execPath, "-e", start).trim()).toBe(promised);
  });
});

const [importMap] = manual.match(/<script type="importmap">.*?<\/script>/s);

/** Makes a stage in a page that has no bundler: only the manual's import map, and one entry each for carom/pixi and Pixi. */
async function stageWithNoBundler(project, open) {
  const entries = `"carom/pixi": "./node_modules/carom/dist/pixi/src/index.js", "pixi.js": "./node_modules/pixi.js/dist/pixi.mjs",`;
  const map = importMap.replace('"carom":', `${entries} $&`);
  const script = `import { createStage } from "carom/pixi";
    window.made = createStage({ container: document.body, width: 4, height: 3 }).then(({ canvas }) => canvas.tagName, String);`;
  writeFileSync(
    join(project, "stage.html"),
    `<link rel="icon" href="data:,">${map}<script type="module">${script}</script>`,
  );
  return (await open("stage.html")).evaluate("made");
}

describe("in a user's page", () => {
  const project = join(scratch, "the tarball");
  const open = useSite(() => project);
  const build = (contents) =>
    buildSync({
      stdin: { contents, loader: "ts", resolveDir: project },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      metafile: true,
    });
  const bundle = (contents) => build(contents).outputFiles[0].text;
  const WORLD = "collisions, createWorld, defineGame, movement, spawn, step";
  const JOINTS =
    "Joint, JointBroke, jointAt, RevoluteJoint, DistanceJoint, SpringJoint, PrismaticJoint, WheelJoint, WeldJoint";

  /** Of the files that these names bring into a bundle, those that match. */
  function filesOf(names, pattern) {
    const [{ inputs }] = Object.values(build(`export { ${names} } from "carom";`).metafile.outputs);
    return Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0 && pattern.test(file));
  }

  // The sizes that docs/getting-started.md states.
  it.each([
    ["*", 173_000],
    [`{ ${WORLD}, Body, Character, bodyContacts, physics }`, 88_000],
    [`{ ${WORLD}, Body, Character, bodyContacts, physics, AngularVelocity, applyImpulse, ${JOINTS} }`, 93_000],
    [`{ ${WORLD}, Box, Polygon, Rotation, Static, createPolygon }`, 58_000],
    [`{ ${WORLD} }`, 33_000],
    ["{ createPairFinder }", 34_000],
    ["{ circlesTouch }", 2000],
  ])("bundles %s, with the libraries that it needs, to under %d bytes gzipped", (names, limit) => {
    expect(gzipSync(bundle(`export ${names} from "carom";`)).length).toBeLessThan(limit);
  });

  it("bundles carom/no-wasm to under 45 kB gzipped", () => {
    expect(gzipSync(bundle('import "carom/no-wasm";')).length).toBeLessThan(45_000);
  });

  it("runs without WebAssembly only with carom/no-wasm, whether bundled or not", () => {
    const search = `import { createPairFinder, searchBackend } from "carom";
      console.log(searchBackend(), createPairFinder().find({ x: [0, 1], y: [0, 0], radius: [1, 1] }).length);`;
    // With no compiler of its own to use, Node has no WebAssembly.
    const play = (code) => {
      writeFileSync(join(project, "search.js"), code);
      return run(project, process.execPath, "--jitless", "search.js").trim();
    };
    for (const prepare of [(code) => code, bundle]) {
      expect(() => play(prepare(search))).toThrow(
        /Error: Carom's collision search could not load its WebAssembly \(Ref/,
      );
      expect(play(prepare(`import "carom/no-wasm";${search}`))).toBe("javascript 1");
    }
  });

  it("leaves polygon code out of a game of circles, whatever else it uses", () => {
    const polygonCode = (names) =>
      filesOf(names, /geometry.(outline|core|difference|distance|cast|figure|contour.*|edge-search|convex-parts)\.js$/);
    const circles = `${WORLD}, Static, createGrid, solidWalls, solidBodies, castRay, castCircle, queryCircle, queryNearest,
      firstHits, hazards, cull, confine, snapshot, restore, physics, Body, Character, chase`;
    expect(polygonCode(circles)).toEqual([]);
    expect(polygonCode(`${circles}, Polygon, createPolygon`)).toHaveLength(11);
    expect(polygonCode(`${circles}, Box`)).toHaveLength(5);
  });

  it("leaves the physics kernel out of a game that has only solidBodies", () => {
    const kernel = /physics.(wasm-bytes|host)/;
    expect(filesOf(`${WORLD}, Body, solidBodies`, kernel)).toEqual([]);
    expect(filesOf(`${WORLD}, Body, physics`, kernel)).toContainEqual(expect.stringContaining("wasm-bytes"));
  });

  it("leaves joints, but for their registry, out of a game that has none", () => {
    const names = `${WORLD}, Body, Character, AngularVelocity, applyImpulse, bodyContacts, physics`;
    expect(filesOf(names, /physics.joints/)).toEqual([expect.stringContaining("registry")]);
  });

  it("runs the README's example, bundled by esbuild to under 35 kB gzipped", () => {
    expect(gzipSync(bundle(example)).length).toBeLessThan(35_000);
    writeFileSync(join(project, "bundled.js"), bundle(example));
    expect(run(project, process.execPath, "bundled.js").trim()).toBe(promised);
  });

  it.skipIf(noBrowser)(
    "runs it with no bundler, under the manual's import map, and in a browser's worker",
    async () => {
      const scripts =
        '<script type="module" src="example.js"></script><script>new Worker("bundled.js", { type: "module" })</script>';
      writeFileSync(join(project, "index.html"), `<link rel="icon" href="data:,">${importMap}${scripts}`);
      const logged = [];
      await open("", { prepare: async (page) => page.on("console", (message) => logged.push(message.text())) });
      await expect.poll(() => logged, { timeout: 30_000 }).toEqual([promised, promised]);
    },
  );
});

describe("the starter", () => {
  const project = join(scratch, "my game");
  const create = (folder, ...more) =>
    run(
      scratch,
      process.execPath,
      join(scratch, "the tarball/node_modules/carom/dist/cli/src/main.js"),
      "new",
      folder,
      ...more,
    );

  beforeAll(() => {
    create("my game");
    run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline");
  }, INSTALL_TIMEOUT);

  it("has its rules and its view in under 100 lines", () => {
    const text = ["rules.ts", "view.ts"].map((name) => readFileSync(join(project, "src", name), "utf8")).join("");
    expect(text.trim().split("\n").length).toBeLessThan(100);
  });

  it("passes its own tests, and builds with Vite", () => {
    expect(run(project, "npm", "test")).toMatch(/2 passed/);
    expect(run(project, "npm", "run", "build")).toMatch(/built in/);
  });

  it.skipIf(noBrowser)("is played from its dev server to the end, and its replay is watched", async () => {
    expect(JSON.parse(readFileSync(join(project, "package.json"), "utf8")).scripts.dev).toBe("vite");
    const page = await visit(project, "node_modules/vite/bin/vite.js", "--port", "0", "--host", "127.0.0.1");
    await page.getByRole("status").getByText("Score 0").waitFor();
    for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.down(key);
    await page.waitForTimeout(300);
    await page.keyboard.up("ArrowLeft");
    await page.getByRole("link", { name: "Watch the replay" }).click({ timeout: 100_000 });
    await page.getByRole("slider", { name: "Position" }).waitFor();
  });

  it.skipIf(noBrowser)("shows a broken rule's replay in its own view, or as colliders", async () => {
    const folder = join(project, "templates", "broken");
    create(folder, "asteroids");
    const rules = join(folder, "src/rules.ts");
    writeFileSync(rules, readFileSync(rules, "utf8").replace("world.state.score++;", ""));
    expect(() => run(folder, "npm", "test")).toThrow();
    const [file] = readdirSync(join(folder, ".carom")).filter((name) => name.endsWith(".replay"));
    const carom = join(project, "node_modules/carom/dist/cli/src/main.js");
    const page = await visit(folder, carom, "replay", join(".carom", file), "--no-open");
    await page.getByRole("button", { name: "Show colliders" }).click();
    await page.getByRole("button", { name: "Zoom in" }).click();
    await page.getByRole("button", { name: "Show the game" }).waitFor();
    expect([await page.getByRole("alert").count(), await page.locator("canvas").count()]).toEqual([0, 1]);
  });

  it("is explored from a terminal, which draws where a rule threw", () => {
    const module = `import { defineGame, Position, read, select, stick } from "carom";
      import { asteroids, Ship } from "./rules.ts";
      const pilot = (world, { fly }) => asteroids.systems[0](world, { turn: fly.x, thrust: fly.y < 0, fire: false });
      const edge = (world) => { if (select(world, Ship).some((ship) => read(world, ship, Position).x > 700)) throw new Error("Too far."); };
      export const game = defineGame({ ...asteroids, input: { fly: stick() }, systems: [pilot, ...asteroids.systems.slice(1), edge] });`;
    writeFileSync(join(project, "src/planted.ts"), module);
    onTestFinished(() => rmSync(join(project, "src/planted.ts")));
    const explore = (...flags) =>
      run(project, "npm", "exec", "--no", "--", "carom", "explore", "src/planted.ts", ...flags);
    expect(() => explore("--seed", "1")).toThrow(
      /Ship: Position.x from.*!.*# wall.*threw an error.*Too far.*npx carom replay/s,
    );
    expect(() => explore("--goal", "won")).toThrow(
      '--goal: expected a function that the module exports (it has none), got "won"',
    );
    expect(() => explore("--ticks", "many")).toThrow(/--ticks: expected a whole number/);
  });

  it("makes another game from inside the one that it made, and from inside that", () => {
    run(project, "npm", "exec", "--no", "--", "carom", "new", "second game");
    run(
      project,
      process.execPath,
      "second game/vendor/carom/dist/cli/src/main.js",
      "new",
      "../third game",
      "--template",
      "billiards",
    );
    for (const name of ["package.json", "vendor/carom/package.json", "vendor/carom/examples/billiards/src/rules.ts"]) {
      expect(differing([name], project, join(scratch, "third game"))).toEqual([]);
    }
  });

  // They share the starter's install.
  it.each(["platformer", "Brick Breaker", "billiards", "twin_stick", "slingshot", "hill-climb"])(
    "starts from %s, which passes and builds",
    (name) => {
      const folder = join(project, "templates", name);
      create(folder, "--template", name);
      const npm = (...args) => run(folder, "npm", ...args);
      expect(npm("test")).toMatch(/Test Files.*1 passed/);
      expect(npm("run", "build")).toMatch(/built in/);
    },
    INSTALL_TIMEOUT,
  );

  it(
    "starts from air hockey, which passes, and is served with its room from its sources and as it is built",
    async () => {
      const folder = join(scratch, "my online game");
      create(folder, "--template", "air hockey");
      run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline");
      expect(run(folder, "npm", "test")).toMatch(/5 passed/);
      expect(run(folder, "npm", "run", "build")).toMatch(/built in/);
      const { dev, start } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).scripts;
      for (const script of noBrowser ? [] : [dev, start]) {
        const args = script.split(" ").slice(1);
        const page = await visit(folder, "node_modules/carom/dist/cli/src/main.js", ...args, "--port", "0");
        expect(new URL(page.url()).hostname).toBe("localhost");
        await page.getByRole("button", { name: "Play with a friend" }).click();
        await page.getByRole("button", { name: "Make a room" }).click();
        await page.getByText("Waiting for one more player.").waitFor();
        await page.close();
      }
    },
    INSTALL_TIMEOUT,
  );

  it("is told what to install if it serves rooms without Colyseus", () => {
    expect(() => run(project, "npm", "exec", "--no", "--", "carom", "serve", "src/rules.ts")).toThrow(
      "Run: npm install @colyseus/core@0.18 @colyseus/ws-transport@0.18 express ws",
    );
  });

  it("names the templates when it is given another, and makes nothing", () => {
    expect(() => create("no game", "--template", "../starter")).toThrow(
      'expected one of asteroids, air-hockey, billiards, brick-breaker, hill-climb, platformer, slingshot, twin-stick, got "../starter"',
    );
    expect(existsSync(join(scratch, "no game"))).toBe(false);
  });

  it("is not copied over anything", () => {
    expect(() => create("my game")).toThrow(/Expected a folder that is new or empty, got "my game"/);
  });
});

describe.each([
  ["pixi.js@8.0.0", "vite@5.0.0", "fast-check@3.0.0"],
  ["pixi.js@7.4.3", "vite@5.4.21", "fast-check@3.23.2"],
])("in a project that has %s, %s and %s", (...peers) => {
  const project = join(scratch, peers[0]);
  const install = (...names) =>
    run(
      project,
      "npm",
      "install",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      "--strict-peer-deps",
      "--save-exact",
      ...names,
    );

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), JSON.stringify({ name: "veteran", private: true, type: "module" }));
    install("--package-lock-only", ...peers);
    install(tarball);
  }, INSTALL_TIMEOUT);

  it("installs, and runs the README's example", () => {
    cpSync(join(scratch, "the tarball/example.js"), join(project, "example.js"));
    expect(run(project, process.execPath, "example.js").trim()).toBe(promised);
  });

  it("is told by a check which fast-check it needs", () => {
    const code = 'import("carom/testing").then(({ checkTouch }) => checkTouch(() => true))';
    expect(() => run(project, process.execPath, "-e", code)).toThrow(/Expected fast-check 4 or 5, got 3\./);
  });

  if (peers[0] === "pixi.js@7.4.3") {
    it("is told by the command which Pixi it needs", () => {
      const replay = join(root, "packages/core/src/fixtures/format-1.replay");
      const watch = () =>
        run(project, "npm", "exec", "--no", "--", "carom", "replay", replay, "package.json", "--no-open");
      expect(watch).toThrow(/The viewer needs pixi.js 8/);
    });
  } else {
    describe.skipIf(noBrowser)("in a page", () => {
      const open = useSite(() => project);

      it("is told by createStage which Pixi it needs", async () => {
        expect(await stageWithNoBundler(project, open)).toMatch(/expected pixi.js 8.6 or later, got 8.0.0/);
      });
    });
  }
});

describe("a game of bodies that was recorded on 0.1.0, once Carom is upgraded", () => {
  const project = join(scratch, "upgrade");
  const install = (...names) => run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...names);
  const node = (...args) => run(project, process.execPath, ...args);
  const freeze = (...flags) => run(project, "npm", "exec", "--no", "--", "carom", "freeze", "rules.js", ...flags);
  let ending: string;

  beforeAll(() => {
    cpSync(join(import.meta.dirname, "fixtures/upgrade"), project, { recursive: true });
    writeFileSync(join(project, "package.json"), JSON.stringify({ name: "upgrader", private: true, type: "module" }));
    install("./carom-0.1.0.tar.gz");
    ending = node("record.js");
    install(tarball, "carom-old@file:carom-0.1.0.tar.gz", `vite@${manifest.devDependencies.vite}`);
  }, INSTALL_TIMEOUT);

  it("opens its snapshot whole, with no step at all", () => {
    expect(JSON.parse(ending).places).toHaveLength(42);
    expect(node("open.js", "snapshot")).toBe(ending);
  });

  it("is told that its replay is from an older Carom, and what to do", () => {
    expect(() => node("open.js", "replay")).toThrow(/DivergenceError.*from an older Carom.*carom freeze/);
  });

  it("plays its replay to the same end by a frozen build, which needs nothing installed", () => {
    expect(freeze("--out", "frozen.js", "--engine", "carom-old")).toMatch(/engine revision 1.*chute: version 1/s);
    freeze("--out", "typed.ts", "--engine", "carom-old");
    expect(readFileSync(join(project, "frozen.js"), "utf8")).not.toContain(scratch);
    rmSync(join(project, "node_modules/carom-old"), { recursive: true });
    expect(node("open.js", "replay", "./frozen.js")).toBe(ending);

    const user = `import type { FrozenGame } from "carom";
      import * as built from "./frozen.js";
      import * as typed from "./typed.js";
      export const both: FrozenGame[] = [built.chute, typed.chute];
      // @ts-expect-error
      export const names: number[] = [built.chute.name];
      // @ts-expect-error
      export const others: number[] = [typed.chute.name];`;
    writeFileSync(join(project, "user.ts"), user);
    node(tsc, "--strict", "--module", "nodenext", "--target", "es2022", "user.ts");
    expect(node("open.js", "replay", "./typed.js")).toBe(ending);
  });
});

describe("with fast-check, Pixi, Vite and Colyseus beside it", () => {
  const project = join(scratch, "tester");
  const carom = join(project, "node_modules/carom/dist/cli/src/main.js");

  beforeAll(() => {
    cpSync(join(import.meta.dirname, "fixtures/planted"), project, { recursive: true });
    writeFileSync(join(project, "package.json"), JSON.stringify({ name: "tester", private: true, type: "module" }));
    const colyseus = ["core", "ws-transport", "sdk"].map((name) => `@colyseus/${name}`);
    const peers = ["fast-check", "pixi.js", "vite", "@types/node", ...colyseus].map(
      (name) => `${name}@${manifest.devDependencies[name]}`,
    );
    run(
      project,
      "npm",
      "install",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      tarball,
      ...peers,
      `typescript@~${oldestTypeScript}.0`,
    );
  }, INSTALL_TIMEOUT);

  /** Runs a check that fails, under plain Node, then the command that its report gives. */
  async function watch(check) {
    const report = run(project, process.execPath, "check.js", check);
    const [, file] = report.match(/watch: npx carom replay "?(.*?)"?$/m);
    const page = await visit(project, carom, "replay", file, "--no-open");
    return { report, page };
  }

  async function coloursIn(page) {
    const at = await coloursOf(page, 960);
    return new Set(Array.from({ length: 960 * 32 }, (_, i) => at(i % 960, 20 * Math.floor(i / 960))));
  }

  it.skipIf(noBrowser)("turns a planted fault in a game into a short replay that plays in Chromium", async () => {
    const { report, page } = await watch("game");
    expect(report).toMatch(/^range broke the invariant "every shot hits" in tick 2\./);
    await page.getByText("Tick 2 / 2").waitFor();
    await page.getByRole("button", { name: "Play" }).waitFor();
    expect(await page.locator("body").textContent()).toMatch(
      /broke the invariant "every shot hits".*state: \{"hits":0\}/s,
    );
    expect([await page.getByRole("alert").count(), (await coloursIn(page)).has("#5ec8ff")]).toEqual([0, true]);
  });

  it.skipIf(noBrowser)("shows the contact that a planted collision test misses", async () => {
    const { page } = await watch("touch");
    await page.getByText("The test misses two circles that touch.").waitFor();
    await page.getByRole("button", { name: "Play" }).waitFor();
    expect(await coloursIn(page)).toContain("#ff5d8f");
    await page.setViewportSize({ width: 500, height: 900 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(500);
  });

  describe.skipIf(noBrowser)("in a page with no bundler", () => {
    const open = useSite(() => project);

    it("makes a stage", async () => {
      expect(await stageWithNoBundler(project, open)).toBe("CANVAS");
    });
  });

  /** Puts each in a file of the project, and returns what the manual says that it prints or throws. */
  function writeManualExamples() {
    const outputs = [];
    for (const page of readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"))) {
      // Its files make a project, which commands.long.test.ts builds.
      if (page === "tutorial.md") continue;
      const blocks = readFileSync(join(root, "docs", page), "utf8").matchAll(
        /```ts\n(.*?)```(?:\n\n```text\n(.*?)```)?/gs,
      );
      for (const [, code, failure] of blocks) {
        const name = `manual-${outputs.length}`;
        writeFileSync(join(project, `${name}.ts`), code);
        const lines = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
        outputs.push({ name, failure, printed: lines.join("\n") || undefined });
      }
    }
    return outputs;
  }

  it(`has types that TypeScript ${oldestTypeScript} accepts`, () => {
    const oldest = "node_modules/typescript/bin/tsc";
    const compile = (...args) =>
      run(
        project,
        process.execPath,
        oldest,
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        ...args,
      );
    expect(run(project, process.execPath, oldest, "--version")).toContain(`Version ${oldestTypeScript}.`);
    // Pixi's declarations do not pass a check of their own, so only the headless entry points get one.
    const entries = ["carom", "carom/levels", "carom/net", "carom/testing"];
    writeFileSync(join(project, "entries.ts"), entries.map((entry) => `import "${entry}";`).join("\n"));
    expect(compile("entries.ts")).toBe("");
    expect(compile("--skipLibCheck", ...writeManualExamples().map(({ name }) => `${name}.ts`))).toBe("");
  });

  it("compiles every example in the manual, and the headless ones do what it says", () => {
    const outputs = writeManualExamples();
    const sources = outputs.map(({ name }) => `${name}.ts`);
    run(
      project,
      process.execPath,
      tsc,
      "--strict",
      "--skipLibCheck",
      "--types",
      "node",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      ...sources,
    );

    const headless = outputs.filter(({ failure, printed }) => failure ?? printed);
    expect(headless.length).toBeGreaterThanOrEqual(4);
    for (const { name, failure, printed } of headless) {
      const play = () => run(project, process.execPath, `${name}.js`).trim();
      // The checks are unseeded there, and only the headline is the same from every seed.
      if (failure) expect(play).toThrow(failure.split("\n")[0]);
      else expect(play()).toBe(printed);
    }
  });

  it("has a command that explains what it cannot open", () => {
    const fail =
      (...args) =>
      () =>
        run(project, "npm", "exec", "--no", "--", "carom", ...args);
    expect(fail()).toThrow(/Usage:.*carom replay <file>/s);
    expect(fail("replay", "nothing.replay")).toThrow(/Expected a file at "nothing.replay"/);
    expect(fail("replay", "package.json")).toThrow(/This is not a Carom replay/);
    const busy = join(root, "packages/core/src/fixtures/format-1.replay");
    expect(fail("replay", busy)).toThrow(/one file that exports the game "busy", found none/);
  });
});

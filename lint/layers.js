// What may import what, as dependency-cruiser's configuration. An import of types counts like any other.
import { builtinModules } from "node:module";

/** The core's folders. Each imports only from the rows below its own, and those of the last row from each other. */
const ROWS = [
  ["replay"],
  ["snapshot"],
  ["physics", "pathing", "health", "query"],
  ["collision"],
  ["grid"],
  ["motion"],
  ["shape"],
  ["world", "broad-phase"],
  ["input"],
  ["geometry", "math", "format", "checks"],
];

const CORE = "^packages/core/src/";
const CAROM = `${CORE}index.ts$`;
const NO_WASM = `${CORE}no-wasm.ts$`;
/** What the engine's packages share of their insides. These have no names, so they are imported by their paths. */
const INTERNAL = "^packages/(core|levels|net|pixi|server|testing)/src/internal.ts$";
const internalOf = (...names) => `^packages/(${names.join("|")})/src/internal.ts$`;
const LEVELS = "^packages/levels/src/";
const CAROM_LEVELS = `${LEVELS}index.ts$`;
const CAROM_VITE = `${LEVELS}vite.ts$`;
const CAROM_ONLINE = "^packages/online/src/index.ts$";
const CAROM_SERVER = "^packages/server/src/index.ts$";
const CAROM_NET = "^packages/net/src/index.ts$";
const CAROM_PIXI = "^packages/pixi/src/index.ts$";
const SHELL = "^packages/shell/src/index.ts$";
const SHELL_ONLINE = "^packages/shell/src/online/index.ts$";
const FROZEN = "^packages/shell/src/frozen.ts$";
const LOOK = "^packages/shell/src/look/index.ts$";
const RULES = "^apps/$1/src/rules/index.ts$";
const GAMES = "^apps/[^/]+/src/(main|demo).ts$";
const NODE = `^(${builtinModules.join("|")})$`;
const NOTHING = "^$";
const npm = (...names) => `node_modules/(${names.join("|")})/`;

/** A name, its files, and all that they may import. The first line that fits a file decides. `$1` is the file's app. */
const PARTS = [
  ["bitecs-mirror", `${CORE}world/bitecs-mirror.ts$`, [CORE, npm("bitecs")]],
  ["compression", `${CORE}replay/compression.ts$`, [CORE, npm("fflate")]],
  ["core", CORE, [CORE]],
  [
    "level-reader",
    "^packages/levels/src/read/",
    [LEVELS, CAROM, internalOf("core"), npm("@rgrove/parse-xml", "fflate", "fzstd")],
  ],

  ["levels", "^packages/levels/", [LEVELS, CAROM, internalOf("core"), npm("vite"), "^(fs|path)$"]],
  ["net", "^packages/net/", ["^packages/net/src/", CAROM, internalOf("core")]],
  ["online", "^packages/online/", ["^packages/online/src/", CAROM, internalOf("core", "net"), npm("@colyseus/sdk")]],
  [
    "server",
    "^packages/server/",
    [
      "^packages/server/src/",
      CAROM,
      CAROM_NET,
      internalOf("core", "net"),
      npm("@colyseus", "vite", "ioredis", "ipaddr.js", "proxy-addr", "@types/proxy-addr", "rate-limiter-flexible"),
      NODE,
    ],
  ],
  [
    "pixi",
    "^packages/pixi/",
    ["^packages/pixi/src/", CAROM, CAROM_LEVELS, CAROM_NET, internalOf("core", "levels"), npm("pixi.js", "zzfx")],
  ],
  [
    "testing",
    "^packages/testing/",
    ["^packages/testing/src/", CAROM, CAROM_NET, internalOf("core", "net"), npm("fast-check")],
  ],
  // Only the viewer's page loads it, so the command itself needs no fast-check.
  ["scenes", "^packages/cli/src/scenes.ts$", ["^packages/testing/src/index.ts$"]],
  [
    "cli",
    "^packages/cli/",
    [
      "^packages/cli/src/",
      CAROM,
      CAROM_PIXI,
      CAROM_SERVER,
      CAROM_VITE,
      internalOf("core", "server", "testing"),
      npm("vite", "express"),
      NODE,
    ],
  ],
  [
    "shell",
    "^packages/shell/",
    ["^packages/shell/src/", CAROM, CAROM_NET, CAROM_ONLINE, CAROM_PIXI, internalOf("pixi"), npm("pixi.js", "valibot")],
  ],
  ["arcade", "^apps/arcade/", ["^apps/arcade/src/", GAMES, CAROM, SHELL, FROZEN, LOOK]],
  ["peers", "^apps/(swarm)/src/peers/", ["^apps/$1/src/peers/", RULES, CAROM, npm("kdbush", "flatbush")]],
  ["rules", "^apps/([^/]+)/src/rules/", ["^apps/$1/src/rules/", CAROM, CAROM_NET]],
  ["room", "^apps/([^/]+)/src/room/", ["^apps/$1/src/room/", RULES, CAROM, CAROM_SERVER, npm("valibot")]],
  ["view", "^apps/([^/]+)/src/view/", ["^apps/$1/src/view/", RULES, CAROM, CAROM_PIXI, LOOK, npm("pixi.js")]],
  ["app", "^apps/([^/]+)/", ["^apps/$1/src/", CAROM, CAROM_PIXI, SHELL, SHELL_ONLINE, LOOK]],
  ["unlisted-package", "^packages/", [NOTHING]],
];

const EXEMPT = [
  "\\.test(-d)?\\.ts$",
  "^packages/(core|levels|net|server|testing|cli|shell)/src/(freeze/|explore/|screens/)?fixtures/",
];
const inCore = (folders) => `${CORE}(${folders.join("|")})/`;
const rule = (name, { path, pathNot = [] }, to) => ({
  name,
  severity: "error",
  from: { path, pathNot: [...EXEMPT, ...pathNot] },
  to,
});

export default {
  forbidden: [
    ...PARTS.map(([name, path, allowed], index) =>
      rule(
        `imports-of-${name}`,
        { path, pathNot: PARTS.slice(0, index).map(([, files]) => files) },
        { pathNot: allowed },
      ),
    ),
    ...ROWS.map((row, index) => {
      const below = index === ROWS.length - 1 ? row : ROWS.slice(index + 1).flat();
      return rule("only-from-rows-below", { path: inCore(row) }, { path: CORE, pathNot: inCore(["$1", ...below]) });
    }),
    rule(
      "other-packages-by-name",
      { path: "^((?:packages|apps)/[^/]+/)" },
      { pathNot: ["^$1", INTERNAL], dependencyTypes: ["local"], dependencyTypesNot: ["aliased"] },
    ),
    // This checks only the first cycle that it finds, which may be one of types. Biome's noImportCycles finds the rest.
    rule(
      "no-run-time-cycle",
      { path: "." },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "triple-slash-file-reference"] } },
    ),
  ],
  // No file can meet this, so one that is in no row fails even if it imports nothing.
  required: [
    {
      name: "core-folder-in-no-row",
      severity: "error",
      module: { path: CORE, pathNot: [...EXEMPT, CAROM, NO_WASM, INTERNAL, inCore(ROWS.flat())] },
      to: { path: NOTHING },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.base.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};

#!/usr/bin/env node
import { parseArgs } from "node:util";
import { checkFlags } from "./arguments.ts";
import { EXPLORE_FLAGS, exploreGame } from "./explore-command.ts";
import { freezeGames } from "./freeze/freeze-command.ts";
import { createProject, templateNames } from "./new-command.ts";
import { openReplay } from "./replay-command.ts";
import { SERVE_FLAGS, serveGame } from "./serve-command.ts";

const USAGE = `Usage: carom new <folder> [--template <name>]
       carom replay <file> [module] [--port <number>] [--no-open]
       carom explore <module> [--goal <name>] [--game <name>] [--ticks <number>] [--seed <number>]
       carom serve [module] [--port <number>] [--host <address>] [--site <folder>]
       carom freeze <module> --out <file> [--engine <package>]

new     Starts a project: a small game, with its view, its tests and its replays.
        The templates are ${templateNames().join(", ")}.
replay  Opens a replay in the browser, in the game's view.ts or as colliders and contacts.

  file    A replay, such as checkGame saves.
  module  The file that exports the game. By default it is looked for below this folder.

explore Plays a game by itself, looks for its goal and for dead ends, and draws a map of where it went.

  module            The file that exports the game. It may also export goal, lost, place, inputs, invariants,
                    options and capacity.
  --goal <name>     Another exported function, which says when the game is won.
  --game <name>     Which game, if it exports several.
  --ticks <number>  The most to simulate: 2,000,000 by default.

serve   Hosts an online game: its pages and its rooms, on port 2567 of this machine alone.

  module                   The file that exports the rooms: src/rooms.ts by default.
  --host <address>         Where to listen. 0.0.0.0 lets other machines in.
  --site <folder>          Serves a built site, and not the sources: for real use.
  --redis <address>        Shares rooms with other processes. CAROM_REDIS does too.
  --public-address <host>  With Redis, where players reach this very process.
  --proxies <number>       How many reverse proxies stand before it: 0 by default.
  --max-rooms <number>     500 by default.
  --requests-per-minute <number>  From one address: 120 by default.

freeze  Bundles a release's games with its engine, so that their replays play after either has changed.

  module              The file that exports the games.
  --out <file>        A new .js or .ts file.
  --engine <package>  An older Carom, installed under this name, to use in place of carom.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      template: { type: "string" },
      out: { type: "string" },
      engine: { type: "string" },
      ...SERVE_FLAGS,
      ...EXPLORE_FLAGS,
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, path, module, ...extra] = positionals;
  const allows = (...flags: string[]): boolean => checkFlags(command, values, flags);
  if (values.help) console.log(USAGE);
  else if (
    command === "new" &&
    path !== undefined &&
    extra.length === 0 &&
    !(module && values.template) &&
    allows("template")
  ) {
    // Without `--` before it, `npm run` keeps `--template` for itself, and passes on only the name.
    createProject(path, values.template ?? module);
  } else if (command === "replay" && path !== undefined && extra.length === 0 && allows("port", "no-open")) {
    await openReplay({ file: path, module, port: values.port, open: !values["no-open"] });
  } else if (
    command === "explore" &&
    path !== undefined &&
    module === undefined &&
    allows(...Object.keys(EXPLORE_FLAGS))
  ) {
    await exploreGame(path, values);
  } else if (command === "serve" && module === undefined && allows(...Object.keys(SERVE_FLAGS))) {
    await serveGame(path, values);
  } else if (command === "freeze" && path !== undefined && module === undefined && allows("out", "engine")) {
    await freezeGames({ module: path, out: values.out, engine: values.engine });
  } else throw new Error(USAGE);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

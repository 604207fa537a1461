#!/usr/bin/env node
import { parseArgs } from "node:util";
import { createProject, templateNames } from "./new-command.ts";
import { openReplay } from "./replay-command.ts";

const USAGE = `Usage: carom new <folder> [--template <name>]
       carom replay <file> [module] [--port <number>] [--no-open]

new     Starts a project: a small game, with its view, its tests and its replays.
        The templates are ${templateNames().join(", ")}.
replay  Opens a replay in the browser, with its colliders and contacts drawn.

  file    A replay, such as checkGame saves.
  module  The file that exports the game. By default it is looked for below this folder.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      template: { type: "string" },
      port: { type: "string" },
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, path, module, ...extra] = positionals;
  if (values.help) console.log(USAGE);
  else if (command === "new" && path !== undefined && module === undefined) createProject(path, values.template);
  else if (command !== "replay" || path === undefined || extra.length > 0 || values.template !== undefined)
    throw new Error(USAGE);
  else await openReplay({ file: path, module, port: values.port, open: !values["no-open"] });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

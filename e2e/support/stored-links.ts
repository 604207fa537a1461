// Every link that a release's players could hold, with the game that plays it and the page that opens it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replayFromLink, withFrozen } from "carom";
import * as battleship from "../../apps/battleship/src/rules/index.ts";
import * as missileDefence from "../../apps/missile-defence/src/rules/index.ts";
import * as survivor from "../../apps/survivor/src/rules/index.ts";
import { airHockey } from "../../examples/air-hockey/src/rules.ts";
import { billiards } from "../../examples/billiards/src/rules.ts";
import { brickBreaker } from "../../examples/brick-breaker/src/rules.ts";
import { platformer } from "../../examples/platformer/src/rules.ts";
import { twinStick } from "../../examples/twin-stick/src/rules.ts";

const ROOT = join(import.meta.dirname, "../..");
const examples = [airHockey, billiards, brickBreaker, platformer, twinStick];
const games = [...[battleship, missileDefence, survivor].flatMap(Object.values), ...examples];
const folders = ["battleship", "missile-defence", "survivor"].map((app) => `apps/${app}/src/rules/fixtures`);

export const STORED_LINKS = [...folders, "examples/fixtures"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(".link"))
    .map((file) => {
      const text = readFileSync(join(ROOT, folder, file), "utf8").trim();
      const replay = replayFromLink(text);
      const game = games.find((each) => each?.systems && each.name === replay.game);
      const [app] = replay.game.split("/");
      const isExample = examples.includes(game);
      const page = isExample ? `examples/play.html?game=${app}` : `${app}/`;
      return { name: `${app}: ${file}`, game, replay, isExample, link: page + text.slice(text.indexOf("#")) };
    }),
);

export const withReleases = (game, replay) => withFrozen(game, replay, () => import("../../frozen/0.1.0.js"));

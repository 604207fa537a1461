import { parseArgs } from "node:util";
import { count } from "../table.ts";
import { collisionSoak } from "./collisions.ts";
import { soakGeometry } from "./exact/geometry.ts";
import { MODE_COUNT, soakGames } from "./games.ts";
import { soakOnline } from "./online.ts";
import { soakPhysics } from "./physics/properties.ts";
import { soakShapes } from "./shapes.ts";

const [ROUNDS, SCENES_A_ROUND, GAMES_A_ROUND] = [50, 20_000, 200];
const [SHAPE_SCENES_A_ROUND, EXACT_PAIRS_A_ROUND] = [2000, 10_000];
const [PHYSICS_SCENES_A_LAW, MATCHES_A_ROUND] = [1000, 8];
/** Of the whole process, typed arrays and WebAssembly included. */
const MAX_MEGABYTES = 768;

const { seed = "1" } = parseArgs({ options: { seed: { type: "string" } } }).values;
if (!/^\d{1,6}$/.test(seed.trim())) throw new Error(`--seed: expected a whole number below a million, got "${seed}".`);

soakPhysics(PHYSICS_SCENES_A_LAW, Number(seed), console.log);
const soakCollisions = collisionSoak();
for (let round = 1; round <= ROUNDS; round++) {
  soakCollisions(SCENES_A_ROUND, Number(seed) * ROUNDS + round);
  soakShapes(SHAPE_SCENES_A_ROUND, Number(seed) * ROUNDS + round);
  soakGeometry(EXACT_PAIRS_A_ROUND, Number(seed) * ROUNDS + round);
  soakGames(GAMES_A_ROUND / MODE_COUNT, Number(seed) * ROUNDS + round);
  soakOnline(MATCHES_A_ROUND, Number(seed) * ROUNDS + round);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1000);
  console.log(
    `${count(round * SCENES_A_ROUND)} scenes of circles, ${count(round * SHAPE_SCENES_A_ROUND)} of shapes, ` +
      `${count(round * EXACT_PAIRS_A_ROUND)} exact pairs and ${count(round * GAMES_A_ROUND)} games; at most ${megabytes} MB`,
  );
  if (megabytes > MAX_MEGABYTES) throw new Error(`That is past the cap of ${MAX_MEGABYTES} MB.`);
}
console.log("No fault was found.");

import {
  Collider,
  collisions,
  confine,
  createWorld,
  defineGame,
  despawn,
  movement,
  Position,
  random,
  randomPick,
  restore,
  select,
  snapshot,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import { median } from "./median.ts";
import { sideFor } from "./search/scenes/shapes.ts";
import { count, figure, startTable } from "./table.ts";

const ENTITIES = 1000;
const ROUNDS = 3000;
const SIDE = sideFor(ENTITIES, 25);

function addCircle(world: World): void {
  const velocity = Velocity({ x: 4 * random(world) - 2, y: 4 * random(world) - 2 });
  spawn(world, Position({ x: random(world) * SIDE, y: random(world) * SIDE }), velocity, Collider({ radius: 5 }));
}

/** The uniform scene as a game, in which one entity is replaced each tick. */
const game = defineGame({
  name: "uniform",
  components: [Position, Velocity, Collider],
  state: { score: 0 },
  setup(world: World): void {
    for (let i = 0; i < ENTITIES; i++) addCircle(world);
  },
  systems: [
    movement(),
    confine({ bounds: { x: 0, y: 0, width: SIDE, height: SIDE }, mode: "bounce" }),
    collisions(),
    (world) => {
      despawn(world, randomPick(world, select(world, Collider)));
      addCircle(world);
    },
  ],
});

/** Rollback, every tick: take a snapshot, step, restore, and step again for real. */
export function reportSnapshots(): void {
  const world = createWorld(game);
  const samples: [number[], number[], number[]] = [[], [], []];
  let size = 0;
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const start = performance.now();
    const bytes = snapshot(world);
    const saved = performance.now();
    step(world);
    const stepped = performance.now();
    restore(world, bytes);
    const restored = performance.now();
    step(world);
    size = bytes.length;
    if (round < ROUNDS) continue;
    for (const [i, time] of [saved - start, stepped - saved, restored - stepped].entries())
      samples[i].push(time * 1000);
  }
  const [saving, tick, restoring] = samples.map(median);
  const caption = `Snapshots of ${count(ENTITIES)} entities; median microseconds over ${count(ROUNDS)} rounds.`;
  const printRow = startTable("snapshots", caption, ["Tick", "Snapshot", "Restore", "Both, in ticks", "Bytes"]);
  printRow([...[tick, saving, restoring].map(figure), ((saving + restoring) / tick).toFixed(2), count(size)]);
}

// Prints the bytes that a small world reserves, and those that are resident. Its argument is `createWorld`'s options.
import {
  Collider,
  collisions,
  createWorld,
  defineGame,
  movement,
  Position,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import { bytesInUse } from "../bytes-in-use.ts";

const WORLDS = 1000;
const game = defineGame({
  name: "small",
  components: [Position, Velocity, Collider],
  systems: [movement(), collisions()],
});

function smallWorld(): World {
  const world = createWorld(game, JSON.parse(process.argv[2]));
  for (let i = 0; i < 10; i++) spawn(world, Position({ x: 9 * i }), Velocity({ y: 1 }), Collider({ radius: 5 }));
  step(world);
  return world;
}

function weigh(): number[] {
  globalThis.gc?.();
  return [bytesInUse(), process.memoryUsage.rss()];
}

const worlds = [smallWorld()];
const before = weigh();
for (let i = 0; i < WORLDS; i++) worlds.push(smallWorld());
console.log(JSON.stringify(weigh().map((bytes, i) => (bytes - before[i]) / (worlds.length - 1))));

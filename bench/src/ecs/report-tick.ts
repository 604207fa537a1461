import {
  Collider,
  collisions,
  createPairFinder,
  createWorld,
  cull,
  defineGame,
  despawn,
  type Entity,
  movement,
  Position,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import { count, figure, startTable } from "../table.ts";
import { CHURN, crowd, ENTITIES, type Member, SIDE, timeInTurns } from "./crowd.ts";

export function reportTick(): void {
  const caption = `${count(ENTITIES)} entities, ${count(CHURN)} of them replaced each tick; median milliseconds.`;
  const printRow = startTable("tick", caption, ["Whole tick", "Bare search and loop", "Ratio"]);
  const [whole, bare] = timeInTurns([wholeTick(), bareTick()], 30, 70);
  printRow([figure(whole), figure(bare), `${(whole / bare).toFixed(2)}×`]);
}

function wholeTick(): () => void {
  const { members, newcomer } = crowd();
  const seats: Entity[] = [];
  const admit = (world: World, { x, y, vx, vy }: Member): Entity =>
    spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy }), Collider({ radius: 5 }));
  function churn(world: World): void {
    for (let i = 0; i < CHURN; i++) {
      const member = newcomer();
      despawn(world, seats[member.seat]);
      seats[member.seat] = admit(world, member);
    }
  }
  // Wide enough for all to stay, so that both sides search as many.
  const bounds = { x: -SIDE, y: -SIDE, width: 3 * SIDE, height: 3 * SIDE };
  const systems = [churn, movement(), collisions(), cull({ bounds })];
  const game = defineGame({ name: "crowd", components: [Position, Velocity, Collider], systems });
  const world = createWorld(game, { capacity: ENTITIES + CHURN });
  for (const member of members) seats.push(admit(world, member));
  return () => step(world);
}

function bareTick(): () => void {
  const { members } = crowd();
  const [x, y, vx, vy] = (["x", "y", "vx", "vy"] as const).map((name) =>
    Float64Array.from(members, (one) => one[name]),
  );
  const [finder, circles] = [createPairFinder(), { x, y, fromX: x.slice(), fromY: y.slice(), radius: x.map(() => 5) }];
  return () => {
    circles.fromX.set(x);
    circles.fromY.set(y);
    move(x, y, vx, vy);
    finder.find(circles);
  };
}

function move(x: Float64Array, y: Float64Array, vx: Float64Array, vy: Float64Array): void {
  for (let i = 0; i < x.length; i++) {
    x[i] += vx[i];
    y[i] += vy[i];
  }
}

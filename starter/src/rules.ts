import {
  attach,
  Collider,
  collisions,
  columns,
  component,
  confine,
  contacts,
  cos,
  defineGame,
  despawn,
  expiry,
  firstHits,
  Lifetime,
  movement,
  type Point,
  Position,
  Rotation,
  random,
  read,
  select,
  sin,
  spawn,
  Velocity,
  type World,
} from "carom";

export const SPACE = { x: 0, y: 0, width: 800, height: 600 };
export const Ship = component("Ship");
export const Rock = component("Rock");
export const Shot = component("Shot");
export type Input = { turn: number; thrust: boolean; fire: boolean };

const along = (angle: number, speed: number): Point => ({ x: speed * cos(angle), y: speed * sin(angle) });

function addRock(world: World, at: Point, radius: number): void {
  spawn(world, Rock, Position(at), Velocity(along(2 * Math.PI * random(world), 32 / radius)), Collider({ radius }));
}

function pilot(world: World, { turn, thrust, fire }: Input): void {
  for (const ship of select(world, Ship)) {
    columns(world, Rotation).angle[ship] += 0.08 * turn;
    const { angle } = read(world, ship, Rotation);
    const [{ x, y }, push] = [read(world, ship, Velocity), along(angle, thrust ? 0.12 : 0)];
    attach(world, ship, Velocity({ x: 0.99 * x + push.x, y: 0.99 * y + push.y }));
    if (!fire) continue;
    const from = Position(read(world, ship, Position));
    spawn(world, Shot, from, Velocity(along(angle, 9)), Collider({ radius: 2 }), Lifetime({ ticks: 45 }));
  }
}

function smash(world: World<{ score: number }>): void {
  for (const { a: shot, b: rock } of firstHits(world, Shot, Rock)) {
    const [at, { radius }] = [read(world, rock, Position), read(world, rock, Collider)];
    for (let half = 0; half < 2 && radius > 10; half++) addRock(world, at, radius / 2);
    despawn(world, shot);
    despawn(world, rock);
    world.state.score++;
  }
  for (const { a: ship } of contacts(world, Ship, Rock)) despawn(world, ship);
}

export const asteroids = defineGame({
  name: "asteroids",
  components: [Position, Velocity, Rotation, Collider, Lifetime, Ship, Rock, Shot],
  state: { score: 0 },
  setup(world) {
    spawn(world, Ship, Position({ x: 400, y: 300 }), Velocity, Rotation, Collider({ radius: 9 }));
    for (let i = 0; i < 5; i++) addRock(world, { x: SPACE.width * random(world), y: 0 }, 40);
  },
  systems: [pilot, movement(), confine({ bounds: SPACE, mode: "wrap" }), collisions(), smash, expiry()],
});

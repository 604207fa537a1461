// Checked by tsc and never run. A line under @ts-expect-error fails the check if it compiles.
import { query } from "bitecs";
import {
  Body,
  button,
  Collider,
  castRay,
  choice,
  collisions,
  columns,
  component,
  createGrid,
  createWorld,
  cull,
  defineGame,
  despawn,
  type Entity,
  emit,
  emitted,
  event,
  expiry,
  findPath,
  firstHits,
  gridOf,
  listen,
  movement,
  oneOf,
  Position,
  queryPoint,
  type ReadonlyWorld,
  random,
  read,
  select,
  solidBodies,
  spawn,
  step,
  stick,
  update,
  Velocity,
  type World,
  when,
} from "carom";

const Rock = component("Rock");
const Shot = component("Shot");
const Loot = component("Loot", { points: "i32", owner: "entity", weight: { type: "f32", default: 1 } });
const bounds = { x: 0, y: 0, width: 600, height: 600 };

const rocks = defineGame({
  name: "rocks",
  components: [Position, Velocity, Collider, Rock, Shot],
  state: { score: 0 },
  setup(world, options: { rocks?: number }) {
    world.state.score = options.rocks ?? 0;
  },
  systems: [
    (world, input: { fire: boolean }) => {
      if (input.fire) spawn(world, Shot, Position({ x: 300, y: 590 }));
    },
    movement(),
    collisions({ swept: true }),
    (world, input) => {
      for (const { a } of firstHits(world, Shot, Rock)) despawn(world, a);
      world.state.score += input.fire ? 2 : 1;
      // @ts-expect-error: a misspelt field of the state
      world.state.scor = 1;
    },
    cull({ bounds, onCull: (world) => world.state.score-- }),
    expiry({ onExpire: (world) => world.state.score-- }),
    solidBodies({ bounds: (world) => ({ ...bounds, width: world.state.score }) }),
    when((world) => world.state.score > 0, [movement(), (world) => world.state.score++]),
  ],
});

const world = createWorld(rocks, { seed: 7, options: { rocks: 3 } });
step(world, { fire: true });
step(createWorld(defineGame({ name: "idle", components: [], systems: [movement()] })));
query(world, [columns(world, Position), columns(world, Rock)]);

world satisfies World;
world.state.score satisfies number;
columns(world, Position).x satisfies Float64Array;
columns(world, Loot).points satisfies Int32Array;
columns(world, Loot).weight satisfies Float32Array;
read(world, 1, Loot) satisfies { points: number; owner: number; weight: number };
queryPoint(world, bounds) satisfies Entity[];

// @ts-expect-error: a ray may hit nothing
castRay(world, bounds, bounds).entity;
// @ts-expect-error: a misspelt field of the engine's own
Body({ bounce: 1 });
// @ts-expect-error: a misspelt input
step(world, { fier: true });
// @ts-expect-error: no input for a game that needs one
step(world);
// @ts-expect-error: a misspelt option
createWorld(rocks, { options: { rock: 3 } });
// @ts-expect-error: a misspelt field
Loot({ pionts: 1 });
// @ts-expect-error: a field of a tag
Rock({ size: 1 });
// @ts-expect-error: a misspelt column
columns(world, Position).z;
// @ts-expect-error: an unknown type of field
component("Bad", { x: "float" });
// @ts-expect-error: only step changes the tick
world.tick = 0;

const Boom = event<{ size: number }>("Boom");
const Ping = event("Ping");
emit(world, Boom, { size: 1 });
emit(world, Ping);
emitted(world, Boom)[0].size satisfies number;
listen(world, Boom, ({ size }, tick) => size + tick);
// @ts-expect-error: no data for an event that carries some
emit(world, Boom);
// @ts-expect-error: a misspelt field of an event
emit(world, Boom, { sise: 1 });
// @ts-expect-error: data for an event that carries none
emit(world, Ping, 1);

const grid = createGrid({ width: 1, height: 1 });
function view(seen: ReadonlyWorld<{ score: number; log?: string[] }>): void {
  for (const entity of select(seen, Rock)) columns(seen, Position).x[entity] satisfies number;
  listen(seen, Ping, () => castRay(seen, bounds, bounds));
  findPath(gridOf(seen, grid), bounds, bounds);
  // @ts-expect-error: a view writes no state
  seen.state.score++;
  // @ts-expect-error: at any depth
  seen.state.log?.push("");
  // @ts-expect-error: nor a column
  columns(seen, Position).x[1] = 0;
  // @ts-expect-error: by any method
  columns(seen, Position).x.fill(0);
  // @ts-expect-error: nor a wall
  gridOf(seen, grid).setBlocked(0, 0, true);
  // @ts-expect-error: nor a platform
  gridOf(seen, grid).setOneWay(0, 0, true);
  // @ts-expect-error: it spawns nothing
  spawn(seen, Rock);
  // @ts-expect-error: and does not move the generator
  random(seen);
}
view(world);

// Systems get the type of a declared input, and `step` also takes `null` for a seat.
const duo = defineGame({
  name: "duo",
  components: [],
  state: { sum: 0 },
  input: { move: stick(), jump: button(), weapon: choice(3) },
  players: 2,
  systems: [
    (world, [first]): void => {
      world.state.sum += first.move.x + first.weapon + Number(first.jump.pressed);
      // @ts-expect-error: it has no such control.
      first.fire;
    },
  ],
});
step(createWorld(duo), [null, { move: { x: 0, y: 0 }, jump: { held: true, pressed: true }, weapon: 0 }]);
// @ts-expect-error: a control is missing.
step(createWorld(duo), [null, { move: { x: 0, y: 0 } }]);
const solo = defineGame({
  name: "solo",
  components: [],
  input: { jump: button() },
  systems: [(_, { jump }): void => void jump.held],
});
// @ts-expect-error: without `players`, it takes no array.
step(createWorld(solo), [{ jump: { held: true, pressed: true } }]);

// Flags and enums are read by name, and are bytes in their columns.
const Guard = component("Guard", { armed: "bool", mood: oneOf("calm", "alert") });
const guard: { armed: boolean; mood: "calm" | "alert" } = read(world, 1, Guard);
const moods: Uint8Array = columns(world, Guard).mood;
update(world, moods[0], Guard({ mood: guard.mood }));
// @ts-expect-error: it has no such name.
Guard({ mood: "bored" });
// @ts-expect-error: a flag is no number.
Guard({ armed: 1 });
// @ts-expect-error: it takes values, and no bare component.
update(world, 1, Guard);

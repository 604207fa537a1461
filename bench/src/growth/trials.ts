// Each public call and system, as a job whose size can be set. A job's time is divided by its size, so one that grows
// no faster than it should has the same cost at any size, but for the caches.
import {
  attach,
  Body,
  type Bounds,
  Box,
  Chaser,
  Child,
  Collider,
  castCircle,
  castRay,
  chase,
  checkpoint,
  checksum,
  collisions,
  component,
  confine,
  contacts,
  contactsBegan,
  count,
  createGrid,
  createWorld,
  cull,
  death,
  decodeReplay,
  defineGame,
  despawn,
  detach,
  diffWorlds,
  type Entity,
  emit,
  emitted,
  encodeReplay,
  event,
  expiry,
  findPath,
  firstHits,
  followParents,
  Hazard,
  Health,
  hazards,
  Lifetime,
  movement,
  NONE,
  not,
  type Part,
  type Point,
  Position,
  physics,
  queryCircle,
  queryNearest,
  queryShape,
  record,
  restore,
  rewind,
  Static,
  type System,
  select,
  snapshot,
  solidBodies,
  solidWalls,
  spawn,
  step,
  teleport,
  track,
  Velocity,
  Wanderer,
  type World,
  wander,
} from "carom";
import { dice } from "../dice.ts";
import { openCell, rooms } from "../paths/maps.ts";
import { sideFor } from "../search/scenes/shapes.ts";

export interface Trial {
  readonly name: string;
  /** The usual size. It is also tried at ten times this. */
  readonly size?: number;
  /** Makes all that the job needs, untimed, and returns the job. */
  readonly prepare: (size: number) => () => void;
}

const Tag = component("Tag");
const Ping = event<number>("Ping");
const COMPONENTS = [
  Position,
  Velocity,
  Collider,
  Box,
  Static,
  Body,
  Health,
  Hazard,
  Lifetime,
  Wanderer,
  Chaser,
  Child,
  Tag,
];

/** Circles of radius 5 that cover a fifth of a square, and drift. */
function crowd(size: number, systems: System[] = [], more: (index: number) => Part[] = () => []): World {
  const [next, side] = [dice("growth"), sideFor(size, 25)];
  const world = createWorld(defineGame({ name: "growth", components: COMPONENTS, systems }), { capacity: 3 * size });
  for (let i = 0; i < size; i++) {
    const [place, speed] = [
      { x: next() * side, y: next() * side },
      { x: 2 * next() - 1, y: 2 * next() - 1 },
    ];
    const parts = more(i);
    const isChild = parts.some((part) => "component" in part && part.component === Child);
    spawn(world, Position(place), Collider({ radius: 5 }), ...(isChild ? [] : [Velocity(speed)]), ...parts);
  }
  return world;
}

const boundsFor = (size: number): Bounds => ({ x: 0, y: 0, width: sideFor(size, 25), height: sideFor(size, 25) });
const placeIn = (size: number, i: number): Point => ({
  x: ((i * 0.618) % 1) * sideFor(size, 25),
  y: (i / size) * sideFor(size, 25),
});

/** Four ticks of these systems, after one to warm them. */
function ticks(name: string, systems: (size: number) => System[], more?: (index: number) => Part[]): Trial {
  function prepare(size: number): () => void {
    const world = crowd(size, systems(size), more);
    step(world);
    return () => {
      for (let tick = 0; tick < 4; tick++) step(world);
    };
  }
  return { name, prepare };
}

/** One tick in which something is done once for each entity. */
function forEach(
  name: string,
  act: (world: World, entity: Entity, size: number) => unknown,
  more?: (index: number) => Part[],
): Trial {
  function prepare(size: number): () => void {
    const all: System = (world) => {
      for (let entity = 1; entity <= size; entity++) act(world, entity, size);
    };
    const world = crowd(size, [all], more);
    return () => step(world);
  }
  return { name, prepare };
}

function whole(name: string, job: (world: World, size: number) => () => unknown): Trial {
  return { name, prepare: (size) => job(crowd(size), size) };
}

const ROOMS = rooms(16);

function chasers(targets: number): () => void {
  const world = createWorld(
    defineGame({ name: "pursuit", components: [Position, Chaser], systems: [chase({ grid: ROOMS })] }),
  );
  const next = dice("chasers");
  const place = (): Part => Position(ROOMS.centreOf(openCell(next, ROOMS)));
  for (let i = 0; i < targets; i++) {
    const target = spawn(world, place());
    for (let chaser = 0; chaser < 20; chaser++) spawn(world, place(), Chaser({ target }));
  }
  step(world);
  return () => {
    for (let tick = 0; tick < 10; tick++) step(world);
  };
}

export const TRIALS: readonly Trial[] = [
  forEach("despawn the nearest", (world) => despawn(world, queryNearest(world, { x: 0, y: 0 })?.entity ?? NONE)),
  forEach("spawn, then count", (world) => spawn(world, Position, Tag) + count(world, Position, Tag)),
  { name: "chasers of resting targets", size: 16, prepare: chasers },
  forEach("despawn, then count", (world, entity) => [despawn(world, entity), count(world, Position, not(Tag))]),
  forEach("attach and detach", (world, entity) => [attach(world, entity, Tag), detach(world, entity, Velocity)]),
  forEach(
    "spawn where it is free",
    (world, i, size) =>
      queryCircle(world, { ...placeIn(size, i), radius: 2 }).length > 0 ||
      spawn(world, Position(placeIn(size, i)), Collider),
  ),
  forEach("teleport, then query", (world, i, size) => [
    teleport(world, i, placeIn(size, i)),
    queryShape(world, { ...placeIn(size, i), width: 9, height: 9 }),
  ]),
  forEach("add a static, then query", (world, i, size) => [
    spawn(world, Position(placeIn(size, i)), Collider, Static),
    queryNearest(world, placeIn(size, i), { only: Static }),
  ]),
  forEach(
    "nearest of a rare kind",
    (world, i, size) => queryNearest(world, placeIn(size, i), { only: Tag }),
    (i) => (i < 4 ? [Tag] : []),
  ),
  forEach("castRay", (world, i, size) => castRay(world, placeIn(size, i), { x: 0, y: 0 })),
  forEach("castCircle", (world, i, size) => castCircle(world, { ...placeIn(size, i), radius: 3 }, { x: 0, y: 0 })),
  forEach(
    "despawn a parent",
    (world, entity) => despawn(world, entity),
    (i) => (i % 2 ? [Child({ parent: i })] : []),
  ),
  forEach("emit, then emitted", (world, entity) => [emit(world, Ping, entity), emitted(world, Ping).at(-1)]),
  forEach(
    "despawn, then select a few",
    (world, entity) => [entity > 4 && despawn(world, entity), select(world, Position, Tag)],
    (i) => (i < 4 ? [Tag] : []),
  ),
  ticks("movement, confine, cull", (size) => [
    movement(),
    confine({ bounds: boundsFor(size) }),
    cull({ bounds: boundsFor(size) }),
  ]),
  ticks(
    "wander",
    () => [wander()],
    () => [Wanderer],
  ),
  ticks("contacts and their events", () => [
    movement(),
    collisions({ events: true }),
    (world) => void [[...contacts(world)], [...contactsBegan(world)]],
  ]),
  ticks(
    "firstHits, swept",
    () => [movement(), collisions({ swept: true }), (world) => void firstHits(world, Tag, Velocity)],
    (i) => (i % 2 ? [Tag] : []),
  ),
  ticks(
    "hazards, death, expiry",
    () => [collisions({ events: true }), hazards(), death(), expiry()],
    (i) => [Health({ current: 3, max: 3 }), Hazard, Lifetime({ ticks: 1 + (i % 9) })],
  ),
  ticks(
    "a chain of children",
    () => [followParents()],
    (i) => (i > 0 ? [Child({ parent: i })] : []),
  ),
  ticks(
    "solidBodies, solidWalls",
    () => [movement(), solidBodies(), solidWalls({ grid: ROOMS })],
    () => [Body],
  ),
  ticks(
    "physics",
    (size) => [physics({ bounds: boundsFor(size) })],
    () => [Body],
  ),
  ticks(
    "each chases the last",
    () => [chase()],
    (i) => (i > 0 ? [Chaser({ target: i })] : []),
  ),
  whole("snapshot and restore", (world) => () => restore(world, snapshot(world))),
  whole("checkpoint and rewind", (world) => () => rewind(world, checkpoint(world))),
  whole("checksum, diffWorlds", (world, size) => {
    const twin = crowd(size);
    return () => [checksum(world), diffWorlds(world, twin)];
  }),
  whole("select, track", (world) => () => [
    select(world, Position),
    track(world, { onEnter() {}, onLeave() {} }).update(),
  ]),
  {
    name: "record, encode, decode",
    prepare: (size) => () => {
      const world = createWorld(defineGame({ name: "inputs", components: [], systems: [] }), { capacity: 1 });
      const recording = record(world);
      for (let tick = 0; tick < size; tick++) step(world, { x: (tick * tick) % 601 });
      decodeReplay(encodeReplay(recording.replay()));
    },
  },
  {
    name: "open a wall, then findPath",
    prepare(size): () => void {
      const grid = createGrid({ width: 50, height: size / 10, blocked: (x, y) => (x + y) % 5 === 0 });
      return () => {
        for (let y = 1; y < grid.height; y++) {
          grid.setBlocked(1, y, false);
          findPath(grid, { x: 1, y: y - 1 }, { x: 1, y });
        }
      };
    },
  },
];

// The same two jobs in each library, the quickest way that its documentation shows.
import * as bitecs from "bitecs";
import {
  columns,
  createWorld,
  defineGame,
  despawn,
  movement,
  Position,
  select,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import * as koota from "koota";
import { World as Miniplex } from "miniplex";
import { CHURN, ENTITIES, type Member } from "./crowd.ts";

export interface Library<Handle = unknown> {
  add(member: Member): Handle;
  remove(handle: Handle): void;
  /** After a batch of those. */
  settle?(): void;
  /** Adds each entity's velocity to its position. */
  move(): void;
  /** The sum of every x, to check the work by. */
  total(): number;
}

export const LIBRARIES: Record<string, () => Library> = {
  "Carom, `movement()`": () => carom(movement()),
  "Carom, a loop over `select`": () => carom(moveEach),
  bitecs: plainBitecs,
  Koota: kootaWorld,
  miniplex,
};

function moveEach(world: World): void {
  const [position, velocity] = [columns(world, Position), columns(world, Velocity)];
  for (const entity of select(world, Position, Velocity)) {
    position.x[entity] += velocity.x[entity];
    position.y[entity] += velocity.y[entity];
  }
}

function carom(system: (world: World, input: unknown) => void): Library<number> {
  const game = defineGame({ name: "crowd", components: [Position, Velocity], systems: [] });
  const world = createWorld(game, { capacity: ENTITIES + CHURN });
  return {
    add: ({ x, y, vx, vy }) => spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy })),
    remove: (entity) => despawn(world, entity),
    // Only the end of a tick frees ids.
    settle: () => step(world),
    move: () => system(world, undefined),
    total: () => select(world, Position).reduce((sum, entity) => sum + columns(world, Position).x[entity], 0),
  };
}

function plainBitecs(): Library<number> {
  const world = bitecs.createWorld();
  const [position, velocity] = [0, 1].map(() => ({
    x: new Float64Array(ENTITIES + 1),
    y: new Float64Array(ENTITIES + 1),
  }));
  return {
    add({ x, y, vx, vy }): number {
      const entity = bitecs.addEntity(world);
      bitecs.addComponent(world, entity, position);
      bitecs.addComponent(world, entity, velocity);
      position.x[entity] = x;
      position.y[entity] = y;
      velocity.x[entity] = vx;
      velocity.y[entity] = vy;
      return entity;
    },
    remove: (entity) => bitecs.removeEntity(world, entity),
    move(): void {
      const movers = bitecs.query(world, [position, velocity]);
      for (let i = 0; i < movers.length; i++) {
        position.x[movers[i]] += velocity.x[movers[i]];
        position.y[movers[i]] += velocity.y[movers[i]];
      }
    },
    total: () => [...bitecs.query(world, [position])].reduce((sum, entity) => sum + position.x[entity], 0),
  };
}

function kootaWorld(): Library<koota.Entity> {
  const world = koota.createWorld();
  const [Place, Speed] = [koota.trait({ x: 0, y: 0 }), koota.trait({ x: 0, y: 0 })];
  return {
    add: ({ x, y, vx, vy }) => world.spawn(Place({ x, y }), Speed({ x: vx, y: vy })),
    remove: (entity) => entity.destroy(),
    move(): void {
      world.query(Place, Speed).useStores(([position, velocity], entities) => {
        for (let i = 0; i < entities.length; i++) {
          const id = entities[i].id();
          position.x[id] += velocity.x[id];
          position.y[id] += velocity.y[id];
        }
      });
    },
    total: () => world.query(Place).reduce((sum, entity) => sum + (entity.get(Place)?.x ?? 0), 0),
  };
}

interface Thing {
  position: { x: number; y: number };
  velocity: { x: number; y: number };
}

function miniplex(): Library<Thing> {
  const world = new Miniplex<Thing>();
  const movers = world.with("position", "velocity");
  return {
    add: ({ x, y, vx, vy }) => world.add({ position: { x, y }, velocity: { x: vx, y: vy } }),
    remove: (thing) => world.remove(thing),
    move(): void {
      for (const { position, velocity } of movers) {
        position.x += velocity.x;
        position.y += velocity.y;
      }
    },
    total: () => movers.entities.reduce((sum, { position }) => sum + position.x, 0),
  };
}

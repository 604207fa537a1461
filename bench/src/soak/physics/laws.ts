// What must hold of `physics` in any scene. Each law throws if it does not.
import {
  bodyContacts,
  checkpoint,
  createWorld,
  diffWorlds,
  type Entity,
  type Point,
  restore,
  rewind,
  shapeOf,
  shapesTouch,
  snapshot,
  step,
  type World,
} from "carom";
import { physicsInvariants } from "carom/testing";
import { type Arena, arena } from "../../../../packages/core/src/fixtures/physics-world.ts";
import { spreadOf } from "../../../../packages/testing/src/physics/inertia.ts";
import { extentOf, inWorld, lengthOf } from "../../../../packages/testing/src/physics/measures.ts";
import { isMovable, ROOM, type Scene, type SceneBody, shapeFor } from "./scenes.ts";

export type Law = (scene: Scene) => void;

/** A law does not hold. Any other error is a crash. */
export class Broken extends Error {}

const TICKS = 40;
const FAR = 4e11;

interface Play extends Arena {
  readonly ids: readonly Entity[];
  /** Runs a tick, in which each character walks on as it began. */
  tick(): void;
  /** Its ticks have run out, or a closing wall has batted a body nearly as far as a world goes. */
  isOver(): boolean;
}

function play({ options, bodies, joints = [] }: Scene, shuffle = 0): Play {
  const made = arena({ ...options, capacity: 64 });
  const ids = made.addAll(bodies, shuffle);
  for (const { a, b, ...joint } of joints) made.join({ ...joint, a: ids[a], b: b === undefined ? b : ids[b] });
  return {
    ...made,
    ids,
    tick(): void {
      for (const [i, { character, vx = 0 }] of bodies.entries()) if (character) made.drive(ids[i], { x: vx });
      step(made.world);
    },
    isOver(): boolean {
      const furthest = Math.max(0, ...ids.map((id) => lengthOf(made.at(id))));
      return made.world.tick >= TICKS || furthest * (options.scale?.length ?? 1) > FAR;
    },
  };
}

/** Calls `check` after each tick. A snapshot refuses NaN, so this checks for that too. */
function watch({ world, game, tick, isOver }: Play, check: (before: World) => void): void {
  const before = createWorld(game, { capacity: 64 });
  for (let bytes = snapshot(world); !isOver(); ) {
    restore(before, bytes);
    tick();
    bytes = snapshot(world);
    try {
      check(before);
    } catch (cause) {
      // A check complains with a plain error.
      if ((cause as Error).name !== "Error") throw cause;
      throw new Broken(`In tick ${world.tick}, ${(cause as Error).message}`, { cause });
    }
  }
}

function obeying(...names: (keyof ReturnType<typeof physicsInvariants>)[]): Law {
  return (scene) => {
    const played = play(scene);
    const invariants = physicsInvariants(played.settings);
    watch(played, (before) => {
      const tick = { before, input: undefined };
      for (const name of names) invariants[name](played.world, tick);
    });
  };
}

export const staysSolid: Law = obeying("staysOutOfWalls", "staysApart", "neverTunnels");
export const neverTunnels: Law = obeying("neverTunnels");
export const jointsHold: Law = obeying("jointsHold");
export const keepsMomentum: Law = obeying("keepsMomentum");
export const gainsNoEnergy: Law = obeying("gainsNoEnergy");

/** A wall of no thickness from top to bottom. No path leads round it, however a body bounces or walks. */
export function nothingCrossesAFence({ options, bodies, joints }: Scene): void {
  const { x = 0, y = 0 } = options.bounds ?? {};
  const fence = { x: x + ROOM / 2 + 0.5, y, width: 0, height: 4 * ROOM, fixed: true };
  const played = play({ options, bodies: [...bodies, fence], joints });
  const [post, ...ids] = [...played.ids].reverse();
  const clear = ids.filter(
    (id, i) =>
      isMovable(bodies[bodies.length - 1 - i]) && !shapesTouch(shapeOf(played.world, id), shapeOf(played.world, post)),
  );
  const sideOf = (id: Entity): number => {
    const { left, right } = extentOf(shapeOf(played.world, id));
    return Math.sign((left + right) / 2 - shapeOf(played.world, post).x);
  };
  const sides = clear.map(sideOf);
  watch(played, () => {
    const crossed = clear.find((id, i) => sideOf(id) !== sides[i]);
    if (crossed) throw new Error(`entity ${crossed} crossed the fence ${JSON.stringify(fence)}.`);
  });
}

/** Over the whole run, so that what one tick is allowed cannot add up. */
export function energyNeverPassesItsStart(scene: Scene): void {
  const played = play(scene);
  const { gravity } = scene.options;
  const energies = (): number[] =>
    scene.bodies.filter(isMovable).flatMap((body) => {
      const { mass = 1, gravityScale = 1 } = body;
      const id = played.ids[scene.bodies.indexOf(body)];
      const shape = shapeFor(body);
      const { centre, inertia } = spreadOf(shape);
      const [from, at, { x, y }] = [inWorld(shape, centre), played.pointOf(id, centre), played.velocity(id)];
      const fall = gravity.x * (at.x - from.x) + gravity.y * (at.y - from.y);
      return [(mass * (x * x + y * y + inertia * played.spin(id) ** 2)) / 2, -mass * gravityScale * fall];
    });
  const start = sum(energies());
  const rounding = sum(
    scene.bodies.map(({ mass = 1, x }) => 1e-13 * mass * (gravity.y + 1e-13) * (Math.abs(x) + ROOM)),
  );
  // Contacts and joints are solved in 32 bits, and each such tick may add its rounding.
  let rough = 0;
  watch(played, () => {
    const parts = energies();
    const total = sum(parts.map(Math.abs));
    const weights = sum(scene.bodies.filter(isMovable).map(({ mass = 1 }) => mass * gravity.y ** 2));
    if (scene.joints?.length || bodyContacts(played.world).length > 0) rough += 1e-6 * (total + weights);
    if (sum(parts) - start <= 1e-9 * total + rough + TICKS * rounding) return;
    throw new Error(`the energy was ${sum(parts)}, from ${start}.`);
  });
}

export function resumesAndRewinds(scene: Scene): void {
  const [original, rewound] = [play(scene), play(scene)];
  while (!original.isOver()) {
    const bytes = snapshot(original.world);
    const mark = checkpoint(rewound.world);
    for (let i = 0; i < original.world.tick % 3; i++) rewound.tick();
    rewind(rewound.world, mark);
    const resumed = play(scene);
    restore(resumed.world, bytes);
    for (const each of [original, rewound, resumed]) each.tick();
    for (const [name, { world }] of Object.entries({ rewound, resumed })) {
      const difference = diffWorlds(original.world, world);
      if (difference) throw new Error(`In tick ${world.tick}, the ${name} world differs at ${difference.message}`);
    }
  }
}

/** The furthest that any body ends from where it does in the scene's mirror image. It must have no joints. */
export function mirrorError(scene: Scene, ticks: number): number {
  const { bounds, map, gravity } = scene.options;
  // About the middle of a room at the origin, where a grid is.
  const flip = ({ x, y }: Point): Point => ({ x: ROOM - x, y });
  const options = {
    ...scene.options,
    gravity: { ...gravity, x: -gravity.x },
    bounds: bounds && { ...bounds, x: -(bounds.x ?? 0) },
    map: map?.map((row) => [...row].reverse().join("")),
  };
  const bodies = scene.bodies.map(
    (body): SceneBody => ({
      ...body,
      ...flip(body),
      vx: -(body.vx ?? 0),
      angle: -(body.angle ?? 0),
      points: body.points?.map(([x, y]) => [-x, y]),
      chain: body.chain?.map(([x, y]) => [-x, y]),
      spin: body.spin && -body.spin,
      surfaceSpeed: -(body.surfaceSpeed ?? 0),
    }),
  );
  return furthest(placesAfter(play(scene), ticks), placesAfter(play({ options, bodies }), ticks).map(flip));
}

/** The same, for another order of spawning. */
export function orderError(scene: Scene, ticks: number): number {
  return furthest(placesAfter(play(scene), ticks), placesAfter(play(scene, 5), ticks));
}

/** It must fall asleep: all speeds are exactly 0. */
export function comesToRest(scene: Scene): void {
  const { velocity, spin, tick, world, ...played } = play(scene);
  const ids = played.ids.filter((_, i) => isMovable(scene.bodies[i]));
  const speedOf = (id: Entity): number => Math.hypot(velocity(id).x, velocity(id).y, spin(id));
  for (let still = 0; still < 10; still = ids.every((id) => speedOf(id) === 0) ? still + 1 : 0) {
    if (world.tick === 3000) throw new Broken(`After ${world.tick} ticks the speeds are ${ids.map(speedOf)}.`);
    tick();
  }
}

function placesAfter({ ids, at, tick }: Play, ticks: number): Point[] {
  for (let i = 0; i < ticks; i++) tick();
  return ids.map(at);
}

function furthest(some: readonly Point[], others: readonly Point[]): number {
  return Math.max(0, ...some.map(({ x, y }, i) => Math.hypot(x - others[i].x, y - others[i].y)));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

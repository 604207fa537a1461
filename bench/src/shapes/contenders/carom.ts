import {
  type AnyComponent,
  Box,
  Collider,
  collisions,
  columns,
  contacts,
  createPairFinder,
  createPolygon,
  createWorld,
  defineGame,
  movement,
  Polygon,
  Position,
  Rotation,
  Static,
  type System,
  shapeOf,
  shapesTouch,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import type { Contender, Tick } from "../../search/contenders/contender.ts";
import type { Shapes } from "../scenes/scene.ts";

/** A world's ids begin at 1, and a scene's indices at 0. */
const FIRST_ID = 1;

export function indexOfEntity(entity: number): number {
  return entity - FIRST_ID;
}

/** For unturned boxes. */
export const caromFinder: Contender<Shapes> = {
  name: "Carom",
  prepare({ x, y, width, height }: Shapes): Tick {
    const [finder, arrays] = [createPairFinder(), { x, y, width, height }];
    return () => finder.find(arrays);
  },
};

/** A whole tick. The world moves its own shapes in step with the scene, so it must run in every round. */
export const caromWorld: Contender<Shapes> = {
  name: "Carom",
  prepare(shapes: Shapes): Tick {
    const world = worldOf(shapes);
    return () => {
      step(world);
      const { a, b, length } = contacts(world);
      return () => ({ a: a.map(indexOfEntity), b: b.map(indexOfEntity), length });
    };
  },
};

/** The same with `collisions()` as it is by default, which sweeps. To be compared, its pairs are cut down to those that still touch. */
export const caromSwept: Contender<Shapes> = {
  name: "Carom, swept",
  movesItself: true,
  prepare(shapes: Shapes): Tick {
    const world = worldOf(shapes, [collisions()]);
    return () => {
      step(world);
      return () => {
        const touching = [...contacts(world)].filter(({ a, b }) => shapesTouch(shapeOf(world, a), shapeOf(world, b)));
        const column = (side: "a" | "b"): Uint32Array =>
          Uint32Array.from(touching, (pair) => indexOfEntity(pair[side]));
        return { a: column("a"), b: column("b"), length: touching.length };
      };
    };
  },
};

/** A world that moves as the scene does, and then runs `rules`. The peers do not sweep, so nor does it. */
export function worldOf(shapes: Shapes, rules: readonly System[] = [collisions({ swept: false })]): World {
  const { x, y, radius, width, height, angle, vx, vy, points, statics } = shapes;
  const components = componentsOf(shapes);
  const systems = [movement(), backAndForth(shapes), ...rules];
  const world = createWorld(defineGame({ name: "shapes", components, systems }), { capacity: x.length });
  for (const [i, outline] of points.entries()) {
    const entity = spawn(
      world,
      Position({ x: x[i], y: y[i] }),
      Collider({ radius: radius[i] }),
      i < statics ? Static() : Velocity({ x: vx[i], y: vy[i] }),
      ...(width[i] + height[i] > 0 ? [Box({ width: width[i], height: height[i] })] : []),
      ...(outline ? [Polygon({ shape: createPolygon(world, outline) })] : []),
      ...(angle[i] === 0 ? [] : [Rotation({ angle: angle[i] })]),
    );
    if (indexOfEntity(entity) !== i) throw new Error(`Expected shape ${i} to get id ${FIRST_ID + i}, got ${entity}.`);
  }
  return world;
}

/** Only those that the scene uses, as a game would list them. */
function componentsOf({ height, angle, points, statics }: Shapes): AnyComponent[] {
  return [
    ...[Position, Velocity, Collider],
    ...(height.some(Boolean) ? [Box] : []),
    ...(points.some(Boolean) ? [Polygon] : []),
    ...(angle.some(Boolean) ? [Rotation] : []),
    ...(statics > 0 ? [Static] : []),
  ];
}

function backAndForth({ spin, spins, statics }: Shapes): System {
  let direction = 1;
  return (world) => {
    const velocity = columns(world, Velocity);
    reverse(velocity.x, FIRST_ID + statics, FIRST_ID + spin.length);
    reverse(velocity.y, FIRST_ID + statics, FIRST_ID + spin.length);
    if (spins) turn(columns(world, Rotation).angle, spin, direction);
    direction = -direction;
  };
}

function reverse(speeds: Float64Array, begin: number, end: number): void {
  for (let i = begin; i < end; i++) speeds[i] = -speeds[i];
}

function turn(angle: Float64Array, spin: Float64Array, direction: number): void {
  for (let i = 0; i < spin.length; i++) angle[FIRST_ID + i] += spin[i] * direction;
}

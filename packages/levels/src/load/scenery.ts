// A level's solid shapes, as statics.
import {
  Body,
  Box,
  Collider,
  createChain,
  createPolygon,
  despawn,
  destroyPolygon,
  type Entity,
  OneWay,
  type Part,
  type Point,
  Polygon,
  Position,
  Static,
  spawn,
  type World,
} from "carom";
import { POLYGONS, type Store, show } from "../../../core/src/internal.ts";
import type { Level } from "../level.ts";
import { boundsOf } from "../outlines.ts";
import { hashPiece } from "./hashes.ts";
import { identityOf, livingOf, NOBODY } from "./identities.ts";
import { boxOf, type Piece } from "./pieces.ts";
import type { Plan } from "./plan.ts";
import type { LevelRecord, Made } from "./record.ts";

type Scenery = Pick<LevelRecord, "scenery" | "polygons">;

export function checkScenery(store: Store, level: Level, { solids, ledges }: Plan): void {
  const pieces = [...solids, ...ledges];
  if (pieces.length === 0) return;
  const needsPolygon = pieces.some((piece) => piece.points.length > 1 && !(store.declares(Box) && boxOf(piece)));
  const needed = [
    Position,
    Collider,
    Static,
    ...(needsPolygon ? [Polygon] : []),
    ...(ledges.length > 0 ? [OneWay] : []),
  ];
  const missing = needed.filter((component) => !store.declares(component)).map(({ name }) => name);
  if (missing.length === 0) return;
  throw new TypeError(
    `loadLevel: the solid shapes of level ${show(level.name)} need components that game ${store.game.name} does not declare. ` +
      `Add ${missing.join(", ")} to its components.`,
  );
}

/** Makes the world's scenery that of the plan. A piece that is in both is left as play has left it. */
export function updateScenery(world: World, store: Store, before: Scenery, { solids, ledges }: Plan): Scenery {
  const old = new Map(before.scenery.map((made) => [made.key, made]));
  const wanted = new Map<number, readonly [Piece, boolean]>();
  for (const piece of solids) wanted.set(hashPiece(piece, false), [piece, false]);
  for (const piece of ledges) wanted.set(hashPiece(piece, true), [piece, true]);
  for (const { key, own } of before.scenery) {
    if (!wanted.has(key)) for (const entity of livingOf(store, own)) despawn(world, entity);
  }
  const polygons = freeUnused(world, store, before.polygons);
  const shapeOf = outliner(world, store, polygons);
  const scenery = [...wanted].map(([key, [piece, isOneWay]]): Made => {
    const made = old.get(key);
    return (
      made ?? {
        key,
        type: 0,
        recipe: 0,
        values: 0,
        main: NOBODY,
        own: [identityOf(store, spawnPiece(world, store, piece, isOneWay, shapeOf))],
      }
    );
  });
  return { scenery, polygons };
}

/** Returns those that are still in use. */
function freeUnused(world: World, store: Store, polygons: readonly number[]): number[] {
  const section = store.section(POLYGONS);
  if (!section || polygons.length === 0) return [];
  const { members, columns } = store.tableOf("loadLevel", Polygon);
  const used = new Set<number>();
  for (let entity = 1; entity < members.limit; entity++) if (members.has(entity)) used.add(columns.shape[entity]);
  for (const shape of polygons) if (!used.has(shape) && section.has(shape)) destroyPolygon(world, shape);
  return polygons.filter((shape) => used.has(shape));
}

type Outliner = (points: readonly Point[], isChain: boolean) => number;

/** Gives outlines their numbers, and adds those that are new to the world to `created`. A level has few, many times over. */
function outliner(world: World, store: Store, created: number[]): Outliner {
  const shapes = new Map<number, number>();
  return (points, isChain) => {
    const key = hashPiece({ points, radius: 0, isChain }, false);
    if (!shapes.has(key)) {
      const count = store.section(POLYGONS)?.count;
      shapes.set(key, isChain ? createChain(world, points) : createPolygon(world, points));
      if (store.section(POLYGONS)?.count !== count) created.push(shapes.get(key) as number);
    }
    return shapes.get(key) as number;
  };
}

function spawnPiece(world: World, store: Store, piece: Piece, isOneWay: boolean, shapeOf: Outliner): Entity {
  const { x, y, width, height } = boundsOf(piece.points);
  const centre = { x: x + width / 2, y: y + height / 2 };
  const parts: Part[] = [Static, Position(centre), Collider({ radius: piece.radius })];
  if (store.declares(Body)) parts.push(Body);
  if (isOneWay) parts.push(OneWay);
  if (store.declares(Box) && boxOf(piece)) parts.push(Box({ width, height }));
  else if (piece.points.length > 1) {
    const points = piece.points.map((point) => ({ x: point.x - centre.x, y: point.y - centre.y }));
    parts.push(Polygon({ shape: shapeOf(points, piece.isChain) }));
  }
  return spawn(world, ...parts);
}

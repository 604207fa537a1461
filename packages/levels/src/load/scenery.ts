// A level's solid shapes, as statics.
import {
  Body,
  Box,
  Collider,
  createChain,
  createPolygon,
  despawn,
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
import { type Store, show } from "../../../core/src/internal.ts";
import type { Level } from "../level.ts";
import { boundsOf } from "../outlines.ts";
import { hashPiece } from "./hashes.ts";
import { identityOf, livingOf } from "./identities.ts";
import { boxOf, type Piece } from "./pieces.ts";
import type { Plan } from "./plan.ts";
import type { Placed } from "./record.ts";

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
export function updateScenery(
  world: World,
  store: Store,
  before: readonly Placed[],
  { solids, ledges }: Plan,
): Placed[] {
  const old = new Map(before.map((placed) => [placed.key, placed]));
  const wanted = new Map<number, readonly [Piece, boolean]>();
  for (const piece of solids) wanted.set(hashPiece(piece, false), [piece, false]);
  for (const piece of ledges) wanted.set(hashPiece(piece, true), [piece, true]);
  for (const { key, own } of before) {
    if (!wanted.has(key)) for (const entity of livingOf(store, own)) despawn(world, entity);
  }
  const shapeOf = outliner(world);
  return [...wanted].map(
    ([key, [piece, isOneWay]]) =>
      old.get(key) ?? { key, own: [identityOf(store, spawnPiece(world, store, piece, isOneWay, shapeOf))] },
  );
}

type Outliner = (points: readonly Point[], isChain: boolean) => number;

/** Gives outlines their numbers. A level has few, many times over. They are never freed, as a rule may have the same number. */
function outliner(world: World): Outliner {
  const shapes = new Map<number, number>();
  return (points, isChain) => {
    const key = hashPiece({ points, radius: 0, isChain }, false);
    if (!shapes.has(key)) shapes.set(key, isChain ? createChain(world, points) : createPolygon(world, points));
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

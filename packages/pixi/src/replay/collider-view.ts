import { columns, contacts, type Entity, Position, previousPositions, select, type World } from "carom";
import { Container, Graphics, Text } from "pixi.js";
import { outlinesOf } from "../outline.ts";
import { destroyAll, type Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";
import { Camera } from "./camera.ts";
import { WallView } from "./wall-view.ts";

const COLLIDER = "#5ec8ff";
const CONTACT = "#ff5d8f";
const PATH = "#8891a5";
/** With more entities than this, their ids would only be clutter. */
const MAX_LABELS = 40;

/**
 * A view of any game: its walls, each collider, its path in this tick, and the contacts. The picture widens to
 * hold all that it has seen. An entity that is a point, or has no collider, is a dot.
 */
export function colliderView(stage: Stage, world: World): Sprites {
  const line = Math.max(stage.width, stage.height) / 400;
  const walls = new WallView(stage.root, world, line);
  const container = stage.root.addChild(new Container());
  const graphics = container.addChild(new Graphics());
  const labels: Text[] = [];
  const camera = new Camera(stage.width, stage.height);
  const { components } = world.game;

  function draw(alpha = 1): void {
    walls.frame(camera);
    if (components.includes(Position)) drawColliders(alpha);
    walls.draw(camera);
  }

  function drawColliders(alpha: number): void {
    const from = previousPositions(world);
    const to = columns(world, Position);
    const outlineOf = outlinesOf(world);
    // A game that has gone wrong is just what gets watched.
    const shown = select(world, Position)
      .map((e) => ({ e, outline: outlineOf(e) }))
      .filter(({ e, outline }) => Number.isFinite(from.x[e] + from.y[e] + to.x[e] + to.y[e] + outline.reach));
    for (const { e, outline } of shown) {
      for (const corner of outline.corners) {
        for (const { x, y } of [from, to]) camera.include(x[e] + corner.x, y[e] + corner.y, outline.radius);
      }
    }
    const at = (e: Entity, part: number): [number, number] =>
      camera.project(from.x[e] + (to.x[e] - from.x[e]) * part, from.y[e] + (to.y[e] - from.y[e]) * part);

    const touching = [...contacts(world)].filter(({ time }) => time <= alpha);
    const touched = new Set(touching.flatMap(({ a, b }) => [a, b]));
    graphics.clear();
    for (const { e, outline } of shown) {
      const color = touched.has(e) ? CONTACT : COLLIDER;
      graphics
        .moveTo(...at(e, 0))
        .lineTo(...at(e, alpha))
        .stroke({ width: line, color: PATH });
      outline.trace(graphics, ...at(e, alpha), camera.scale, 2 * line);
      graphics.fill({ color, alpha: 0.2 }).stroke({ width: line, color });
    }
    for (const { a, b } of touching)
      graphics
        .moveTo(...at(a, alpha))
        .lineTo(...at(b, alpha))
        .stroke({ width: line, color: CONTACT });
    label(shown.length > MAX_LABELS ? [] : shown.map(({ e }) => e), (e) => at(e, alpha));
  }

  /** One label for each spot, as entities on one centre are a common case here. */
  function label(entities: readonly Entity[], at: (entity: Entity) => [number, number]): void {
    const spots = new Map<string, Entity[]>();
    for (const entity of entities) {
      const spot = at(entity).map(Math.round).join();
      spots.set(spot, [...(spots.get(spot) ?? []), entity]);
    }
    for (const text of labels) text.visible = false;
    for (const [index, here] of [...spots.values()].entries()) {
      labels[index] ??= container.addChild(new Text({ style: { fill: PATH, fontSize: 32 }, scale: line / 3.2 }));
      const [x, y] = at(here[0]);
      Object.assign(labels[index], { visible: true, text: here.join(", "), x: x + 3 * line, y: y + 2 * line });
    }
  }

  function destroy(): void {
    walls.destroy();
    destroyAll(container);
  }

  return { draw, destroy };
}

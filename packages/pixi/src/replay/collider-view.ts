import { columns, contacts, type Entity, gridOf, Position, previousPositions, select, type World } from "carom";
import { Container, Graphics, Text } from "pixi.js";
import { createCamera } from "../camera/camera.ts";
import { destroyAll } from "../destroy-all.ts";
import { outlinesOf } from "../outline.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";
import { drawWalls, WALL_COLOR } from "../walls/draw-walls.ts";
import { Framing } from "./framing.ts";
import { type Kind, kindsIn } from "./kinds.ts";

const CONTACT = "#ff5d8f";
const PATH = "#8891a5";
/** With more entities in view than this, their ids would only be clutter. */
const MAX_LABELS = 40;

/**
 * A view of any game: its walls, each collider in the colour of its kind, its path in this tick, and the contacts. The picture widens to
 * hold all that it has seen. An entity that is a point, or has no collider, is a dot.
 */
export function colliderView(stage: Stage, world: World): Sprites {
  const line = Math.max(stage.width, stage.height) / 400;
  const camera = createCamera(stage);
  const grids = Object.values(world.game.grids);
  const walls = grids.map((grid) => drawWalls(camera.space, world, grid));
  // Not in the camera's space: the GPU's 32-bit floats cannot tell two places apart far from the origin.
  const container = stage.root.addChild(new Container());
  const graphics = container.addChild(new Graphics());
  const labels: Text[] = [];
  const legend = new Map<Kind, Text>();
  const kindOf = kindsIn(world);
  const framing = new Framing();
  const { components } = world.game;

  function draw(alpha = 1): void {
    const frames = grids
      .map((grid) => gridOf(world, grid))
      .map(({ width, height, cellSize, origin }) => [
        origin,
        { x: origin.x + width * cellSize, y: origin.y + height * cellSize },
      ]);
    for (const { x, y } of frames.flat()) framing.include(x, y, 0);
    framing.aim(camera, stage);
    graphics.clear();
    if (components.includes(Position)) drawColliders(alpha);
    for (const corners of frames) {
      const [from, to] = corners.map((corner) => camera.toScreen(corner));
      graphics.rect(from.x, from.y, to.x - from.x, to.y - from.y).stroke({ width: line, color: WALL_COLOR });
    }
    for (const layer of walls) layer.draw();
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
        for (const { x, y } of [from, to]) framing.include(x[e] + corner.x, y[e] + corner.y, outline.radius);
      }
    }
    framing.aim(camera, stage);
    // Whoever watches may have zoomed in.
    const zoom = camera.space.scale.x;
    const at = (e: Entity, part: number): [number, number] => {
      const place = { x: from.x[e] + (to.x[e] - from.x[e]) * part, y: from.y[e] + (to.y[e] - from.y[e]) * part };
      const { x, y } = Number.isFinite(place.x + place.y) ? camera.toScreen(place) : place;
      return [x, y];
    };

    const touching = [...contacts(world)].filter(({ time }) => time <= alpha);
    const touched = new Set(touching.flatMap(({ a, b }) => [a, b]));
    const inView = shown.filter(({ e, outline }) => {
      const [[x, y], [fromX, fromY], margin] = [at(e, alpha), at(e, 0), outline.reach * zoom + line];
      const spans = (a: number, b: number, size: number): boolean =>
        Math.max(a, b) > -margin && Math.min(a, b) < size + margin;
      return spans(x, fromX, stage.width) && spans(y, fromY, stage.height);
    });
    for (const { e, outline } of inView) {
      const kind = kindOf(e);
      const color = touched.has(e) ? CONTACT : kind.color;
      if (kind.name) addToLegend(kind);
      graphics
        .moveTo(...at(e, 0))
        .lineTo(...at(e, alpha))
        .stroke({ width: line, color: PATH });
      outline.trace(graphics, ...at(e, alpha), zoom, 2 * line);
      graphics.fill({ color: kind.color, alpha: 0.2 }).stroke({ width: line, color });
      if (outline.hasSpoke) outline.traceSpoke(graphics, ...at(e, alpha), zoom).stroke({ width: line, color });
    }
    for (const { a, b } of touching)
      graphics
        .moveTo(...at(a, alpha))
        .lineTo(...at(b, alpha))
        .stroke({ width: line, color: CONTACT });
    label(inView.length > MAX_LABELS ? [] : inView.map(({ e }) => e), (e) => at(e, alpha));
  }

  function addToLegend(kind: Kind): void {
    if (legend.has(kind)) return;
    const [x, y] = [3 * line, (2 + 12 * legend.size) * line];
    const text = new Text({ text: kind.name, style: { fill: kind.color, fontSize: 32 }, scale: line / 3.2, x, y });
    legend.set(kind, container.addChild(text));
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
    camera.destroy();
    destroyAll(container);
  }

  return { space: camera.space, draw, destroy };
}

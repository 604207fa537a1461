import {
  type AnyComponent,
  Body,
  bodyContacts,
  Chaser,
  columns,
  contacts,
  type Entity,
  findPath,
  gridOf,
  has,
  NONE,
  type Point,
  Position,
  previousPositions,
  select,
  Velocity,
  type World,
} from "carom";
import type { Graphics } from "pixi.js";
import { type Outline, outlinesOf } from "../outline.ts";
import { anchorsOf } from "./joints.ts";

const COLOURS = {
  collider: "#00b3ff",
  contact: "#ff2e7e",
  velocity: "#00c46a",
  path: "#ff9d00",
  joint: "#ffe14d",
  chosen: "#b84dff",
};
/** More would slow the game. Those nearest the pointer are drawn. */
const MAX_DRAWN = 800;
const MAX_ROUTES = 12;
/** A velocity is drawn as long as this many ticks of it. */
const VELOCITY_TICKS = 6;
/** How near, in screen pixels, the pointer must be to an entity's edge. */
const PICKING_PIXELS = 10;
/** The radius, in screen pixels, that a point is drawn with. The pointer is on whatever it is this near to. */
const DOT_PIXELS = 2;
/** The side, in screen pixels, of the square that marks a contact point or a joint's anchor. */
const MARK_PIXELS = 5;

/** One picture of a world's colliders, contacts, joints, velocities and paths. */
export class Overlay {
  /** The one under the pointer, or `NONE`. */
  readonly pointedAt: Entity;
  readonly #world: World;
  readonly #alpha: number;
  readonly #pixel: number;
  readonly #outlineOf: (entity: Entity) => Outline;
  readonly #drawn: readonly Entity[];

  /** `pixel` is the size of a screen pixel, in the world's units. */
  constructor(world: World, alpha: number, pointer: Point, pixel: number) {
    this.#world = world;
    this.#alpha = alpha;
    this.#pixel = pixel;
    this.#outlineOf = outlinesOf(world);
    const placed = world.game.components.includes(Position) ? select(world, Position) : [];
    const near = placed
      .map((entity) => {
        const { x, y } = this.#placeOf(entity);
        const outline = this.#outlineOf(entity);
        return { entity, reach: outline.reach, gap: outline.gapTo(pointer.x - x, pointer.y - y) };
      })
      .filter(({ gap }) => Number.isFinite(gap))
      .sort((a, b) => a.gap - b.gap);
    this.#drawn = near.slice(0, MAX_DRAWN).map(({ entity }) => entity);
    // The smallest that the pointer is on, or a zone would hide all that is in it.
    const [picked = near[0]] = near.filter(({ gap }) => gap <= DOT_PIXELS * pixel).sort((a, b) => a.reach - b.reach);
    this.pointedAt = picked?.gap <= PICKING_PIXELS * pixel ? picked.entity : NONE;
  }

  paint(graphics: Graphics, chosen: Entity): void {
    const world = this.#world;
    const stroke = (color: string, pixels: number, lines: readonly (readonly Point[])[]): void => {
      for (const [first, ...rest] of lines) {
        graphics.moveTo(first.x, first.y);
        for (const { x, y } of rest) graphics.lineTo(x, y);
      }
      if (lines.length > 0) graphics.stroke({ color, width: pixels * this.#pixel });
    };
    const outline = (color: string, pixels: number, entities: readonly Entity[]): void => {
      for (const entity of entities) {
        const { x, y } = this.#placeOf(entity);
        const shape = this.#outlineOf(entity);
        shape.trace(graphics, x, y, 1, DOT_PIXELS * this.#pixel);
        if (shape.hasSpoke) shape.traceSpoke(graphics, x, y, 1);
      }
      if (entities.length > 0) graphics.stroke({ color, width: pixels * this.#pixel });
    };
    const dots = (color: string, points: readonly Point[]): void => {
      const size = MARK_PIXELS * this.#pixel;
      for (const { x, y } of points) graphics.rect(x - size / 2, y - size / 2, size, size);
      if (points.length > 0) graphics.fill(color);
    };

    const drawn = new Set(this.#drawn);
    const isDrawn = ({ a, b }: { a: Entity; b: Entity }): boolean => drawn.has(a) || drawn.has(b);
    const held = world.game.components.includes(Body)
      ? bodyContacts(world)
          .filter(isDrawn)
          .slice(0, 4 * MAX_DRAWN)
      : [];
    // A contact that has a point needs no line.
    const pointed = new Set(held.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
    const touching = [...contacts(world)]
      .filter(isDrawn)
      .slice(0, 4 * MAX_DRAWN)
      .filter(({ a, b }) => !pointed.has(`${a} ${b}`));
    const joints = anchorsOf(world, drawn, (body) => this.#placeOf(body));
    const routes = this.#having(Chaser)
      .slice(0, MAX_ROUTES)
      .map((entity) => this.#routeOf(entity));
    graphics.clear();
    stroke(COLOURS.path, 1.5, [
      ...routes,
      ...this.#drawn.map((entity) => [this.#placeOf(entity, 0), this.#placeOf(entity)]),
    ]);
    stroke(
      COLOURS.velocity,
      1.5,
      this.#having(Velocity).map((entity) => this.#velocityOf(entity)),
    );
    outline(COLOURS.collider, 1, this.#drawn);
    stroke(
      COLOURS.contact,
      3,
      touching.map(({ a, b }) => [this.#placeOf(a), this.#placeOf(b)]),
    );
    dots(
      COLOURS.contact,
      held.map(({ point }) => point),
    );
    stroke(COLOURS.joint, 1.5, joints);
    dots(COLOURS.joint, joints.flat());
    outline(COLOURS.chosen, 3, this.#isPlaced(chosen) ? [chosen] : []);
  }

  #has(entity: Entity, component: AnyComponent): boolean {
    return this.#world.game.components.includes(component) && has(this.#world, entity, component);
  }

  #isPlaced(entity: Entity): boolean {
    if (!this.#has(entity, Position)) return false;
    const { x, y } = this.#placeOf(entity);
    return Number.isFinite(x + y + this.#outlineOf(entity).reach);
  }

  #having(component: AnyComponent): Entity[] {
    return this.#drawn.filter((entity) => this.#has(entity, component));
  }

  #placeOf(entity: Entity, alpha: number = this.#alpha): Point {
    const [from, to] = [previousPositions(this.#world), columns(this.#world, Position)];
    return {
      x: from.x[entity] + (to.x[entity] - from.x[entity]) * alpha,
      y: from.y[entity] + (to.y[entity] - from.y[entity]) * alpha,
    };
  }

  #velocityOf(entity: Entity): Point[] {
    const [at, { x, y }] = [this.#placeOf(entity), columns(this.#world, Velocity)];
    return [at, { x: at.x + x[entity] * VELOCITY_TICKS, y: at.y + y[entity] * VELOCITY_TICKS }];
  }

  /** A shortest way to a chaser's target, round the walls of the game's first grid if it has one. */
  #routeOf(chaser: Entity): Point[] {
    const world = this.#world;
    const target = columns(world, Chaser).target[chaser];
    if (!has(world, target, Position)) return [this.#placeOf(chaser)];
    const ends = [this.#placeOf(chaser), this.#placeOf(target)];
    const [grid] = Object.values(world.game.grids).map((shared) => gridOf(world, shared));
    const [from, to] = ends.map((end) => (Number.isFinite(end.x + end.y) ? grid?.cellAt(end) : undefined));
    const cells = (from && to && findPath(grid, from, to, { diagonal: true })?.cells) ?? [];
    return [ends[0], ...cells.slice(1, -1).map((cell) => grid.centreOf(cell)), ends[1]];
  }
}

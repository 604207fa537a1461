// Lets someone who watches a replay point its camera: zoom, pan, or follow an entity.
import { columns, type Entity, has, type Point, Position, previousPositions, select, type World } from "carom";
import type { Container } from "pixi.js";
import { type Look, takeovers } from "../camera/takeover.ts";
import type { Stage } from "../stage.ts";
import type { FilmedView } from "./filmed-view.ts";

/** A click follows an entity that is within this share of the scene's longer side. */
const PICKING_REACH = 0.04;
const [MIN_ZOOM, MAX_ZOOM] = [1e-6, 1e6];

/** Its points are in the scene's units. */
export class Lens {
  readonly #stage: Stage;
  readonly #world: World;
  readonly #space: Container;
  /** From the world's units to those of the camera's space, which differ in a view that has moved or turned its own. */
  readonly #filmed: (point: Point) => Point;
  #followed: Entity | undefined;

  constructor(stage: Stage, world: World, { film, space }: FilmedView) {
    this.#stage = stage;
    this.#world = world;
    this.#space = film;
    this.#filmed = (point): Point => (film === space ? point : film.toLocal(point, space));
  }

  /** It changes whenever the picture should. */
  get state(): string {
    return JSON.stringify([takeovers.get(this.#space), this.#followed]);
  }

  get followed(): Entity | undefined {
    return this.#followed;
  }

  /** What is at `at` stays there, unless an entity is followed. */
  zoomBy(factor: number, at?: Point): void {
    const { centre, zoom: before } = this.#look();
    const zoom = Math.min(Math.max(before * factor, MIN_ZOOM), MAX_ZOOM);
    const [pivot, share] = [at && this.#followed === undefined ? this.#toWorld(at) : centre, before / zoom];
    const moved = { x: pivot.x + (centre.x - pivot.x) * share, y: pivot.y + (centre.y - pivot.y) * share };
    takeovers.set(this.#space, { centre: moved, zoom });
  }

  panBy({ x, y }: Point): void {
    const { centre, zoom } = this.#look();
    this.#followed = undefined;
    takeovers.set(this.#space, { centre: { x: centre.x - x / zoom, y: centre.y - y / zoom }, zoom });
  }

  /** Follows the nearest entity, or none if there is none near. */
  followAt(at: Point): void {
    const [world, { x, y }] = [this.#world, this.#toWorld(at)];
    this.#followed = undefined;
    if (!world.game.components.includes(Position)) return;
    const places = columns(world, Position);
    let least = (PICKING_REACH * Math.max(this.#stage.width, this.#stage.height)) / this.#look().zoom;
    for (const entity of select(world, Position)) {
      const place = this.#filmed({ x: places.x[entity], y: places.y[entity] });
      const distance = Math.hypot(place.x - x, place.y - y);
      if (distance < least) [least, this.#followed] = [distance, entity];
    }
  }

  /** Gives the camera back to the view. */
  reset(): void {
    this.#followed = undefined;
    takeovers.delete(this.#space);
  }

  /** Call it before the view draws. While the entity is not there, as before its spawning, the camera waits. */
  aim(alpha: number): void {
    const [world, entity] = [this.#world, this.#followed];
    if (entity === undefined || !has(world, entity, Position)) return;
    const [from, to] = [previousPositions(world), columns(world, Position)];
    const along = (axis: "x" | "y"): number => from[axis][entity] + (to[axis][entity] - from[axis][entity]) * alpha;
    const centre = this.#filmed({ x: along("x"), y: along("y") });
    if (Number.isFinite(centre.x + centre.y)) takeovers.set(this.#space, { centre, zoom: this.#look().zoom });
  }

  #look(): Look {
    const [{ x, y, scale }, { width, height }] = [this.#space, this.#stage];
    const centre = { x: (width / 2 - x) / scale.x, y: (height / 2 - y) / scale.x };
    return takeovers.get(this.#space) ?? { centre, zoom: scale.x };
  }

  #toWorld({ x, y }: Point): Point {
    const [{ centre, zoom }, { width, height }] = [this.#look(), this.#stage];
    return { x: centre.x + (x - width / 2) / zoom, y: centre.y + (y - height / 2) / zoom };
  }
}

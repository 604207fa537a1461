// The sprites of one binding. Under a camera, each has a reach: the radius about its entity that held all of it when it
// was last updated. A frame tests that against the view in typed arrays, and touches only the sprites that pass.
import {
  columns,
  type Entity,
  has,
  Position,
  previousPositions,
  previousRotations,
  type ReadonlyWorld,
  Rotation,
  type Tracker,
  track,
} from "carom";
import { type Container, Sprite, Texture } from "pixi.js";
import { checkAtLeast, checkFunction } from "../../../core/src/internal.ts";
import { startAnimation } from "../animation.ts";
import type { View } from "../camera/culling.ts";
import { destroyAll } from "../destroy-all.ts";
import { snap } from "../pixel-art.ts";
import type { SpriteBinding } from "./binding.ts";
import type { Layer } from "./layer.ts";
import { Places } from "./places.ts";

/** In each frame, this many are updated and measured in turn wherever they are, as one may have grown into view. */
const REFRESHED = 256;
const TURN = 2 * Math.PI;

export class BoundSprites {
  readonly #world: ReadonlyWorld;
  readonly #binding: SpriteBinding;
  readonly #index: number;
  readonly #layer: Layer;
  readonly #tracker: Tracker;
  readonly #turns: boolean;
  readonly #sprites = new Map<Entity, Container>();
  /** Those whose entities have gone, each with what plays a frame of it and says whether that was the last. */
  readonly #kept = new Map<Container, () => boolean>();
  /** The keys of `#sprites`. Made again when they have changed. */
  #entities: Entity[] | undefined;
  #nextRefreshed = 0;
  #isCulled = false;
  readonly #places: Places;
  /** Under a camera: those that were in view when last updated, and those that have yet to be measured. */
  readonly #shown = new Set<Entity>();

  constructor(world: ReadonlyWorld, binding: SpriteBinding, index: number, layer: Layer) {
    this.#world = world;
    this.#binding = binding;
    this.#index = index;
    this.#layer = layer;
    this.#turns = world.game.components.includes(Rotation);
    this.#places = new Places(world);
    this.#tracker = track(world, {
      only: [Position, binding.with].flat(),
      onEnter: (entity) => this.#create(entity),
      onLeave: (entity, undone) => this.#free(entity, undone),
    });
  }

  draw(alpha: number, area: View | undefined): void {
    // Its parent has been taken out of a camera's space.
    if (this.#isCulled && !area) for (const sprite of this.#sprites.values()) this.#layer.setShown(sprite, true);
    this.#isCulled = area !== undefined;
    this.#tracker.update();
    this.#entities ??= [...this.#sprites.keys()];
    this.#places.move(this.#entities, alpha);
    for (const entity of area ? this.#due(this.#entities, area) : this.#entities) this.#update(entity, alpha, area);
    for (const [sprite, play] of this.#kept) {
      if (!sprite.destroyed && !play()) continue;
      this.#kept.delete(sprite);
      destroyAll(sprite);
    }
  }

  /** Shows those that the last `draw` left out, and that are in this area. */
  reveal(alpha: number, area: View): void {
    for (const entity of this.#places.within(this.#entities ?? [], area)) {
      if (!this.#shown.has(entity)) this.#update(entity, alpha, area);
    }
  }

  /** Those in the layer go with its container. */
  destroy(): void {
    this.#tracker.stop();
    for (const [entity, sprite] of this.#sprites) if (this.#isCulled && !this.#shown.has(entity)) destroyAll(sprite);
    this.#sprites.clear();
    this.#shown.clear();
    this.#kept.clear();
    this.#entities = undefined;
  }

  /** Those that are in view, or were, or whose turn it is to be measured. */
  #due(entities: readonly Entity[], area: View): Set<Entity> {
    const first = this.#nextRefreshed < entities.length ? this.#nextRefreshed : 0;
    this.#nextRefreshed = first + REFRESHED;
    const refreshed = entities.slice(first, first + REFRESHED);
    return new Set([...this.#shown, ...this.#places.within(entities, area), ...refreshed]);
  }

  #update(entity: Entity, alpha: number, area: View | undefined): void {
    const sprite = this.#sprites.get(entity);
    if (!sprite) return;
    this.#place(sprite, entity, alpha, area?.pixel ?? 0);
    this.#binding.update?.(sprite, entity, alpha);
    if (sprite.destroyed || !area) return;
    const places = this.#places;
    places.reach[entity] = reachOf(sprite, places.x[entity], places.y[entity]);
    const isShown = places.isWithin(entity, area);
    this.#layer.setShown(sprite, isShown);
    if (isShown) this.#shown.add(entity);
    else this.#shown.delete(entity);
  }

  #place(sprite: Container, entity: Entity, alpha: number, pixel: number): void {
    const world = this.#world;
    // Only what moves is rounded: tiles that were rounded one by one would show seams.
    const step = pixel > 0 && hasMoved(world, entity) ? pixel : 0;
    sprite.position.set(snap(this.#places.x[entity], step), snap(this.#places.y[entity], step));
    if (this.#layer.sortsByY) sprite.zIndex = this.#places.y[entity];
    if (!this.#turns || !has(world, entity, Rotation)) return;
    const to = columns(world, Rotation).angle[entity];
    const turn = to - previousRotations(world).angle[entity];
    sprite.rotation = to - (turn - TURN * Math.round(turn / TURN)) * (1 - alpha);
  }

  #create(entity: Entity): void {
    const { look } = this.#binding;
    const sprite = look instanceof Texture ? new Sprite({ texture: look, anchor: 0.5 }) : look(entity);
    this.#layer.enrol(sprite, this.#index);
    // To add a whole level and then take most of it out again would take quadratic time.
    if (this.#isCulled) this.#shown.add(entity);
    else this.#layer.container.addChild(sprite);
    this.#sprites.set(entity, sprite);
    this.#entities = undefined;
  }

  #free(entity: Entity, undone: boolean): void {
    const sprite = this.#sprites.get(entity) as Container;
    this.#sprites.delete(entity);
    this.#entities = undefined;
    const wasShown = this.#shown.delete(entity);
    if (this.#isCulled && !wasShown && !sprite.destroyed)
      sprite.position.set(this.#places.x[entity], this.#places.y[entity]);
    if (!undone) this.#binding.onGone?.(sprite, entity, (seconds, animate) => this.#keep(sprite, seconds, animate));
    if (!this.#kept.has(sprite)) destroyAll(sprite);
  }

  #keep(sprite: Container, seconds: number, animate?: (progress: number) => void): void {
    checkAtLeast("onGone: keep: seconds", seconds, 0);
    if (animate !== undefined) checkFunction("onGone: keep: animate", animate);
    if (sprite.destroyed) throw new Error("onGone: keep: expected a call before the sprite was freed, got one after.");
    const progressNow = startAnimation(seconds);
    this.#layer.setShown(sprite, true);
    this.#kept.set(sprite, () => {
      const progress = progressNow();
      animate?.(progress);
      return progress === 1;
    });
  }
}

function hasMoved(world: ReadonlyWorld, entity: Entity): boolean {
  const [from, to] = [previousPositions(world), columns(world, Position)];
  return from.x[entity] !== to.x[entity] || from.y[entity] !== to.y[entity];
}

/** The radius about (x, y) that holds the sprite, however it is turned. */
function reachOf(sprite: Container, x: number, y: number): number {
  // The general way would leave a cache on each of thousands of plain sprites.
  const isPlain = sprite instanceof Sprite && sprite.children.length === 0 && !sprite.boundsArea;
  const { minX, minY, maxX, maxY } = isPlain ? sprite.bounds : sprite.getLocalBounds();
  sprite.updateLocalTransform();
  const { a, b, c, d, tx, ty } = sprite.localTransform;
  const [middleX, middleY] = [(minX + maxX) / 2, (minY + maxY) / 2];
  const [halfX, halfY] = [maxX - middleX, maxY - middleY];
  const offset = Math.hypot(a * middleX + c * middleY + tx - x, b * middleX + d * middleY + ty - y);
  const reach = offset + halfX * Math.hypot(a, b) + halfY * Math.hypot(c, d);
  // A number that has gone wrong must not hide it for good.
  return Number.isNaN(reach) ? Number.POSITIVE_INFINITY : reach;
}

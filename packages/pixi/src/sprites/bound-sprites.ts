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
import { startAnimation } from "../animation.ts";
import type { View } from "../camera/culling.ts";
import { destroyAll } from "../destroy-all.ts";
import { badInput, checkAtLeast } from "../options.ts";
import { snap } from "../pixel-art.ts";
import type { SpriteBinding } from "./binding.ts";
import type { Layer } from "./layer.ts";

/** In each frame, this many are updated and measured in turn wherever they are, as one may have grown into view. */
const REFRESHED = 256;
/** Whether a sprite is in its layer. A new one is not, until it has been measured. */
const [HIDDEN, SHOWN, NEW] = [0, 1, 2];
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
  /** By entity: where it was in the last frame, how far its sprite reaches, and whether that is in the layer. */
  readonly #x: Float64Array;
  readonly #y: Float64Array;
  readonly #reach: Float64Array;
  readonly #shown: Uint8Array;

  constructor(world: ReadonlyWorld, binding: SpriteBinding, index: number, layer: Layer) {
    this.#world = world;
    this.#binding = binding;
    this.#index = index;
    this.#layer = layer;
    this.#turns = world.game.components.includes(Rotation);
    const { length } = columns(world, Position).x;
    [this.#x, this.#y, this.#reach] = [0, 0, 0].map(() => new Float64Array(length));
    this.#shown = new Uint8Array(length);
    this.#tracker = track(world, {
      only: [Position, binding.with].flat(),
      onEnter: (entity) => this.#create(entity),
      onLeave: (entity, undone) => this.#free(entity, undone),
    });
  }

  draw(alpha: number, area: View | undefined): void {
    this.#isCulled = area !== undefined;
    this.#tracker.update();
    this.#entities ??= [...this.#sprites.keys()];
    const [entities, xs, ys, shown] = [this.#entities, this.#x, this.#y, this.#shown];
    const { x: fromX, y: fromY } = previousPositions(this.#world);
    const { x: toX, y: toY } = columns(this.#world, Position);
    const first = this.#nextRefreshed < entities.length ? this.#nextRefreshed : 0;
    this.#nextRefreshed = first + REFRESHED;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      xs[entity] = fromX[entity] + (toX[entity] - fromX[entity]) * alpha;
      ys[entity] = fromY[entity] + (toY[entity] - fromY[entity]) * alpha;
      const isDue = shown[entity] !== HIDDEN || (i >= first && i < first + REFRESHED);
      if (isDue || !area || this.#isIn(area, entity)) this.#update(entity, alpha, area);
    }
    for (const [sprite, play] of this.#kept) {
      if (!sprite.destroyed && !play()) continue;
      this.#kept.delete(sprite);
      destroyAll(sprite);
    }
  }

  /** Shows those that the last `draw` left out, and that are in this area. */
  reveal(alpha: number, area: View): void {
    for (const entity of this.#entities ?? []) {
      if (this.#shown[entity] === HIDDEN && this.#isIn(area, entity)) this.#update(entity, alpha, area);
    }
  }

  /** Those in the layer go with its container. */
  destroy(): void {
    this.#tracker.stop();
    for (const sprite of this.#sprites.values()) if (!sprite.parent) destroyAll(sprite);
    this.#sprites.clear();
    this.#kept.clear();
    this.#entities = undefined;
  }

  #isIn(area: View, entity: Entity): boolean {
    const x = this.#x[entity];
    const y = this.#y[entity];
    const reach = this.#reach[entity];
    return x + reach >= area.left && x - reach <= area.right && y + reach >= area.top && y - reach <= area.bottom;
  }

  #update(entity: Entity, alpha: number, area: View | undefined): void {
    const sprite = this.#sprites.get(entity);
    if (!sprite) return;
    this.#place(sprite, entity, alpha, area?.pixel ?? 0);
    this.#binding.update?.(sprite, entity, alpha);
    if (sprite.destroyed) return;
    if (area) this.#reach[entity] = reachOf(sprite, this.#x[entity], this.#y[entity]);
    const shown = !area || this.#isIn(area, entity) ? SHOWN : HIDDEN;
    if (shown !== this.#shown[entity]) this.#layer.setShown(sprite, shown === SHOWN);
    this.#shown[entity] = shown;
  }

  #place(sprite: Container, entity: Entity, alpha: number, pixel: number): void {
    const world = this.#world;
    // Only what moves is rounded: tiles that were rounded one by one would show seams.
    const step = pixel > 0 && hasMoved(world, entity) ? pixel : 0;
    sprite.position.set(snap(this.#x[entity], step), snap(this.#y[entity], step));
    if (this.#layer.sortsByY) sprite.zIndex = this.#y[entity];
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
    if (!this.#isCulled) this.#layer.container.addChild(sprite);
    this.#sprites.set(entity, sprite);
    this.#shown[entity] = this.#isCulled ? NEW : SHOWN;
    this.#entities = undefined;
  }

  #free(entity: Entity, undone: boolean): void {
    const sprite = this.#sprites.get(entity) as Container;
    this.#sprites.delete(entity);
    this.#entities = undefined;
    if (this.#shown[entity] === HIDDEN) sprite.position.set(this.#x[entity], this.#y[entity]);
    if (!undone) this.#binding.onGone?.(sprite, entity, (seconds, animate) => this.#keep(sprite, seconds, animate));
    if (!this.#kept.has(sprite)) destroyAll(sprite);
  }

  #keep(sprite: Container, seconds: number, animate?: (progress: number) => void): void {
    checkAtLeast("onGone: keep: seconds", seconds, 0);
    if (animate !== undefined && typeof animate !== "function") {
      throw badInput("onGone: keep: animate", "a function", animate);
    }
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

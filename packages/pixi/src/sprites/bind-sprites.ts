import {
  columns,
  type Entity,
  Position,
  previousPositions,
  type ReadonlyWorld,
  select,
  type Term,
  type Tracker,
  track,
} from "carom";
import { Container, Sprite, Texture } from "pixi.js";

/** How the entities with some components look. */
export interface SpriteBinding {
  /** Every entity with a `Position` that matches this component or filter, or all of these, gets a sprite. */
  readonly with: Term | readonly Term[];
  /** A texture that they all share, centred on each; or a function that makes each one's own display object. */
  readonly look: Texture | ((entity: Entity) => Container);
  /** Called for each on every frame, once it is in place: to turn it or tint it, say. */
  readonly update?: (sprite: Container, entity: Entity, alpha: number) => void;
  /** Called just before a sprite is freed because its entity has gone, unless a rewind took it away. */
  readonly onGone?: (sprite: Container) => void;
}

/** Display objects that follow a world. */
export interface Sprites {
  /** The container whose coordinates are the world's, for an inspector to draw in. */
  readonly space?: Container;
  /** Makes, frees and moves them. `alpha` goes from 0, where the last tick began, to 1 (the default), where it ended. */
  draw(alpha?: number): void;
  /** Frees them all, but not their textures. */
  destroy(): void;
}

/**
 * Keeps a sprite in `parent` for each bound entity, the same one through a rewind, a restore or a seek.
 * Later bindings are drawn over earlier ones.
 */
export function bindSprites(parent: Container, world: ReadonlyWorld, bindings: readonly SpriteBinding[]): Sprites {
  // Before any is followed, so that a refused call leaves nothing behind.
  for (const [index, binding] of bindings.entries()) checkBinding(world, binding, index);
  const layers = bindings.map((binding) => new SpriteLayer(world, binding));
  for (const layer of layers) parent.addChild(layer.container);
  return {
    space: parent,
    draw(alpha = 1): void {
      for (const layer of layers) layer.draw(alpha);
    },
    destroy(): void {
      for (const layer of layers.splice(0)) layer.destroy();
    },
  };
}

function checkBinding(world: ReadonlyWorld, { look, with: terms }: SpriteBinding, index: number): void {
  if (!(look instanceof Texture) && typeof look !== "function") {
    throw new TypeError(`bindSprites: [${index}].look: expected a texture or a function, got ${look}.`);
  }
  select(world, ...[Position, terms].flat());
}

class SpriteLayer {
  readonly container = new Container();
  readonly #world: ReadonlyWorld;
  readonly #binding: SpriteBinding;
  readonly #sprites = new Map<Entity, Container>();
  readonly #tracker: Tracker;

  constructor(world: ReadonlyWorld, binding: SpriteBinding) {
    this.#world = world;
    this.#binding = binding;
    this.#tracker = track(world, {
      only: [Position, binding.with].flat(),
      onEnter: (entity) => this.#sprites.set(entity, this.container.addChild(this.#create(entity))),
      onLeave: (entity, undone) => this.#free(entity, undone),
    });
  }

  draw(alpha: number): void {
    this.#tracker.update();
    const from = previousPositions(this.#world);
    const to = columns(this.#world, Position);
    for (const [entity, sprite] of this.#sprites) {
      sprite.position.set(
        from.x[entity] + (to.x[entity] - from.x[entity]) * alpha,
        from.y[entity] + (to.y[entity] - from.y[entity]) * alpha,
      );
      this.#binding.update?.(sprite, entity, alpha);
    }
  }

  destroy(): void {
    this.#tracker.stop();
    destroyAll(this.container);
  }

  #free(entity: Entity, undone: boolean): void {
    const sprite = this.#sprites.get(entity) as Container;
    this.#sprites.delete(entity);
    if (!undone) this.#binding.onGone?.(sprite);
    destroyAll(sprite);
  }

  #create(entity: Entity): Container {
    const { look } = this.#binding;
    return look instanceof Texture ? new Sprite({ texture: look, anchor: 0.5 }) : look(entity);
  }
}

/** Pixi's own `{ children: true }` would leave behind the geometry that a `Graphics` owns. */
export function destroyAll(container: Container): void {
  for (const child of container.children.toReversed()) destroyAll(child);
  container.destroy();
}

import { type AnyComponent, columns, type Entity, Position, previousPositions, select, type World } from "carom";
import { Container, Sprite, Texture } from "pixi.js";

/** How the entities with some components look. */
export interface SpriteBinding {
  /** Every entity with a `Position` and this component, or all of these, gets a sprite. */
  readonly with: AnyComponent | readonly AnyComponent[];
  /** A texture that they all share, centred on each; or a function that makes each one's own display object. */
  readonly look: Texture | ((entity: Entity) => Container);
  /** Called for each on every frame, once it is in place: to turn it or tint it, say. */
  readonly update?: (sprite: Container, entity: Entity, alpha: number) => void;
  /** Called just before a sprite is freed because its entity has gone: to leave sparks there, say. */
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

/** Keeps a sprite in `parent` for each bound entity. Later bindings are drawn over earlier ones. */
export function bindSprites(parent: Container, world: World, bindings: readonly SpriteBinding[]): Sprites {
  const layers = bindings.map((binding, index) => new SpriteLayer(world, binding, index));
  for (const layer of layers) parent.addChild(layer.container);
  return {
    space: parent,
    draw(alpha = 1): void {
      for (const layer of layers) layer.draw(alpha);
    },
    destroy(): void {
      for (const layer of layers.splice(0)) destroyAll(layer.container);
    },
  };
}

class SpriteLayer {
  readonly container = new Container();
  readonly #world: World;
  readonly #binding: SpriteBinding;
  readonly #components: AnyComponent[];
  readonly #sprites = new Map<Entity, Container>();
  #shown: readonly Entity[] = [];

  constructor(world: World, binding: SpriteBinding, index: number) {
    if (!(binding.look instanceof Texture) && typeof binding.look !== "function") {
      throw new TypeError(`bindSprites: [${index}].look: expected a texture or a function, got ${binding.look}.`);
    }
    this.#world = world;
    this.#binding = binding;
    this.#components = [Position, binding.with].flat();
    // A component that the game lacks is refused now, not in the middle of a frame.
    select(world, ...this.#components);
  }

  draw(alpha: number): void {
    const entities = select(this.#world, ...this.#components);
    if (entities !== this.#shown) this.#show(entities);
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

  #show(entities: readonly Entity[]): void {
    // An old selection yields only its survivors, so a newcomer never inherits the sprite of its id.
    const survivors = new Set(this.#shown);
    for (const [entity, sprite] of this.#sprites) {
      if (survivors.has(entity)) continue;
      this.#sprites.delete(entity);
      this.#binding.onGone?.(sprite);
      destroyAll(sprite);
    }
    for (const entity of entities) {
      if (!this.#sprites.has(entity)) this.#sprites.set(entity, this.container.addChild(this.#create(entity)));
    }
    this.#shown = entities;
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

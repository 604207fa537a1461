import { Position, type ReadonlyWorld, select } from "carom";
import { Container, Texture } from "pixi.js";
import { badInput, checkChoice, checkFunction, checkOptions } from "../../../core/src/internal.ts";
import { Culling } from "../camera/culling.ts";
import { destroyAll } from "../destroy-all.ts";
import type { AnyLook, SpriteBinding } from "./binding.ts";
import { BoundSprites } from "./bound-sprites.ts";
import { Layer } from "./layer.ts";

/** What `bindSprites` takes after the bindings. */
export interface SpriteOptions {
  /** Draw what is further down over what is further up, whatever its binding. Each sprite's `zIndex` is set to its y. */
  readonly sortByY?: boolean;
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

/** A binding of any look. These are methods so that they may take a narrower type than `Container`. */
interface SomeBinding extends Pick<SpriteBinding, "with" | "look"> {
  update?(...args: Parameters<Required<SpriteBinding>["update"]>): void;
  onGone?(...args: Parameters<Required<SpriteBinding>["onGone"]>): void;
}

/** Not a tuple: after a spread, TypeScript would give the callbacks of one no types at all. */
type ShortList = readonly SomeBinding[] & {
  readonly length: 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16;
};

// One type parameter for each binding: through a mapped tuple, TypeScript cannot get from `look` to `update`.
/**
 * Keeps a sprite in `parent` for each bound entity, the same one through a rewind, a restore or a seek.
 * Later bindings are drawn over earlier ones. Each binding's callbacks get the type that its `look` makes.
 */
export function bindSprites<
  A extends AnyLook = AnyLook,
  B extends AnyLook = AnyLook,
  C extends AnyLook = AnyLook,
  D extends AnyLook = AnyLook,
  E extends AnyLook = AnyLook,
  F extends AnyLook = AnyLook,
  G extends AnyLook = AnyLook,
  H extends AnyLook = AnyLook,
  I extends AnyLook = AnyLook,
  J extends AnyLook = AnyLook,
  K extends AnyLook = AnyLook,
  L extends AnyLook = AnyLook,
  M extends AnyLook = AnyLook,
  N extends AnyLook = AnyLook,
  O extends AnyLook = AnyLook,
  P extends AnyLook = AnyLook,
>(
  parent: Container,
  world: ReadonlyWorld,
  bindings: ShortList & {
    readonly 0?: SpriteBinding<A>;
    readonly 1?: SpriteBinding<B>;
    readonly 2?: SpriteBinding<C>;
    readonly 3?: SpriteBinding<D>;
    readonly 4?: SpriteBinding<E>;
    readonly 5?: SpriteBinding<F>;
    readonly 6?: SpriteBinding<G>;
    readonly 7?: SpriteBinding<H>;
    readonly 8?: SpriteBinding<I>;
    readonly 9?: SpriteBinding<J>;
    readonly 10?: SpriteBinding<K>;
    readonly 11?: SpriteBinding<L>;
    readonly 12?: SpriteBinding<M>;
    readonly 13?: SpriteBinding<N>;
    readonly 14?: SpriteBinding<O>;
    readonly 15?: SpriteBinding<P>;
  },
  options?: SpriteOptions,
): Sprites;
/** The same, for a list that is longer than 16 or is not written out. Its callbacks get a `Container`. */
export function bindSprites(
  parent: Container,
  world: ReadonlyWorld,
  bindings: readonly SpriteBinding[],
  options?: SpriteOptions,
): Sprites;
export function bindSprites(
  parent: Container,
  world: ReadonlyWorld,
  given: readonly (Partial<SomeBinding> | undefined)[],
  options: SpriteOptions = {},
): Sprites {
  // Before any is followed, so that a refused call leaves nothing behind.
  const bindings = given.map((binding, index) => checked(world, binding as SpriteBinding | undefined, index));
  checkOptions("bindSprites", options, ["sortByY"]);
  const { sortByY = false } = options;
  checkChoice("bindSprites: sortByY", sortByY, [true, false]);

  const layers = (sortByY ? bindings.slice(0, 1) : bindings).map(
    () => new Layer(parent.addChild(new Container({ sortableChildren: sortByY })), sortByY),
  );
  const groups = bindings.map((binding, index) => new BoundSprites(world, binding, index, layers[sortByY ? 0 : index]));
  let drawnAlpha = 1;
  const culling =
    layers[0] &&
    new Culling(layers[0].container, (area) => {
      for (const group of groups) group.reveal(drawnAlpha, area);
      for (const layer of layers) layer.sort();
    });

  function draw(alpha = 1): void {
    drawnAlpha = alpha;
    const area = culling?.update();
    for (const group of groups) group.draw(alpha, area);
    for (const layer of layers) layer.sort();
  }

  function destroy(): void {
    for (const group of groups.splice(0)) group.destroy();
    for (const layer of layers.splice(0)) destroyAll(layer.container);
  }

  // Whoever frees the parent cannot reach the sprites that are out of view.
  for (const [index, { container }] of layers.entries()) {
    const own = sortByY ? [...groups] : [groups[index]];
    container.once("destroyed", () => {
      for (const group of own) group.destroy();
    });
  }
  return { space: parent, draw, destroy };
}

function checked(world: ReadonlyWorld, binding: SpriteBinding | undefined, index: number): SpriteBinding {
  const where = `bindSprites: [${index}]`;
  if (!binding) throw badInput(where, "a binding", binding);
  checkOptions(where, binding, ["with", "look", "update", "onGone"]);
  const { look, with: terms, update, onGone } = binding;
  if (!(look instanceof Texture) && typeof look !== "function")
    throw badInput(`${where}.look`, "a texture or a function", look);
  if (update !== undefined) checkFunction(`${where}.update`, update);
  if (onGone !== undefined) checkFunction(`${where}.onGone`, onGone);
  select(world, ...[Position, terms].flat());
  return binding;
}

import type { Container } from "pixi.js";

/**
 * A container of sprites, which keeps their order as they come and go. A sprite that is out of view is taken out of it,
 * because Pixi would still work out the transform of one that was only hidden, whenever the camera moved.
 */
export class Layer {
  readonly container: Container;
  readonly sortsByY: boolean;
  readonly #ranks = new WeakMap<Container, readonly [binding: number, age: number]>();
  #made = 0;
  #isOutOfOrder = false;

  constructor(container: Container, sortsByY: boolean) {
    this.container = container;
    this.sortsByY = sortsByY;
  }

  /** Gives a new sprite, of the binding with this index, its place in the order. */
  enrol(sprite: Container, binding: number): void {
    this.#ranks.set(sprite, [binding, this.#made++]);
  }

  /** One that the game has moved to a container of its own is left there. */
  setShown(sprite: Container, isShown: boolean): void {
    if (!isShown && sprite.parent === this.container) this.container.removeChild(sprite);
    if (!isShown || sprite.parent || sprite.destroyed) return;
    this.container.addChild(sprite);
    this.#isOutOfOrder = true;
  }

  /** Pixi sorts by `zIndex` too, but would leave ties in whatever order they had come to be in. */
  sort(): void {
    if (!this.#isOutOfOrder && !(this.sortsByY && this.container.sortDirty)) return;
    this.#isOutOfOrder = false;
    this.container.children.sort((a, b) => {
      if (a.zIndex !== b.zIndex) return a.zIndex - b.zIndex;
      const [first, second] = [this.#ranks.get(a), this.#ranks.get(b)];
      return first && second ? first[0] - second[0] || first[1] - second[1] : 0;
    });
  }
}

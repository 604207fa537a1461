import type { EventType, Point, ReadonlyWorld } from "carom";
import { type Burst, createEffects, type Effects as Sparks, type Sprites, type Stage } from "carom/pixi";
import type { Container } from "pixi.js";
import { type PopUp, PopUps } from "./pop-ups.ts";

/** The engine's effects, with words and a shaking scene. Those who ask for less motion get only the words. */
export class Effects {
  readonly #scene: Container;
  readonly #sparks: Sparks;
  readonly #popUps: PopUps;
  readonly #calm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  #shake = 0;
  #time = performance.now();

  /** It draws over what `scene` holds so far, shakes all of it, and is destroyed with it. */
  constructor(stage: Stage, scene: Container, world: ReadonlyWorld) {
    this.#scene = scene;
    this.#popUps = new PopUps(scene);
    this.#sparks = createEffects(stage, scene, world, {
      onClear: (): void => {
        this.#popUps.clear();
        this.#shake = 0;
      },
    });
  }

  on<Data>(types: readonly EventType<Data>[], act: (data: Data) => void): void {
    for (const type of types) this.#sparks.on(type, act);
  }

  burst(at: Point, burst: Burst): void {
    this.#sparks.burst(at, burst);
  }

  say(at: Point, popUp: PopUp): void {
    this.#popUps.add(at, popUp);
  }

  /** Shakes the scene by up to this many units, and tints it for a moment. */
  jolt(distance: number, color?: string): void {
    if (!this.#calm?.matches) this.#shake = Math.max(this.#shake, distance);
    if (color) this.#sparks.flash(color);
  }

  /** The whole view: each frame runs `paint`, then draws the sprites, then these. Destroying it destroys them all, and the `others`. */
  around(sprites: Sprites, paint?: (alpha: number) => void, others: readonly { destroy(): void }[] = []): Sprites {
    return {
      space: sprites.space,
      draw: (alpha = 1): void => {
        paint?.(alpha);
        sprites.draw(alpha);
        this.#draw();
      },
      destroy: (): void => {
        this.#sparks.destroy();
        sprites.destroy();
        this.#scene.destroy({ children: true, context: true });
        for (const other of others) other.destroy();
      },
    };
  }

  #draw(): void {
    this.#sparks.draw();
    const seconds = Math.min((performance.now() - this.#time) / 1000, 0.1);
    this.#time = performance.now();
    this.#popUps.draw(seconds, this.#calm?.matches ?? false);
    this.#shake = this.#shake > 0.3 ? this.#shake * Math.exp(-9 * seconds) : 0;
    this.#scene.position.set((2 * Math.random() - 1) * this.#shake, (2 * Math.random() - 1) * this.#shake);
  }
}

import type { Entity, Term } from "carom";
import type { Container, Sprite, Texture } from "pixi.js";

export type AnyLook = Texture | ((entity: Entity) => Container);

/** The type of display object that a look gives. */
export type Made<Look> = AnyLook extends Look
  ? Container
  : Look extends (entity: Entity) => infer Shown
    ? Shown
    : Sprite;

/** How the entities with some components look. */
export interface SpriteBinding<Look extends AnyLook = AnyLook> {
  /** Every entity with a `Position` that matches this component or filter, or all of these, gets a sprite. */
  readonly with: Term | readonly Term[];
  /** A texture that they all share, centred on each; or a function that makes each one's own display object. */
  readonly look: Look;
  /** Called for each on every frame, once it is in place: to tint it, say. Far outside a camera's view, less often. */
  readonly update?: (sprite: Made<Look>, entity: Entity, alpha: number) => void;
  /**
   * Called just before a sprite is freed because its entity has gone, unless a rewind took it away. `keep` puts that
   * off for some seconds, in which `animate` is called on every frame, with a progress from 0 to 1.
   */
  readonly onGone?: (
    sprite: Made<Look>,
    entity: Entity,
    keep: (seconds: number, animate?: (progress: number) => void) => void,
  ) => void;
}

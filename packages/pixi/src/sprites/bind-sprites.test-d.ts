import { type Entity, Position, type World } from "carom";
import { type Container, Graphics, type Sprite, Text, type Texture } from "pixi.js";
import { expectTypeOf } from "vitest";
import { bindSprites, type SpriteBinding } from "../index.ts";

declare const [parent, world, texture, list]: [Container, World, Texture, SpriteBinding[]];

// Each binding's callbacks get what its own look makes.
bindSprites(parent, world, [
  { with: Position, look: texture, update: (sprite) => expectTypeOf(sprite).toEqualTypeOf<Sprite>() },
  {
    with: Position,
    look: (entity) => new Graphics().circle(0, 0, entity),
    update: (sprite) => expectTypeOf(sprite).toEqualTypeOf<Graphics>(),
    onGone(sprite, entity, keep) {
      expectTypeOf(sprite).toEqualTypeOf<Graphics>();
      expectTypeOf(entity).toEqualTypeOf<Entity>();
      keep(1, (progress) => expectTypeOf(progress).toEqualTypeOf<number>());
    },
  },
  { with: Position, look: () => new Text(), update: (sprite) => expectTypeOf(sprite).toEqualTypeOf<Text>() },
]);

// A list that is not written out still compiles.
bindSprites(parent, world, [
  ...list,
  { with: Position, look: texture, update: (sprite) => expectTypeOf(sprite).toEqualTypeOf<Container>() },
]);

// So does a binding whose look comes last.
bindSprites(parent, world, [{ with: Position, update: (sprite) => sprite.x, look: (x) => new Graphics({ x }) }]);

// @ts-expect-error A texture gives no Graphics.
bindSprites(parent, world, [{ with: Position, look: texture, update: (sprite: Graphics) => sprite.clear() }]);

// One binding can wrap another.
const wrapped: SpriteBinding = { ...list[0], onGone: (...args) => list[0].onGone?.(...args) };

// After a tuple is spread, no callback gets the type of another's look.
declare const pair: readonly SpriteBinding[];
bindSprites(parent, world, [
  ...pair,
  { with: Position, look: texture, update: (sprite) => expectTypeOf(sprite).toExtend<Container>() },
  { with: Position, look: (entity) => new Text({ text: entity }), onGone: (sprite) => sprite.removeFromParent() },
]);
const constant = [{ with: Position, look: texture }] as const;
bindSprites(parent, world, [
  ...constant,
  { with: Position, look: () => new Graphics(), update: (sprite, entity, alpha) => sprite.scale.set(entity, alpha) },
]);
bindSprites(parent, world, [
  { with: Position, look: () => new Text(), update: (sprite) => sprite.x },
  ...pair,
  { with: Position, look: texture, update: (sprite) => sprite.x },
  ...constant,
  { with: Position, look: () => new Graphics(), update: (sprite) => sprite.x },
]);

// Bindings made elsewhere leave the others their types.
bindSprites(parent, world, [
  wrapped,
  wrapped,
  { with: Position, look: () => new Text(), update: (sprite) => expectTypeOf(sprite).toEqualTypeOf<Text>() },
]);

// @ts-expect-error A misspelt callback.
bindSprites(parent, world, [{ with: Position, look: texture, updated: () => {} }]);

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
    onGone(sprite, entity) {
      expectTypeOf(sprite).toEqualTypeOf<Graphics>();
      expectTypeOf(entity).toEqualTypeOf<Entity>();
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

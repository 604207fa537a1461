// A heap of 300 spinning boxes, which four players stir with paddles of five times their mass.
import {
  AngularVelocity,
  attach,
  Body,
  Box,
  button,
  Collider,
  component,
  defineGame,
  type Game,
  type InputOf,
  Position,
  physics,
  type ReadonlyWorld,
  Rotation,
  random,
  select,
  spawn,
  stick,
  Velocity,
} from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";

const BOXES = 300;
const BOUNDS = { x: 0, y: 0, width: 600, height: 500 };
const Paddle = component("Paddle");
const input = { move: stick(), spin: button() };

export type Stir = InputOf<typeof input>;

export const heap: Game<unknown, (Stir | null)[]> = defineGame({
  name: "heap",
  components: [Position, Velocity, Rotation, AngularVelocity, Collider, Box, Body, Paddle],
  input,
  players: 4,
  setup(world) {
    const spinning = [Velocity, AngularVelocity, Collider];
    for (let box = 0; box < BOXES; box++) {
      const place = Position({ x: 12 + 24 * (box % 25), y: 488 - 24 * Math.floor(box / 25) });
      const size = Box({ width: 10 + 6 * random(world), height: 10 + 6 * random(world) });
      spawn(world, ...spinning, place, size, Rotation({ angle: random(world) }), Body({ friction: 0.4 }));
    }
    for (const x of [90, 230, 370, 510]) {
      spawn(
        world,
        ...spinning,
        Paddle,
        Position({ x, y: 150 }),
        Rotation,
        Box({ width: 70, height: 12 }),
        Body({ mass: 5 }),
      );
    }
  },
  systems: [
    (world, stirs): void => {
      for (const [seat, paddle] of select(world, Paddle).entries()) {
        const { move, spin } = stirs[seat];
        attach(
          world,
          paddle,
          Velocity({ x: 4 * move.x, y: 4 * move.y }),
          AngularVelocity({ angle: spin.held ? 0.1 : -0.05 }),
        );
      }
    },
    physics({ gravity: { x: 0, y: 0.3 }, bounds: BOUNDS }),
  ],
});

/** It changes in nearly every tick, and keeps a paddle in the heap. */
export function stir(seat: number, tick: number): Stir {
  const move = { x: Math.sin(tick / 13 + 2 * seat), y: 0.4 + 0.6 * Math.sin(tick / 9 + seat) };
  return { move, spin: { held: (tick + 20 * seat) % 90 < 60, pressed: false } };
}

export function heapView(stage: Stage, world: ReadonlyWorld): Sprites {
  return bindSprites(stage.root, world, [{ with: Box, look: stage.textures.rectangle(14, 14, "white") }]);
}

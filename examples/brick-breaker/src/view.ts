import { Box, count, Health, type Point, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Cue, createCamera, createEffects, cue, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { Ball, BRICK, Brick, isOver, Missed, Paddle, Prize, RADIUS, type State } from "./rules.ts";
import { Caught, Chipped, Cleared, FIELD, Returned } from "./rules.ts";
import { WALLS } from "./walls.ts";

const ROWS = ["#ff5d8f", "#ff9f45", "#ffd84d", "#6be585", "#4fd2f5", "#8f9bff", "#d98cff"];

const sideOf = ({ x }: Point): number => x / FIELD.width - 0.5;

export const SCENE = { width: FIELD.width, height: FIELD.height, background: "#1d1938" };

export const sounds: Cue[] = [
  cue(Returned, { hertz: 220, wave: "triangle" }, (at) => ({ pan: sideOf(at) })),
  // The higher the brick, the higher its note.
  cue(Chipped, "pop", (brick) => ({ pan: sideOf(brick), pitch: 1.8 * 0.9 ** brick.row })),
  cue(Caught, "gift"),
  cue(Missed, "knell"),
  cue(Cleared, "fanfare"),
];

export function statusOf({ state }: ReadonlyWorld<State>): string {
  if (isOver(state)) return `${state.lives > 0 ? "Every wall is down!" : "Game over."} Score ${state.score}`;
  return `Score ${state.score} · Wall ${state.wall + 1} of ${WALLS.length} · ${"♥".repeat(state.lives)}`;
}

function brickOf(colour: string, hits: number): Graphics {
  const [x, y] = [-BRICK.width / 2, -BRICK.height / 2];
  const brick = new Graphics().roundRect(x, y, BRICK.width, BRICK.height, 4).fill(colour);
  brick.roundRect(x + 3, y + 2, BRICK.width - 6, 3, 2).fill("#ffffff55");
  // A stud for each hit that it takes before the last.
  for (let i = 1; i < hits; i++) brick.addChild(new Graphics().circle(12 * (i - hits / 2), 1, 3.5).fill("#1d1938"));
  return brick;
}

function prizeOf(splits: boolean): Graphics {
  const prize = new Graphics().roundRect(-14, -8, 28, 16, 8).fill(splits ? "#6be585" : "#4fd2f5");
  return (splits ? prize.circle(-7, 0, 2.5).circle(0, 0, 2.5).circle(7, 0, 2.5) : prize.rect(-9, -2, 18, 4)).fill(
    "#1d1938",
  );
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const camera = createCamera(stage);
  const sprites = bindSprites(camera.space, world, [
    {
      with: Brick,
      look: (brick) => brickOf(ROWS[read(world, brick, Brick).row % ROWS.length], read(world, brick, Health).max),
      update(sprite, brick): void {
        for (const [i, stud] of sprite.children.entries()) stud.visible = i + 1 < read(world, brick, Health).current;
      },
      onGone: (sprite, _, keep) =>
        keep(0.25, (done) => Object.assign(sprite, { alpha: 1 - done, scale: 1 + done / 2 })),
    },
    { with: Prize, look: (prize) => prizeOf(read(world, prize, Prize).splits === 1) },
    {
      with: Ball,
      look: () =>
        new Graphics()
          .circle(0, 0, 2 * RADIUS)
          .fill("#ffffff22")
          .circle(0, 0, RADIUS)
          .fill("white"),
    },
    {
      with: Paddle,
      look: () => new Graphics(),
      update(sprite, paddle): void {
        const width = read(world, paddle, Box).width + 14;
        sprite
          .clear()
          .roundRect(-width / 2, -7, width, 14, 7)
          .fill("#e8e6ff");
        if (count(world, Ball) === 0 && !isOver(world.state)) sprite.circle(0, -3 * RADIUS, RADIUS).fill("white");
      },
    },
  ]);
  const effects = createEffects(stage, camera.space, world);
  effects.on(Chipped, (brick) => effects.burst(brick, { color: ROWS[brick.row % ROWS.length], gravity: 500 }));
  effects.on(Missed, () => camera.shake(10));
  effects.on(Cleared, () => effects.flash());
  return {
    space: camera.space,
    draw(alpha): void {
      sprites.draw(alpha);
      effects.draw();
    },
    destroy(): void {
      for (const part of [effects, sprites, camera]) part.destroy();
    },
  };
}

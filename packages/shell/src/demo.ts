import { checkpoint, createWorld, rewind, step, type World } from "carom";
import { createStage, type Loop, startLoop } from "carom/pixi";
import type { Mode } from "./mode.ts";

/** A game that plays itself. It is no replay, so it needs nothing when the rules or the engine change. */
export interface Demo {
  readonly mode: Mode;
  readonly seed: string;
  /** Makes a player, who gives each tick's input. */
  readonly bot: () => (world: World<never>) => unknown;
  /** The tick to start from. It is also the still image shown while the demo is paused. */
  readonly from: number;
}

/** Plays it to its end, again and again. The loop that is returned starts paused. */
export async function showDemo(container: HTMLElement, { mode, seed, bot, from }: Demo): Promise<Loop> {
  const { sizes, background } = mode.scene;
  const [{ width, height }] = sizes;
  const stage = await createStage({ width, height, background, container });
  const world = createWorld(mode.game, { seed });
  const start = checkpoint(world);
  let player = bot();
  const tick = (): void => {
    if (mode.ending(world)) {
      rewind(world, start, { forget: true });
      player = bot();
    } else step(world, player(world as World<never>));
  };
  for (let left = from; left > 0; left--) tick();
  const view = mode.view(stage, world);
  const draw = (alpha: number): void => {
    view.draw(alpha);
    stage.render();
  };
  const loop = startLoop({ tickRate: world.game.tickRate, tick, draw });
  loop.pause();
  draw(1);
  return loop;
}

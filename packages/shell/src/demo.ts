import { createPlayback, replayFromLink } from "carom";
import { createStage, type Loop, startLoop } from "carom/pixi";
import type { Mode } from "./mode.ts";

/** A game that plays itself. */
export interface Demo {
  readonly mode: Mode;
  readonly link: string;
  /** The tick to start from. It is also the still image shown while the demo is paused. */
  readonly from: number;
}

/** Plays a replay on repeat. The loop that is returned starts paused. */
export async function showDemo(container: HTMLElement, { mode, link, from }: Demo): Promise<Loop> {
  const { sizes, background } = mode.scene;
  const [{ width, height }] = sizes;
  const stage = await createStage({ width, height, background, container });
  const playback = createPlayback(mode.game, replayFromLink(link));
  playback.seek(from);
  const view = mode.view(stage, playback.world);
  const draw = (alpha: number): void => {
    view.draw(alpha);
    stage.render();
  };
  const tick = (): unknown => playback.advance() || playback.seek(0);
  const loop = startLoop({ tickRate: playback.world.game.tickRate, tick, draw });
  loop.pause();
  draw(1);
  return loop;
}

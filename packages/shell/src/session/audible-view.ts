import { type EventType, listen } from "carom";
import type { Mode } from "../mode.ts";
import type { SoundName, Speaker } from "../sound.ts";

/** A mode's view, with its sounds: the world's events are heard until the view is destroyed. */
export function audibleView({ view, sounds }: Pick<Mode, "view" | "sounds">, speaker: Speaker): Mode["view"] {
  return (stage, world) => {
    const sprites = view(stage, world);
    const cues = Object.entries(sounds) as [SoundName, EventType<unknown>][];
    const stops = cues.map(([name, type]) => listen(world, type, () => speaker.play(name)));
    return {
      space: sprites.space,
      draw: (alpha) => sprites.draw(alpha),
      destroy(): void {
        for (const stop of stops) stop();
        sprites.destroy();
      },
    };
  };
}

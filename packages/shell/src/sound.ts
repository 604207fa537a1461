import { createSpeaker, type Speaker } from "carom/pixi";
import { isMuted, setMuted } from "./storage/settings.ts";

/** A speaker that is muted in every game and tab at once. `toggle` is the player's switch. */
export function arcadeSpeaker(onMute: (muted: boolean) => void): { speaker: Speaker; toggle(): void } {
  const speaker = createSpeaker();
  const follow = (muted: boolean): void => {
    speaker.muted = muted;
    onMute(muted);
  };
  follow(isMuted());
  window.addEventListener("storage", () => follow(isMuted()));
  return {
    speaker,
    toggle(): void {
      follow(!speaker.muted);
      setMuted(speaker.muted);
    },
  };
}

import { createStage } from "carom/pixi";
import { parseLink } from "./link.ts";
import type { GameConfig } from "./mode.ts";
import { keepOffline } from "./offline.ts";
import { Page } from "./page/page.ts";
import { Screens } from "./screens/screens.ts";
import { linkedReplay } from "./share.ts";

/** Takes over the page and plays a game on it: start screen, play, pause, ending, replay, and round again. */
export async function play(config: GameConfig): Promise<void> {
  const page = new Page(config.title);
  keepOffline("../");
  // Pasting another replay's link changes only the fragment, which loads nothing by itself.
  window.addEventListener("hashchange", () => location.reload());
  try {
    const replay = linkedReplay(location);
    const link = replay ? {} : parseLink(location.search, Object.keys(config.modes));
    const [{ scene }] = Object.values(config.modes);
    const stage = await createStage({ ...scene.sizes[0], container: page.scene });
    const screens = new Screens(config, page, stage);
    if (replay) screens.watch(replay);
    else screens.open(link);
  } catch (error) {
    const { name, message } = error as Error;
    // The stage has told the player that there is no WebGL.
    if (name === "NotSupportedError") return;
    if (location.search === "" && location.hash === "") throw error;
    const act = (): void => location.assign(location.pathname);
    page.panel.show({ title: "This link does not open", content: [message], action: "Go to the game", act });
  }
}

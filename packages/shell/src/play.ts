import { FormatError, type Replay } from "carom";
import { createStage } from "carom/pixi";
import { type Link, parseLink, today } from "./link.ts";
import type { GameConfig } from "./mode.ts";
import { keepOffline } from "./offline.ts";
import { Page } from "./page/page.ts";
import { resultOf } from "./screens/daily.ts";
import { Screens } from "./screens/screens.ts";
import { readyFor } from "./session/resume.ts";
import { linkedReplay } from "./share.ts";
import { savedGames } from "./storage/saved-games.ts";
import { Tries } from "./storage/tries.ts";

const CUT_SHORT = "This link was cut short or damaged on its way to you. Ask for it again, and copy all of it.";

/** Takes over the page and plays a game on it: start screen, play, pause, ending, replay, and round again. */
export async function play(config: GameConfig): Promise<void> {
  const page = new Page(config.title);
  keepOffline("../");
  // Pasting another replay's link changes only the fragment, which loads nothing by itself.
  window.addEventListener("hashchange", () => location.reload());
  try {
    const replay = linkedReplay(location);
    const link = replay ? {} : parseLink(location.search, Object.keys(config.modes));
    const [{ width, height }] = Object.values(config.modes)[0].scene.sizes;
    const stage = await createStage({ width, height, container: page.scene });
    const screens = new Screens(await withOldRules(config, replay, link), page, stage);
    if (config.online && replay?.game === config.online.game) await screens.watchMatch(replay, config.online);
    else if (replay) await screens.openReplay(replay);
    else if (new URLSearchParams(location.search).has("room")) await screens.goOnline();
    else screens.open(link);
  } catch (error) {
    const { name, message } = error as Error;
    // The stage has told the player that there is no WebGL.
    if (name === "NotSupportedError") return;
    if (location.search === "" && location.hash === "") throw error;
    const act = (): void => location.assign(location.pathname);
    const isCut = error instanceof FormatError && (error.fault === "cut-short" || error.fault === "damaged");
    page.menu.show({
      title: "This link does not open",
      content: [isCut ? CUT_SHORT : message],
      action: "Go to the game",
      act,
    });
  }
}

/** Screens play replays at once, so what those of earlier releases need is loaded beforehand. */
async function withOldRules(config: GameConfig, linked: Replay | undefined, { seed }: Link): Promise<GameConfig> {
  const modes = { ...config.modes };
  for (const [name, mode] of Object.entries(modes)) {
    const saved = mode.turnBased ? savedGames(mode.game.name).map(({ replay }) => replay) : [];
    const result = mode.daily ? resultOf(new Tries(config.title), seed ?? today()) : undefined;
    modes[name] = await readyFor(mode, linked, result ? [...saved, result] : saved);
  }
  return { ...config, modes };
}

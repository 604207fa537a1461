import { createStage } from "carom/pixi";
import type { Cabinet } from "./cabinet.ts";
import { type Link, parseLink } from "./link.ts";
import { Page } from "./page.ts";
import { Screens } from "./screens.ts";

/** Takes over the page and plays a game on it: start screen, play, pause, ending, and round again. */
export async function play<State, Input, Action extends string>(cabinet: Cabinet<State, Input, Action>): Promise<void> {
  const page = new Page(cabinet.title);
  let link: Link;
  try {
    link = parseLink(location.search, Object.keys(cabinet.modes));
  } catch (error) {
    const act = (): void => location.assign(location.pathname);
    page.panel.show({ title: "Bad link", text: (error as Error).message, action: "Go to the game", act });
    return;
  }
  try {
    const stage = await createStage({ ...cabinet.scene, container: page.scene });
    new Screens(cabinet, page, stage, link).open();
  } catch (error) {
    // The stage has told the player that there is no WebGL.
    if ((error as Error).name !== "NotSupportedError") throw error;
  }
}

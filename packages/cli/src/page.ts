// Runs in the browser.
import { decodeReplay, type Game, type Replay, type World } from "carom";
import { createStage, type Sprites, type Stage, type StageOptions, showReplay } from "carom/pixi";
import { gamesIn } from "./games-in.ts";

/** What the templates' `view.ts` exports. */
interface ViewModule {
  readonly view?: (stage: Stage, world: World) => Sprites;
  readonly SCENE?: Partial<StageOptions>;
}

/** A shrunk failure is a few ticks long, and would be over at once. */
const SLOW_BELOW_SECONDS = 0.5;
const SLOW_SPEED = 0.05;
const PLAIN_SCENE = { width: 960, height: 640, background: "#0c0e13", pixelArt: false };

const [container, controls, state] = ["div", "div", "pre"].map((tag) => document.createElement(tag));

export async function openPage(
  loadModule: () => Promise<object>,
  dataUrl: string,
  loadView?: () => Promise<ViewModule>,
): Promise<void> {
  document.body.append(container, controls, state);
  try {
    const replay = decodeReplay(new Uint8Array(await (await fetch(dataUrl)).arrayBuffer()));
    const game = gameIn(await loadModule(), replay.game);
    // The view may be another game's, or broken by the very fault that is being watched.
    const fallBack = (error: Error): Promise<void> => {
      controls.prepend(alertOf(`The game's own view failed, so its colliders are shown. ${error.message}`));
      return watch(game, replay, {});
    };
    await (loadView
      ? loadView()
          .then((own) => watch(game, replay, own, Boolean(own.view)))
          .catch(fallBack)
      : watch(game, replay, {}));
  } catch (error) {
    container.replaceChildren(alertOf((error as Error).message));
  }
}

async function watch(game: Game, replay: Replay, own: ViewModule, isOwn = false, from?: number): Promise<void> {
  const { width, height, background, pixelArt } = { ...PLAIN_SCENE, ...(isOwn && own.SCENE) };
  const stage = await createStage({ container, width, height, background, pixelArt });
  let shown = 0;
  try {
    const viewer = showReplay({
      ...{ game, replay, stage, controls, view: isOwn ? own.view : undefined, inspector: true, zoom: true, from },
      speed: replay.inputs.length / game.tickRate < SLOW_BELOW_SECONDS ? SLOW_SPEED : 1,
      onDraw(world, tick): void {
        shown = tick;
        const input = JSON.stringify(replay.inputs[tick - 1]) ?? "none";
        state.textContent = `input: ${input}\nstate: ${JSON.stringify(world.state)}`;
      },
    });
    if (!own.view) return;
    const onclick = (): void => {
      for (const part of [viewer, stage]) part.destroy();
      watch(game, replay, own, !isOwn, shown).catch((error) => container.replaceChildren(alertOf(error.message)));
    };
    const textContent = isOwn ? "Show colliders" : "Show the game";
    controls.lastElementChild?.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  } catch (error) {
    stage.destroy();
    throw error;
  }
}

function alertOf(textContent: string): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent });
}

function gameIn(module: object, name: string): Game {
  const found = gamesIn(module).find(([, game]) => game.name === name);
  if (!found) throw new Error(`Expected the module to export a game named ${JSON.stringify(name)}, found none.`);
  return found[1];
}

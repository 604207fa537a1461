// Runs in the browser.
import { decodeReplay, type Game } from "carom";
import { createStage, showReplay } from "carom/pixi";

/** A shrunk failure is a few ticks long, and would be over at once. */
const SLOW_BELOW_SECONDS = 0.5;
const SLOW_SPEED = 0.05;

export async function openPage(loadModule: () => Promise<object>, dataUrl: string): Promise<void> {
  const [container, controls, state] = ["div", "div", "pre"].map((tag) => document.createElement(tag));
  document.body.append(container, controls, state);
  try {
    const replay = decodeReplay(new Uint8Array(await (await fetch(dataUrl)).arrayBuffer()));
    const game = gameIn(await loadModule(), replay.game);
    const stage = await createStage({ container, width: 960, height: 640, background: "#0c0e13" });
    showReplay({
      game,
      replay,
      stage,
      controls,
      inspector: true,
      speed: replay.inputs.length / game.tickRate < SLOW_BELOW_SECONDS ? SLOW_SPEED : 1,
      onDraw(world, tick): void {
        const input = JSON.stringify(replay.inputs[tick - 1]) ?? "none";
        state.textContent = `input: ${input}\nstate: ${JSON.stringify(world.state)}`;
      },
    });
  } catch (error) {
    container.replaceChildren(
      Object.assign(document.createElement("p"), { role: "alert", textContent: (error as Error).message }),
    );
  }
}

/** Of several versions of the game, the latest: it lists the earlier ones. */
function gameIn(module: object, name: string): Game {
  const games = Object.values(module).filter(
    (value): value is Game => value?.name === name && Array.isArray(value.systems),
  );
  if (games.length === 0)
    throw new Error(`Expected the module to export a game named ${JSON.stringify(name)}, found none.`);
  return games.reduce((latest, game) => (game.version > latest.version ? game : latest));
}

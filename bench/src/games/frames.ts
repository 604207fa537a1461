import "./navigator.ts";
import { createWorld, type Game, select, step, type World } from "carom";
import type { Sprites, Stage } from "carom/pixi";
import { CAREFUL as GUNNER, gunner } from "../../../apps/missile-defence/src/rules/fixtures/gunner.ts";
import { siege } from "../../../apps/missile-defence/src/rules/index.ts";
import { siegeView } from "../../../apps/missile-defence/src/view/index.ts";
import { CAREFUL as HERDER, herder } from "../../../apps/survivor/src/rules/fixtures/herder.ts";
import { horde } from "../../../apps/survivor/src/rules/index.ts";
import { hordeView } from "../../../apps/survivor/src/view/index.ts";
import { median } from "../median.ts";
import { count, figure, startTable } from "../table.ts";
import { blankStage } from "./blank-stage.ts";

const FRAME_MS = 1000 / 60;
const TICKS = 300;
const EVERY_POWER = { lanterns: 3, boomerang: 3, embers: 3, shock: 3, whistle: 3, net: 1, dash: 1, shield: 1 };

interface Level<State, Input, Options> {
  readonly game: Game<State, Input, Options>;
  readonly view: (stage: Stage, world: World<State>) => Sprites;
  readonly bot: (world: World<State>) => Input;
  /** Done to the world before it is played, so that its first level is a late one. */
  readonly skip: (state: State) => void;
}

/** Frames that have a tick in them, which at 30 ticks a second is every other one. Pixi's own rendering is not counted. */
export function reportFrames(): void {
  const header = [
    "Level".padEnd(16),
    "Most entities",
    "Tick",
    "View",
    "Both",
    "Both, 95th percentile",
    "Of a 60 Hz frame",
  ];
  const printRow = startTable("frames", `The first ${TICKS} ticks of a late level; median milliseconds.`, header);
  const skipWaves = (state: { wave: number }): unknown => Object.assign(state, { wave: 14 });
  const skipLevels = (state: { level: number }): unknown =>
    Object.assign(state, { level: 4, shields: 1000, upgrades: EVERY_POWER });
  printRow(["Siege, wave 15", ...measure({ game: siege, view: siegeView, bot: gunner(GUNNER), skip: skipWaves })]);
  printRow(["Horde, level 5", ...measure({ game: horde, view: hordeView, bot: herder(HERDER), skip: skipLevels })]);
}

function measure<State, Input, Options>({ game, view, bot, skip }: Level<State, Input, Options>): string[] {
  const state = structuredClone(game.state);
  skip(state);
  const [ticks, views, entities]: number[][] = [[], [], []];
  for (const seed of ["warm-up", 1, 2, 3]) {
    const world = createWorld({ ...game, state }, { seed });
    const sprites = view(blankStage(), world);
    while (world.tick < TICKS) {
      const [input, start] = [bot(world), performance.now()];
      step(world, input);
      const stepped = performance.now();
      sprites.draw(0.5);
      if (seed === "warm-up") continue;
      views.push(performance.now() - stepped);
      ticks.push(stepped - start);
      entities.push(select(world).length);
    }
    sprites.destroy();
  }
  const both = ticks.map((tick, i) => tick + views[i]).sort((a, b) => a - b);
  const times = [median(ticks), median(views), median(both), both[Math.floor(0.95 * both.length)]];
  return [count(Math.max(...entities)), ...times.map(figure), `${((100 * median(both)) / FRAME_MS).toFixed(0)}%`];
}

// What a player's frame costs in a match of four: all that the client does, rewinds included, and the view.
import "../games/navigator.ts";
import { type Game, type ReadonlyWorld, select, type World } from "carom";
import type { Sprites, Stage } from "carom/pixi";
import { CAREFUL } from "../../../apps/survivor/src/rules/fixtures/herder.ts";
import { team, toMove } from "../../../apps/survivor/src/rules/fixtures/team.ts";
import type { TogetherState } from "../../../apps/survivor/src/rules/index.ts";
import { togetherView } from "../../../apps/survivor/src/view/index.ts";
import { Simulation } from "../../../packages/testing/src/online/simulation.ts";
import { blankStage } from "../games/blank-stage.ts";
import { median } from "../median.ts";
import { count, figure, startTable } from "../table.ts";
import { heap, heapView, stir } from "./heap.ts";
import { type BenchMatch, HORDE } from "./matches.ts";

const ROUND_TRIP_MS = 150;
const [SETTLE_MS, TIMED_MS] = [1500, 6000];
const FRAME_MS = 1000 / 60;

type Team = (world: World<TogetherState>) => unknown[];

interface Staging extends Pick<BenchMatch, "rules"> {
  readonly game: Game<unknown, unknown[]>;
  readonly view: (stage: Stage, world: ReadonlyWorld<TogetherState>) => Sprites;
}

export function reportRollback(): void {
  const header = ["Match".padEnd(28), "Entities", "Ticks a frame", "Mean", "95th percentile", "Of a 60 Hz frame"];
  const printRow = startTable("rollback", `With ${ROUND_TRIP_MS} ms of round trip; milliseconds a frame.`, header);
  // A guess leaves out the dash, so one that is held is never guessed.
  const unguessed: Team = ({ tick }) => [0, 1, 2, 3].map(() => toMove({ x: tick & 8 ? 1 : -1, y: 0, dash: true }));
  const stirring: Team = ({ tick }) => [0, 1, 2, 3].map((seat) => stir(seat, tick));
  const horde: Staging = {
    ...HORDE,
    view: (stage, world) => togetherView(stage, world, () => ({ seat: 0, names: [] })),
  };
  const boxes: Staging = { game: heap as Game<unknown, unknown[]>, rules: { capacity: 400 }, view: heapView };
  play(horde, unguessed, "warm-up");
  play(boxes, stirring, "warm-up");
  for (const [name, staging, makeTeam] of [
    ["Horde, four bots", horde, () => team(4, CAREFUL)],
    ["Horde, every guess is wrong", horde, () => unguessed],
    ["a spinning heap, stirred", boxes, () => stirring],
  ] as const) {
    const frames = [1, 2, 3].flatMap((seed) => play(staging, makeTeam(), seed));
    const mean = (key: keyof Frame): number => frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length;
    const slow = frames.map(({ time }) => time).sort((a, b) => a - b)[Math.floor(0.95 * frames.length)];
    const entities = count(median(frames.map((frame) => frame.entities)));
    const share = `${Math.round((100 * slow) / FRAME_MS)}%`;
    printRow([name, entities, mean("ticks").toFixed(1), figure(mean("time")), figure(slow), share]);
  }
}

interface Frame {
  readonly time: number;
  /** New ones, and those that were run again. */
  readonly ticks: number;
  readonly entities: number;
}

function play({ game, rules, view: viewOf }: Staging, moves: Team, seed: number | string): Frame[] {
  const simulation = new Simulation(game, { ...rules, seed });
  const players = [0, 1, 2, 3].map((seat) => {
    const sample = (): unknown => moves(player.client.world as World<TogetherState>)[seat];
    const player: ReturnType<typeof simulation.open> = simulation.open(seat, { latency: ROUND_TRIP_MS / 2 }, sample);
    return player;
  });
  simulation.run(SETTLE_MS);
  const [player] = players;
  const world = player.client.world as World<TogetherState>;
  const view = viewOf(blankStage(), world as ReadonlyWorld<TogetherState>);
  const ticksRun = (): number => world.tick + player.client.stats.rerunTicks;
  const frames: Frame[] = [];
  let [before, time] = [ticksRun(), 0];
  const timed =
    <Args extends unknown[]>(work: (...args: Args) => void) =>
    (...args: Args): void => {
      const start = performance.now();
      work(...args);
      time += performance.now() - start;
    };
  Object.assign(player.client, { receive: timed(player.client.receive), update: timed(player.client.update) });
  player.onFrame = () => {
    timed(() => view.draw(player.client.alpha))();
    frames.push({ time, ticks: ticksRun() - before, entities: select(world).length });
    [before, time] = [ticksRun(), 0];
  };
  simulation.run(TIMED_MS);
  view.destroy();
  if (players.some(({ client }) => client.stats.desyncs > 0))
    throw new Error(`${game.name}: a client's world differed.`);
  return frames;
}

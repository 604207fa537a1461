import type { OnlineFault } from "./play-scenario.ts";
import type { Scenario } from "./scenario.ts";
import { PERFECT } from "./simulation.ts";

export interface Failing<Input, Options> {
  readonly scenario: Scenario<Input, Options>;
  readonly fault: OnlineFault;
}

/** In ticks, not seconds, so that a failure shrinks alike on every machine. */
const MAX_WORK = 40_000;
const WORK_PER_TRIAL = 40;

/** Takes away ticks, players, mishaps, bad conditions and inputs, for as long as it still fails in the same way. */
export function shrinkScenario<Input, Options>(
  first: Failing<Input, Options>,
  idle: Input,
  play: (scenario: Scenario<Input, Options>) => OnlineFault | undefined,
): Failing<Input, Options> {
  let [best, work] = [first, 0];
  for (let last: typeof best | undefined; last !== best; ) {
    last = best;
    for (const scenario of simpler(last.scenario, last.fault.replay.inputs as Input[][], idle)) {
      work += WORK_PER_TRIAL + scenario.ticks;
      if (work > MAX_WORK) return best;
      const fault = play(scenario);
      if (fault?.what !== first.fault.what) continue;
      best = { scenario, fault };
      break;
    }
  }
  return best;
}

/** The boldest first. Each is strictly simpler, so shrinking ends. */
function* simpler<Input, Options>(
  scenario: Scenario<Input, Options>,
  rows: readonly Input[][],
  idle: Input,
): Generator<Scenario<Input, Options>> {
  const { ticks, players } = scenario;
  if (rows.length > 0 && rows.length < ticks) yield { ...scenario, ticks: rows.length };
  // If the network is not to blame, the host's inputs bring the fault about with no trouble at all.
  if (
    players.some(({ joinTick, conditions, mishaps }) => joinTick > 0 || conditions !== PERFECT || mishaps.length > 0)
  ) {
    const calm = { joinTick: 0, conditions: PERFECT, mishaps: [] };
    yield {
      ...scenario,
      players: players.map(({ seat }) => ({ seat, ...calm, inputs: rows.map((row) => row[seat] ?? idle) })),
    };
  }
  for (const cut of halves(ticks >> 1)) yield { ...scenario, ticks: ticks - cut };
  for (const index of players.keys()) yield { ...scenario, players: players.toSpliced(index, 1) };
  // A fault may need several players to act in one tick, so their inputs are brought forward together.
  for (const cut of halves(ticks >> 1)) {
    yield {
      ...scenario,
      ticks: ticks - cut,
      players: players.map((one) => ({ ...one, inputs: one.inputs.slice(cut) })),
    };
  }
  for (const [index, player] of players.entries()) {
    for (const change of simplerPlayers(player, ticks, idle)) {
      yield { ...scenario, players: players.with(index, { ...player, ...change }) };
    }
  }
}

type Player<Input> = Scenario<Input, unknown>["players"][number];

function* simplerPlayers<Input>(player: Player<Input>, ticks: number, idle: Input): Generator<Partial<Player<Input>>> {
  const { joinTick, mishaps, conditions } = player;
  const inputs = player.inputs.slice(0, ticks);
  for (const index of mishaps.keys()) yield { mishaps: mishaps.toSpliced(index, 1) };
  if (joinTick > 0) yield { joinTick: 0 };
  for (const [key, value] of Object.entries(PERFECT)) {
    if (conditions[key as keyof typeof PERFECT] !== value) yield { conditions: { ...conditions, [key]: value } };
  }
  for (const size of halves(inputs.length)) {
    for (let at = 0; at < inputs.length; at += size) {
      if (inputs.slice(at, at + size).every((input) => input === idle)) continue;
      yield { inputs: inputs.toSpliced(at, size) };
      yield { inputs: [...inputs].fill(idle, at, at + size) };
    }
  }
}

/** Powers of two, as they keep a fault in step with the clients' checkpoints. */
function* halves(most: number): Generator<number> {
  for (let size = 2 ** Math.floor(Math.log2(most)); size >= 1; size /= 2) yield size;
}

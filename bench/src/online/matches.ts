import type { Game, World } from "carom";
import type { RollbackRoomRules } from "carom/server";
import { toMove } from "../../../apps/survivor/src/rules/fixtures/team.ts";
import {
  isMatchOver,
  TOGETHER_CAPACITY,
  type TogetherState,
  together,
} from "../../../apps/survivor/src/rules/index.ts";
import { airHockey, type State } from "../../../examples/air-hockey/src/rules.ts";

/** A match that does not end while it is measured, and inputs that change in every tick, as a stick's do. */
export interface BenchMatch {
  readonly name: string;
  readonly game: Game<unknown, unknown[]> & { readonly players: number };
  readonly rules: RollbackRoomRules<unknown, unknown, unknown>;
  readonly input: (seat: number, tick: number) => unknown;
}

/** A match that has been won costs nothing to run. */
function forgetGoals(world: World<State>): void {
  world.state.goals.fill(0);
}

export const HOCKEY = {
  name: "Air hockey",
  game: { ...airHockey, systems: [forgetGoals, ...airHockey.systems] },
  rules: { capacity: 20, options: { seconds: 7200 } },
  input: (seat, tick) => ({ push: { x: Math.sin(tick / 7 + seat), y: Math.sin(tick / 11) } }),
} as BenchMatch;

/** Players who see nothing would soon lose, and a lost match costs nothing to run. */
function keepSafe(world: World<TogetherState>): void {
  for (const player of world.state.players) if (player) player.safe = 2;
}

export const HORDE = {
  name: "Horde together",
  game: { ...together, systems: [keepSafe, ...together.systems] },
  rules: { isOver: isMatchOver, capacity: TOGETHER_CAPACITY, options: { firstLevel: 3, seconds: 600 } },
  input: (seat, tick) => toMove({ x: tick % 2 ? 1 : -1, y: (tick + seat) & 2 ? 1 : -1, dash: false }),
} as BenchMatch;

export const MATCHES: readonly BenchMatch[] = [HOCKEY, HORDE];

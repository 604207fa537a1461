import type { Game } from "carom";
import type { RollbackRoomRules } from "carom/server";
import { airHockey, online } from "../../../examples/air-hockey/src/rules.ts";

/** A match that does not end while it is measured, and inputs that change in every tick, as a stick's do. */
export interface BenchMatch {
  readonly name: string;
  readonly game: Game<unknown, unknown[]>;
  readonly rules: RollbackRoomRules<unknown, unknown, unknown>;
  readonly input: (seat: number, tick: number) => unknown;
}

const along = (angle: number): number => Math.round(100 * Math.sin(angle)) / 100;

export const HOCKEY = {
  name: "Air hockey",
  game: airHockey,
  rules: { ...online, isOver: undefined, capacity: 20, options: { seconds: 3600 } },
  input: (seat, tick) => ({ x: along(tick / 7 + seat), y: along(tick / 11) }),
} as BenchMatch;

export const MATCHES: readonly BenchMatch[] = [HOCKEY];

import type { Declaration } from "../input/declaration.ts";
import { checksum } from "../snapshot/checksum.ts";
import type { World } from "../world/game.ts";

/** A whole run of a game: how it began, and every input. It is plain data. Its ticks count from its own start. */
export interface Replay {
  /** The game's name, and the version of its rules. */
  readonly game: string;
  readonly version: number;
  /** The `ENGINE_REVISION` that recorded it. Without this, it is 1. */
  readonly revision?: number;
  readonly seed: number | string;
  readonly capacity: number;
  readonly options: unknown;
  /** The world that it begins with, if that was not a new one. */
  readonly snapshot?: Uint8Array;
  /** The game's `input` and `players`, if it declares its input. The inputs are packed by it. */
  readonly declared?: Declaration;
  /** One for each tick. */
  readonly inputs: readonly unknown[];
  /** `checksums` are of tick 0, of every multiple of this, and of the last tick. */
  readonly checksumEvery: number;
  /** The first 32 bits of each, as a number. If the last tick threw an error, it has none. */
  readonly checksums: readonly number[];
  /** Words for whoever watches it. */
  readonly note?: string;
}

/** What a file holds in its compressed parts. The heading has not been checked. */
export interface ReplayBody {
  readonly heading: unknown;
  readonly inputs: readonly unknown[];
  readonly snapshot: Uint8Array | undefined;
}

/** Over nine hours, at 60 ticks a second. */
export const MAX_TICKS = 2_000_000;

export const MAX_FILE_BYTES = 64_000_000;

/** For one input, for the heading, and for the state that it begins with. They are copied each time they are used. */
export const MAX_VALUES_EACH = 1_000_000;

export function revisionOf({ revision = 1 }: Replay): number {
  return revision;
}

export function shortChecksum(world: World): number {
  return shorten(checksum(world));
}

/** A checksum as a replay stores it. */
export function shorten(sum: string): number {
  return Number.parseInt(sum.slice(0, 8), 16);
}

/** 0 for a run that ended well, and 1 for one whose last tick threw. Any other number is no replay's. */
export function missingChecksums({ inputs, checksumEvery, checksums }: Replay): number {
  return Math.ceil(inputs.length / checksumEvery) + 1 - checksums.length;
}

/** Which of a replay's checksums is of this tick, if any is. */
export function checksumIndex({ inputs, checksumEvery }: Replay, tick: number): number | undefined {
  return tick % checksumEvery === 0 || tick === inputs.length ? Math.ceil(tick / checksumEvery) : undefined;
}

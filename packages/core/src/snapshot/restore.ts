import { isRecord } from "../checks/arguments.ts";
import { show } from "../checks/errors.ts";
import { unseal } from "../format/envelope.ts";
import { FormatError } from "../format/format-error.ts";
import { checkGameName, otherVersion } from "../format/other-game.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { createWorld } from "../world/create-world.ts";
import type { World } from "../world/game.ts";
import { storeBetweenTicks } from "../world/step.ts";
import type { Store } from "../world/store.ts";
import type { Contents } from "./contents.ts";
import { readFormat1 } from "./format-1.ts";
import { readFormat2 } from "./format-2.ts";
import { declaredKeysOf } from "./identity.ts";
import { prepareLoad, type Unmatched, type Update } from "./load.ts";
import { savedWorldOf } from "./saved-world.ts";
import { SNAPSHOT, snapshot } from "./snapshot.ts";

/**
 * Makes any world of the same game, fresh or used, into the one that the snapshot was taken of.
 * Its columns stay the same arrays; `world.state` is a new object. Components and fields match by
 * name, and what the snapshot lacks takes its default. One of an older version, or one that holds
 * what the game no longer has, needs the game's `migrate`.
 *
 * If the bytes are refused, with a `FormatError`, the world is as it was.
 */
export function restore(world: World, bytes: Uint8Array): void {
  const store = storeBetweenTicks("restore", world);
  const { name, version, migrate } = store.game;
  const contents = readSnapshot(store, bytes);
  checkGameName("snapshot", name, contents.name);
  const isOlder = contents.version < version;
  if (contents.version > version || (isOlder && !migrate))
    throw otherVersion("snapshot", name, [version], contents.version);
  const load = prepareLoad(world, contents);
  const migrates = migrate && (isOlder || load.unmatched || hasRetiredKey(store, contents));
  if (load.unmatched && !migrates) throw otherLayout(name, load.unmatched);
  const updates = migrates ? [migration(store, contents), ...load.updates] : load.updates;
  if (updates.length === 0) load.apply();
  else prepareLoad(world, readSnapshot(store, updated(store, contents, updates))).apply();
}

/** The updates run on a stand-in, so that nothing that follows the real world sees them half done, or fail. */
function updated({ game, settings }: Store, contents: Contents, updates: readonly Update[]): Uint8Array {
  const standIn = createWorld({ ...game, setup: undefined }, settings);
  prepareLoad(standIn, contents).apply();
  for (const update of updates) update(standIn);
  return snapshot(standIn);
}

function migration({ game }: Store, contents: Contents): Update {
  const saved = savedWorldOf(contents);
  return (world) => {
    const result: unknown = game.migrate?.(world, saved);
    if (result instanceof Promise) throw new TypeError("restore: migrate returned a promise. It must finish at once.");
  };
}

/** A key of the state that the saved game declared and this one does not. Without a `migrate` it simply stays. */
function hasRetiredKey({ game }: Store, { declaredKeys, state }: Contents): boolean {
  const declared = new Set(declaredKeysOf(game));
  return isRecord(state) && declaredKeys.some((key) => !declared.has(key) && Object.hasOwn(state, key));
}

/** Throws a `FormatError` if no game could open the snapshot, or if the meter has no room for its state. */
export function checkSnapshot(bytes: Uint8Array, stateMeter: ValueMeter): void {
  readSnapshot(undefined, bytes, stateMeter);
}

function readSnapshot(
  store: Store | undefined,
  bytes: Uint8Array,
  stateMeter = new ValueMeter("snapshot").begin("its state"),
): Contents {
  const { reader, version } = unseal("restore", SNAPSHOT, bytes);
  return version === 1 ? readFormat1(reader, stateMeter, store) : readFormat2(reader, stateMeter);
}

function otherLayout(game: string, { expected, got }: Unmatched): FormatError {
  const parts = `expected ${expected === undefined ? "nothing" : show(expected)}, got ${show(got)}`;
  return new FormatError(
    "other-game",
    `This snapshot is from a game ${game} with other components or grids: ${parts}.`,
  );
}

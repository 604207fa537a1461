// A feature that keeps state of its own from tick to tick puts it in a state section. Snapshots,
// checkpoints, checksums and `diffWorlds` go through a world's sections, and know none of them by name.
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import type { Difference } from "./difference.ts";
import type { Entity } from "./entity.ts";
import type { World } from "./game.ts";
import type { Store } from "./store.ts";

/** One feature's state in one world. */
export interface StateSection<Copy = unknown> {
  /** It may write nothing, if `load` makes the same of no bytes. */
  save(writer: ByteWriter): void;
  /**
   * Reads and checks what `save` wrote, or no bytes if the snapshot lacks the section. It changes nothing:
   * the function that it returns makes the change, and cannot fail.
   */
  load(reader: ByteReader, context: LoadContext): () => void;
  /** For a checkpoint. Given an earlier copy, it writes over that, and should make no garbage. */
  copy(reuse: Copy | undefined): Copy;
  /** The copy may be used again. */
  rewind(copy: Copy): void;
  /** Replays store checksums, so a change to these bytes is a new revision. Write none while the feature is unused. */
  hash(writer: ByteWriter): void;
  compare(other: this): Difference | undefined;
  /** Before a tick's first system. It may refuse the tick by throwing. */
  beforeTick?(): void;
  /** Adds the despawned entities that it still refers to. Their ids are not given out again meanwhile. */
  holdIds?(held: Set<Entity>): void;
}

/** What a section may ask of the snapshot that it is loading from. */
export interface LoadContext {
  readonly format: number;
  /** Whether the entity is alive there, or despawned and not yet free. */
  isTaken(entity: Entity): boolean;
  /** Reads a block of JSON text, as short as a list of names. */
  readJson(reader: ByteReader): unknown;
  /** Reports what the snapshot holds and the game has no place for, and what the game has instead. */
  unmatched(got: string, expected?: string): void;
  /** Reports that part of the snapshot is out of date. `update` is run on a stand-in world, after any `migrate`. */
  outdated(update: (world: World) => void): void;
}

export interface SectionType<Section extends StateSection = StateSection> {
  /** Names it in snapshots, for good. A world's sections are hashed in the order of their tags. */
  readonly tag: string;
  create(store: Store): Section;
  /** Called with each grid that brings the section, as a game lists it. */
  onListed?(grid: object): void;
}

const typesByOwner = /* @__PURE__ */ new WeakMap<object, readonly SectionType[]>();

/** Gives the section to every world whose game lists `owner`, a component or a grid. With `Store`, it goes to every world. */
export function addSection<Section extends StateSection>(
  owner: object,
  type: SectionType<Section>,
): SectionType<Section> {
  typesByOwner.set(owner, [...sectionTypesOf(owner), type]);
  return type;
}

export function sectionTypesOf(owner: object): readonly SectionType[] {
  return typesByOwner.get(owner) ?? [];
}

// The state section of `Polygon`: a world's outlines, by number.
//
// Saved in the order of their numbers: for each, the step from the last number, how many corners it has, and
// each corner's x and y. Before its count a chain has a 0, and then its place in `CHAINS`. With no polygons nothing at
// all is written.
import { type Outline, outlineOf } from "../broad-phase/outline.ts";
import { messageOf } from "../checks/errors.ts";
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import { MAX_CORNERS } from "../geometry/core.ts";
import { chainFigure, coreOfFigure, type Figure, MAX_CHAIN_POINTS, polygonFigure } from "../geometry/figure.ts";
import type { Point } from "../math/point.ts";
import { type Difference, diffJson } from "../world/difference.ts";
import type { SectionType, StateSection } from "../world/section.ts";

const MAX_POLYGONS = 262_144;
/** By the number that is saved. */
const CHAINS: readonly Figure["kind"][] = ["open", "loop"];

export const POLYGONS: SectionType<Polygons> = { tag: "polygons", create: () => new Polygons() };

/** It never changes, so checkpoints share it. */
interface Entry {
  readonly kind: Figure["kind"];
  /** x and y in turn. */
  readonly corners: readonly number[];
  /** Made when it is first needed, as it is far larger. */
  outline?: Outline;
}

/** By number, from 1. */
type Entries = (Entry | undefined)[];

interface Copy {
  edition: number;
  entries: Entries;
}

export class Polygons implements StateSection<Copy> {
  #entries: Entries = [];
  /** By `keyOf`. */
  readonly #numbers = new Map<string, number>();
  #lowestMaybeFree = 1;
  /** Names the present set of polygons, so that a checkpoint need not copy the same again. */
  #edition = 0;
  #editions = 0;

  has(shape: number): boolean {
    return typeof shape === "number" && this.#entries[shape] !== undefined;
  }

  outlineOf(shape: number): Outline | undefined {
    const entry = this.#entries[shape];
    if (entry && !entry.outline)
      entry.outline = outlineOf(coreOfFigure({ ...entry, corners: pointsIn(entry.corners) }));
    return entry?.outline;
  }

  /** A new outline gets the lowest free number, so there is no free list to save. */
  add(caller: string, figure: Figure): number {
    const entry = entryOf(figure);
    const known = this.#numbers.get(keyOf(entry));
    if (known !== undefined) return known;
    while (this.has(this.#lowestMaybeFree)) this.#lowestMaybeFree++;
    const shape = this.#lowestMaybeFree;
    if (shape > MAX_POLYGONS) {
      throw new RangeError(
        `${caller}: expected at most the limit of ${MAX_POLYGONS} polygons in a world, got one more. ` +
          "Free those that are done with, by destroyPolygon.",
      );
    }
    this.#entries[shape] = entry;
    this.#numbers.set(keyOf(entry), shape);
    this.#edition = ++this.#editions;
    return shape;
  }

  remove(shape: number): void {
    this.#numbers.delete(keyOf(this.#entries[shape] as Entry));
    this.#entries[shape] = undefined;
    this.#lowestMaybeFree = Math.min(this.#lowestMaybeFree, shape);
    this.#edition = ++this.#editions;
  }

  save(writer: ByteWriter): void {
    for (let shape = 1, last = 0; shape < this.#entries.length; shape++) {
      if (!this.has(shape)) continue;
      const { kind, corners } = this.#entries[shape] as Entry;
      writer.count(shape - last);
      if (CHAINS.includes(kind)) for (const mark of [0, CHAINS.indexOf(kind)]) writer.count(mark);
      writer.count(corners.length / 2);
      for (const value of corners) writer.float(value);
      last = shape;
    }
  }

  load(reader: ByteReader): () => void {
    const entries: Entries = [];
    const keys = new Set<string>();
    for (let shape = 0; reader.left > 0; ) {
      const step = reader.count();
      shape += step;
      if (step === 0 || shape > MAX_POLYGONS) throw reader.damaged("its polygons do not add up");
      const entry = readEntry(reader);
      const key = keyOf(entry);
      if (keys.has(key)) throw reader.damaged("a polygon is in it twice");
      keys.add(key);
      const known = this.#numbers.get(key);
      entries[shape] = known === undefined ? checked(reader, entry) : this.#entries[known];
    }
    return () => this.rewind({ edition: ++this.#editions, entries });
  }

  copy(copy: Copy = { edition: 0, entries: [] }): Copy {
    if (copy.edition !== this.#edition) [copy.edition, copy.entries] = [this.#edition, this.#entries.slice()];
    return copy;
  }

  rewind({ edition, entries }: Copy): void {
    if (edition === this.#edition) return;
    const old = this.#entries;
    old.forEach((entry, shape) => {
      if (entry && entry !== entries[shape]) this.#numbers.delete(keyOf(entry));
    });
    entries.forEach((entry, shape) => {
      if (entry && entry !== old[shape]) this.#numbers.set(keyOf(entry), shape);
    });
    [this.#entries, this.#edition, this.#lowestMaybeFree] = [entries.slice(), edition, 1];
  }

  hash(writer: ByteWriter): void {
    this.save(writer);
  }

  compare(other: this): Difference | undefined {
    for (let shape = 1; shape < Math.max(this.#entries.length, other.#entries.length); shape++) {
      const [own, theirs] = [this.#entries[shape], other.#entries[shape]];
      const found =
        diffJson(`polygon ${shape}`, own && pointsIn(own.corners), theirs && pointsIn(theirs.corners)) ??
        diffJson(`polygon ${shape}.kind`, own?.kind, theirs?.kind);
      if (found) return found;
    }
    return undefined;
  }
}

/** A polygon's corners alone say whether it is concave. */
function keyOf({ kind, corners }: Entry): string {
  return `${CHAINS.indexOf(kind)},${corners.join()}`;
}

function entryOf({ kind, corners }: Figure): Entry {
  return { kind, corners: corners.flatMap(({ x, y }) => [x, y]) };
}

function pointsIn(corners: readonly number[]): Point[] {
  return Array.from({ length: corners.length / 2 }, (_, i) => ({ x: corners[2 * i], y: corners[2 * i + 1] }));
}

/** Any polygon is called convex until it is checked. */
function readEntry(reader: ByteReader): Entry {
  const mark = reader.count();
  const [kind, count] = mark === 0 ? [CHAINS[reader.count()], reader.count()] : (["convex", mark] as const);
  if (!kind || count > (mark === 0 ? MAX_CHAIN_POINTS : MAX_CORNERS))
    throw reader.damaged("its polygons do not add up");
  return { kind, corners: Array.from({ length: 2 * count }, () => reader.float() + 0) };
}

/** It must be as `createPolygon` or `createChain` would have kept it. */
function checked(reader: ByteReader, { kind, corners }: Entry): Entry {
  const points = pointsIn(corners);
  const isChain = kind === "open" || kind === "loop";
  while (!isChain && points.length < 3) points.push(points[0]);
  let entry: Entry;
  try {
    entry = entryOf(isChain ? chainFigure("a chain", points, kind) : polygonFigure("a polygon", points));
  } catch (error) {
    throw reader.damaged(messageOf(error).slice(0, -1));
  }
  if (keyOf(entry) !== keyOf({ kind, corners })) throw reader.damaged("a polygon's corners in it are out of order");
  return entry;
}

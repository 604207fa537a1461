// Reads format 1, which is no longer written. After the envelope: the identity; the tick; the generator;
// the ids of the living, and of the despawned; `state` as JSON; for each component its members' ids, and
// each field's values; for each grid the numbers of the cells that have changed; and the open contacts.
import { isRecord } from "../checks/arguments.ts";
import type { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import { readJson } from "../format/read-json.ts";
import type { ValueMeter } from "../format/value-meter.ts";
import { type FieldType, isFieldType } from "../world/field.ts";
import { readIds } from "../world/id-bytes.ts";
import type { Store } from "../world/store.ts";
import { type Contents, type Layout, readBasics, readComponents } from "./contents.ts";
import { declaredKeysOf, identityText } from "./identity.ts";

interface GridLine {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

/** The fields of `Body` in an identity: as they were in format 1, and as they are. */
const BODY_THEN = '"Body.mass: f64","Body.restitution: f64"';
const BODY_NOW =
  '"Body.angularDamping: f64","Body.damping: f64","Body.friction: f64","Body.gravityScale: f64",' +
  '"Body.mass: f64","Body.restitution: f64","Body.surfaceSpeed: f64"';

export function readFormat1(reader: ByteReader, stateMeter: ValueMeter, store?: Store): Contents {
  const identity = readJson(reader, reader.block());
  const { name, version, layout: lines } = isRecord(identity) ? identity : ({} as Record<string, unknown>);
  if (typeof name !== "string" || !Number.isSafeInteger(version) || (version as number) < 1 || !Array.isArray(lines)) {
    throw reader.damaged("it does not say what game it is of");
  }
  const { layout, grids } = parseLines(reader, lines);
  const basics = readBasics(reader);
  const state = readJson(reader, reader.block(), stateMeter);
  const components = readComponents(reader, layout);
  const sections = new Map<string, Uint8Array>();
  if (grids.length > 0) sections.set("grids", gridsSection(reader, grids));
  if (reader.left > 0) sections.set("open contacts", reader.since(reader.skip(reader.left)));
  // It has no list of them. If the game seems not to have changed, a key that it lacks is one that a rule deleted.
  const declaredKeys = store && isUnchanged(store, JSON.stringify(identity)) ? declaredKeysOf(store.game) : [];
  const heading = { format: 1, name, version: version as number, declaredKeys };
  return { ...heading, ...basics, births: undefined, state, components, sections, view: reader.view };
}

/** Fields that the engine has gained are no change to the game. */
function isUnchanged(store: Store, saved: string): boolean {
  const own = identityText(store);
  return saved === own || saved === own.replace(BODY_NOW, BODY_THEN);
}

/** The inverse of the identity's `describeLayout`. */
function parseLines(reader: ByteReader, lines: readonly unknown[]): { layout: Layout; grids: GridLine[] } {
  const layout: [string, [string, FieldType][]][] = [];
  const grids: GridLine[] = [];
  for (const line of lines) {
    if (typeof line !== "string") throw reader.damaged("it does not say what game it is of");
    const colon = line.lastIndexOf(": ");
    const [head, tail] = colon < 0 ? [line, ""] : [line.slice(0, colon), line.slice(colon + 2)];
    const size = /^(\d{1,5}) x (\d{1,5})$/.exec(tail);
    const [component, fields] = layout.at(-1) ?? [];
    if (fields && isFieldType(tail) && head.startsWith(`${component}.`)) {
      fields.push([head.slice(`${component}.`.length), tail]);
    } else if (size && head.startsWith("grid ")) {
      grids.push({ name: head.slice("grid ".length), width: Number(size[1]), height: Number(size[2]) });
    } else layout.push([line, []]);
  }
  return { layout, grids };
}

/** Puts each grid's name and size before its cells, where the section expects them. */
function gridsSection(reader: ByteReader, grids: readonly GridLine[]): Uint8Array {
  const writer = new ByteWriter();
  for (const { name, width, height } of grids) {
    writer.string(name);
    writer.count(width);
    writer.count(height);
    writer.append(readIds(reader).bytes);
  }
  return writer.copy();
}

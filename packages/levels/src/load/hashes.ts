// The hashes in a level's record. Saves hold them, so a change here makes every object of an old save seem edited.
import type { Entity } from "carom";
import {
  ByteWriter,
  hashBytes,
  type OwnGrid,
  orderOf,
  type Store,
  storedDefault,
  writeMap,
} from "../../../core/src/internal.ts";
import type { Piece } from "./pieces.ts";

const writer = /* @__PURE__ */ new ByteWriter();

/** Of what `write` writes: 48 bits. */
function hashOf(write: () => void): number {
  writer.length = 0;
  write();
  const [high, low] = hashBytes(writer.view, 0, writer.length);
  return high * 0x10000 + (low >>> 16);
}

export function hashJson(data: unknown): number {
  const text = JSON.stringify(data);
  // The same bytes either way, but ASCII is written far faster.
  return hashOf(() => (/^[ -~]*$/.test(text) ? writer.text(text) : writer.string(text)));
}

export function hashPiece({ points, radius, isChain }: Piece, isOneWay: boolean): number {
  return hashOf(() => {
    for (const value of [radius, Number(isChain), Number(isOneWay)]) writer.float(value);
    for (const { x, y } of points) {
      writer.float(x + 0);
      writer.float(y + 0);
    }
  });
}

export function hashMap({ map }: OwnGrid): number {
  return map ? hashOf(() => writeMap(writer, map)) : 0;
}

/** It leaves out fields that are at their defaults, so that a component may gain one. */
export function hashValues(store: Store, entities: readonly Entity[]): number {
  return hashOf(() => {
    for (const entity of entities) {
      for (const { name, table, fields } of orderOf(store).tables) {
        if (!table.members.has(entity)) continue;
        writer.string(name);
        for (const field of fields) {
          if (field.column[entity] === storedDefault(field)) continue;
          writer.string(field.name);
          writer.float(field.column[entity]);
        }
      }
      writer.count(0);
    }
  });
}

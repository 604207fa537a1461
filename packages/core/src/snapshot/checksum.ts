// Replays store checksums, so this definition is as permanent as a file format. It leaves out
// components that nobody has, fields that are at their default throughout, and unused sections: the engine,
// or a game, can gain any without changing the checksum of any run that does not use them.

import { canonicalJson } from "../format/canonical-json.ts";
import { hashBytes } from "../format/hash.ts";
import { type Column, type Field, storedDefault } from "../world/field.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { writeIds } from "../world/id-bytes.ts";
import { writeColumn } from "./column-bytes.ts";
import { savedOrderOf, writeBasics } from "./saved-order.ts";

/** Sixteen hex digits that sum up all that the world's future depends on. They are the same in every engine. */
export function checksum(world: ReadonlyWorld): string {
  const order = savedOrderOf("checksum", world);
  const { writer } = order;
  writer.length = 0;
  writeBasics(order);
  writer.block(canonicalJson("checksum: state", world.state));
  for (const { name, members, fields } of order.tables) {
    const ids = members.ids();
    if (ids.length === 0) continue;
    writer.text(name);
    writeIds(writer, ids);
    for (const field of fields) {
      if (isAllDefault(field, field.column, ids)) continue;
      writer.text(field.name);
      writeColumn(writer, field.column, ids);
    }
  }
  for (const section of order.store.sections.values()) section.hash(writer);
  return hashBytes(writer.view, 0, writer.length)
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");
}

function isAllDefault(field: Field, column: Column, ids: Uint32Array): boolean {
  const value = storedDefault(field);
  for (let i = 0; i < ids.length; i++) {
    if (!Object.is(column[ids[i]], value)) return false;
  }
  return true;
}

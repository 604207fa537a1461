// Reads the state of `physics` as it was first saved, which is no longer written: a row for each contact, of seven
// counts and seven floats. Its contacts, its sleepers and what is dropping or crushed are kept. It has no points.
import type { ByteReader } from "../format/byte-reader.ts";
import { NONE } from "../world/entity.ts";
import * as at from "./kernel/records.ts";

/** Its flags. Other contacts only touched. */
const [HELD, BEGAN, CRUSHING] = [1, 2, 4];
/** In place of a side: the row is no contact, but a body that is dropping through what is one-way. */
const DROPPING = 19;
const TICKS_TO_SLEEP = 30;
/** By side, which of the bounds it is. */
const BOUND_OF_SIDE = [0, 0, 0, 0, 2, 0, 3, 0, 1, 0];

export function readFirstFormat(reader: ByteReader): number[] {
  const contacts: number[] = [];
  const bodies = new Map<number, { calm: number; touches: number; neighbours: number; sides: number }>();
  while (reader.left > 0) {
    const [a, b, side, flags, calm, column, row] = Array.from({ length: 7 }, () => reader.count());
    const [normalX, normalY, , impulse, load, drag] = Array.from({ length: 7 }, () => reader.float());
    if (Math.max(calm, column, row) > 0x7fffffff || flags > 7 || side > DROPPING || load < 0) {
      throw reader.damaged("a contact in it is out of range");
    }
    if (side === DROPPING) {
      contacts.push(at.DROP, a);
      continue;
    }
    for (const entity of b === NONE ? [a] : [a, b]) {
      const body = bodies.get(entity) ?? { calm, touches: 0, neighbours: 0, sides: 0 };
      body.touches++;
      if (b !== NONE) body.neighbours = 1;
      else if ((flags & HELD) !== 0) body.sides |= 1 << side;
      bodies.set(entity, body);
    }
    if ((flags & HELD) === 0) continue;
    const piece = side >= at.GRID_SIDES ? column : BOUND_OF_SIDE[side];
    contacts.push(at.CONTACT, a, b, side, flags & (HELD | BEGAN | CRUSHING), 0, piece, row);
    contacts.push(normalX, normalY, 0, 0, impulse, load, 0, drag, load, 0);
  }
  const heads = [...bodies].flatMap(([entity, { calm, touches, neighbours, sides }]) => {
    const sleeps = calm >= TICKS_TO_SLEEP;
    const flags = sleeps ? at.LOADED | at.ASLEEP : at.LOADED;
    return [at.BODY, entity, flags, sleeps ? at.UNSTAMPED : calm, neighbours, sides, sleeps ? touches : 0, 0];
  });
  return heads.concat(contacts);
}

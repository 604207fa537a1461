// Writes the tick's contacts to the table that is kept, an island at a time.
import type { Walls } from "../../grid/walls.ts";
import { NONE } from "../../world/entity.ts";
import * as Row from "../contact-table.ts";
import { DROPS, HALF_PLANE } from "./bodies.ts";
import { CLOSED, CRUSHING } from "./contacts.ts";
import type { Source } from "./source.ts";
import type { Workspace } from "./workspace.ts";

export function recordIsland(space: Workspace, source: Source, table: Row.ContactTable): void {
  const { bodies, contacts } = space;
  const { a, b, flags, impulse, heldX, heldY, gap, push, rub, lift, cached, previous } = contacts;
  const { ids, length } = space.island.contacts;
  const { firstWall, calm } = bodies;
  table.reserve(length);
  const { words, floats } = table;
  for (let i = 0; i < length; i++) {
    const contact = ids[i];
    const passed = impulse[contact];
    if (passed === 0 && (flags[contact] & CLOSED) === 0) continue;
    const body = a[contact];
    const isWall = b[contact] >= firstWall;
    const other = isWall ? NONE : b[contact];
    const side = isWall ? contacts.sideOf(contact, heldX, heldY) : 0;
    const before = isWall || cached[contact] < 0 ? previous.find(body, other, side) : cached[contact];
    const isCrushing = (flags[contact] & CRUSHING) !== 0;
    let marks = isCrushing ? Row.CRUSHING : 0;
    if (before >= 0 && (previous.words[before + Row.FLAGS] & Row.HELD) !== 0) marks |= Row.HELD;
    else if (passed > 0 || isCrushing) marks |= Row.HELD | Row.BEGAN;
    // Two rectangles of a grid may bear a body from one side.
    let row = isWall ? findRecent(table, body, side) : -1;
    if (row < 0) row = table.add(body, other, side);
    words[row + Row.FLAGS] |= marks;
    words[row + Row.CALM] = calm[body];
    if (passed >= floats[row + Row.IMPULSE]) {
      if (side >= Row.GRID_SIDES) noteCell(space, source.settings.walls as Walls, contact, words, row);
      floats[row + Row.NORMAL_X] = heldX[contact];
      floats[row + Row.NORMAL_Y] = heldY[contact];
      floats[row + Row.GAP] = gap[contact];
    }
    floats[row + Row.IMPULSE] += passed;
    floats[row + Row.PUSH] += push[contact];
    floats[row + Row.RUB] += rub[contact];
    floats[row + Row.LIFT] += lift[contact];
  }
}

export function recordDrops({ bodies }: Workspace, { scene: { ids } }: Source, table: Row.ContactTable): void {
  for (let i = 0; i < ids.length; i++) if ((bodies.flags[ids[i]] & DROPS) !== 0) table.markDropping(ids[i]);
}

/** A body's wall contacts come one after another. */
function findRecent({ words, end }: Row.ContactTable, body: number, side: number): number {
  for (let row = end - Row.ROW; row >= 0 && words[row + Row.A] === body; row -= Row.ROW) {
    if (words[row + Row.SIDE] === side) return row;
  }
  return -1;
}

/** The cell of a wall's rectangle that was nearest to the body. */
function noteCell(
  { bodies, contacts }: Workspace,
  walls: Walls,
  contact: number,
  words: Uint32Array,
  row: number,
): void {
  const { cellSize, width, height } = walls;
  const wall = contacts.b[contact];
  const { start, halfWidth, halfHeight } = bodies;
  let x = contacts.placeX[contact];
  let y = contacts.placeY[contact];
  if ((bodies.flags[wall] & HALF_PLANE) === 0) {
    const half = cellSize / 2;
    x = Math.max(Math.min(x, start.x[wall] + halfWidth[wall] - half), start.x[wall] - halfWidth[wall] + half);
    y = Math.max(Math.min(y, start.y[wall] + halfHeight[wall] - half), start.y[wall] - halfHeight[wall] + half);
  }
  words[row + Row.CELL_X] = Math.max(Math.min(Math.floor(x / cellSize), width - 1), 0);
  words[row + Row.CELL_Y] = Math.max(Math.min(Math.floor(y / cellSize), height - 1), 0);
}

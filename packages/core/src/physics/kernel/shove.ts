// Shock propagation, after Guendelman and others. Where something driven shoves a heap, each body's path counts as
// heavier than that of the next, so the shove is passed on at once. By their true masses it would go back and forth
// in thousands of impacts. Velocities are still solved by the true masses.
import { lesser } from "./machine.ts";
import type { Body } from "./model.ts";
import { rowCount, rows } from "./rows.ts";

/** Each body makes way this many times as readily as the one that shoves it. */
const GIVE: number = 8;

/** The rows spread out from the impact, so this goes in along them and then out again. */
export function passShove(): void {
  for (let i = -rowCount; i < rowCount; i++) {
    const row = rows.items[i < 0 ? -1 - i : i];
    shove(row.a, row.b);
    shove(row.b, row.a);
  }
}

function shove(body: Body, by: Body): void {
  const give: number = by.isMovable() ? lesser(GIVE * by.give, 1e100) : by.isDriven() ? 1 : 0;
  if (body.isMovable() && give > 0 && (body.give === 0 || give < body.give)) body.give = give;
}

// Keeps each body's lists of pairs, and keeps the pairs in memory in the order that the stages go through them.
import { Pool } from "./common.ts";
import { MOST_PAIRS } from "./constants.ts";
import { type Int, refusePair } from "./machine.ts";
import { Pair, type Piece } from "./model.ts";
import { nothing, world } from "./world.ts";

/** They are put in order once this share of them is new, but no oftener than this, and not while all fit in a cache. */
const UNTIDY: number = 0.1;
const TIDY_TICKS: Int = 16;
const FEW: Int = 2048;

/** The pairs are all from the first, and are put in order by copying them to the second. */
let pool: Pool<Pair> = new Pool<Pair>(newPair);
let otherPool: Pool<Pair> = new Pool<Pair>(newPair);
/** Since they were last put in order; and the tick of that. */
let added: Int = 0;
let tidiedAt: Int = 0;

function newPair(): Pair {
  return new Pair(nothing);
}

export function resetPairs(): void {
  pool = new Pool<Pair>(newPair);
  otherPool = new Pool<Pair>(newPair);
  added = tidiedAt = 0;
}

/** Finds it, or adds it. */
export function pairOf(pieceA: Piece, pieceB: Piece): Pair {
  const a = pieceA.body;
  let pair = a.spare;
  if (!pair) {
    if (pool.taken === MOST_PAIRS) refusePair(a.id);
    pair = a.spare = pool.take();
    pair.next = null;
    empty(pair);
  }
  pair.join(pieceA, pieceB);
  // A crowd's pairs mostly come in order, so the search begins at the last that was added.
  let before = a.latest;
  if (before && !before.precedes(pair)) before = null;
  let after = before ? before.next : a.pairs;
  for (; after && after.precedes(pair); after = after.next) before = after;
  if (after && after.pieceA === pieceA && after.pieceB === pieceB) return after;
  a.spare = pair.next;
  a.latest = pair;
  pair.next = after;
  if (before) before.next = pair;
  else a.pairs = pair;
  addGuest(pair);
  added++;
  return pair;
}

// @inline
function addGuest(pair: Pair): void {
  const guest = pair.b.guests;
  pair.nextGuest = guest;
  pair.previousGuest = null;
  if (guest) guest.previousGuest = pair;
  pair.b.guests = pair;
}

export function unpair(pair: Pair): void {
  pair.a.latest = null;
  if (pair.a.pairs === pair) pair.a.pairs = pair.next;
  else {
    let before = pair.a.pairs as Pair;
    while (before.next !== pair) before = before.next as Pair;
    before.next = pair.next;
  }
  const previous = pair.previousGuest;
  const next = pair.nextGuest;
  if (previous) previous.nextGuest = next;
  else pair.b.guests = next;
  if (next) next.previousGuest = previous;
  empty(pair);
  pair.next = pair.a.spare;
  pair.a.spare = pair;
}

function empty(pair: Pair): void {
  pair.flags = pair.tick = 0;
  pair.impulse = 0;
  pair.unload();
}

/** Between ticks. It changes no result. */
export function tidyPairs(): void {
  if (pool.taken < FEW || added < UNTIDY * pool.taken || world.tick - tidiedAt < TIDY_TICKS) return;
  const old = pool;
  pool = otherPool;
  otherPool = old;
  pool.taken = added = 0;
  tidiedAt = world.tick;
  const bodies = world.bodyPool.made;
  for (let i = 0; i < bodies.length; i++) {
    for (let pair = bodies.items[i].pairs; pair; pair = pair.next) pair.b.guests = null;
  }
  for (let id = 1; id < world.limit; id++) {
    const body = world.bodies[id];
    if (!body) continue;
    body.latest = body.spare = null;
    let last: Pair | null = null;
    for (let pair = body.pairs; pair; pair = pair.next) {
      const moved = pool.take();
      moved.copy(pair);
      moved.next = null;
      addGuest(moved);
      if (last) last.next = moved;
      else body.pairs = moved;
      last = moved;
    }
  }
}

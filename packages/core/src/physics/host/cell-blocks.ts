// A grid's walls as a few rectangles: in each chunk of cells, every run in a row, joined with the same run below it.
// They depend on the cells alone, and not on who asks.
import type { Walls } from "../../grid/walls.ts";

export const CHUNK = 32;

/** By its first column and row, and those after its last. A one-way run has no height: it is only its top edge. */
export interface Block {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  bottom: number;
}

const caches = /* @__PURE__ */ new WeakMap<Walls, { version: number; chunks: Map<number, readonly Block[]> }>();

/** Of the chunk in this column and row of chunks. */
export function blocksOf(walls: Walls, chunkX: number, chunkY: number): readonly Block[] {
  let cache = caches.get(walls);
  if (cache?.version !== walls.version) {
    cache = { version: walls.version, chunks: new Map() };
    caches.set(walls, cache);
  }
  const key = chunkY * walls.width + chunkX;
  const blocks = cache.chunks.get(key) ?? merge(walls, CHUNK * chunkX, CHUNK * chunkY);
  cache.chunks.set(key, blocks);
  return blocks;
}

function merge(walls: Walls, firstX: number, firstY: number): Block[] {
  const blocks: Block[] = [];
  const endX = Math.min(firstX + CHUNK, walls.width);
  const kindAt = (x: number, y: number): number => (walls.isWall(x, y) ? 1 : walls.isOneWay(x, y) ? 2 : 0);
  /** By its first column, the lowest wall so far. */
  const above: (Block | undefined)[] = [];
  for (let top = firstY; top < Math.min(firstY + CHUNK, walls.height); top++) {
    for (let left = firstX, right = left + 1; left < endX; left = right++) {
      const kind = kindAt(left, top);
      while (right < endX && kindAt(right, top) === kind) right++;
      const block = above[left - firstX];
      if (kind === 1 && block?.right === right && block.bottom === top) block.bottom++;
      else if (kind > 0) blocks.push({ left, top, right, bottom: kind === 1 ? top + 1 : top });
      if (kind === 1 && block?.bottom !== top + 1) above[left - firstX] = blocks.at(-1);
    }
  }
  return blocks;
}

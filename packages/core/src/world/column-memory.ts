import { type Column, createColumn, type FieldType, sizeOf } from "./field.ts";

/** Far below any engine's limit on one buffer. */
const LARGEST_BLOCK = 64_000_000;
/** Columns whose starts are a multiple of 4 kB apart would compete for the same lines of the cache. */
const STAGGER = 320;

/**
 * Columns of these types, with an entry for each id. They are cut from one block, since a large block gets its pages from the
 * system only as they are used. So a world costs what its entities need, whatever its capacity.
 */
export function createColumns(types: readonly FieldType[], capacity: number): Column[] {
  // Ids start at 1.
  const length = capacity + 1;
  const sizes = types.map((type) => 8 * Math.ceil((length * sizeOf(type)) / 8) + (length > 512 ? STAGGER : 0));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > LARGEST_BLOCK) return types.map((type) => createColumn(type, length));
  const block = new ArrayBuffer(total);
  let end = 0;
  return types.map((type, i) => {
    end += sizes[i];
    return createColumn(type, length, block, end - sizes[i]);
  });
}

/**
 * A grid's rows, or its columns, as bitsets, so that jump-point search scans 32 cells at a time. It starts as all
 * walls, and each line must keep a wall at both ends.
 */
export class BitLines {
  readonly #words: Int32Array;
  readonly #wordsPerLine: number;

  constructor(lines: number, length: number) {
    // A spare word leads each line and ends the last, so that every word has neighbours.
    this.#wordsPerLine = (length >>> 5) + 2;
    this.#words = new Int32Array(lines * this.#wordsPerLine + 1).fill(-1);
  }

  toggle(line: number, position: number): void {
    this.#words[line * this.#wordsPerLine + 1 + (position >>> 5)] ^= 1 << position;
  }

  /** Whether any position from `first` to `last` is a wall. */
  hasWall(line: number, first: number, last: number): boolean {
    const start = line * this.#wordsPerLine + 1;
    const end = start + (last >>> 5);
    let mask = -1 << first;
    for (let at = start + (first >>> 5); at < end; at++, mask = -1) if ((this.#words[at] & mask) !== 0) return true;
    return (this.#words[end] & mask & (-1 >>> (31 - (last & 31)))) !== 0;
  }

  /**
   * The first position after `from` that is a wall or a jump point: where a wall in an adjacent line has just ended.
   */
  nextStop(line: number, from: number): number {
    const words = this.#words;
    const side = this.#wordsPerLine;
    const start = line * side + 1;
    let ahead = -1 << (from + 1);
    for (let at = start + ((from + 1) >>> 5); ; at++) {
      const one = ~words[at - side] & ((words[at - side] << 1) | (words[at - side - 1] >>> 31));
      const other = ~words[at + side] & ((words[at + side] << 1) | (words[at + side - 1] >>> 31));
      const stops = (words[at] | one | other) & ahead;
      if (stops !== 0) return ((at - start) << 5) + 31 - Math.clz32(stops & -stops);
      ahead = -1;
    }
  }

  /** `nextStop`, going the other way. */
  previousStop(line: number, from: number): number {
    const words = this.#words;
    const side = this.#wordsPerLine;
    const start = line * side + 1;
    let ahead = (-1 >>> (31 - ((from - 1) & 31))) | 0;
    for (let at = start + ((from - 1) >>> 5); ; at--) {
      const one = ~words[at - side] & ((words[at - side] >>> 1) | (words[at - side + 1] << 31));
      const other = ~words[at + side] & ((words[at + side] >>> 1) | (words[at + side + 1] << 31));
      const stops = (words[at] | one | other) & ahead;
      if (stops !== 0) return ((at - start) << 5) + 31 - Math.clz32(stops);
      ahead = -1;
    }
  }
}

/** A kernel's memory, in its JavaScript build. Arrays are uninitialised, and last until `reset`. */
export class Arena {
  used = 0;
  #buffer = new ArrayBuffer(0);

  /** Frees every array, and grows to fit as much as was in use. */
  reset(): void {
    if (this.used > this.#buffer.byteLength) this.#buffer = new ArrayBuffer(this.used + Math.floor(this.used / 32) * 8);
    this.used = 0;
  }

  /** Frees the arena itself. */
  release(): void {
    this.#buffer = new ArrayBuffer(0);
    this.used = 0;
  }

  ints(length: number): Int32Array {
    const at = this.used;
    this.used += Math.ceil(length / 2) * 8;
    return this.used > this.#buffer.byteLength ? new Int32Array(length) : new Int32Array(this.#buffer, at, length);
  }

  floats(length: number): Float64Array {
    const at = this.used;
    this.used += length * 8;
    return this.used > this.#buffer.byteLength ? new Float64Array(length) : new Float64Array(this.#buffer, at, length);
  }
}

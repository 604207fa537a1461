import { damaged, type FormatError } from "./format-error.ts";

/** `String.fromCharCode` takes its input on the stack. */
const TEXT_CHUNK = 4096;

/** Reads what `ByteWriter` wrote, and trusts none of it. */
export class ByteReader {
  /** What the bytes are, for errors. */
  readonly noun: string;
  readonly #bytes: Uint8Array;
  #at = 0;
  #view: DataView | undefined;

  constructor(noun: string, bytes: Uint8Array) {
    this.noun = noun;
    this.#bytes = bytes;
  }

  /** Made on first use, as most small messages hold only counts. */
  get view(): DataView {
    this.#view ??= new DataView(this.#bytes.buffer, this.#bytes.byteOffset, this.#bytes.length);
    return this.#view;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  /** Passes over `count` bytes, and returns where they begin. */
  skip(count: number): number {
    if (count > this.left) throw this.damaged("a part of it runs past its end");
    this.#at += count;
    return this.#at - count;
  }

  /** Another reader of the same bytes, from their start. */
  fork(): ByteReader {
    return new ByteReader(this.noun, this.#bytes);
  }

  /** To a place that `skip` gave. */
  seek(at: number): this {
    this.#at = at;
    return this;
  }

  /** The bytes from an earlier place up to this one. */
  since(at: number): Uint8Array {
    return this.#bytes.subarray(at, this.#at);
  }

  word(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  count(): number {
    let value = 0;
    for (let scale = 1; scale <= 0x2000000000000; scale *= 0x80) {
      const byte = this.#bytes[this.skip(1)];
      value += (byte & 0x7f) * scale;
      if (byte < 0x80 && Number.isSafeInteger(value)) return value;
    }
    throw this.damaged("a number in it is too long");
  }

  signed(): number {
    const count = this.count();
    return count % 2 === 0 ? count / 2 : -(count + 1) / 2;
  }

  /** A finite one. */
  float(): number {
    const value = this.view.getFloat64(this.skip(8), true);
    if (!Number.isFinite(value)) throw this.damaged("a number in it is not finite");
    return value;
  }

  string(): string {
    let text = "";
    for (let left = this.count(); left > 0; ) {
      const units: number[] = [];
      for (; left > 0 && units.length < TEXT_CHUNK; left--) units.push(this.count());
      text += String.fromCharCode(...units);
    }
    return text;
  }

  block(): Uint8Array {
    return this.since(this.skip(this.count()));
  }

  end(): void {
    if (this.left > 0) throw this.damaged("there is more in it than it accounts for");
  }

  damaged(detail: string): FormatError {
    return damaged(this.noun, detail);
  }
}

/** A character for each byte. */
export function latin1(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += TEXT_CHUNK) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + TEXT_CHUNK));
  }
  return text;
}

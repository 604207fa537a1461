import { withRoom } from "../math/arrays.ts";

/** A growing buffer. Everything in every format is little-endian. */
export class ByteWriter {
  bytes: Uint8Array = new Uint8Array(256);
  view: DataView = new DataView(this.bytes.buffer);
  length = 0;

  /** Makes room for `count` more bytes, and returns where they begin. It may replace `bytes` and `view`. */
  claim(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.bytes.length) {
      this.bytes = withRoom(this.bytes, this.length);
      this.view = new DataView(this.bytes.buffer);
    }
    return at;
  }

  word(value: number): void {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
  }

  /** A whole number of up to 53 bits, seven bits to a byte. */
  count(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.#byte((rest % 0x80) + 0x80);
    this.#byte(rest);
  }

  /** ASCII, after its length. */
  text(text: string): void {
    this.count(text.length);
    const at = this.claim(text.length);
    const { bytes } = this;
    for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
  }

  /** Bytes, after their length. */
  block(block: Uint8Array): void {
    this.count(block.length);
    this.append(block);
  }

  append(bytes: Uint8Array): void {
    const at = this.claim(bytes.length);
    this.bytes.set(bytes, at);
  }

  copy(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }

  #byte(value: number): void {
    const at = this.claim(1);
    this.bytes[at] = value;
  }
}

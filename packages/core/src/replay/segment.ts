// A replay's inputs are stored in segments of up to a minute or so, which can each be read alone. So a long run is
// compressed as it is played, and its end costs no more than any other moment.

/** Some ticks' inputs, compressed. */
export interface Segment {
  readonly ticks: number;
  readonly blocks: readonly Uint8Array[];
}

/** The inputs of a segment that is still open. */
export interface Draft {
  readonly ticks: number;
  /** It has as much as can be compressed in a few milliseconds. */
  readonly isFull: boolean;
  /** An input that it refuses changes nothing. `where` is what the error calls it. */
  push(where: string, input: unknown): void;
  truncate(ticks: number): void;
  /** One for each tick. Equal ones in a row are one object. */
  inputs(): unknown[];
  /** The segment's blocks, before they are compressed. */
  parts(): Uint8Array[];
}

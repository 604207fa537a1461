/** A place, or an offset. y points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

// What `carom/pixi` shares with this package, to draw a level. It is no entry point, and may change at will.
export { checkLevel } from "./check-level.ts";
export { apply, type Matrix, scaling, sequence, shift } from "./matrix.ts";
export { noMatch } from "./names.ts";
export { boundsOf, cornersOf, frameOf } from "./outlines.ts";
export { type KnownTile, remembered, tileOf } from "./tiles/codes.ts";
export { cellCorner, inCell, inObject, sizeOf } from "./tiles/placement.ts";
export { placer } from "./tiles/tiles-of.ts";

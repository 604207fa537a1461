// What the mid-phase's kernel and its host both know.
import type { Int } from "./machine.ts";

/** A pair's verdict: they stay apart, they touch as the tick begins, or only the geometry can tell. */
export const APART: Int = -1;
export const TOUCHING: Int = 0;
export const UNSURE: Int = 1;
/** That are judged in one call. */
export const MOST_PAIRS: Int = 8192;

/** What `measure` has seen, a bit each. Values that are suspect may be out of range. */
export const SUSPECT: Int = 1;
export const CORES: Int = 2;
export const LONG: Int = 4;

// An outline is a record of these fields, and then its corners. It begins with its box, as a shape's record does.
export const CENTRE_X: Int = 0;
export const CENTRE_Y: Int = 1;
/** Of the angle of the box's length. */
export const COSINE: Int = 2;
export const SINE: Int = 3;
/** Halves of its sides. The length is the longer. */
export const LENGTH: Int = 4;
export const WIDTH: Int = 5;
/** The box is within the core once it is shrunk by this factor. Below 0 if that is not certain for any. */
export const INNER: Int = 6;
export const REACH: Int = 7;
/** 0 for one that is not convex, or has so many that the geometry is as quick. */
export const CORNER_COUNT: Int = 8;
export const CORNERS: Int = 9;
/** A corner is x and y in the box's frame, and the unit vector and the length of the edge that leaves it. */
export const CORNER: Int = 5;
export const MOST_CORNERS: Int = 16;

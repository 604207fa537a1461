// The fields that joints share. No field can hold Infinity, so the largest number stands for no limit.
import { MAX_COORDINATE } from "../../checks/limits.ts";

export const NO_LIMIT = 1.7976931348623157e308;

export const UNLIMITED = { type: "f64", default: NO_LIMIT, min: 0 } as const;
export const LOWER = { type: "f64", default: -1.7976931348623157e308 } as const;
export const UPPER = { type: "f64", default: NO_LIMIT } as const;
export const STRENGTH = { type: "f64", min: 0 } as const;
/** Below 0 for the length that the joint was made with. */
export const LENGTH = { type: "f64", default: -1, min: -1 } as const;
export const PERIOD = { type: "f64", default: 30, min: 0, max: MAX_COORDINATE } as const;
export const DAMPING_RATIO = { type: "f64", default: 0.7, min: 0, max: MAX_COORDINATE } as const;

export { Effects } from "./effects.ts";
export { lettering } from "./lettering.ts";
export { PALETTE } from "./palette.ts";
export { recent } from "./recent.ts";

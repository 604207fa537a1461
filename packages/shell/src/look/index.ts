export { Effects } from "./effects.ts";
export { PALETTE } from "./palette.ts";

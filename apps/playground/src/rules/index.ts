export { playground, SCENES } from "./game.ts";
export { Hand, type Input } from "./hand.ts";
export { Loose, SIZE } from "./parts.ts";
export { MAX_TICKS, Timeline } from "./timeline.ts";

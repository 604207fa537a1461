export type { Cabinet, Ending } from "./cabinet.ts";
export { play } from "./play.ts";

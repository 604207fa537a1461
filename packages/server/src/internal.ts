// What the `carom` command shares with the server. It is no entry point, and may change at will.
export { roomsIn, withServerTag } from "./site.ts";

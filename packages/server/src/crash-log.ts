import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../../core/src/internal.ts";
import { roomTypeOf } from "../../net/src/internal.ts";
import { MAX_REPLAYS_KEPT } from "./limits.ts";
import type { Crash } from "./room/match-room.ts";

/** Prints each error that has ended a room, and keeps the replay that leads to it. */
export function crashLog(folder: string): (crash: Crash) => void {
  let kept = 0;

  function keep({ game, replay }: Crash): string {
    if (!replay) return "It has no replay.";
    if (kept === MAX_REPLAYS_KEPT) return `Its replay was not kept, as ${kept} have been.`;
    const file = resolve(folder, `${roomTypeOf(game)}-${Date.now()}-${process.pid}-${kept++}.replay`);
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, replay);
      return `Watch it: npx carom replay ${JSON.stringify(file)}`;
    } catch (error) {
      return `Its replay could not be kept: ${messageOf(error)}`;
    }
  }

  return (crash) => console.error(`A room of ${crash.game} ended with an error. ${keep(crash)}\n`, crash.error);
}

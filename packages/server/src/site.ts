// What joins a game's site to its server: the module that lists its rooms, and the tag that tells its pages.
import { isGameRoom } from "./attach-rooms.ts";
import type { GameRoom } from "./room/custom-room.ts";

/** Every room that a module exports, alone or in a list. */
export function roomsIn(exported: object, module: string): GameRoom[] {
  const rooms = [...new Set(Object.values(exported).flat().filter(isGameRoom))];
  if (rooms.length > 0) return rooms;
  throw new Error(`Expected ${module} to export a room, from rollbackRoom or customRoom, found none.`);
}

/** The page, told that its own site has the rooms, unless it names a server already. */
export function withServerTag(html: string): string {
  if (html.includes('name="carom-server"')) return html;
  const tag = '<meta name="carom-server" content="/" />';
  return /<title/i.test(html) ? html.replace(/<title/i, `${tag}$&`) : html + tag;
}

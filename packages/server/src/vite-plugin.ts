import type { Server } from "node:http";
import type { Plugin } from "vite";
import { checkName } from "../../core/src/internal.ts";
import { attachRooms, checkRoomsOptions, type Rooms, type RoomsOptions } from "./attach-rooms.ts";
import { roomsIn, withServerTag } from "./site.ts";

const RUNNING: unique symbol = Symbol.for("carom rooms");

/**
 * Makes Vite's development server serve the rooms that a module exports, and tell its pages so. When a file
 * changes, new rooms have the new rules.
 */
export function roomsPlugin(module: string, options: RoomsOptions = {}): Plugin {
  checkName("roomsPlugin: module", module);
  checkRoomsOptions("roomsPlugin", options);
  let rooms: Rooms | undefined;
  return {
    name: "carom-rooms",
    apply: "serve",
    // One copy of the engine, though a game's own is a link, which Vite would otherwise load again.
    config: () => ({ ssr: { external: ["carom"] } }),
    transformIndexHtml: withServerTag,
    async configureServer(vite): Promise<void> {
      if (!vite.httpServer) return;
      // On a restart, Vite makes its new server before it closes the old, and may load this file anew.
      const shared = globalThis as { [RUNNING]?: Rooms };
      await shared[RUNNING]?.stop();
      rooms = shared[RUNNING] = await attachRooms(
        vite.httpServer as Server,
        roomsIn(await vite.ssrLoadModule(module), module),
        options,
      );
    },
    hotUpdate({ server, modules }): void {
      if (this.environment.name !== "ssr" || modules.length === 0) return;
      server
        .ssrLoadModule(module)
        .then((exported) => rooms?.define(roomsIn(exported, module)))
        .catch((error) => server.config.logger.error(`The rooms keep their old rules: ${error.message}`));
    },
    closeBundle: () => rooms?.stop(),
  };
}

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
      const classes = roomsIn(await vite.ssrLoadModule(module), module);
      const own = await attachRooms(vite.httpServer as Server, classes, options);
      rooms = shared[RUNNING] = own;
      // Vite cuts every socket as it closes, and leaves Ctrl+C to end the process at once. Players are told first.
      const { close } = vite;
      const onInterrupt = (): void => void vite.close().finally(() => process.exit());
      process.on("SIGINT", onInterrupt);
      vite.close = async () => {
        await own.stop();
        process.off("SIGINT", onInterrupt);
        await close.call(vite);
      };
    },
    hotUpdate({ server, modules }): void {
      if (this.environment.name !== "ssr" || modules.length === 0) return;
      server
        .ssrLoadModule(module)
        .then((exported) => rooms?.define(roomsIn(exported, module)))
        .catch((error) => server.config.logger.error(`The rooms keep their old rules: ${error.message}`));
    },
  };
}

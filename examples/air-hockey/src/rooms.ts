// What `carom serve` hosts.
import { rollbackRoom } from "carom/server";
import { airHockey, isOver } from "./rules.ts";

export const room = rollbackRoom(airHockey, { isOver, capacity: 20 });

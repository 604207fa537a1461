// What `carom serve` hosts.
import { rollbackRoom } from "carom/server";
import { airHockey, online } from "./rules.ts";

export const room = rollbackRoom(airHockey, { ...online, capacity: 20 });

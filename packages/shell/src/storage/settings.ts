// Format 1: one record for the whole arcade.
import { boolean, literal, object } from "valibot";
import { Shelf } from "./shelf.ts";

const shelf = new Shelf("settings", object({ version: literal(1), muted: boolean() }));

export function isMuted(): boolean {
  return shelf.get("sound")?.muted ?? false;
}

export function setMuted(muted: boolean): void {
  shelf.set("sound", { version: 1, muted });
}

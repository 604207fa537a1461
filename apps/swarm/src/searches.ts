import { createPairFinder } from "carom";
import type { Search } from "./rules/index.ts";

const finder = createPairFinder();

/** A peer's code is fetched when it is first chosen. */
export const SEARCHES = {
  Carom: { color: "#ffc857", load: async () => (circles) => finder.find(circles) },
  kdbush: { color: "#5ec8ff", load: async () => (await import("./peers/kdbush.ts")).search },
  flatbush: { color: "#ff7ab0", load: async () => (await import("./peers/flatbush.ts")).search },
} satisfies Record<string, { color: string; load: () => Promise<Search> }>;

export type SearchName = keyof typeof SEARCHES;

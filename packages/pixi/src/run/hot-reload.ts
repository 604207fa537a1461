// An edit reloads the whole page, so that no old code lives on. The world crosses over as a snapshot.
import { snapshot, type World } from "carom";
import { messageOf } from "../../../core/src/internal.ts";
import type { AnyRunOptions } from "./options.ts";

/** A world from before an edit, or why there is none. */
export interface Kept {
  readonly bytes?: Uint8Array;
  readonly fault?: string;
  readonly wasPlaying?: boolean;
}

export type ToKeep = { readonly world: World; readonly isPlaying: boolean } | "what was kept" | "nothing";

/** Two runs of one game on a page are told apart by the order of their starting. */
const keysInUse = /* @__PURE__ */ new Set<string>();

/** Keeps what `current` gives through each reload, and returns what the last one kept. */
export function keepThroughEdits(
  { game, hot }: AnyRunOptions,
  current: () => ToKeep,
  signal: AbortSignal,
): Kept | undefined {
  if (!hot) return undefined;
  let key = `carom/hot/${game.name}`;
  while (keysInUse.has(key)) key += "+";
  keysInUse.add(key);

  function keep(): void {
    const session = current();
    if (session === "what was kept" && stored) sessionStorage.setItem(key, stored);
    if (typeof session === "string") return;
    try {
      const text = Array.from(snapshot(session.world), (byte) => String.fromCharCode(byte)).join("");
      sessionStorage.setItem(key, JSON.stringify({ base64: btoa(text), wasPlaying: session.isPlaying }));
    } catch (error) {
      sessionStorage.setItem(key, JSON.stringify({ fault: messageOf(error) }));
    }
  }

  hot.on("vite:beforeFullReload", keep);
  signal.addEventListener("abort", () => {
    hot.off("vite:beforeFullReload", keep);
    keysInUse.delete(key);
  });
  // It is taken once, so that a reload by hand begins a new game.
  const stored = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  if (!stored) return undefined;
  const { base64, ...rest } = JSON.parse(stored);
  return { ...rest, bytes: base64 && Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) };
}

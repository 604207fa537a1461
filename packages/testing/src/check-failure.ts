import { encodeReplay, type Replay } from "carom";
import { messageOf } from "../../core/src/internal.ts";
import type { CheckOptions } from "./check-options.ts";

const USUAL_FOLDER = ".carom";

export interface Reporting extends CheckOptions {
  /** Says how to repeat it, where that is not by a check's options. */
  readonly repeatWith?: (seed: number) => string;
}

/** A check found a fault. The message describes the smallest case that was found, and `replay` plays it. */
export class CheckFailure extends Error {
  override readonly name = "CheckFailure";
  /** Where the replay was saved, if it was. */
  readonly file: string | undefined;
  readonly #replay: Replay;

  /** The first line of the replay's `note` heads the message. */
  constructor(replay: Replay, details: readonly string[], seed: number, options: Reporting, cause?: unknown) {
    const { file, advice } = saveReplay(replay, options.saveIn);
    const lines = [
      replay.note?.split("\n")[0],
      ...details,
      `repeat: ${options.repeatWith?.(seed) ?? `add { seed: ${seed} } to the check's options`}`,
      advice,
    ];
    super(lines.join("\n  "), cause === undefined ? undefined : { cause });
    this.file = file;
    this.#replay = replay;
  }

  // A getter, or test runners would print all of it under the message.
  get replay(): Replay {
    return this.#replay;
  }
}

/** As much of Node as is needed, reached without an import so that the kit also loads in a browser. */
interface Host {
  getBuiltinModule(name: "node:path"): { resolve(...parts: string[]): string };
  getBuiltinModule(name: "node:fs"): {
    mkdirSync(path: string, options: { recursive: true }): unknown;
    writeFileSync(path: string, contents: Uint8Array | string): void;
  };
}

export function saveReplay(
  replay: Replay,
  folder: string | false = USUAL_FOLDER,
): { readonly file?: string; readonly advice: string } {
  const host = (globalThis as { process?: Partial<Host> }).process;
  if (folder === false || !host?.getBuiltinModule) return { advice: "replay: not saved; it is this error's `replay`" };
  try {
    const { resolve } = host.getBuiltinModule("node:path");
    const fs = host.getBuiltinModule("node:fs");
    const bytes = encodeReplay(replay);
    // Named by its contents, so that one failure never writes over another.
    const tag = bytes.reduce((hash, byte) => (hash * 31 + byte) % 0x7fffffff, 0).toString(36);
    const file = resolve(folder, `${replay.game.replace(/[^a-z0-9]+/gi, "-").slice(0, 60)}-${tag}.replay`);
    const isNew = fs.mkdirSync(resolve(folder), { recursive: true }) !== undefined;
    // A folder that the user chose may be meant for keeping.
    if (isNew && folder === USUAL_FOLDER) fs.writeFileSync(resolve(folder, ".gitignore"), "*\n");
    fs.writeFileSync(file, bytes);
    return { file, advice: `watch: npx carom replay ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}` };
  } catch (error) {
    return { advice: `replay: could not be saved (${messageOf(error)}); it is this error's \`replay\`` };
  }
}

import { encodeReplay, type Replay } from "carom";

/** What every check takes. */
export interface CheckOptions {
  /** Makes the check repeat itself exactly. By default it is fast-check's global seed, or a new one each time. */
  readonly seed?: number;
  /** The folder that a failure's replay is saved in: `.carom` by default, or `false` not to save it. */
  readonly saveIn?: string | false;
}

/** A check found a fault. The message describes the smallest case that was found, and `replay` plays it. */
export class CheckFailure extends Error {
  override readonly name = "CheckFailure";
  /** Where the replay was saved, if it was. */
  readonly file: string | undefined;
  readonly #replay: Replay;

  /** The first line of the replay's `note` heads the message. */
  constructor(replay: Replay, details: readonly string[], seed: number, options: CheckOptions, cause?: unknown) {
    const { file, advice } = save(replay, options.saveIn ?? ".carom");
    const lines = [
      replay.note?.split("\n")[0],
      ...details,
      `repeat: add { seed: ${seed} } to the check's options`,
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
    writeFileSync(path: string, bytes: Uint8Array): void;
  };
}

function save(replay: Replay, folder: string | false): { readonly file?: string; readonly advice: string } {
  const host = (globalThis as { process?: Partial<Host> }).process;
  if (folder === false || !host?.getBuiltinModule) return { advice: "replay: not saved; it is this error's `replay`" };
  try {
    const { resolve } = host.getBuiltinModule("node:path");
    const fs = host.getBuiltinModule("node:fs");
    const bytes = encodeReplay(replay);
    // Named by its contents, so that one failure never writes over another.
    const tag = bytes.reduce((hash, byte) => (hash * 31 + byte) % 0x7fffffff, 0).toString(36);
    const file = resolve(folder, `${replay.game.replace(/[^a-z0-9]+/gi, "-").slice(0, 60)}-${tag}.replay`);
    fs.mkdirSync(resolve(folder), { recursive: true });
    fs.writeFileSync(file, bytes);
    return { file, advice: `watch: npx carom replay ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}` };
  } catch (error) {
    return { advice: `replay: could not be saved (${messageOf(error)}); it is this error's \`replay\`` };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Refuses a misspelt option, which would otherwise leave something unchecked. */
export function checkKeys(caller: string, options: object, known: readonly string[]): void {
  const allowed = [...known, "seed", "saveIn"];
  for (const key of Object.keys(options)) {
    if (!allowed.includes(key)) throw new TypeError(`${caller}: expected only ${allowed.join(", ")}, got "${key}".`);
  }
}

export function checkCount(where: string, value: unknown): void {
  if (!Number.isSafeInteger(value) || (value as number) < 1) {
    throw new RangeError(`${where}: expected a whole number of at least 1, got ${value}.`);
  }
}

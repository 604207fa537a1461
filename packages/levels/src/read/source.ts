// Where a level's files come from: the caller's `read`, the disk, or the network.
import { LIMITS } from "./budget.ts";
import { baseName, beside } from "./paths.ts";

/** A file's contents. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** Gives the contents of the file at a path, or throws. */
export type ReadFile = (path: string) => FileContents | Promise<FileContents>;

export interface Source {
  /** The name of the file that was asked for. */
  readonly name: string;
  /** From a path that is relative to that file's folder, to one that `read` takes. */
  locate(file: string): string;
  readonly read: ReadFile;
  /** The names in a folder, if that can be known. */
  readonly list?: (folder: string) => Promise<string[]>;
}

export function sourceOf(path: string | URL, read: ReadFile | undefined): Source {
  // Not an import, which a bundler would try to follow.
  const disk = read ? undefined : globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const text =
    disk && /^file:/.test(String(path)) ? process.getBuiltinModule("node:url").fileURLToPath(path) : String(path);
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(text) || !(read || disk)) {
    const url = new URL(text, globalThis.location?.href);
    const name = baseName(url.pathname).replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    // Encoded, so that no file can name another host.
    const escaped = (file: string): string => file.split("/").map(encodeURIComponent).join("/");
    return {
      name,
      locate: (file) => (file === name ? url.href : new URL(escaped(file), url).href),
      read: read ?? download,
    };
  }
  const place = { name: baseName(beside("", text)), locate: (file: string) => beside(text, file) };
  if (!disk) return { ...place, read: read as ReadFile };
  return {
    ...place,
    async read(file): Promise<Uint8Array> {
      const stats = await disk.stat(file);
      if (!stats.isFile()) throw new Error("it is not a file");
      checkLength(stats.size);
      return disk.readFile(file);
    },
    list: (folder) => disk.readdir(folder || "."),
  };
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let length = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      length += chunk.length;
      checkLength(length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(meter)).arrayBuffer();
}

function checkLength(length: number): void {
  if (length > LIMITS.bytes) throw new Error(`it is over the limit of ${LIMITS.bytes} bytes`);
}

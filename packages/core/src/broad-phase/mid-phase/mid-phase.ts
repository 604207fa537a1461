// Runs the mid-phase's kernel, which all searches share. It holds one scene at a time.
import { type KernelSlot, loadKernel, WasmHost } from "../../format/wasm-host.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import type { Backend } from "../backend.ts";
import { trimMemory } from "../backends.ts";
import type { CoreColumns } from "../core-columns.ts";
import { checkScene, type Scene } from "../scene.ts";
import { WasmBackend } from "../wasm-backend.ts";
import type * as kernel from "./kernel/index.ts";
import type { Ints } from "./kernel/machine.ts";
import { CORES, LONG, MOST_PAIRS, SUSPECT } from "./kernel/records.ts";
import type { Shapes } from "./kernel/shapes.ts";
import { OutlineTable } from "./outline-table.ts";
import { WASM_TEXT } from "./wasm-bytes.ts";

type Kernel = typeof kernel;
type Ids = Int32Array | Uint32Array;

export const MID_PHASE: KernelSlot<Backend<Kernel>> = { name: "collision search" };

class MidPhase {
  /** Whether any of the scene's shapes is more than a circle; and whether any is long and thin. */
  hasCores = false;
  hasLong = false;
  readonly #backend: Backend<Kernel>;
  readonly #outlines = new OutlineTable();
  readonly #listed = new IdList();
  #isListed: Uint8Array = new Uint8Array(0);
  #shapes!: Shapes;
  #limit = 0;
  #lists: Ints[] = [];

  constructor() {
    const build = loadKernel<Kernel, Backend<Kernel>>(MID_PHASE, WASM_TEXT);
    this.#backend = build instanceof WasmHost ? new WasmBackend(build) : build;
  }

  /** Checks a scene's values, and takes them. It must have an id. */
  load(scene: Scene, cores: CoreColumns): void {
    if (!this.#outlines.take(cores, scene.ids)) checkScene(scene);
    let seen: number;
    try {
      seen = this.#measure(scene, cores);
    } catch (error) {
      throw this.#backend.recover(error);
    }
    if ((seen & SUSPECT) !== 0) checkScene(scene);
    this.hasCores = (seen & CORES) !== 0;
    this.hasLong = (seen & LONG) !== 0;
  }

  /** By id, the radius of a circle round its position that holds it. It lasts until the next `load`. */
  get reaches(): Float64Array {
    return this.#backend.floatsOut(this.#backend.kernel.reachesOf(this.#shapes), this.#limit);
  }

  isLong(id: number): boolean {
    return Boolean(this.#backend.kernel.isLong(this.#shapes, id));
  }

  /** For each pair of ids: `APART`, `TOUCHING` or `UNSURE`, which an unsigned view shows modulo 2^32. They last until the next call. */
  judge(firsts: Ids, seconds: Ids): Ids {
    const [backend, lists, { length }] = [this.#backend, this.#lists, firsts];
    backend.intsOut(lists[0], length).set(firsts);
    backend.intsOut(lists[1], length).set(seconds);
    backend.kernel.judge(this.#shapes, lists[0], lists[1], lists[2], lists[3], length);
    return backend.intsOut(lists[2], length);
  }

  /** `judge`, after loading only the shapes of these pairs. */
  judgeAlone(scene: Scene, cores: CoreColumns, firsts: Ids, seconds: Ids): Ids {
    const listed = this.#listed;
    listed.length = 0;
    for (const ids of [firsts, seconds]) {
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i] | 0;
        if (id >= this.#isListed.length) this.#isListed = withRoom(this.#isListed, id + 1);
        if (this.#isListed[id] === 0) listed.push(id);
        this.#isListed[id] = 1;
      }
    }
    // Of their order, only this matters: the highest is last.
    let highest = 0;
    for (let i = 0; i < listed.length; i++) {
      this.#isListed[listed.ids[i]] = 0;
      highest = Math.max(highest, listed.ids[i]);
    }
    listed.push(highest);
    this.load({ ...scene, ids: new Uint32Array(listed.ids.buffer, 0, listed.length) }, cores);
    return this.judge(firsts, seconds);
  }

  #measure({ ids, x, y, fromX, fromY, radius, swept }: Scene, { width, height, angle }: CoreColumns): number {
    const [backend, { places, records, length }] = [this.#backend, this.#outlines];
    trimMemory(backend);
    const { kernel } = backend;
    kernel.resetMemory();
    const outlines = kernel.floats(length);
    backend.floatsOut(outlines, length).set(records.subarray(0, length));
    this.#limit = ids[ids.length - 1] + 1;
    const [atX, atY, ...sizes] = [x, y, radius, width, height, angle].map((column) => backend.floatsIn(column, ids));
    const outlineAt = backend.bitsIn(places, ids);
    this.#shapes = kernel.shapesOf(this.#limit, outlineAt, outlines, atX, atY, sizes[0], sizes[1], sizes[2], sizes[3]);
    this.#lists = [0, 1, 2, 3].map(() => kernel.ints(MOST_PAIRS));
    const list = backend.intsIn(ids, ids.length);
    if (!swept) return kernel.takeAtRest(this.#shapes, list, ids.length);
    return kernel.takeSwept(this.#shapes, list, ids.length, backend.floatsIn(fromX, ids), backend.floatsIn(fromY, ids));
  }
}

let shared: MidPhase | undefined;

export function sharedMidPhase(): MidPhase {
  shared ??= new MidPhase();
  return shared;
}

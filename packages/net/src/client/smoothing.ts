// When a rewind moves an entity, the move is kept as an offset that fades, and the view draws it there. The world
// itself is right at once.
import { columns, exp, Position, select, type World } from "carom";
import { setDrawOffsets, storeOf } from "../../../core/src/internal.ts";

/** An offset shrinks to 1/e in this time. */
const FADE_MS = 70;
/** By then it is a millionth of what it was. */
const GONE_MS = 1000;

export class Smoothing {
  readonly #world: World;
  readonly #births: ArrayLike<number>;
  readonly #offset: { readonly x: Float64Array; readonly y: Float64Array };
  /** Of those with a position at the last `note`: their ids, and by id where they were and when they were born. */
  #ids = new Uint32Array(0);
  readonly #noted: { readonly x: Float64Array; readonly y: Float64Array; readonly birth: Float64Array };
  #age = GONE_MS;

  constructor(world: World) {
    const column = (): Float64Array => new Float64Array(columns(world, Position).x.length);
    this.#world = world;
    this.#births = storeOf("client", world).idPool.births;
    this.#offset = { x: column(), y: column() };
    this.#noted = { x: column(), y: column(), birth: column() };
    setDrawOffsets(world, this.#offset);
  }

  /** Call it before a rewind. */
  note(): void {
    const [{ x, y }, noted] = [columns(this.#world, Position), this.#noted];
    this.#scale(1);
    const ids = Uint32Array.from(select(this.#world, Position));
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i];
      noted.x[entity] = x[entity];
      noted.y[entity] = y[entity];
      noted.birth[entity] = this.#births[entity];
    }
    this.#ids = ids;
  }

  /** Call it once the world is back at the same tick. What was born since `wrongTick` may be another thing by now. */
  absorb(wrongTick: number): void {
    const [{ x, y }, noted, offset, ids] = [columns(this.#world, Position), this.#noted, this.#offset, this.#ids];
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i];
      if (noted.birth[entity] > wrongTick) continue;
      offset.x[entity] += noted.x[entity] - x[entity];
      offset.y[entity] += noted.y[entity] - y[entity];
    }
    this.#age = 0;
  }

  /** Call it at the end of each update. */
  fade(milliseconds: number): void {
    if (this.#age >= GONE_MS) return;
    this.#age += milliseconds;
    this.#scale(this.#age >= GONE_MS ? 0 : exp(-milliseconds / FADE_MS));
  }

  clear(): void {
    this.#scale(0);
    this.#age = GONE_MS;
  }

  /** An id that has gone, or has passed to another entity, loses its offset. */
  #scale(factor: number): void {
    const [{ x, y }, { birth }, ids] = [this.#offset, this.#noted, this.#ids];
    const { members } = storeOf("client", this.#world).tableOf("client", Position);
    for (let i = 0; i < ids.length; i++) {
      const entity = ids[i];
      const isKept = factor > 0 && members.has(entity) && birth[entity] === this.#births[entity];
      x[entity] = isKept ? x[entity] * factor : 0;
      y[entity] = isKept ? y[entity] * factor : 0;
    }
  }
}

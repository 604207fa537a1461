// Gives the kernel the statics and the walls that its bodies come near, so that the rest cost nothing.
import type { Scene } from "../../broad-phase/scene.ts";
import { Volume } from "../../broad-phase/volume.ts";
import type { Bounds } from "../../geometry/bounds.ts";
import { Move, SKIN } from "../../geometry/move.ts";
import { unbury } from "../../grid/push-out.ts";
import type { Walls } from "../../grid/walls.ts";
import { IdList } from "../../math/id-list.ts";
import { featuresOf } from "../../shape/features.ts";
import { sceneOf } from "../../shape/scene-of.ts";
import type { Statics } from "../../shape/statics.ts";
import type { Entity } from "../../world/entity.ts";
import { EntitySet } from "../../world/entity-set.ts";
import type { World } from "../../world/game.ts";
import { storeOf } from "../../world/store.ts";
import { Body } from "../body.ts";
import type { Bodies } from "./bodies.ts";
import { blocksOf, CHUNK } from "./cell-blocks.ts";
import { type Calls, sharedKernel } from "./kernel.ts";

/** Once the kernel has this many more statics than twice what it first needed, it starts afresh. */
const SPARE_STATICS = 1024;

export class Scenery {
  readonly #bodies: Bodies;
  readonly #solids: EntitySet;
  readonly #statics: Statics | undefined;
  readonly #scene: Scene;
  /** The columns of `Body`. A rule may write to these, even of a static. */
  readonly #materials: readonly Float64Array[];
  readonly #volume = new Volume();
  readonly #near = new IdList();
  readonly #exit = new Move();
  #kernel: Calls | undefined;
  #wanted: Float64Array | undefined;
  #walls: Walls | undefined;
  #bounds: Bounds | undefined;
  #edition = -1;
  #version = -1;
  /** What the kernel has: its statics, each one's id and then its materials; and its chunks of the grid. */
  readonly #given: EntitySet;
  readonly #notes: number[] = [];
  readonly #chunks = new Set<number>();
  #firstNeeded = -1;

  constructor(world: World, bodies: Bodies) {
    const store = storeOf("physics", world);
    this.#bodies = bodies;
    this.#solids = store.tableOf("physics", Body).members;
    this.#statics = featuresOf(store).statics;
    this.#scene = sceneOf("physics", world, false, new Uint32Array(0));
    this.#materials = Object.values(bodies.body);
    this.#given = new EntitySet(store.idPool.capacity);
  }

  /** Whether the kernel's scenery is still this. It also has the statics checked. */
  isCurrent(walls: Walls | undefined, bounds: Bounds | undefined): boolean {
    this.#statics?.index(this.#scene);
    if (walls !== this.#walls || (walls?.version ?? -1) !== this.#version) return false;
    if ((this.#statics?.edition ?? -1) !== this.#edition || !isSame(bounds, this.#bounds)) return false;
    const notes = this.#notes;
    const materials = this.#materials;
    for (let i = 0; i < notes.length; ) {
      const entity = notes[i++];
      for (let field = 0; field < materials.length; field++) if (materials[field][entity] !== notes[i++]) return false;
    }
    if (this.#firstNeeded < 0) this.#firstNeeded = this.#given.size;
    return this.#given.size <= 2 * this.#firstNeeded + SPARE_STATICS;
  }

  /** Whether the kernel will have to ask. */
  isNeeded(walls: Walls | undefined): boolean {
    return walls !== undefined || (this.#statics?.colliders.ids().length ?? 0) > 0;
  }

  /** For a kernel that has been emptied. */
  begin(kernel: Calls, walls: Walls | undefined, bounds: Bounds | undefined): void {
    [this.#kernel, this.#walls, this.#bounds] = [kernel, walls, bounds];
    [this.#edition, this.#version, this.#firstNeeded] = [this.#statics?.edition ?? -1, walls?.version ?? -1, -1];
    this.#given.clear();
    this.#chunks.clear();
    this.#notes.length = 0;
    if (walls) kernel.placeGrid(walls.left, walls.top, walls.cellSize);
    if (!bounds) return;
    const { x, y, width, height } = bounds;
    kernel.addBound(0, x, y + height, 0, -1);
    kernel.addBound(1, x, y, 0, 1);
    kernel.addBound(2, x + width, y, -1, 0);
    kernel.addBound(3, x, y, 1, 0);
  }

  /** Does nothing for any other entity, or for one that the kernel has. */
  giveStatic(entity: Entity): void {
    if (this.#given.has(entity) || !this.#solids.has(entity) || !this.#statics?.members.has(entity)) return;
    this.#bodies.check(entity);
    this.#bodies.give(this.#kernel as Calls, entity, true);
    this.#given.add(entity);
    this.#notes.push(entity);
    for (const column of this.#materials) this.#notes.push(column[entity]);
  }

  loadScenery(): void {
    const kernel = sharedKernel();
    this.#wanted = kernel.view(kernel.calls.wanted(), 4, this.#wanted);
    const { 0: left, 1: top, 2: right, 3: bottom } = this.#wanted;
    if (this.#statics && this.#statics.members.size > 0) {
      const near = this.#near;
      this.#volume.setUpright((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2).pad();
      this.#statics.index(this.#scene).collect(this.#scene, this.#volume, -1, near);
      for (let i = 0; i < near.length; i++) this.giveStatic(near.ids[i]);
    }
    const walls = this.#walls;
    if (!walls) return;
    const lastX = Math.floor(Math.min(walls.across(right) / CHUNK, (walls.width - 1) / CHUNK));
    const lastY = Math.floor(Math.min(walls.down(bottom) / CHUNK, (walls.height - 1) / CHUNK));
    for (let y = Math.max(Math.ceil(walls.down(top) / CHUNK) - 1, 0); y <= lastY; y++) {
      for (let x = Math.max(Math.ceil(walls.across(left) / CHUNK) - 1, 0); x <= lastX; x++) {
        if (!this.#chunks.has(y * walls.width + x)) this.#giveChunk(walls, x, y);
      }
    }
  }

  findExit(x: number, y: number, room: number): void {
    const walls = this.#walls;
    if (!walls) return;
    // Merely on the walls' edge is not within them.
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(walls.across(x) + (corner & 1 ? SKIN : -SKIN));
      if (!walls.isWall(column, Math.floor(walls.down(y) + (corner & 2 ? SKIN : -SKIN)))) return;
    }
    const exit = Object.assign(this.#exit, { x, y, radius: room });
    if (unbury(walls, exit)) this.#kernel?.setExit(exit.x, exit.y);
    else this.#kernel?.setExit(x, y);
  }

  #giveChunk(walls: Walls, x: number, y: number): void {
    this.#chunks.add(y * walls.width + x);
    const half = walls.cellSize / 2;
    for (const { left, top, right, bottom } of blocksOf(walls, x, y)) {
      // The bounds are the first four walls.
      const index = 4 + top * walls.width + left;
      this.#kernel?.addCells(
        index,
        walls.xAt((left + right) / 2),
        walls.yAt((top + bottom) / 2),
        (right - left) * half,
        (bottom - top) * half,
      );
    }
  }
}

function isSame(a: Bounds | undefined, b: Bounds | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

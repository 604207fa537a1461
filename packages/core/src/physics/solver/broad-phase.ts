// Lists the pairs whose leashes meet: among the bodies, and with statics, bounds and a grid.
import { bound, reachOf } from "../../broad-phase/colliders.ts";
import { DEFAULT_MAX_CONTACTS, PairSearch } from "../../broad-phase/pair-search.ts";
import type { Filters, Scene } from "../../broad-phase/scene.ts";
import { SIZE_SLACK, Volume } from "../../broad-phase/volume.ts";
import { MAX_COORDINATE } from "../../checks/limits.ts";
import { growColumns } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import { WAYS_X, WAYS_Y } from "../../math/ways.ts";
import type { Bounds } from "../../motion/bounds.ts";
import { featuresOf } from "../../shape/features.ts";
import type { Statics } from "../../shape/statics.ts";
import type { Store } from "../../world/store.ts";
import { checkBodies } from "../check-bodies.ts";
import { type Bodies, HALF_PLANE } from "./bodies.ts";
import type { Contacts } from "./contacts.ts";
import { GridWalls } from "./grid-walls.ts";
import type { Leashes } from "./leashes.ts";
import type { Source } from "./source.ts";

export class BroadPhase {
  readonly #store: Store;
  readonly #bodies: Bodies;
  readonly #contacts: Contacts;
  readonly #gridWalls: GridWalls;
  readonly #search = new PairSearch();
  readonly #volume = new Volume();
  readonly #near = new IdList();
  readonly #one = new Uint32Array(1);
  /** Each body grown by its reach, at the end of its lead. */
  readonly #grown = { x: new Float64Array(0), y: new Float64Array(0), radius: new Float64Array(0) };

  constructor(store: Store, bodies: Bodies, contacts: Contacts) {
    this.#store = store;
    this.#bodies = bodies;
    this.#contacts = contacts;
    this.#gridWalls = new GridWalls(bodies, contacts);
  }

  /** The scene is what `leashed` gave. */
  run(source: Source, scene: Scene, leashes: Leashes): void {
    const { bounds, walls } = source.settings;
    const { cores, statics } = featuresOf(this.#store);
    this.#contacts.length = 0;
    this.#bodies.end = this.#bodies.firstWall;
    if (cores) cores.search(this.#search, scene, DEFAULT_MAX_CONTACTS);
    else this.#search.run(scene, DEFAULT_MAX_CONTACTS);
    this.#addFound();
    if (bounds) this.#addBounds(bounds, scene, leashes);
    const { ids } = scene;
    for (let i = 0; (statics || walls) && i < ids.length; i++) {
      const body = ids[i] | 0;
      if (this.#bodies.inverseMass[body] === 0) continue;
      bound(scene, body, this.#volume);
      if (statics) this.#addStatics(source, statics, body);
      if (walls) this.#gridWalls.add(walls, body, this.#volume, scene.cores);
    }
  }

  /** The same bodies, each as large as its leash. */
  leashed(scene: Scene, { lead, reach, isSwept }: Leashes): Scene {
    if (this.#grown.x.length < reach.length) growColumns(this.#grown, reach.length);
    const { x, y, radius } = this.#grown;
    const { ids } = scene;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i];
      radius[body] = Math.min(scene.radius[body] + reach[body], MAX_COORDINATE);
    }
    for (let i = 0; isSwept && i < ids.length; i++) {
      const body = ids[i];
      x[body] = Math.max(Math.min(scene.x[body] + lead.x[body], MAX_COORDINATE), -MAX_COORDINATE);
      y[body] = Math.max(Math.min(scene.y[body] + lead.y[body], MAX_COORDINATE), -MAX_COORDINATE);
    }
    return { ...scene, x: isSwept ? x : scene.x, y: isSwept ? y : scene.y, radius, swept: isSwept };
  }

  #addFound(): void {
    const { a, b, length } = this.#search.pairs;
    const { inverseMass } = this.#bodies;
    for (let i = 0; i < length; i++) {
      if (inverseMass[a[i]] > 0) this.#contacts.add(a[i] | 0, b[i] | 0);
      else if (inverseMass[b[i]] > 0) this.#contacts.add(b[i] | 0, a[i] | 0);
    }
  }

  #addStatics(source: Source, statics: Statics, body: number): void {
    const { layer, mask } = source.scene.filters as Filters;
    const near = this.#near;
    near.length = 0;
    statics.index(source.scene).collect(this.#volume, mask[body] | 0, near);
    // The BVH's order depends on its history, which a snapshot does not hold.
    near.sort();
    for (let i = 0; i < near.length; i++) {
      const other = near.ids[i];
      if (!source.solids.has(other) || (layer[body] & mask[other]) === 0) continue;
      this.#one[0] = other;
      source.load(this.#bodies, this.#one);
      const before = this.#contacts.length;
      this.#contacts.add(body, other);
      // One that is being passed through plays no part, and a dormant island does not watch its values.
      if (this.#contacts.length > before) checkBodies("physics", source.world, this.#one);
    }
  }

  /** They are the first four walls. */
  #placeBounds({ x, y, width, height }: Bounds): void {
    for (let way = 0; way < 4; way++) {
      const wall = this.#bodies.addWall(HALF_PLANE);
      const { start, outwards } = this.#bodies;
      outwards.x[wall] = WAYS_X[way];
      outwards.y[wall] = WAYS_Y[way];
      start.x[wall] = WAYS_X[way] === 0 ? 0 : WAYS_X[way] > 0 ? x : x + width;
      start.y[wall] = WAYS_Y[way] === 0 ? 0 : WAYS_Y[way] > 0 ? y : y + height;
    }
  }

  #addBounds(bounds: Bounds, scene: Scene, { lead }: Leashes): void {
    const { ids, x, y } = scene;
    this.#placeBounds(bounds);
    const { inverseMass, firstWall } = this.#bodies;
    const { x: left, y: top } = bounds;
    const right = left + bounds.width;
    const bottom = top + bounds.height;
    for (let i = 0; i < ids.length; i++) {
      const body = ids[i] | 0;
      if (inverseMass[body] === 0) continue;
      const reach = reachOf(scene, body) * (1 + SIZE_SLACK);
      const across = reach + Math.abs(lead.x[body]);
      const down = reach + Math.abs(lead.y[body]);
      if (y[body] + down >= bottom) this.#contacts.add(body, firstWall);
      if (y[body] - down <= top) this.#contacts.add(body, firstWall + 1);
      if (x[body] + across >= right) this.#contacts.add(body, firstWall + 2);
      if (x[body] - across <= left) this.#contacts.add(body, firstWall + 3);
    }
  }
}

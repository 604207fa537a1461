// Layers are settled before any geometry. Circles that meet exactly the same others form a team,
// and only teams that meet are ever searched against each other.
import { withRoom } from "../../math/arrays.ts";
import type { Filters } from "./scene.ts";

/** A set of filters is held in the bits of one integer. */
const MAX_FILTERS = 32;

export interface Team {
  /** Ids, which the caller may reorder. */
  readonly members: Uint32Array;
  /** One bit, for this team. */
  readonly bit: number;
  /** The bits of the teams that it meets, perhaps its own too. */
  readonly meets: number;
}

/** The rule for layers: each one's layer has a bit in the other's mask. */
export function filtersMeet(layerA: number, maskA: number, layerB: number, maskB: number): boolean {
  return (layerA & maskB) !== 0 && (layerB & maskA) !== 0;
}

export class TeamSorter {
  // The scene's distinct filters, and how many circles have each.
  readonly #layers = new Int32Array(MAX_FILTERS);
  readonly #masks = new Int32Array(MAX_FILTERS);
  readonly #counts = new Int32Array(MAX_FILTERS);
  #filterOf: Uint8Array = new Uint8Array(0);
  #members: Uint32Array = new Uint32Array(0);

  /** The teams that meet anyone; `undefined` if there are too many distinct filters. */
  sort(ids: Uint32Array, filters: Filters | undefined): Team[] | undefined {
    this.#members = withRoom(this.#members, ids.length);
    if (!filters) {
      this.#members.set(ids);
      return [{ members: this.#members.subarray(0, ids.length), bit: 1, meets: 1 }];
    }
    const distinct = this.#listFilters(ids, filters);
    if (distinct > MAX_FILTERS) return undefined;

    const meets = Array.from({ length: distinct }, (_, filter) => this.#meetsOf(filter, distinct));
    const cursors = new Int32Array(distinct);
    const teams: Team[] = [];
    let end = 0;
    for (let first = 0; first < distinct; first++) {
      if (meets.indexOf(meets[first]) < first) continue;
      const begin = end;
      for (let filter = first; filter < distinct; filter++) {
        if (meets[filter] !== meets[first]) continue;
        cursors[filter] = end;
        end += this.#counts[filter];
      }
      if (meets[first] === 0) continue;
      teams.push({ members: this.#members.subarray(begin, end), bit: 1 << first, meets: meets[first] });
    }
    if (distinct === 1) this.#members.set(ids);
    else deal(ids, this.#filterOf, cursors, this.#members);
    return teams;
  }

  #listFilters(ids: Uint32Array, { layer, mask }: Filters): number {
    this.#filterOf = withRoom(this.#filterOf, ids.length);
    const filterOf = this.#filterOf;
    const layers = this.#layers;
    const masks = this.#masks;
    const counts = this.#counts.fill(0);
    let distinct = 0;
    for (let i = 0; i < ids.length; i++) {
      const ownLayer = layer[ids[i]] | 0;
      const ownMask = mask[ids[i]] | 0;
      let filter = 0;
      while (filter < distinct && (layers[filter] !== ownLayer || masks[filter] !== ownMask)) filter++;
      if (filter === distinct) {
        if (++distinct > MAX_FILTERS) break;
        layers[filter] = ownLayer;
        masks[filter] = ownMask;
      }
      filterOf[i] = filter;
      counts[filter]++;
    }
    return distinct;
  }

  #meetsOf(filter: number, distinct: number): number {
    const layers = this.#layers;
    const masks = this.#masks;
    let meets = 0;
    for (let other = 0; other < distinct; other++) {
      if (filtersMeet(layers[filter], masks[filter], layers[other], masks[other])) meets |= 1 << other;
    }
    return meets;
  }
}

function deal(ids: Uint32Array, filterOf: Uint8Array, cursors: Int32Array, members: Uint32Array): void {
  for (let i = 0; i < ids.length; i++) members[cursors[filterOf[i]]++] = ids[i];
}

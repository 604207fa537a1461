import { DEFAULT_MAX_CONTACTS, PairSearch } from "../../broad-phase/pair-search.ts";
import { checkScene, type Scene } from "../../broad-phase/scene.ts";
import { MAX_COORDINATE } from "../../checks/limits.ts";
import type { Bounds } from "../../geometry/bounds.ts";
import { withRoom } from "../../math/arrays.ts";
import { WAYS_X, WAYS_Y } from "../../math/ways.ts";
import { NONE } from "../../world/entity.ts";
import { Constraints } from "./constraints.ts";

/** Bodies are searched as if this much larger, because a push can bring two together that did not touch. */
const MARGIN = 1.25;

/** Finds the bodies that may press on each other in this tick, and the line along which each two would. */
export class Neighbours {
  readonly constraints: Constraints = new Constraints();
  readonly #search = new PairSearch();
  #larger: Float64Array = new Float64Array(0);

  find(scene: Scene): void {
    const { ids, radius } = scene;
    checkScene(scene);
    const larger = withRoom(this.#larger, (ids.at(-1) ?? 0) + 1);
    this.#larger = larger;
    for (let i = 0; i < ids.length; i++) larger[ids[i]] = Math.min(radius[ids[i]] * MARGIN, MAX_COORDINATE);
    this.#search.run({ ...scene, radius: larger }, DEFAULT_MAX_CONTACTS);
    this.#addPairs(scene);
  }

  addWalls({ ids, x, y, radius }: Scene, bounds: Bounds): void {
    const { constraints } = this;
    for (let way = 0; way < 4; way++) {
      const [normalX, normalY] = [WAYS_X[way], WAYS_Y[way]];
      const wall =
        normalX * (bounds.x + (normalX > 0 ? bounds.width : 0)) +
        normalY * (bounds.y + (normalY > 0 ? bounds.height : 0));
      for (let i = 0; i < ids.length; i++) {
        const body = ids[i];
        if (x[body] * normalX + y[body] * normalY + 2 * radius[body] < wall) continue;
        constraints.reserve(1);
        const at = constraints.length++;
        constraints.a[at] = body;
        constraints.b[at] = NONE;
        constraints.normalX[at] = normalX;
        constraints.normalY[at] = normalY;
        constraints.gap[at] = radius[body] - wall;
      }
    }
  }

  /** A pair's line joins its centres. */
  #addPairs({ x, y, radius }: Scene): void {
    const { a, b, length } = this.#search.pairs;
    const { constraints } = this;
    constraints.length = 0;
    constraints.reserve(length);
    constraints.length = length;
    for (let i = 0; i < length; i++) {
      const dx = x[b[i]] - x[a[i]];
      const dy = y[b[i]] - y[a[i]];
      const distance = Math.sqrt(dx * dx + dy * dy);
      constraints.a[i] = a[i];
      constraints.b[i] = b[i];
      // On one centre, the higher id goes to the right. So it does where a distance is too small to divide by.
      constraints.normalX[i] = distance > 1e-150 ? dx / distance : 1;
      constraints.normalY[i] = distance > 1e-150 ? dy / distance : 0;
      constraints.gap[i] = radius[a[i]] + radius[b[i]];
    }
  }
}

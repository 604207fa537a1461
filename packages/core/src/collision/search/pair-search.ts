// Finds every touching pair, from nothing, each time. Grids are tried first, as they are several
// times quicker where they fit. They keep count of their work, and on a layout that defeats them
// they stop after a few dozen tests a circle and the tree takes over. Both give the definition's
// pairs, and the list is sorted afterwards, so which of them ran can never be seen in a game.
import { checkWhole } from "../../checks/arguments.ts";
import { PairSorter } from "../pair-sorter.ts";
import { Pairs } from "../pairs.ts";
import { Collector } from "./collector.ts";
import { GridSearch } from "./grid-search.ts";
import { checkScene, type Scene } from "./scene.ts";
import { Tree } from "./tree.ts";
import { searchTree } from "./tree-search.ts";

export const DEFAULT_MAX_CONTACTS = 8_000_000;

export function checkMaxContacts(where: string, maxContacts: unknown): void {
  checkWhole(`${where}: maxContacts`, maxContacts, 1, 1_000_000_000);
}

export class PairSearch {
  /** What the last run found, sorted by (a, b) with a < b. */
  readonly pairs: Pairs = new Pairs();
  readonly sorter: PairSorter = new PairSorter();
  readonly #grids = new GridSearch();
  readonly #tree = new Tree();

  run(scene: Scene, maxContacts: number): void {
    const { pairs } = this;
    const { ids } = scene;
    checkScene(scene);
    pairs.clear();
    if (ids.length < 2) return;

    const collector = new Collector(scene, pairs, maxContacts);
    if (!this.#grids.run(scene, collector)) {
      collector.restart();
      searchTree(this.#tree, collector);
    }
    collector.flush();
    this.sorter.sortByIds(pairs, ids[ids.length - 1], scene.swept);
  }
}

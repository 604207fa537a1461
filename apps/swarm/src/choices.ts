// The choices are kept in the page's entry of the history, so that Back and a reload come to the same swarm.
import { SCENES, type SceneName } from "./rules/index.ts";
import { SEARCHES, type SearchName } from "./searches.ts";

export const COUNTS = [1000, 2000, 5000, 10_000, 20_000, 30_000, 50_000, 75_000, 100_000, 150_000, 200_000];

export interface Choices {
  readonly count: number;
  readonly scene: SceneName;
  readonly search: SearchName;
}

const USUAL: Choices = { count: 50_000, scene: "uniform", search: "Carom" };

export function keepChoices(choices: Choices): void {
  history.replaceState(choices, "");
}

/** The usual ones, on a first visit. */
export function keptChoices(): Choices {
  const { count, scene, search } = history.state ?? {};
  return COUNTS.includes(count) && scene in SCENES && search in SEARCHES ? { count, scene, search } : USUAL;
}

import type { Circles, PairList } from "../rules/index.ts";

/** The exact test and the list that the peers share. */
export class Found implements PairList {
  readonly a: number[] = [];
  readonly b: number[] = [];
  length = 0;

  test({ x, y, radius }: Circles, i: number, j: number): void {
    const dx = x[i] - x[j];
    const dy = y[i] - y[j];
    if (dx * dx + dy * dy > (radius[i] + radius[j]) * (radius[i] + radius[j])) return;
    this.a[this.length] = i;
    this.b[this.length++] = j;
  }
}

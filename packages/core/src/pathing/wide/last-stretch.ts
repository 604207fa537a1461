// From the end of a region, a wide chaser goes on as near to its target as walls allow: along one axis and then the
// other. Two straight legs suit four-way chasers too, and they depend only on the end and the target, so it comes to rest.
import type { Walls } from "../../grid/walls.ts";
import { Sweep } from "./sweep.ts";

/** Halvings in the search for a wall. They leave a gap of a few millionths of the way. */
const HALVINGS = 18;

/** All lengths are in cells. */
export class LastStretch {
  readonly sweep: Sweep = new Sweep();
  /** `find` leaves the point where it turns, and the point where it stops. */
  turnX = 0.5;
  turnY = 0.5;
  stopX = 0.5;
  stopY = 0.5;

  find(walls: Walls, x: number, y: number, toX: number, toY: number): void {
    const { sweep } = this;
    let least = Number.POSITIVE_INFINITY;
    for (let first = 0; first < 2 && least > 0; first++) {
      this.#slide(walls, sweep.from(x, y).to(first === 0 ? x : toX, first === 0 ? toY : y));
      const { toX: turnX, toY: turnY } = sweep;
      this.#slide(walls, sweep.from(turnX, turnY).to(first === 0 ? toX : turnX, first === 0 ? turnY : toY));
      const left = (toX - sweep.toX) * (toX - sweep.toX) + (toY - sweep.toY) * (toY - sweep.toY);
      if (left >= least) continue;
      least = left;
      this.turnX = turnX;
      this.turnY = turnY;
      this.stopX = sweep.toX;
      this.stopY = sweep.toY;
    }
  }

  /** Shortens a sweep until it is clear. */
  #slide(walls: Walls, sweep: Sweep): void {
    if (sweep.isClear(walls)) return;
    const { x, y } = sweep;
    const dx = sweep.toX - x;
    const dy = sweep.toY - y;
    let clear = 0;
    for (let i = 0, step = 0.5; i < HALVINGS; i++, step /= 2) {
      if (sweep.to(x + dx * (clear + step), y + dy * (clear + step)).isClear(walls)) clear += step;
    }
    sweep.to(x + dx * clear, y + dy * clear);
  }
}
